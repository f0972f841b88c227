"""Instructions that bear on a creature's part in combat."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.combat.bands import band_of
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents
from mtg_env.engine.events.exerting import exert
from mtg_env.engine.events.triggers import emit
from mtg_env.language.nodes.abilities import Change, Effect, Keywords, Static
from mtg_env.language.nodes.changes import Grant, Restrict
from mtg_env.language.nodes.combat import BecomeBlocked, Exert, Suspect
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import Does, Event, Keyword, Layer, Restriction, Status
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_SUSPECTED: Final[tuple[Change, ...]] = (
    Grant(Keywords(Keyword.MENACE)),
    Grant(Static(Reference(Role.THIS), (Restrict(Restriction.CANT_BLOCK),), keyword="suspected")),
)


def _exert(state: State, effect: Exert, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        exert(state, permanent, by.controller)


def _suspect(state: State, effect: Suspect, by: GameObject) -> None:
    """701.60c-d"""
    for permanent in permanents(state, effect.what, by):
        if (permanent.status & Status.SUSPECTED != 0) == effect.on:
            continue
        permanent.status ^= Status.SUSPECTED
        state.stale = True
        if effect.on:
            started = Continuous(permanent.id, _SUSPECTED, Layer.ABILITY, state.next_timestamp())
            started.does = Does.ALTER | Does.CHANGE_STATICS
            started.ids = (permanent.id,)
            state.effects += (started,)
        else:
            state.effects = tuple(
                [e for e in state.effects if e.by != permanent.id or e.changes != _SUSPECTED]
            )


def _become_blocked(state: State, effect: BecomeBlocked, by: GameObject) -> None:
    """509.3c, 702.22i"""
    named = permanents(state, effect.what, by)
    for attacker in [member for each in named for member in band_of(state, each)]:
        if attacker.status & (Status.ATTACKING | Status.BLOCKED) == Status.ATTACKING:
            attacker.status |= Status.BLOCKED | Status.SINGLED_OUT
            emit(state, Event.BECOMES_BLOCKED, attacker)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    BecomeBlocked: _become_blocked,
    Exert: _exert,
    Suspect: _suspect,
}
