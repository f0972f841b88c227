"""Queries about how cards are cast, and about where they can be cast from."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.casting import (
    IsNextSpell,
    IsOnTop,
    IsSuspended,
    Promised,
    WasDiscarded,
    WasPaidWith,
)
from mtg_env.language.nodes.effects.time_counters import TIME
from mtg_env.language.terms import Event, Zone
from mtg_env.state.evaluators import CONDITIONS, SELECTORS, TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import fits
from mtg_env.state.references import costs_paid_for
from mtg_env.state.state import State


def _is_on_top(state: State, test: IsOnTop, subject: GameObject, by: GameObject) -> bool:
    library = state.players[subject.owner].library
    return len(library) > 0 and library[-1].id == subject.id


def _is_suspended(state: State, test: IsSuspended, subject: GameObject, by: GameObject) -> bool:
    if subject.zone != Zone.EXILE or subject.count(TIME) == 0:
        return False
    return any(each.keyword == "suspend" for each in subject.face.triggered_elsewhere)


def _was_discarded(state: State, test: WasDiscarded, subject: GameObject, by: GameObject) -> bool:
    for past in state.this_turn:
        if past.event & Event.IS_DISCARDED and i64(state.successors[past.subject.id]) == subject.id:
            return True
    return False


def _is_next_spell(state: State, test: IsNextSpell, subject: GameObject, by: GameObject) -> bool:
    """`by` was made as the effect began. A stand-in for a spell has no serial number."""
    is_later = subject.serial == 0 or subject.id > by.id
    if not (is_later and subject.choices.cast_from and fits(state, test.filter, subject, by)):
        return False
    for past in state.this_turn:
        spell = past.subject
        if past.event & Event.IS_CAST and spell.id > by.id and fits(state, test.filter, spell, by):
            return spell.id == subject.id
    return True


def _promised(state: State, selector: Promised, by: GameObject) -> list[GameObject]:
    player = state.objects[by.source].choices.player
    return [state.objects[player]] if player else []


def _was_paid_with(state: State, condition: WasPaidWith, by: GameObject) -> bool:
    return f"{condition.keyword} {condition.mana}" in costs_paid_for(state, by)


TESTS[IsOnTop] = _is_on_top
TESTS[IsSuspended] = _is_suspended
TESTS[WasDiscarded] = _was_discarded
TESTS[IsNextSpell] = _is_next_spell
SELECTORS[Promised] = _promised
CONDITIONS[WasPaidWith] = _was_paid_with
