"""Discards cards for a spell or ability, which some cards replace (701.9)."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.effects.subjects import true_controller
from mtg_env.engine.events.triggers import emit
from mtg_env.engine.questions import as_laid_down
from mtg_env.engine.zones.entering import card_arrival, commit, prepare
from mtg_env.engine.zones.moves import discard
from mtg_env.language.terms import Event
from mtg_env.state.decisions import Decision
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.state import State


def at_random(state: State, objects: list[GameObject], count: i64) -> list[GameObject]:
    shuffled = objects.copy()
    state.random.shuffle(shuffled)
    return shuffled[:count]


def discard_for(
    state: State, cards: list[GameObject], by: GameObject
) -> Generator[Decision, None, list[GameObject]]:
    """Gives the new cards, and those that entered instead as they were in the hand."""
    cards = as_laid_down(cards)
    cause = true_controller(by)
    entering = [
        card
        for card in cards
        if card.face.enters_if_discarded and state.are_opponents(card.owner, cause)
    ]
    if len(entering) == 0:
        return discard(state, cards)
    others = ids_of([card for card in cards if card not in entering])
    arrivals = [card_arrival(state, card, card.owner) for card in entering]
    yield from prepare(state, arrivals)
    arrived = discard(state, state.by_ids(others))
    commit(state, arrivals)
    for card in entering:
        if state.is_present(card):  # an Aura with nothing to enchant
            arrived += discard(state, [card])
        else:
            state.record(Happened.DISCARDED, card.owner, card.card)
            emit(state, Event.IS_DISCARDED, card, state.players[card.owner].avatar)
            arrived.append(card)
    return arrived
