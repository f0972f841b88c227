"""What triggered abilities ask about their events and about themselves."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.produced import has_keyword
from mtg_env.language.nodes.abilities import Activated
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.triggering import (
    AbilityOf,
    Attacked,
    Defender,
    DrawnInDrawStep,
    Remembered,
    Resolving,
    Tallied,
    XOf,
)
from mtg_env.language.terms import LOYALTY, Event, Status, Step, Type
from mtg_env.state.evaluators import AMOUNTS, SELECTORS, TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.occurrences import Aspect
from mtg_env.state.queries import names, select
from mtg_env.state.state import State


def tally_mark(by: GameObject) -> tuple[int, int]:
    """Its entry in `State.used`, which is not that of a limit on using it."""
    ability = by.choices.ability
    return by.source, 0 if ability is None else int(key_of(ability)) ^ 1


def _tallied(state: State, amount: Tallied, by: GameObject) -> int:
    return state.used.count(tally_mark(by))


def _x_of(state: State, amount: XOf, by: GameObject) -> int:
    return sum([each.choices.x for each in select(state, amount.of, by)])


def _remembered(state: State, selector: Remembered, by: GameObject) -> list[GameObject]:
    return [state.objects[id] for pile, id in by.choices.piles if pile == -1 - selector.slot]


def _defender(state: State, selector: Defender, by: GameObject) -> list[GameObject]:
    attackers = select(state, selector.of, by)
    return [state.objects[each.defending_player] for each in attackers if each.defending_player]


def _attacked(state: State, selector: Attacked, by: GameObject) -> list[GameObject]:
    found: list[GameObject] = []
    for each in select(state, selector.of, by):
        id = by.choices.that if each.id == by.choices.it else i64(0)
        attacked = state.objects[each.combat_target if each.status & Status.ATTACKING else id]
        if attacked.types & (Type.PLAYER | Type.PLANESWALKER):
            found.append(attacked)
    return found


def _resolving(state: State, selector: Resolving, by: GameObject) -> list[GameObject]:
    """It may lie under spells that it has cast or copied."""
    found = [each for each in state.stack if each.choices.resolving is not None]
    return [] if state.casts_in_resolution else found[-1:]


def _drawn_in_draw_step(state: State, amount: DrawnInDrawStep, by: GameObject) -> int:
    for avatar in select(state, amount.who, by):
        if state.step == Step.DRAW and state.is_active(avatar.owner):
            count = 0
            for past in state.this_turn:
                is_theirs = past.event & Event.DRAWS != 0 and past.subject.id == avatar.id
                if is_theirs and past.aspects & Aspect.IN_DRAW_STEP:
                    count += 1
            return count
    return -1


def _is_ability_of(state: State, test: AbilityOf, subject: GameObject, by: GameObject) -> bool:
    ability = subject.choices.ability
    if not isinstance(ability, Activated) or not has_keyword(ability, test.keyword):
        return False
    if test.loyalty and ability.cost.counter != LOYALTY:
        return False
    return test.source is None or names(state, test.source, state.objects[subject.source], by)


AMOUNTS[XOf] = _x_of
AMOUNTS[Tallied] = _tallied
AMOUNTS[DrawnInDrawStep] = _drawn_in_draw_step
SELECTORS[Remembered] = _remembered
SELECTORS[Defender] = _defender
SELECTORS[Attacked] = _attacked
SELECTORS[Resolving] = _resolving
TESTS[AbilityOf] = _is_ability_of
