"""Instructions that put on, remove and move counters."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.effects.subjects import permanents, present
from mtg_env.engine.events import actions
from mtg_env.engine.questions import Question, number, one_word, pick
from mtg_env.language.nodes.effects import (
    AddCounters,
    AnotherCounter,
    MoveCounters,
    PayAnyEnergy,
    Proliferate,
    RemoveCounters,
    RemoveUpTo,
    TransferCounters,
)
from mtg_env.language.terms import ENERGY, IN_PLAY
from mtg_env.state.decisions import Ask, Decision, Procedure, word_node, word_option
from mtg_env.state.limits import MAX_NUMBER
from mtg_env.state.objects import GameObject, without
from mtg_env.state.queries import amount_of, checked, how_many
from mtg_env.state.state import State


def add_counters(state: State, effect: AddCounters, by: GameObject) -> Procedure:
    subjects = present(state, effect.what, by, IN_PLAY)
    counts = [amount_of(state, effect.count, by, each) for each in subjects]
    if len(subjects) == 1:
        return actions.add_counters(state, subjects[0], effect.kind, counts[0])
    return _add_to_each(state, subjects, effect.kind, counts)


def _add_to_each(
    state: State, subjects: list[GameObject], kind: str, counts: list[i64]
) -> Procedure:
    for place in range(len(subjects)):
        yield from actions.add_counters(state, subjects[place], kind, counts[place])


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
            yield from actions.add_counters(state, subject, kind, 1)


def another_counter(state: State, effect: AnotherCounter, by: GameObject) -> Procedure:
    for subject in present(state, effect.what, by, IN_PLAY):
        if subject.has_counters():
            question = Question(by.controller, Ask.NAME, by, effect, subject)
            kinds = [word_option(kind) for kind in sorted(subject.counters.by_kind)]
            kind = yield from one_word(state, question, kinds)
            yield from actions.add_counters(state, subject, kind, 1)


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
        yield from actions.add_counters(state, onto, effect.kind, checked(moved))


def transfer_counters(state: State, effect: TransferCounters, by: GameObject) -> Procedure:
    """122.5: those that cannot be put on stay where they are."""
    for onto in permanents(state, effect.onto, by)[:1]:
        for off in without(permanents(state, effect.off, by), onto):
            kinds = sorted(off.counters.by_kind)
            kinds = [kind for kind in kinds if actions.can_get_counters(state, onto, kind, True)]
            if effect.one and len(kinds) > 0:
                question = Question(by.controller, Ask.NAME, by, effect, off)
                chosen = yield from one_word(state, question, [word_option(each) for each in kinds])
                kinds = [chosen]
            for kind in kinds:
                count = i64(1) if effect.one else off.count(kind)
                actions.remove_counters(state, off, kind, count)
                yield from actions.add_counters(state, onto, kind, count)


def _take(
    state: State, subject: GameObject, kind: str, most: i64, by: GameObject
) -> Generator[Decision, None, int]:
    question = Question(by.controller, Ask.REMOVE_COUNTERS, by, word_node(kind), subject)
    count = yield from number(state, question, 0, min(most, subject.count(kind)))
    return actions.remove_counters(state, subject, kind, count)
