"""Instructions that other abilities trigger on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import permanents
from mtg_env.engine.events.triggers import ability_object, emit_action, join_batch
from mtg_env.engine.queries.triggering import tally_mark
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.triggering import (
    EXTRA_ACTIVATION,
    Acts,
    BeforeActing,
    MoreActivations,
    Remember,
    RememberNumber,
    RememberX,
    Tally,
    WouldAct,
)
from mtg_env.language.terms import Event
from mtg_env.state.decisions import Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects, how_many, select
from mtg_env.state.state import State


def acts(state: State, effect: Acts, by: GameObject) -> None:
    if state.in_force.listening & Event.ACTS:
        others = [] if effect.that is None else select(state, effect.that, by)
        amount = i64(0) if effect.amount is None else how_many(state, effect.amount, by)
        waiting = len(state.triggered)
        for subject in select(state, effect.who, by):
            emit_action(state, effect.name, subject, others[0] if others else NOTHING, amount)
        join_batch(state, waiting)


def would_act(state: State, effect: WouldAct, by: GameObject) -> Procedure:
    """Each effect that applies does so once, and their order changes nothing (614.5)."""
    for rule in state.in_force.rules.copy():
        for change in rule.changes:
            if isinstance(change, BeforeActing) and change.name == effect.name:
                for subject in permanents(state, effect.who, by):
                    if affects(state, rule, subject):
                        agent = ability_object(state, state.objects[rule.by], None)
                        yield from perform(state, change.effect, agent)


def more_activations(state: State, effect: MoreActivations, by: GameObject) -> None:
    state.used += ((int(by.source), EXTRA_ACTIVATION),) * effect.count


def remember(state: State, effect: Remember, by: GameObject) -> None:
    pile = -1 - int(effect.slot)
    kept = [entry for entry in by.choices.piles if entry[0] != pile]
    for subject in select(state, effect.what, by):
        state.single_out(subject)
        kept.append((pile, subject.id))
    by.choices.piles = tuple(kept)


def remember_x(state: State, effect: RememberX, by: GameObject) -> None:
    by.choices.x = how_many(state, effect.amount, by)


def remember_number(state: State, effect: RememberNumber, by: GameObject) -> None:
    by.choices.that_much = how_many(state, effect.amount, by)


def tally(state: State, effect: Tally, by: GameObject) -> None:
    state.used += (tally_mark(by),)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Acts: acts,
    WouldAct: would_act,
    MoreActivations: more_activations,
    Remember: remember,
    RememberX: remember_x,
    RememberNumber: remember_number,
    Tally: tally,
}
