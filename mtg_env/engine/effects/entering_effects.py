"""Instructions and choices that are followed as a permanent enters (614.12a)."""

from __future__ import annotations

from mtg_env.engine.effects import lasting_effects
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.questions import Question, pick, says_yes
from mtg_env.engine.zones.arrivals import WAYS_TO_ENTER, Arrival
from mtg_env.language.nodes.changes import (
    ChosenNumber,
    ChosenOnEntering,
    EntersAfter,
    EntersAsCopy,
    EntersWithByChoice,
    WasChosen,
)
from mtg_env.language.nodes.effects import Apply, Reflexive
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import PLUS_ONE, Duration
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS, SELECTORS
from mtg_env.state.limits import MAX_NUMBER
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _follow(state: State, change: EntersAfter, by: GameObject, arrival: Arrival) -> Procedure:
    permanent = arrival.permanent
    remembered = permanent.choices.them
    permanent.choices = permanent.choices.copy()
    permanent.choices.this_way = 0
    yield from perform(state, change.effect, permanent)
    permanent.choices.piles = ()
    if not change.remembers:
        permanent.choices.them = remembered
    for chosen in state.by_ids(permanent.choices.them):
        state.single_out(chosen)


def _having_copied(
    state: State, change: EntersAsCopy, by: GameObject, arrival: Arrival
) -> Procedure:
    assert change.then is not None
    yield from perform(state, change.then, arrival.permanent)
    arrival.permanent.choices.them = ()


def _offer_counters(
    state: State, change: EntersWithByChoice, by: GameObject, arrival: Arrival
) -> Procedure:
    permanent = arrival.permanent
    seat = permanent.controller
    if change.opponent:
        rivals = [e.avatar for e in state.in_turn_order() if state.are_opponents(seat, e.seat)]
        question = Question(seat, Ask.OPPONENT, arrival.source(), change)
        picked = yield from pick(state, question, rivals, 1, 1)
        seat = picked[0].owner if len(picked) > 0 else seat
    agreed = yield from says_yes(state, Question(seat, Ask.MAY, arrival.source(), change))
    permanent.choices = permanent.choices.copy()
    if agreed:
        arrival.add_counters(PLUS_ONE, change.count)
        permanent.choices.chosen = change.word or permanent.choices.chosen
    elif len(change.otherwise) > 0:
        remembered = permanent.choices.them
        lasting = Apply(Reference(Role.THIS), change.otherwise, Duration.INDEFINITE)
        lasting_effects.apply(state, lasting, permanent)
        permanent.choices.them = remembered


def _chosen(state: State, selector: ChosenOnEntering, by: GameObject) -> list[GameObject]:
    return state.by_ids(state.objects[by.source].choices.them)


def _number(state: State, amount: ChosenNumber, by: GameObject) -> int:
    """With none chosen, nothing is equal to it (607.5a)."""
    word = state.objects[by.source].choices.chosen
    return int(word) if word.isdigit() else -MAX_NUMBER


def _was_chosen(state: State, condition: WasChosen, by: GameObject) -> bool:
    return state.objects[by.source].choices.chosen == condition.word


WAYS_TO_ENTER[EntersAfter] = _follow
WAYS_TO_ENTER[EntersWithByChoice] = _offer_counters
SELECTORS[ChosenOnEntering] = _chosen
CONDITIONS[WasChosen] = _was_chosen
WAYS_TO_ENTER[Reflexive] = _having_copied
AMOUNTS[ChosenNumber] = _number
