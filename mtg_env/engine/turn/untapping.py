"""The untap step (502)."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.lasting_effects import end_effects
from mtg_env.engine.events.actions import untap
from mtg_env.engine.layers.daytime import change_daytime
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.engine.zones.phasing import phase_in_to_untap, phase_out
from mtg_env.language.nodes.changes import Phasing
from mtg_env.language.nodes.prohibitions import UntapsAtMost
from mtg_env.language.terms import Daytime, Duration, Restriction, Special, Status, Uses
from mtg_env.state.decisions import DONE, FINISHED, Ask, Decision, Procedure
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.players import Player
from mtg_env.state.queries import affects, fits, has_rule
from mtg_env.state.state import Stage, State

_NONE: Final[list[GameObject]] = []
_THIS_TURN: Final[i64] = Status.ATTACKED_THIS_TURN | Status.LOYALTY_USED | Status.EXERTED
_UNUSUAL: Final[i64] = (
    Special.MAY_STAY_TAPPED | Special.UNTAPS_WITH_OTHERS | Special.UNTAPS_TWO_AT_MOST
)


def untap_step(state: State) -> Procedure:
    end_effects(state, Duration.YOUR_NEXT_TURN)
    refresh(state)
    if len(state.phased_out) > 0 or state.in_force.limits_untapping:
        _phase(state)
    if state.daytime & Daytime.CHANGING:  # 502.2
        change_daytime(state)
    usual = not (state.in_force.special & _UNUSUAL or state.in_force.limits_untapping)
    _begin_turn(state, usual)
    if not usual:
        return _choose_and_untap(state)
    _finish(state)
    return FINISHED


def skip_untap_step(state: State) -> None:
    """Only what the beginning of a turn does by itself."""
    end_effects(state, Duration.YOUR_NEXT_TURN)
    refresh(state)
    _begin_turn(state, False)
    end_effects(state, Duration.YOUR_NEXT_UPKEEP)
    state.note_minor_change()


def _begin_turn(state: State, untaps: bool) -> None:
    state.stage = Stage.END_STEP
    if state.match.uses & Uses.NEWCOMERS:
        _note_newcomers(state)
    for permanent in state.battlefield:
        permanent.status &= ~_THIS_TURN
        if state.is_active(permanent.controller):
            permanent.status &= ~Status.SICK
            if untaps and not permanent.restrictions & Restriction.DOESNT_UNTAP:
                untap(state, permanent)
    for permanent in state.by_ids(state.phased_out) if len(state.phased_out) > 0 else _NONE:
        permanent.status &= ~(
            _THIS_TURN | (Status.SICK if state.is_active(permanent.controller) else 0)
        )


def _phase(state: State) -> None:
    """502.1"""
    going: list[GameObject] = []
    for effect in state.in_force.rules:
        if any(isinstance(change, Phasing) for change in effect.changes):
            own = [e for e in state.battlefield if state.is_active(e.controller) and e not in going]
            going += [each for each in own if affects(state, effect, each)]
    phase_in_to_untap(state)
    if len(going) > 0:
        phase_out(state, going)
        refresh(state)


def _note_newcomers(state: State) -> None:
    sick = [each for each in state.battlefield if each.status & Status.SICK != 0]
    state.newcomers = tuple([each.id for each in sick if each.id not in state.echo_seen])
    theirs = [each.id for each in sick if not state.is_active(each.controller)]
    state.echo_seen = tuple([id for id in state.echo_seen if id in theirs])


def _note_latecomers(state: State) -> None:
    """One gained in this step is new in this upkeep, and not in the next (702.30a)."""
    refresh(state)
    for each in state.battlefield:
        if each.status & Status.SICK and state.is_active(each.controller):
            state.newcomers += (each.id,)
            state.echo_seen += (each.id,)


def _choose_and_untap(state: State) -> Procedure:
    """502.3: the active player settles which untap, and then all do at once."""
    untapping = [
        each
        for each in state.battlefield
        if not state.is_active(each.controller)
        and has_rule(state, Special.UNTAPS_WITH_OTHERS, each)
    ]
    for player in state.team_of(state.active):
        chosen = yield from _choose(state, player)
        untapping += chosen
    for permanent in untapping:
        untap(state, permanent)
    _finish(state)


def _choose(state: State, player: Player) -> Generator[Decision, None, list[GameObject]]:
    own = [
        each
        for each in state.battlefield
        if each.controller == player.seat
        and each.status & Status.TAPPED != 0
        and not each.restrictions & Restriction.DOESNT_UNTAP
    ]
    bound = [each for each in own if not has_rule(state, Special.MAY_STAY_TAPPED, each)]
    limits = _limits(state, player, own)
    untapping = [each for each in bound if not any(each.id in ids for ids, _ in limits)]
    own = [each for each in own if each not in untapping]
    bound = [each for each in bound if each not in untapping]
    most: i64 = len(own)
    for ids, count in limits:
        most = min(most, count + len(own) - len(ids))
    picked: list[GameObject] = []
    while len(own) > 0:
        options = picks_of(own, not any(each in own for each in bound))
        question = Question(player.seat, Ask.UNTAP, NOTHING)
        yield question.offer(options, min(most, len(bound)), most, ids_of(picked))
        if state.answer is DONE:
            break
        picked.append(state.answer.subject)
        own = without(own, state.answer.subject)
        for ids, count in limits:
            if len([each for each in picked if each.id in ids]) == count:
                own = [each for each in own if each.id not in ids]
    return untapping + picked


def _limits(
    state: State, player: Player, tapped: list[GameObject]
) -> list[tuple[tuple[int, ...], int]]:
    """Each set of permanents that cannot all untap, and how many of them can."""
    limits: list[tuple[tuple[int, ...], int]] = []
    if has_rule(state, Special.UNTAPS_TWO_AT_MOST, player.avatar):
        limits.append((ids_of(tapped), 2))
    for effect in state.in_force.rules:
        by = state.objects[effect.by]
        for change in effect.changes:
            if isinstance(change, UntapsAtMost) and affects(state, effect, player.avatar):
                fitting = [each for each in tapped if fits(state, change.filter, each, by)]
                limits.append((ids_of(fitting), change.count))
    return [limit for limit in limits if len(limit[0]) > limit[1]]


def _finish(state: State) -> None:
    end_effects(state, Duration.NEXT_UNTAP)
    end_effects(state, Duration.YOUR_NEXT_UNTAP)
    end_effects(state, Duration.YOUR_NEXT_UPKEEP)
    if state.match.uses & Uses.NEWCOMERS:
        _note_latecomers(state)
    state.note_minor_change()
