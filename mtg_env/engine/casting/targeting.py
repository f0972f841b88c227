"""Modes and targets (115, 601.2b-d): whether they can be chosen, choosing them, checking them."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit, join_batch
from mtg_env.engine.queries.groups import able_to_join, is_within, limit_in
from mtg_env.engine.questions import Question, note_only_number, note_unasked, number, picks_of
from mtg_env.language.nodes.abilities import Mode, Script
from mtg_env.language.nodes.changes import SpecialRule
from mtg_env.language.nodes.qualities import Together
from mtg_env.language.nodes.queries import Target
from mtg_env.language.terms import IN_PLAY, Event, Keyword, Special, Type, Zone
from mtg_env.state.decisions import DONE, FINISHED, Act, Ask, Decision, Option, Procedure
from mtg_env.state.objects import NOTHING, ChosenMode, GameObject
from mtg_env.state.prohibitions import ignores_hexproof, is_untargetable
from mtg_env.state.queries import (
    affects,
    as_changed,
    everything,
    fits,
    how_many,
    is_protected,
    is_true,
    names,
    select,
)
from mtg_env.state.state import State
from mtg_env.state.traits import targets_of

_NO_TARGETS: Final[list[list[int]]] = []
_CHOSEN_FOR: Final = -100  # less a seat, a pile: the targets that were chosen for that player


def _is_open_to(state: State, subject: GameObject, by: GameObject, itself: i64) -> bool:
    if state.in_force.limits_targets and is_untargetable(state, subject, by, itself):
        return False
    if state.in_force.special & Special.UNTARGETABLE_BY_OPPONENTS and _is_spared(
        state, subject, by
    ):
        return False
    if not subject.zone & IN_PLAY:
        return True
    if len(subject.abilities.protections) > 0:
        if itself != 0 and by.zone != Zone.STACK and not by.types & Type.ABILITY:
            by = by.copy()  # as the spell that it would be
            by.zone = Zone.STACK
        if _is_hexproof_from(state, subject, by, itself):
            return ignores_hexproof(state, subject, by) and not _is_guarded(state, subject, by)
    elif subject.keywords == 0:
        return True
    if _is_guarded(state, subject, by):
        return False
    if subject.keywords & Keyword.HEXPROOF and state.are_opponents(
        subject.controller, by.controller
    ):
        return ignores_hexproof(state, subject, by)
    return True


def _is_guarded(state: State, subject: GameObject, by: GameObject) -> bool:
    has_shroud = subject.keywords & Keyword.SHROUD != 0
    return has_shroud or is_protected(state, subject, _source_of(state, by))


def _is_hexproof_from(state: State, subject: GameObject, by: GameObject, itself: i64) -> bool:
    """702.11d. `itself` is 0 for an ability that is not yet on the stack."""
    if state.are_opponents(subject.controller, by.controller):
        for each in subject.abilities.protections:
            if each.hexproof and each.filter.types == Type.ABILITY:
                if itself == 0 or by.types & Type.ABILITY:
                    return True
            elif each.hexproof and fits(state, each.filter, _source_of(state, by), subject):
                return True
    return False


def _is_spared(state: State, subject: GameObject, by: GameObject) -> bool:
    for effect in state.in_force.rules:
        for change in effect.changes:
            if (
                isinstance(change, SpecialRule)
                and change.mask & Special.UNTARGETABLE_BY_OPPONENTS != 0
                and state.are_opponents(state.objects[effect.by].controller, by.controller)
                and affects(state, effect, subject)
            ):
                return True
    return False


def legal_targets(state: State, target: Target, by: GameObject, itself: i64) -> list[GameObject]:
    """`itself` is the id of the spell or ability, which cannot be its own target (115.5)."""
    return [
        each
        for each in everything(state, target.filter, by)
        if each.id != itself and _is_open_to(state, each, by, itself)
    ]


def _source_of(state: State, by: GameObject) -> GameObject:
    return as_changed(state, by if by.id == by.source else state.objects[by.source])


def _fewest(state: State, target: Target, by: GameObject) -> i64:
    if target.condition is not None and not is_true(state, target.condition, by):
        return 0
    if target.for_each_player and target.low > 0:
        return len({each.controller for each in legal_targets(state, target, by, by.id)})
    return by.choices.x if target.exactly_x and target.low > 0 else target.low


def _most(state: State, target: Target, by: GameObject) -> i64:
    if not is_true(state, target.condition, by):
        return 0
    most = by.choices.x if target.exactly_x else target.high
    return min(most, to_divide(state, target, by)) if target.divide else most


def has_targets(state: State, script: Script, by: GameObject, itself: i64) -> bool:
    possible: i64 = 0
    for mode in script.modes:
        if _mode_has_targets(state, mode, by, itself):
            possible += 1
    return possible >= script.low


def has_targets_as_chosen(state: State, script: Script, by: GameObject, itself: i64) -> bool:
    """As `can_aim`, but once it has modes, for those."""
    if len(by.choices.modes) == 0:
        return has_targets(state, script, by, itself)
    return all(
        _mode_has_targets(state, chosen_mode.mode, by, itself) for chosen_mode in by.choices.modes
    )


def _mode_has_targets(state: State, mode: Mode, by: GameObject, itself: i64) -> bool:
    if len(mode.targets) == 0:
        return True
    if len(mode.targets) == 1 and limit_in(mode.targets[0].filter) is None:
        return _has_enough(state, mode.targets[0], by, itself)
    stand_in = by.copy()
    stand_in.choices = by.choices.copy()
    stand_in.choices.resolving = ChosenMode(mode, [[] for _ in mode.targets], None)
    return _can_complete(state, stand_in, itself, 0, 0)


def _has_enough(state: State, target: Target, by: GameObject, itself: i64) -> bool:
    zones = target.filter.zone or i64(Zone.BATTLEFIELD)
    if _fewest(state, target, by) != 1 or zones & ~IN_PLAY:
        return len(legal_targets(state, target, by, itself)) >= _fewest(state, target, by)
    if zones & Zone.SEAT:
        for player in state.players:
            if not player.lost and _fits_and_is_open(state, target, player.avatar, by, itself):
                return True
    if zones & Zone.BATTLEFIELD:
        for permanent in state.battlefield:
            if _fits_and_is_open(state, target, permanent, by, itself):
                return True
    return False


def _fits_and_is_open(
    state: State, target: Target, subject: GameObject, by: GameObject, itself: i64
) -> bool:
    return fits(state, target.filter, subject, by) and _is_open_to(state, subject, by, itself)


def open_targets(
    state: State, by: GameObject, itself: i64, chosen_mode: ChosenMode, slot: i64
) -> list[GameObject]:
    target = chosen_mode.mode.targets[slot]
    taken = chosen_mode.targets[slot].copy()
    if target.different:
        for earlier in chosen_mode.targets[:slot]:
            taken.extend(earlier)
    candidates = legal_targets(state, target, by, itself)
    if len(target.filter.tests) > 0:
        others = [state.objects[id] for id in chosen_mode.targets[slot]]
        candidates = able_to_join(state, target.filter, others, candidates, by)
    if target.one_owner and len(taken) > 0:
        owner = state.objects[taken[0]].owner
        candidates = [each for each in candidates if each.owner == owner]
    return [each for each in candidates if each.id not in taken] if taken else candidates


def _can_complete(state: State, by: GameObject, itself: i64, slot: i64, after: i64) -> bool:
    """Whether the targets in `by.play.resolving` can be filled up from `slot` on."""
    chosen_mode = by.choices.resolving
    assert chosen_mode is not None
    if slot == len(chosen_mode.targets):
        return True
    chosen = chosen_mode.targets[slot]
    if len(chosen) >= _fewest(state, chosen_mode.mode.targets[slot], by):
        return _can_complete(state, by, itself, slot + 1, 0)
    for each in open_targets(state, by, itself, chosen_mode, slot):
        if each.id > after:
            chosen.append(each.id)
            completes = _can_complete(state, by, itself, slot, each.id)
            chosen.pop()
            if completes:
                return True
    return False


class TargetLimits:
    """What all the targets of a spell or ability must satisfy together."""

    def accept(self, state: State, by: GameObject) -> bool:
        raise NotImplementedError


def can_finish_targets(
    state: State, by: GameObject, limits: TargetLimits, place: i64, slot: i64, after: i64 = 0
) -> bool:
    """Whether the targets so far can be filled up, from a slot of the mode at `place` on.

    A limit asks for one kind of target, so one more than the fewest is all that can help.
    """
    modes = by.choices.modes
    if place == len(modes):
        return limits.accept(state, by)
    chosen_mode = modes[place]
    if slot == len(chosen_mode.targets):
        return can_finish_targets(state, by, limits, place + 1, 0)
    target, chosen = chosen_mode.mode.targets[slot], chosen_mode.targets[slot]
    has_enough = len(chosen) >= _fewest(state, target, by)
    if has_enough and can_finish_targets(state, by, limits, place, slot + 1):
        return True
    if len(chosen) >= _most(state, target, by):
        return False
    by.choices.resolving = chosen_mode
    for each in open_targets(state, by, by.id, chosen_mode, slot):
        if has_enough or each.id > after:
            chosen.append(each.id)
            next_slot = slot + 1 if has_enough else slot
            works = can_finish_targets(
                state, by, limits, place, next_slot, 0 if has_enough else each.id
            )
            chosen.pop()
            if works:
                return True
    return False


def choose_modes(state: State, script: Script, by: GameObject) -> Procedure:
    """Leaves the modes, with no targets yet, in `by.choices.modes`, in their printed order."""
    if len(script.modes) == 1:
        by.choices.modes = (without_targets(script.modes[0]),)
    elif len(script.modes) == script.low:
        _take_every_mode(state, script, by)
    else:
        return ask_modes(state, script, by, [open_modes(state, script, by)])
    return FINISHED


def without_targets(mode: Mode) -> ChosenMode:
    return ChosenMode(
        mode, [[] for _ in mode.targets] if len(mode.targets) > 0 else _NO_TARGETS, None
    )


def open_modes(state: State, script: Script, by: GameObject) -> list[int]:
    """The places of those that have enough targets."""
    modes = script.modes
    return [
        place for place in range(len(modes)) if _mode_has_targets(state, modes[place], by, by.id)
    ]


def ask_modes(state: State, script: Script, by: GameObject, ways: list[list[int]]) -> Procedure:
    """Those that are chosen all lie in one of some results of `open_modes`."""
    modes = script.modes
    question = Question(by.controller, Ask.MODES, by)
    chosen: list[int] = []
    while len(chosen) < script.high:
        options = [DONE] if len(chosen) >= script.low else []
        for place in range(len(modes)):
            if place not in chosen and any(place in way for way in ways):
                options.append(Option(Act.MODE, NOTHING, modes[place], place + 1))
        if len(options) == 0 or options[-1] is DONE:
            break
        yield question.offer(options, script.low, script.high)
        if state.answer is DONE:
            break
        chosen.append(state.answer.number - 1)
        ways = [way for way in ways if chosen[-1] in way]
        by.choices.modes = tuple([without_targets(modes[place]) for place in sorted(chosen)])


def _take_every_mode(state: State, script: Script, by: GameObject) -> None:
    """As a fused spell does. A script may still list them, in any order."""
    modes = script.modes
    by.choices.modes = tuple([without_targets(mode) for mode in modes])
    options = [Option(Act.MODE, NOTHING, modes[place], place + 1) for place in range(len(modes))]
    question = Question(by.controller, Ask.MODES, by)
    for _ in modes:
        note_unasked(state, question.offer(options, script.low, script.high))


def choose_targets(state: State, by: GameObject, limits: TargetLimits | None = None) -> Procedure:
    for chosen_mode in by.choices.modes:
        if len(chosen_mode.targets) > 0:
            return _ask_targets(state, by, limits)
    return FINISHED


def _ask_targets(state: State, by: GameObject, limits: TargetLimits | None) -> Procedure:
    for chosen_mode in by.choices.modes:
        by.choices.resolving = chosen_mode  # a later target may mention an earlier one
        for target in chosen_mode.mode.targets:
            yield from _fill_slot(state, by, chosen_mode, target, limits)
            chosen = chosen_mode.targets[target.slot]
            if target.divide and len(chosen) > 0:
                chosen_mode.shares = yield from _divide(state, by, chosen, target)
    by.choices.resolving = None
    announce_targets(state, by, [])


def announce_targets(state: State, by: GameObject, already: list[int]) -> None:
    """Each object becomes its target once, however many times it was chosen."""
    if state.in_force.listening & Event.BECOMES_TARGET:
        waiting = len(state.triggered)
        for each in targets_of(state, by):
            if each.id not in already and state.is_present(each):
                emit(state, Event.BECOMES_TARGET, each, by)
        join_batch(state, waiting)


def to_divide(state: State, target: Target, by: GameObject) -> i64:
    return target.divide if target.total is None else how_many(state, target.total, by)


def _fill_slot(
    state: State,
    by: GameObject,
    chosen_mode: ChosenMode,
    target: Target,
    limits: TargetLimits | None,
) -> Procedure:
    chosen = chosen_mode.targets[target.slot]
    low, high = _fewest(state, target, by), _most(state, target, by)
    seat = by.controller
    if target.chooser is not None:
        seat = yield from one_player(state, by, select(state, target.chooser, by))
    is_last = target.slot == len(chosen_mode.targets) - 1
    if low > 1 and limit_in(target.filter) is not None:
        is_last = False  # the first may leave no second
    while len(chosen) < high:
        candidates = open_targets(state, by, by.id, chosen_mode, target.slot)
        may_stop = len(chosen) >= low
        if limits is not None:
            place = by.choices.modes.index(chosen_mode)
            may_stop = may_stop and can_finish_targets(state, by, limits, place, target.slot + 1)
            candidates = [e for e in candidates if _is_within(state, by, limits, place, target, e)]
            by.choices.resolving = chosen_mode
        elif not is_last:
            candidates = [each for each in candidates if _leaves_enough(state, by, target, each)]
            may_stop = may_stop and _can_complete(state, by, by.id, target.slot, 0)
        options = picks_of(candidates, may_stop)
        if len(chosen) + len(candidates) == low and limits is None:
            options = options[:1]
        question = Question(seat, Ask.TARGETS, by, target)
        yield question.offer(options, low, high, tuple(chosen))
        if state.answer is DONE:
            break
        chosen.append(state.answer.subject.id)
        state.single_out(state.answer.subject)
        if target.for_each_player:
            by.choices.piles += ((_CHOSEN_FOR - state.answer.subject.controller, chosen[-1]),)


def one_player(
    state: State, by: GameObject, among: list[GameObject]
) -> Generator[Decision, None, int]:
    """The seat of the one that the controller picks."""
    yield Question(by.controller, Ask.OPPONENT, by).offer(picks_of(among, False))
    return state.answer.subject.owner


def _is_within(
    state: State, by: GameObject, limits: TargetLimits, place: i64, target: Target, pick: GameObject
) -> bool:
    chosen = by.choices.modes[place].targets[target.slot]
    chosen.append(pick.id)
    works = can_finish_targets(state, by, limits, place, target.slot)
    chosen.pop()
    return works


def _leaves_enough(state: State, by: GameObject, target: Target, candidate: GameObject) -> bool:
    chosen_mode = by.choices.resolving
    assert chosen_mode is not None
    chosen_mode.targets[target.slot].append(candidate.id)
    completes = _can_complete(state, by, by.id, target.slot, 0)
    chosen_mode.targets[target.slot].pop()
    return completes


def _divide(
    state: State, by: GameObject, ids: list[int], target: Target
) -> Generator[Decision, None, dict[int, int]]:
    """Each target gets at least one (601.2d)."""
    shares: dict[int, int] = {}
    left = to_divide(state, target, by)
    for id in ids[:-1]:
        question = Question(by.controller, Ask.DIVIDE, by, target, state.objects[id])
        share = yield from number(state, question, 1, left - (len(ids) - len(shares) - 1))
        shares[id] = share
        left -= share
    shares[ids[-1]] = left
    last = state.objects[ids[-1]]
    note_only_number(state, Question(by.controller, Ask.DIVIDE, by, target, last), left)
    return shares


def legal_modes(state: State, by: GameObject) -> tuple[ChosenMode, ...] | None:
    """Its modes with the targets that are still legal, or None if it had some and has none."""
    if len(by.choices.modes) == 1 and len(by.choices.modes[0].targets) == 0:
        return by.choices.modes
    had = has = False
    modes: list[ChosenMode] = []
    for chosen_mode in by.choices.modes:
        if len(chosen_mode.targets) == 0:
            modes.append(chosen_mode)
            continue
        by.choices.resolving = chosen_mode
        legal: list[list[int]] = []
        for target in chosen_mode.mode.targets:
            chosen = chosen_mode.targets[target.slot]
            legal.append([id for id in chosen if _is_legal(state, target, state.objects[id], by)])
            if len(target.filter.tests) > 0:
                legal[-1] = _legal_together(state, target, chosen, legal[-1], by)
            had = had or len(chosen) > 0
            has = has or len(legal[-1]) > 0
        modes.append(ChosenMode(chosen_mode.mode, legal, chosen_mode.shares))
    if had and not has:
        script = by.script()
        if script is None or not script.persists:
            return None
    return tuple(modes)


def _legal_together(
    state: State, target: Target, chosen: list[int], legal: list[int], by: GameObject
) -> list[int]:
    """One that has left still says, as it last was, what the others must be like (608.2b)."""
    limit = limit_in(target.filter)
    if limit is None:
        return legal
    if target.for_each_player:
        seats = {id: _CHOSEN_FOR - pile for pile, id in by.choices.piles if pile <= _CHOSEN_FOR}
        return [id for id in legal if id not in seats or seats[id] == state.objects[id].controller]
    objects = state.by_ids(tuple(chosen if limit.how == Together.ALIKE else legal))
    if limit.how != Together.DIFFERENT:
        return legal if is_within(state, limit, objects, by) else []
    return [
        one.id
        for one in objects
        if all(other is one or is_within(state, limit, [one, other], by) for other in objects)
    ]


def _is_legal(state: State, target: Target, subject: GameObject, by: GameObject) -> bool:
    return (
        state.is_present(subject)
        and names(state, target.filter, subject, by)
        and _is_open_to(state, subject, by, by.id)
    )
