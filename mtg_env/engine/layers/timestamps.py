"""Orders the timestamps that permanents get at the same time (613.7m).

A player is asked only about those of theirs whose effects could overrule each other.
"""

from __future__ import annotations

from collections.abc import Generator

from mtg_env.engine.questions import Question, order_cards
from mtg_env.language.nodes.abilities import Change, Keywords
from mtg_env.language.nodes.changes import (
    AddChosenType,
    ChosenColor,
    Grant,
    HandSize,
    LoseAbilities,
    LoseKeywords,
    LoseTypes,
    ProtectionFromChosen,
    SetColors,
    SetCreatureTypes,
    SetLandType,
    SetPower,
    SetStats,
    SetToughness,
    SetTypes,
)
from mtg_env.language.terms import PROTECTION
from mtg_env.state.decisions import Ask, Decision
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.state import State


def timestamp_order(
    state: State, permanents: list[GameObject], shown: list[GameObject]
) -> Generator[Decision, None, list[int]]:
    """Their places, earliest first. A question names each by what is in its place in `shown`."""
    if len(permanents) < 2:
        return list(range(len(permanents)))
    order: list[int] = []
    ids = ids_of(shown)
    for player in state.in_turn_order():
        own = [at for at in range(len(ids)) if permanents[at].controller == player.seat]
        rivals = _rivals([permanents[at] for at in own])
        asked = [ids[at] for at in own if permanents[at].face.number in rivals]
        order += [at for at in own if permanents[at].face.number not in rivals]
        question = Question(player.seat, Ask.ORDER_TIMESTAMPS, NOTHING)
        chosen = yield from order_cards(state, question, tuple(asked))
        order += [ids.index(id) for id in chosen]
    return order


def _rivals(permanents: list[GameObject]) -> set[int]:
    """The numbers of the faces whose order matters."""
    kinds = {each.face.number: each for each in permanents if len(each.abilities.statics) > 0}
    found: set[int] = set()
    for first in kinds.values():
        for second in kinds.values():
            if first is not second and _can_overrule(first, second):
                found.update((first.face.number, second.face.number))
    return found


def _can_overrule(first: GameObject, second: GameObject) -> bool:
    for one in first.abilities.statics:
        for other in second.abilities.statics:
            if not (one.own and other.own) and one.layers & other.layers:
                for change in one.ability.changes:
                    if any(_overrules(change, each) for each in other.ability.changes):
                        return True
    return False


def _overrules(later: Change, earlier: Change) -> bool:
    if later.layer() != earlier.layer() or later == earlier:
        return False
    if isinstance(later, LoseKeywords):
        if isinstance(earlier, Grant) and isinstance(earlier.ability, Keywords):
            return later.mask & earlier.ability.mask != 0
        return isinstance(earlier, ProtectionFromChosen) and later.mask & PROTECTION != 0
    if isinstance(later, HandSize):
        return isinstance(earlier, HandSize) and not later.relative
    if isinstance(later, (AddChosenType, ChosenColor)):
        return later.only
    return isinstance(
        later, (LoseAbilities, SetColors, SetPower, SetStats, SetToughness)
    ) or isinstance(later, (LoseTypes, SetCreatureTypes, SetLandType, SetTypes))
