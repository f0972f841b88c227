"""What follows a permanent's turning face up or transforming, before anything triggers."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.triggers import ability_object, emit
from mtg_env.engine.layers.daytime import follow_daytime
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.nodes.faces import AsItTurns
from mtg_env.language.terms import Event, Uses
from mtg_env.state.decisions import Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def as_it_turns(state: State, permanent: GameObject, event: i64) -> Procedure:
    for ability in permanent.abilities.every:
        if isinstance(ability, AsItTurns) and ability.event == event:
            by = ability_object(state, permanent, ability)
            by.choices.x = permanent.choices.x
            yield from perform(state, ability.effect, by)
            refresh(state)


def finish_turning_up(state: State, permanent: GameObject, seat: i64) -> Procedure:
    """`seat` is who turned it."""
    yield from as_it_turns(state, permanent, Event.IS_TURNED_FACE_UP)
    if state.match.uses & Uses.FACES:
        follow_daytime(state)
    emit(state, Event.IS_TURNED_FACE_UP, permanent, state.players[seat].avatar)
