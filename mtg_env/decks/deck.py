"""A deck: how many of each card it has, board by board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from numbers import Integral
from types import MappingProxyType
from typing import Any, Final

from mtg_env.card_files.pool import CardPool, CardsSpec, advice_for, card_pool, check_together
from mtg_env.card_files.refusal import Refusal
from mtg_env.cards import fold, is_built_in
from mtg_env.errors import InputError, nearest
from mtg_env.language.nodes.abilities import Card

BOARDS: Final = ("main", "sideboard", "commander")
MIN_CARDS: Final = 7
"""An opening hand: the smallest main deck that can be played."""
MAX_CARDS: Final = 1_000
"""The most cards in a deck, counting every board."""


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """An immutable deck list, such as `Deck({"Forest": 24, "Thriving Rhino": 4}, name="green")`.

    Each board maps names to counts, in order of name. Spellings of one name are added together
    under the card's own. Unknown names are kept, so that `cards()` can report them all.

    `cards` has card files and `Card` definitions, and is by default the fetched cards. The deck
    keeps the definitions that it uses, so it needs no file afterwards.
    """

    name: str
    main: Mapping[str, int]
    sideboard: Mapping[str, int]
    commander: Mapping[str, int]
    definitions: Mapping[str, Card]
    """Of its cards that are not built in."""
    _refusals: tuple[Refusal, ...]
    _pool: CardPool = field(compare=False)  # only to suggest names, and empty if none is unknown
    _set_apart: tuple[tuple[str, ...], ...] = field(default=(), compare=False)
    """Cards that its file puts where sites put a commander: each alone, or two together."""

    def __init__(
        self,
        main: Mapping[str, int],
        *,
        name: str = "deck",
        sideboard: Mapping[str, int] = MappingProxyType({}),
        commander: Mapping[str, int] = MappingProxyType({}),
        cards: CardsSpec | None = None,
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"a deck's name must be some text, not {name!r}")
        keep = partial(object.__setattr__, self)
        keep("name", name)
        given = dict(zip(BOARDS, (main, sideboard, commander), strict=True))
        size = sum(_size(counts, f"deck {name!r}, {board}") for board, counts in given.items())
        if size > MAX_CARDS:
            raise InputError(f"deck {name!r} has {size:,} cards; the limit is {MAX_CARDS:,}")
        speller = _Speller(card_pool(cards))
        for board, counts in given.items():
            keep(board, MappingProxyType(speller.summed(counts)))
        keep("definitions", MappingProxyType(dict(sorted(speller.definitions.items()))))
        keep("_refusals", tuple(sorted(speller.refusals)))
        keep("_pool", speller.pool if speller.unknown else CardPool())

    def boards(self) -> dict[str, dict[str, int]]:
        """A copy of the list as plain data, without the definitions."""
        return {board: dict(getattr(self, board)) for board in BOARDS}

    def replace(
        self,
        main: Mapping[str, int] | None = None,
        *,
        name: str | None = None,
        sideboard: Mapping[str, int] | None = None,
        commander: Mapping[str, int] | None = None,
        cards: CardsSpec | None = None,
    ) -> Deck:
        """A deck with other boards or another name. It has these definitions, and `cards`."""
        main = self.main if main is None else main
        sideboard = self.sideboard if sideboard is None else sideboard
        commander = self.commander if commander is None else commander
        # Moving cards between boards must mean the same in a process with other fetched cards.
        names = {*self.main, *self.sideboard, *self.commander}
        boards = main, sideboard, commander
        only_moves = all(isinstance(each, Mapping) and names.issuperset(each) for each in boards)
        pool = self._pool if cards is None and only_moves else card_pool(cards)
        return Deck(
            main,
            name=self.name if name is None else name,
            sideboard=sideboard,
            commander=commander,
            cards=[self._own_pool(), pool],
        )

    def unknown(self) -> list[str]:
        """The names, on any board, that are not those of any known card."""
        names = {*self.main, *self.sideboard, *self.commander}
        names.difference_update(self.definitions, self.unsupported())
        return sorted(name for name in names if not is_built_in(name))

    def unsupported(self) -> dict[str, str]:
        """The cards, on any board, that a card file has but that cannot be played, and why."""
        return {each.name: each.reason for each in self._refusals}

    def card(self, name: str) -> Card:
        """The definition of one of its cards, or of a built-in one. Raises InputError if none."""
        return self.definitions.get(name) or self._own_pool().find(name)

    def cards(self) -> tuple[Card, ...]:
        """The main deck, one entry a copy, in order of name.

        Raises InputError if it or the commander has an unknown or unsupported card, or it is too
        small to play. The sideboard is not looked at.
        """
        return self._cards

    def sideboard_cards(
        self, is_needed: Callable[[str, str], bool] = lambda name, type_line: True
    ) -> tuple[Card, ...]:
        """The sideboard's playable cards, one entry a copy, in order of name.

        `is_needed(name, type_line)` says whether an unsupported card could come into the game.
        Raises InputError for those that could, and for any card whose type is not known.
        """
        unneeded = {
            each.name
            for each in self._refusals
            if each.name in self.sideboard
            and each.type_line
            and not is_needed(each.name, each.type_line)
        }
        wanted = {name: count for name, count in self.sideboard.items() if name not in unneeded}
        self._require(wanted, " in its sideboard")
        return self._copies(wanted)

    @cached_property
    def _cards(self) -> tuple[Card, ...]:
        self._require({*self.main, *self.commander})
        size = sum(self.main.values())
        if size < MIN_CARDS:
            raise InputError(
                f"deck {self.name!r} needs at least {MIN_CARDS} cards in its main deck "
                f"to be played, and has {size}"
            )
        check_together(self.definitions.values())
        return self._copies(self.main)

    def _require(self, names: Collection[str], where: str = "") -> None:
        """Raises one InputError for all of these cards that cannot be played."""
        unknown = [_with_nearest(name, self._pool) for name in self.unknown() if name in names]
        refused = [f"{name}: {why}" for name, why in self.unsupported().items() if name in names]
        if faults := _listed("unknown", where, unknown) + _listed("unsupported", where, refused):
            lines = [f"deck {self.name!r} has {fault}" for fault in faults]
            raise InputError("\n".join(lines + [advice_for(self._pool)] * bool(unknown)))

    def _copies(self, counts: Mapping[str, int]) -> tuple[Card, ...]:
        return tuple(card for name, count in counts.items() for card in [self.card(name)] * count)

    def _own_pool(self) -> CardPool:
        return CardPool((*self.definitions.values(), *self._refusals))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.name, tuple(self.main.items())))

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            partial(Deck, name=self.name, **self.boards(), cards=self._own_pool()),
            (),
            {"_set_apart": self._set_apart},
        )

    def __repr__(self) -> str:
        boards = self.boards()
        main = boards.pop("main")
        others = "".join(f", {board}={counts}" for board, counts in boards.items() if counts)
        defined = f", cards=<{len(self.definitions)} definitions>" if self.definitions else ""
        return f"Deck({main}, name={self.name!r}{others}{defined})"


class _Speller:
    """Gives each name its card's spelling or, if it is unknown, the first that was met."""

    def __init__(self, pool: CardPool) -> None:
        self.pool = pool
        self.definitions: dict[str, Card] = {}
        self.refusals: set[Refusal] = set()
        self.unknown: dict[str, str] = {}

    def summed(self, counts: Mapping[str, int]) -> dict[str, int]:
        summed = Counter[str]()
        for name, count in counts.items():
            summed[self.spelled(name)] += int(count)
        return dict(sorted(summed.items()))

    def spelled(self, name: str) -> str:
        found = self.pool.look_up(name)
        if found is None:
            return self.unknown.setdefault(fold(name), name.strip())
        if isinstance(found, Refusal):
            self.refusals.add(found)
        elif not is_built_in(found.name):
            self.definitions[found.name] = found
        return found.name


def with_set_apart(deck: Deck, groups: Iterable[tuple[str, ...]]) -> Deck:
    """Finishes a deck that has just been made from a file."""
    object.__setattr__(deck, "_set_apart", tuple(groups))
    return deck


def _size(counts: object, where: str) -> int:
    """Of one board, which is checked."""
    if not isinstance(counts, Mapping):
        raise InputError(
            f"{where}: expected card names with counts, such as {{'Forest': 24}}, "
            f"not a {type(counts).__name__}"
        )
    for name, count in counts.items():
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"{where}: {name!r} is not a card name")
        if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 1:
            raise InputError(
                f"{where}: the count of {name!r} must be a whole number from 1, not {count!r}"
            )
    return sum(map(int, counts.values()))


def _listed(kind: str, where: str, lines: list[str]) -> list[str]:
    noun = f"an {kind} card" if len(lines) == 1 else f"{len(lines)} {kind} cards"
    return ["\n  ".join([f"{noun}{where}:", *lines])] if lines else []


@lru_cache(maxsize=1024)  # the lists of a field share their cards
def _with_nearest(name: str, pool: CardPool) -> str:
    close = nearest(name, pool.names_near(name))
    return f"{name!r}; did you mean {' or '.join(map(repr, close))}?" if close else repr(name)
