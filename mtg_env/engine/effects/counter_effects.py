"""Instructions that put on, remove and move counters."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents, present
from mtg_env.engine.events import actions
from mtg_env.engine.events.triggers import emit_action
from mtg_env.engine.questions import Question, number, one_word, pick, says_yes
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    AddCounters,
    AnotherCounter,
    ClearCounters,
    MatchCounters,
    MoveCounters,
    OneOfEachCounter,
    PayAnyEnergy,
    Proliferate,
    RemoveCounters,
    RemoveOneCounter,
    RemoveUpTo,
    TransferCounters,
)
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import ENERGY, IN_PLAY
from mtg_env.state.decisions import Ask, Decision, Procedure, word_node, word_option
from mtg_env.state.limits import MAX_NUMBER
from mtg_env.state.objects import GameObject, without
from mtg_env.state.queries import amount_of, checked, how_many, select
from mtg_env.state.state import State


def add_counters(state: State, effect: AddCounters, by: GameObject) -> Procedure:
    subjects = present(state, effect.what, by, IN_PLAY)
    counts = [amount_of(state, effect.count, by, each) for each in subjects]
    if len(subjects) == 1:
        return actions.add_counters(state, subjects[0], effect.kind, counts[0], seat=by.controller)
    return _add_to_each(state, subjects, effect.kind, counts, by)


def _add_to_each(
    state: State, subjects: list[GameObject], kind: str, counts: list[i64], by: GameObject
) -> Procedure:
    for place in range(len(subjects)):
        yield from actions.add_counters(
            state, subjects[place], kind, counts[place], seat=by.controller
        )


def remove_counters(state: State, effect: RemoveCounters, by: GameObject) -> None:
    count = how_many(state, effect.count, by)
    removed: i64 = 0
    for subject in present(state, effect.what, by, IN_PLAY):
        removed += actions.remove_counters(state, subject, effect.kind, count)
    by.choices.this_way = checked(removed)


def pay_any_energy(state: State, effect: PayAnyEnergy, by: GameObject) -> Procedure:
    avatar = state.players[by.controller].avatar
    question = Question(by.controller, Ask.PAY_ENERGY, by, effect)
    paid = yield from number(state, question, 0, avatar.count(ENERGY))
    by.choices.this_way = actions.remove_counters(state, avatar, ENERGY, paid)


def proliferate(state: State, effect: Proliferate, by: GameObject) -> Procedure:
    avatars = [player.avatar for player in state.in_turn_order()]
    candidates = [each for each in avatars + state.battlefield if each.has_counters()]
    question = Question(by.controller, Ask.PROLIFERATE, by, effect)
    picked = yield from pick(state, question, candidates, 0, len(candidates))
    poisoned: i64 = 0
    for subject in picked:
        for kind in list(subject.counters.by_kind):
            if actions.is_shared(state, subject, kind):  # 701.34b: the first one picked gets it
                if poisoned & state.allies(subject.owner):
                    continue
                poisoned |= state.allies(subject.owner)
            yield from actions.add_counters(state, subject, kind, 1, seat=by.controller)
    emit_action(state, Action.PROLIFERATE, state.players[by.controller].avatar)


def another_counter(state: State, effect: AnotherCounter, by: GameObject) -> Procedure:
    for subject in present(state, effect.what, by, IN_PLAY):
        if subject.has_counters():
            question = Question(by.controller, Ask.NAME, by, effect, subject)
            kinds = [word_option(kind) for kind in sorted(subject.counters.by_kind)]
            kind = yield from one_word(state, question, kinds)
            yield from actions.add_counters(state, subject, kind, 1, seat=by.controller)


def remove_up_to(state: State, effect: RemoveUpTo, by: GameObject) -> Procedure:
    most = how_many(state, effect.most, by)
    removed: i64 = 0
    for subject in present(state, effect.what, by, IN_PLAY):
        for kind in sorted(subject.counters.by_kind):
            if effect.kind in ("", kind):
                taken = yield from _take(state, subject, kind, most - removed, by)
                removed += taken
    by.choices.this_way = removed


def move_counters(state: State, effect: MoveCounters, by: GameObject) -> Procedure:
    """122.5: none is removed if there is nothing that they can be put on."""
    for onto in permanents(state, effect.onto, by)[:1]:
        if not actions.can_get_counters(state, onto, effect.kind, True):
            return
        moved: i64 = 0
        for subject in without(permanents(state, effect.off, by), onto):
            if subject.count(effect.kind) > 0:
                taken = yield from _take(state, subject, effect.kind, MAX_NUMBER, by)
                moved += taken
        yield from actions.add_counters(
            state, onto, effect.kind, checked(moved), seat=by.controller
        )


def transfer_counters(state: State, effect: TransferCounters, by: GameObject) -> Procedure:
    """122.5: those that cannot be put on stay where they are."""
    for onto in permanents(state, effect.onto, by)[:1]:
        for off in without(permanents(state, effect.off, by), onto):
            kinds = [kind for kind in sorted(off.counters.by_kind) if effect.kind in ("", kind)]
            kinds = [kind for kind in kinds if actions.can_get_counters(state, onto, kind, True)]
            if effect.one and len(kinds) > 0:
                question = Question(by.controller, Ask.NAME, by, effect, off)
                chosen = yield from one_word(state, question, [word_option(each) for each in kinds])
                kinds = [chosen]
            for kind in kinds:
                count = i64(1) if effect.one else off.count(kind)
                actions.remove_counters(state, off, kind, count)
                yield from actions.add_counters(state, onto, kind, count, seat=by.controller)


def _take(
    state: State, subject: GameObject, kind: str, most: i64, by: GameObject
) -> Generator[Decision, None, int]:
    question = Question(by.controller, Ask.REMOVE_COUNTERS, by, word_node(kind), subject)
    count = yield from number(state, question, 0, min(most, subject.count(kind)))
    return actions.remove_counters(state, subject, kind, count)


def match_counters(state: State, effect: MatchCounters, by: GameObject) -> Procedure:
    models = [] if effect.of is None else select(state, effect.of, by)
    subjects = present(state, effect.onto, by, IN_PLAY)
    had = [each.counters.by_kind for each in models]
    for subject in subjects:
        for counts in [subject.counters.by_kind] if effect.of is None else had:
            for kind in sorted(counts):
                if effect.kind in ("", kind):
                    yield from actions.add_counters(
                        state, subject, kind, counts[kind], seat=by.controller
                    )


def clear_counters(state: State, effect: ClearCounters, by: GameObject) -> None:
    removed: i64 = 0
    for subject in present(state, effect.what, by, IN_PLAY):
        for kind in sorted(subject.counters.by_kind):
            if effect.kind in ("", kind):
                removed += actions.remove_counters(state, subject, kind, subject.count(kind))
    by.choices.this_way = checked(removed)


def remove_one_counter(state: State, effect: RemoveOneCounter, by: GameObject) -> Procedure:
    removed: i64 = 0
    for subject in present(state, effect.what, by, IN_PLAY):
        if subject.has_counters():
            question = Question(by.controller, Ask.NAME, by, effect, subject)
            kinds = [word_option(kind) for kind in sorted(subject.counters.by_kind)]
            kind = yield from one_word(state, question, kinds)
            removed += actions.remove_counters(state, subject, kind, 1)
    by.choices.this_way = removed


def one_of_each_counter(state: State, effect: OneOfEachCounter, by: GameObject) -> Procedure:
    """Yes is to another counter, and no to one fewer."""
    for subject in present(state, effect.what, by, IN_PLAY):
        for kind in sorted(subject.counters.by_kind):
            adds = True
            if effect.or_remove:
                question = Question(by.controller, Ask.MAY, by, word_node(kind), subject)
                adds = yield from says_yes(state, question)
            if adds:
                yield from actions.add_counters(state, subject, kind, 1, seat=by.controller)
            else:
                actions.remove_counters(state, subject, kind, 1)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    AddCounters: add_counters,
    PayAnyEnergy: pay_any_energy,
    Proliferate: proliferate,
    AnotherCounter: another_counter,
    RemoveUpTo: remove_up_to,
    MoveCounters: move_counters,
    TransferCounters: transfer_counters,
    RemoveCounters: remove_counters,
    MatchCounters: match_counters,
    ClearCounters: clear_counters,
    RemoveOneCounter: remove_one_counter,
    OneOfEachCounter: one_of_each_counter,
}
