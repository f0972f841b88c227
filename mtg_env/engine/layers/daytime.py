"""Day and night (731), and the permanents that are bound to them (702.145)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import (
    announce_transforming,
    can_transform,
    is_kept_from_transforming,
    turn_all_over,
)
from mtg_env.language.nodes.faces import CHANGES_DAYTIME, Daybound
from mtg_env.language.terms import Daytime, Event, Uses
from mtg_env.state.merged import has_back_up
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_EITHER: Final[i64] = Daytime.DAY | Daytime.NIGHT


def bound_to(permanent: GameObject) -> i64:
    """A mask of `Daytime`: day for daybound, and night for nightbound."""
    mask: i64 = 0
    if not permanent.face.uses & Uses.FACES:
        return mask
    for ability in permanent.abilities.every:
        if isinstance(ability, Daybound):
            mask |= i64(Daytime.NIGHT) if ability.night else i64(Daytime.DAY)
    return mask


def set_daytime(state: State, daytime: i64) -> None:
    before = state.daytime & _EITHER
    state.daytime = daytime
    if before == daytime:
        return
    state.stale = True
    refresh(state)
    _transform_the_bound(state)
    if before:
        emit(state, Event.ACTS, state.players[state.active].avatar, counter=CHANGES_DAYTIME)


def follow_daytime(state: State) -> bool:
    """What is so at any time (702.145c-g). Whether anything had to change."""
    if state.daytime:
        return _transform_the_bound(state)
    bound: i64 = 0
    for permanent in state.battlefield:
        bound |= bound_to(permanent)
    if bound:
        set_daytime(state, i64(Daytime.DAY) if bound & Daytime.DAY else i64(Daytime.NIGHT))
    return bound != 0


def _transform_the_bound(state: State) -> bool:
    is_night = state.daytime & Daytime.NIGHT != 0
    turning = [
        each
        for each in state.battlefield
        if (each.card.back is not None or len(each.merged) > 0)
        and bound_to(each) & _EITHER & ~state.daytime != 0
        and _shows_the_wrong_face(state, each, is_night)
        and not is_kept_from_transforming(state, each)
    ]
    if len(turning) > 0:
        turn_all_over(state, turning)
        announce_transforming(state, turning)
    return len(turning) > 0


def _shows_the_wrong_face(state: State, permanent: GameObject, is_night: bool) -> bool:
    """Of a merged permanent, the first part that can transform is looked at."""
    for part in state.by_ids(permanent.merged) or [permanent]:
        if can_transform(state, part):
            return has_back_up(part) != is_night
    return False


def note_spells_of_the_turn(state: State) -> None:
    """As a turn ends, while it is day or night (731.2)."""
    casters: list[int] = [
        each.that.owner for each in state.this_turn if each.event & Event.IS_CAST != 0
    ]
    most = max([casters.count(player.seat) for player in state.team_of(state.active)])
    state.daytime &= _EITHER
    if most >= 2 if state.daytime == Daytime.NIGHT else most == 0:
        state.daytime |= Daytime.CHANGING


def change_daytime(state: State) -> None:
    """502.2"""
    set_daytime(state, state.daytime & _EITHER ^ _EITHER)
