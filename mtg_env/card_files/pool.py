"""Every card that a name may mean: built in, then the user's own, then those of card files."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Final, TypeAlias

from mtg_env import cards
from mtg_env.card_files.definitions import checked
from mtg_env.card_files.fetched import FETCH_COMMAND, Fetched, last_fetched, open_fetched
from mtg_env.card_files.refusal import Refusal
from mtg_env.errors import InputError, unknown
from mtg_env.language.node_ids import card_id
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.terms import Layout
from mtg_env.state.faces import name_by_id

if TYPE_CHECKING:
    from mtg_env.card_files.file import CardFile

_MOST_NAMESAKES: Final = 5


@dataclass(frozen=True)
class CardPool:
    """Get one with `card_pool`."""

    own: tuple[Card | Refusal, ...] = ()
    _given: tuple[CardFile, ...] = ()
    _fetched: Fetched | None = None

    @property
    def files(self) -> tuple[CardFile, ...]:
        """This opens the fetched file, so built-in cards are looked for first."""
        return self._given if self._fetched is None else (*self._given, open_fetched(self._fetched))

    @cached_property
    def _own(self) -> dict[str, Card | Refusal]:
        fronts = {cards.fold(each.name).partition(" // ")[0]: each for each in self.own}
        return fronts | {cards.fold(each.name): each for each in self.own}

    def has(self, name: str) -> bool:
        """Whether there is a card of this name, playable or not. Nothing is compiled."""
        if cards.is_built_in(name) or cards.fold(name) in self._own:
            return True
        return any(file.has(name) for file in self.files) or bool(self._printed_under(name))

    def look_up(self, name: str) -> Card | Refusal | None:
        """A card's own name, in any file, comes before another name of some other card."""
        if (card := self._named(name)) is not None:
            return card
        names = self._printed_under(name)
        if len(names) > 1:
            listed = " and ".join(names[:_MOST_NAMESAKES])
            reason = f"{listed} are printed under this name; write the one that you mean"
            return Refusal(name.strip(), reason, "a name of several cards")
        return self._named(names[0]) if names else None

    def _printed_under(self, name: str) -> list[str]:
        key = cards.fold(name)
        names = [each for file in self.files for each in file.printed_under(name)]
        for card in self.own:
            if isinstance(card, Card) and card.layout != Layout.PREPARE:
                names += [card.name] * (key in cards.fold(card.name).split(" // ")[1:])
        return sorted({cards.fold(each): each for each in names}.values())

    def _named(self, name: str) -> Card | Refusal | None:
        if cards.is_built_in(name):
            return cards.find(name)
        own = self._own.get(cards.fold(name))
        if isinstance(own, Card):
            return own
        found = [(file, card) for file in self.files if (card := file.look_up(name)) is not None]
        playable = [(file, card) for file, card in found if isinstance(card, Card)]
        for file, card in playable[1:]:
            if card != playable[0][1]:
                warnings.warn(
                    f"{card.name} differs between {playable[0][0].path} and {file.path}; "
                    "the first is used",
                    stacklevel=2,
                )
        for _, each in playable or found:
            # The name may be that of a face, of a card that is built in or the user's own.
            first = self._own.get(cards.fold(each.name))
            if cards.is_built_in(each.name):
                return cards.find(each.name)
            return first if isinstance(first, Card) else each
        return own

    def find(self, name: str) -> Card:
        """Raises InputError if there is no such card, or it cannot be played."""
        card = self.look_up(name)
        if card is None:
            mistake = unknown("card", name, self.names_near(name))
            raise InputError(f"{mistake} ({advice_for(self)})")
        if isinstance(card, Refusal):
            raise InputError(f"{card.name} is not supported: {card.reason}")
        return card

    def names(self) -> list[str]:
        """Of the playable cards, sorted. This compiles the whole of each file."""
        found = [name for file in self.files for name, _, why, _ in file.verdicts() if not why]
        found = found[::-1] + [card.name for card in self.own if isinstance(card, Card)]
        return sorted({cards.fold(name): name for name in found + cards.names()}.values())

    def names_near(self, name: str) -> list[str]:
        """Those that a mistyped name may have meant."""
        from_files = [each for file in self.files for each in file.names_near(name)]
        return [*from_files, *(each.name for each in self.own), *cards.names()]


CardsSpec: TypeAlias = (
    CardPool | Card | str | os.PathLike[str] | Sequence[CardPool | Card | str | os.PathLike[str]]
)


def card_pool(spec: CardsSpec | None) -> CardPool:
    """The built-in cards, and those of some card files and `Card` definitions.

    None stands for the fetched cards, if there are any, and `[]` for only the built-in ones.
    Raises InputError for a file that cannot be read, a definition that cannot be played, or two
    definitions of one name.
    """
    if spec is None:
        return CardPool(_fetched=last_fetched())
    if isinstance(spec, CardPool):
        return spec
    own: list[Card | Refusal] = []
    files: list[CardFile] = []
    fetched = None
    for each in spec if isinstance(spec, list | tuple) else [spec]:
        if isinstance(each, CardPool):
            own += each.own
            files += each._given
            fetched = fetched or each._fetched
        elif isinstance(each, Card):
            own.append(checked(each))
        elif isinstance(each, str | os.PathLike):
            from mtg_env.card_files.file import open_card_file  # most games have none

            files.append(open_card_file(each))
        else:
            raise InputError(
                "cards must be a list of card files and Card definitions, "
                f"and cannot have a {type(each).__name__}"
            )
    _check_names(each for each in own if isinstance(each, Card))
    own.sort(key=lambda each: isinstance(each, Card))  # a definition overrules a refusal
    return CardPool(tuple(own), tuple(dict.fromkeys(files)), fetched)


def advice_for(pool: CardPool) -> str:
    """How to get a card that the pool lacks."""
    if pool._fetched is not None:
        return f"the fetched cards were searched; for newer ones, run {FETCH_COMMAND} again"
    if paths := ", ".join(str(file.path) for file in pool._given):
        return (
            f"the built-in cards were searched, and {paths}; "
            f"the cards from {FETCH_COMMAND} are used only if no others are given"
        )
    return (
        f"for cards that are not built in, run {FETCH_COMMAND}, "
        "or give a card file: --cards FILE, or cards="
    )


def without_fetched(pool: CardPool) -> CardPool:
    return CardPool(pool.own, pool._given)


def check_together(definitions: Iterable[Card]) -> None:
    """Raises InputError unless cards that will meet can be told apart by name and by id."""
    others = _check_names(definitions)
    names = dict(_built_in_ids()) if others else {}
    for card in others:
        number = card_id(card)
        for name in (names.setdefault(number, card.name), _name_in_use(number)):
            if name not in (None, card.name):
                raise InputError(
                    f"{card.name} and {name} have the same id, so observations could not tell "
                    "them apart; leave one out, or give it another name"
                )


def _check_names(definitions: Iterable[Card]) -> list[Card]:
    """Gives those that are not built in, once each."""
    found: dict[str, Card] = {}
    for card in definitions:
        if not cards.is_built_in(card.name):
            first = found.setdefault(cards.fold(card.name), card)
            if first is not card and first != card:
                raise InputError(f"there are two different definitions of {card.name}")
        elif card is not cards.find(card.name) and card != cards.find(card.name):
            raise InputError(
                f"{card.name} is built in with another definition; give yours a name of its own"
            )
    return list(found.values())


@cache
def _built_in_ids() -> dict[int, str]:
    return {card_id(cards.find(name)): name for name in cards.names()}


def _name_in_use(number: int) -> str | None:
    """Text views look up an id among the cards of every game that this process has begun."""
    try:
        return name_by_id(number)
    except KeyError:
        return None
