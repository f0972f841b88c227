"""A deck: how many of each card it has, board by board."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from numbers import Integral
from types import MappingProxyType
from typing import Any, Final

from mtg_env import cards
from mtg_env.errors import InputError, nearest
from mtg_env.language.abilities import Card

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
    """

    name: str
    main: Mapping[str, int]
    sideboard: Mapping[str, int]
    commander: Mapping[str, int]

    def __init__(
        self,
        main: Mapping[str, int],
        *,
        name: str = "deck",
        sideboard: Mapping[str, int] = MappingProxyType({}),
        commander: Mapping[str, int] = MappingProxyType({}),
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"a deck's name must be some text, not {name!r}")
        object.__setattr__(self, "name", name)
        spellings = _known_spellings().copy()
        for board, counts in zip(BOARDS, (main, sideboard, commander), strict=True):
            checked = _checked(counts, spellings, f"deck {name!r}, {board}")
            object.__setattr__(self, board, MappingProxyType(checked))
        size = sum(sum(counts.values()) for counts in self.boards().values())
        if size > MAX_CARDS:
            raise InputError(f"deck {name!r} has {size:,} cards; the limit is {MAX_CARDS:,}")

    def boards(self) -> dict[str, dict[str, int]]:
        """A copy of the list as plain data. `Deck(**deck.boards())` has the same cards."""
        return {board: dict(getattr(self, board)) for board in BOARDS}

    def unknown(self) -> list[str]:
        """The names, on any board, that are not those of a playable card."""
        return sorted({*self.main, *self.sideboard, *self.commander}.difference(cards.names()))

    def cards(self) -> tuple[Card, ...]:
        """The main deck, one entry a copy, in order of name.

        Raises InputError if any board has an unknown card, or the main deck is too small to play.
        """
        return self._cards

    @cached_property
    def _cards(self) -> tuple[Card, ...]:
        if unknown := self.unknown():
            listed = "".join(f"\n  {_with_nearest(name)}" for name in unknown)
            noun = "an unknown card" if len(unknown) == 1 else f"{len(unknown)} unknown cards"
            raise InputError(f"deck {self.name!r} has {noun}:{listed}")
        size = sum(self.main.values())
        if size < MIN_CARDS:
            raise InputError(
                f"deck {self.name!r} needs at least {MIN_CARDS} cards in its main deck "
                f"to be played, and has {size}"
            )
        return tuple(
            card for name, count in self.main.items() for card in [cards.find(name)] * count
        )

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.name, tuple(self.main.items())))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Deck, name=self.name, **self.boards()), ()

    def __repr__(self) -> str:
        boards = self.boards()
        main = boards.pop("main")
        others = "".join(f", {board}={counts}" for board, counts in boards.items() if counts)
        return f"Deck({main}, name={self.name!r}{others})"


@cache
def _known_spellings() -> dict[str, str]:
    return {cards.fold(known): known for known in cards.names()}


def _checked(counts: object, spellings: dict[str, str], where: str) -> dict[str, int]:
    """One board, summed and sorted. `spellings` learns the first spelling of each unknown name."""
    if not isinstance(counts, Mapping):
        raise InputError(
            f"{where}: expected card names with counts, such as {{'Forest': 24}}, "
            f"not a {type(counts).__name__}"
        )
    summed: dict[str, int] = {}
    for name, count in counts.items():
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"{where}: {name!r} is not a card name")
        if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 1:
            raise InputError(
                f"{where}: the count of {name!r} must be a whole number from 1, not {count!r}"
            )
        spelled = spellings.setdefault(cards.fold(name), name.strip())
        summed[spelled] = summed.get(spelled, 0) + int(count)
    return dict(sorted(summed.items()))


def _with_nearest(name: str) -> str:
    close = nearest(name, cards.names())
    return f"{name!r}; did you mean {' or '.join(map(repr, close))}?" if close else repr(name)
