"""Choices of modes that have rules of their own (700.2): see `ModeChoice`."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import final

from mypy_extensions import i64

from mtg_env.engine.casting.targeting import choose_modes, open_modes, without_targets
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.questions import Question
from mtg_env.language.nodes.abilities import Script
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import ChosenBefore
from mtg_env.language.nodes.modes import Fresh, ModeChoice
from mtg_env.language.terms import Layer
from mtg_env.state.decisions import DONE, Act, Ask, Decision, Option, Procedure
from mtg_env.state.objects import NOTHING, ChosenMode, GameObject
from mtg_env.state.queries import is_true
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


@final
class ModePicker:
    """`works` says whether some modes, by their places, could be chosen together."""

    def __init__(
        self, state: State, script: Script, by: GameObject, works: Callable[[list[int]], bool]
    ) -> None:
        choice = script.choosing
        assert choice is not None
        self.state = state
        self.script = script
        self.choice: ModeChoice = choice
        self.by = by
        self.works = works
        self.low: i64 = max(script.low, choice.least)
        self.high: i64 = script.high
        if choice.condition is not None and is_true(state, choice.condition, by):
            self.low, self.high = choice.low, choice.high

    def can_finish(self, chosen: list[int], first: i64 = 0) -> bool:
        if not self.works(chosen):
            return False
        if len(chosen) >= self.low:
            return True
        for place in range(first, len(self.script.modes)):
            if self._may_add(chosen, place) and self.can_finish([*chosen, place], place):
                return True
        return False

    def _may_add(self, chosen: list[int], place: int) -> bool:
        choice = self.choice
        if place in chosen and not choice.repeats:
            return False
        if choice.fresh and _was_chosen(self.state, self.by, key_of(self.script.modes[place])):
            return False
        if len(choice.paws) == 0:
            return len(chosen) < self.high
        return sum([choice.paws[each] for each in chosen]) + choice.paws[place] <= self.high

    def ask(self) -> Generator[Decision, None, list[int]]:
        """Leaves the modes in the object's choices, and gives their places."""
        state, modes = self.state, self.script.modes
        question = Question(self.by.controller, Ask.MODES, self.by)
        chosen: list[int] = []
        while True:
            options = [
                Option(Act.MODE, NOTHING, modes[place], place + 1)
                for place in range(len(modes))
                if self._may_add(chosen, place) and self.can_finish([*chosen, place])
            ]
            if len(options) == 0:
                break
            if self.choice.random:
                answer = options[state.random.below(len(options))]
            else:
                options = [DONE, *options] if len(chosen) >= self.low else options
                yield question.offer(options, self.low, self.high)
                answer = state.answer
            if answer is DONE:
                break
            chosen.append(answer.number - 1)
            self.by.choices.modes = chosen_modes(self.script, chosen)
        for place in chosen:
            self._note(key_of(modes[place]))
        return chosen

    def _note(self, key: i64) -> None:
        state, source = self.state, self.by.source
        if self.choice.fresh:
            state.used += ((source, key),)
        if self.choice.fresh == Fresh.EVER:
            note = Continuous(self.by.id, (ChosenBefore(key),), Layer.RULES, state.next_timestamp())
            note.ids = (source,)
            state.effects += (note,)
            state.note_effect(note)


def _was_chosen(state: State, by: GameObject, key: i64) -> bool:
    if (by.source, key) in state.used:
        return True
    for effect in state.effects:
        change = effect.changes[0] if len(effect.changes) > 0 else None
        if isinstance(change, ChosenBefore) and change.mode == key and by.source in effect.ids:
            return True
    return False


def chosen_modes(script: Script, places: list[int]) -> tuple[ChosenMode, ...]:
    return tuple([without_targets(script.modes[place]) for place in sorted(places)])


def with_mode_costs(payment: TotalCost, choice: ModeChoice, places: list[int]) -> TotalCost:
    """700.2h, 702.120a"""
    for number in range(len(places)):
        if len(choice.costs) > 0:
            payment = payment.with_cost(choice.costs[places[number]])
        elif choice.escalate is not None and number > 0:
            payment = payment.with_cost(choice.escalate)
    return payment


def _ability_picker(state: State, script: Script, by: GameObject) -> ModePicker:
    """An ability has as many of the modes that it calls for as are legal (603.3c)."""
    legal = open_modes(state, script, by)
    picker = ModePicker(state, script, by, lambda places: all(each in legal for each in places))
    if not picker.choice.repeats:
        picker.low = min(picker.low, max(script.low, len(legal)))
    return picker


def has_modes_left(state: State, script: Script, by: GameObject) -> bool:
    return script.choosing is None or _ability_picker(state, script, by).can_finish([])


def choose_ability_modes(state: State, script: Script, by: GameObject) -> Procedure:
    if script.choosing is None:
        return choose_modes(state, script, by)
    return _ask_for_ability(state, script, by)


def _ask_for_ability(state: State, script: Script, by: GameObject) -> Procedure:
    yield from _ability_picker(state, script, by).ask()
