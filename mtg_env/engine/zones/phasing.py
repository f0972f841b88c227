"""Phasing (702.26). A permanent that has phased out stays the same object, and is in no list."""

from __future__ import annotations

from mtg_env.engine.events.actions import tap
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.terms import Status
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.state import PHASED, State


def phase_out(state: State, permanents: list[GameObject]) -> list[GameObject]:
    """Returns them, with what is attached to them and so goes too (702.26g-h).

    What phases out indirectly comes after its host in `State.phased_out`.
    """
    named = ids_of(permanents)
    going = [each for each in permanents if each.attached_to not in named]
    for host in going:
        going += [e for e in state.battlefield if e.attached_to == host.id and e not in going]
    going += [each for each in permanents if each not in going]  # attached to each other
    for permanent in going:
        permanent.leave_combat()
        permanent.status |= Status.PHASED_OUT
        state.successors[permanent.id] = PHASED
        state.battlefield.remove(permanent)
    state.phased_out += ids_of(going)
    state.stale = True
    return going


def phase_in(state: State, permanents: list[GameObject]) -> None:
    for permanent in permanents:
        state.phased_out = tuple([id for id in state.phased_out if id != permanent.id])
        permanent.status &= ~Status.PHASED_OUT
        state.successors[permanent.id] = 0
        state.battlefield.append(permanent)
        state.stale = True
    refresh(state)
    for permanent in permanents:
        if permanent.status & Status.PHASES_IN_TAPPED:
            permanent.status &= ~Status.PHASES_IN_TAPPED
            tap(state, permanent)


def phase_in_to_untap(state: State) -> None:
    """502.1. What phased out with its host phases in with it, and only then (702.26g)."""
    away = state.by_ids(state.phased_out)
    held = [id for _, id in state.exiled_until_leaves]
    coming = [
        each
        for each in away
        if (state.is_active(each.controller) or state.is_out(each.controller))
        and each.id not in held
        and not _went_with_its_host(state, each)
    ]
    for host in coming:
        coming += [
            each
            for each in away
            if each.attached_to == host.id
            and each.id not in held
            and _went_with_its_host(state, each)
        ]
    if len(coming) > 0:
        phase_in(state, coming)


def _went_with_its_host(state: State, permanent: GameObject) -> bool:
    return permanent.attached_to in state.phased_out[: state.phased_out.index(permanent.id)]
