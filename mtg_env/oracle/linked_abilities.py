"""Abilities that refer to what others of the same card exiled or chose (607)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Card, Change, Enchant, PaidWith, Static
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.card_choices import EverExiled, PutHere
from mtg_env.language.nodes.changes import (
    ChosenNumber,
    ChosenOnEntering,
    Diverted,
    EntersAfter,
    EntersChoosing,
    EntersWithByChoice,
    ExileInstead,
    WasChosen,
)
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.nodes.effects import Choose, CreateEmblem, Move
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Event, Zone


def with_links(abilities: list[Ability]) -> list[Ability]:
    nodes = list(walk(tuple(abilities)))
    for node in nodes:
        if isinstance(node, ChosenOnEntering | WasChosen | ChosenNumber):
            _check_choice(node, nodes)
    if PutHere() in nodes:
        abilities = [_following_its_card(each) for each in abilities]
    return (
        _with_exile_linked(abilities, nodes)
        if w.EXILED in nodes or EverExiled() in nodes
        else abilities
    )


def _following_its_card(ability: Ability) -> Ability:
    if not isinstance(ability, Enchant):
        return ability
    require(ability.filter.zone == Zone.GRAVEYARD, "an unclear description")
    return Enchant(ability.filter | (w.CREATURE & w.is_among(PutHere())))


def _granted(nodes: list[Node]) -> list[Node]:
    """The parts of the abilities that it gives to other objects."""
    holders = tuple(node for node in nodes if isinstance(node, Change | Card | Exceptions))
    return list(walk(tuple(node for node in walk(holders) if isinstance(node, Ability))))


def _check_choice(reading: ChosenOnEntering | WasChosen | ChosenNumber, nodes: list[Node]) -> None:
    """607.2d. An object remembers one word, and one choice of players or objects."""
    if not isinstance(reading, ChosenOnEntering):
        words = [n.words for n in nodes if isinstance(n, EntersChoosing)]
        words += [(n.word,) for n in nodes if isinstance(n, EntersWithByChoice) and n.word]
        is_clear = len(words) == 1 and getattr(reading, "word", "1") in words[0]
    else:
        made = [n.effect for n in nodes if isinstance(n, EntersAfter) and n.remembers]
        among = made[0].among if len(made) == 1 and isinstance(made[0], Choose) else None
        is_player = reading.noun == "player"
        is_clear = isinstance(among, Filter) and is_player == (among.zone == Zone.SEAT)
    require(is_clear and reading not in _granted(nodes), "an unclear choice")


def _exiles(node: Node) -> bool:
    return isinstance(node, Move) and node.zone == Zone.EXILE and node.what != w.THIS


def _exiles_as_a_cost(node: Node) -> bool:
    return isinstance(node, Spend) and node.verb == Verb.EXILE and node.filter is not None


def _link(node: Node) -> Node:
    is_linked = isinstance(node, Move | Spend) and (_exiles(node) or _exiles_as_a_cost(node))
    return replace(node, linked=True) if is_linked else node  # type: ignore[call-arg]


def _can_be_linked(ability: Ability) -> bool:
    return isinstance(ability, PaidWith) or not getattr(ability, "keyword", "")


def _with_linked_replacements(ability: Ability) -> Ability:
    if not isinstance(ability, Static) or ability.affected == w.THIS:
        return ability
    unlinked, linked = ExileInstead(Event.GOES_TO_GRAVEYARD), Diverted(Zone.EXILE, linked=True)
    return replace(ability, changes=tuple(linked if e == unlinked else e for e in ability.changes))


def _with_exile_linked(abilities: list[Ability], nodes: list[Node]) -> list[Ability]:
    """607.2a-b. What a keyword's cost or a lasting effect exiles is not kept track of."""
    linked = [rewrite(each, _link, Change) if _can_be_linked(each) else each for each in abilities]
    linked = [_with_linked_replacements(each) for each in linked]
    parts = list(walk(tuple(linked)))
    in_other_ways = any(
        (_exiles_as_a_cost(node) or isinstance(node, ExileInstead))
        and not getattr(node, "linked", False)
        for node in parts
    )
    exiles = any(getattr(node, "linked", False) for node in parts)
    granted = _granted(nodes)
    shared = [node for node in nodes if isinstance(node, CreateEmblem) and node.linked]
    is_own = (w.EXILED not in granted or bool(shared)) and not any(map(_exiles, granted))
    require(exiles and is_own and not in_other_ways, "an unclear exiled card")
    return linked
