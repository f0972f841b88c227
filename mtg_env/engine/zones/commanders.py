"""A commander's return to the command zone (903.9).

One that reaches a hand or library is offered its return before the next instruction, and then
counts as never having been moved there.
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.questions import Question
from mtg_env.engine.zones.moves import move
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.triggering import ZONE_NAMES
from mtg_env.language.terms import Event, Zone
from mtg_env.state.decisions import NO, YES, Ask, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State


def has_commander_in(state: State, zones: i64) -> bool:
    return any(card.zone & zones != 0 for card in state.by_ids(state.commanders_to_return))


def return_commanders(state: State, zones: i64, by: GameObject) -> Procedure:
    """Asks about each commander that has just reached one of some zones."""
    ids = tuple([id for id in state.commanders_to_return if state.objects[id].zone & zones != 0])
    state.commanders_to_return = tuple([id for id in state.commanders_to_return if id not in ids])
    going: tuple[int, ...] = ()
    for player in state.in_turn_order():
        for id in ids:
            card = state.objects[id]
            if card.owner == player.seat and _is_still_there(state, card):
                yield Question(player.seat, Ask.COMMAND_ZONE, NOTHING, None, card).offer([NO, YES])
                if state.answer is YES:
                    going += (id,)
    cards = [card for card in state.by_ids(going) if _is_still_there(state, card)]
    if zones & Zone.HAND and len(state.triggered) > 0:
        ids = tuple([card.id for card in cards if card.zone == Zone.HAND])
        state.triggered = [each for each in state.triggered if _still_triggers(state, each, ids)]
    move(state, cards, Zone.COMMAND)
    for card in cards:
        if card.id in by.choices.them:
            by.choices.them = tuple([id for id in by.choices.them if id != card.id])
            by.choices.this_way -= 1


def _still_triggers(state: State, waiting: GameObject, going: tuple[int, ...]) -> bool:
    """Not if it is only for the return to a hand of commanders that never get there (903.9b)."""
    choices, ability = waiting.choices, waiting.choices.ability
    if not isinstance(ability, Triggered) or not all(
        each.event == Event.LEAVES and each.counter == ZONE_NAMES[Zone.HAND]
        for each in ability.triggers
    ):
        return True
    subjects = choices.them if ability.triggers[0].batch else (int(choices.it),)
    return any(state.successors[id] not in going for id in subjects)


def _is_still_there(state: State, card: GameObject) -> bool:
    """It may have moved on, or hidden cards may have been dealt again."""
    return state.is_present(card) and state.is_commander(card)
