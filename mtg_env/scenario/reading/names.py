"""What the names in a script can mean, as far as that is known before it runs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from mtg_env import cards
from mtg_env.errors import unknown
from mtg_env.language.english import describe
from mtg_env.language.layouts import SPLIT_LAYOUTS, names_of_card, ways_to_play
from mtg_env.language.nodes.abilities import Ability, Card, Morph, Room
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.effects import Name, OneOf, Vote
from mtg_env.language.terms import LOYALTY, MINUS_ONE, PLUS_ONE
from mtg_env.scenario.reading import values
from mtg_env.scenario.reading.board import PLAYER_COUNTERS, SEATS, Layout, seat_of

COPY_OF = "copy of "


@cache
def built_in_nodes() -> tuple[Node, ...]:
    """Every node of every built-in card, and of the ways to play its faces."""
    every = map(cards.find, cards.names())
    return tuple(node for card in every for node in walk((card, ways_to_play(card))))


@cache
def built_in_counters() -> list[str]:
    return [PLUS_ONE, MINUS_ONE, LOYALTY, *PLAYER_COUNTERS, *_counters_in(built_in_nodes())]


def _counters_in(nodes: Iterable[Node]) -> list[str]:
    kinds = [getattr(node, part, "") for node in nodes for part in ("kind", "counter")]
    return [kind for kind in kinds if isinstance(kind, str) and kind]


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def words_offered_by(nodes: Sequence[Node]) -> set[str]:
    """The words of the choices that are made on resolution."""
    texts = [describe(node) for node in nodes if isinstance(node, OneOf | Room | Name | Vote)]
    texts += [word for node in nodes for word in getattr(node, "words", ())]
    return {word for text in texts for word in words_of(text)}


def keyword_of(ability: Ability) -> str:
    """Such as "crew 2", or "" if it has none."""
    if isinstance(ability, Morph):
        return "disguise" if ability.disguise else "morph"
    return str(getattr(ability, "keyword", ""))


def forms_of(keyword: str) -> Iterator[str]:
    """A keyword is named with its number or without."""
    if keyword:
        yield keyword
        yield keyword.rstrip("0123456789 ")


@cache
def _built_in_keywords(kinds: tuple[type, ...]) -> set[str]:
    return _keywords_in(built_in_nodes(), kinds)


def _keywords_in(nodes: Iterable[Node], kinds: tuple[type, ...]) -> set[str]:
    abilities = [node for node in nodes if isinstance(node, Ability) and isinstance(node, kinds)]
    return {form for each in abilities for form in forms_of(keyword_of(each))}


def token_name(card: Card) -> str:
    """A token goes by its last subtype, and a copy or an emblem by its name."""
    return card.subtypes[-1] if card.name.endswith(" Token") and card.subtypes else card.name


def _by_folded(nodes: Iterable[Node]) -> dict[str, str]:
    names = [token_name(node) for node in nodes if isinstance(node, Card)]
    return {cards.fold(name): name for name in names}


@cache
def _built_in_names() -> dict[str, str]:
    return _by_folded(built_in_nodes())


@cache
def _names_in(card_name: str) -> dict[str, str]:
    """The card's own name, and those of the tokens and emblems that it makes."""
    return _by_folded(walk(cards.find(card_name)))


class Names:
    """Checks names and gives each one spelling. A label comes before a card of the same name."""

    def __init__(self, layout: Layout) -> None:
        self.labels = layout.labels
        self.seats = layout.seats
        self.team_of = layout.team_of
        self.counters = {kind for placed in layout.board.cards for kind, _ in placed.counters}
        self._here: dict[str, str] = {}
        self.cards_by_face: dict[str, str] = {}  # for the faces that can be played
        self._brought: list[Node] = []  # the nodes of the cards that are not built in
        for name, card in {each.card.name: each.card for each in layout.board.cards}.items():
            if cards.is_built_in(name):
                self._here |= _names_in(name)
            else:
                self._brought += walk((card, ways_to_play(card)))
                self._here |= _by_folded(walk(card))
            for way in ways_to_play(card):
                if way.face is not None and way.keyword == way.face.name.lower():
                    self.cards_by_face[way.face.name] = name
            if card.faces and card.layout not in SPLIT_LAYOUTS:
                self._here[cards.fold(names_of_card(card)[0])] = name
        self.counters.update(_counters_in(self._brought))
        self.words = words_offered_by(self._brought)

    def keywords(self, *kinds: type) -> list[str]:
        """Of the abilities of these kinds, on any built-in card or any card here."""
        return sorted(_built_in_keywords(kinds) | _keywords_in(self._brought, kinds))

    def knows(self, name: str) -> bool:
        card = cards.fold(name.removeprefix(COPY_OF))
        return name in self.labels or name in SEATS or card in self._here

    def seat(self, value: object) -> int:
        return seat_of(value, self.seats)

    def one(self, value: object) -> str:
        """A player, a label, or a card or token that can be in this game."""
        return self._spelled(values.text(value, "a name"), self._here)

    def several(self, value: object, what: str) -> tuple[str, ...]:
        return tuple(self.one(name) for name in values.all_counted(value, what))

    def any_card(self, value: object) -> str:
        """Like `one`, where saying that a card is absent makes sense."""
        return self._spelled(values.text(value, "a name"), _built_in_names() | self._here)

    def everything(self) -> list[str]:
        return [*self.labels, *self.seats, *self._here.values()]

    def _spelled(self, name: str, known: dict[str, str]) -> str:
        if name in self.labels:
            return name
        if name in SEATS:
            return SEATS[self.seat(name)]
        spelled = known.get(cards.fold(name.removeprefix(COPY_OF)))
        if spelled is None:
            raise unknown("name", name, [*self.labels, *self.seats, *known.values()])
        return COPY_OF + spelled if name.startswith(COPY_OF) else spelled
