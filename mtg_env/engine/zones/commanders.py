"""A commander's return to the command zone (903.9).

One that reaches a hand or library is offered its return before the next instruction, and then
counts as never having been moved there.
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.questions import Question
from mtg_env.engine.zones.moves import move
from mtg_env.engine.zones.redirecting import forget_arrival, redirect
from mtg_env.language.terms import HIDDEN_ZONES, Zone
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
    for card in cards:
        if card.zone & HIDDEN_ZONES and len(state.triggered) + len(state.this_turn) > 0:
            redirect(state, _former(state, card), Zone.COMMAND, card.id)  # 903.9b
    move(state, cards, Zone.COMMAND)
    for card in cards:
        if card.id in by.choices.them:
            forget_arrival(by, card.id)
            by.choices.this_way -= 1


def _former(state: State, card: GameObject) -> GameObject:
    id = card.id - 1
    while id > 0 and i64(state.successors[id]) != card.id:
        id -= 1
    return state.objects[id]


def _is_still_there(state: State, card: GameObject) -> bool:
    """It may have moved on, or hidden cards may have been dealt again."""
    return state.is_present(card) and state.is_commander(card)
