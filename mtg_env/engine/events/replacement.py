"""Finds the replacement effects that apply to an event, and lets a player order them (616)."""

from __future__ import annotations

from collections.abc import Generator
from typing import final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.questions import Question
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import Instead, PreventDamage, Redirect
from mtg_env.language.nodes.damage_rules import AdjustDamage, DamageRule, RedirectDamage
from mtg_env.language.nodes.queries import Fixed
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.objects import NOTHING, GameObject, StackChoices
from mtg_env.state.queries import affects
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


@final
class Replacer:
    """One change of one continuous effect."""

    def __init__(self, effect: Continuous, change: Change) -> None:
        self.effect = effect
        self.change = change

    def acts_like(self, other: Replacer) -> bool:
        mine, theirs = self.effect, other.effect
        if mine.shield != theirs.shield or self.change != other.change:
            return False
        change = self.change
        is_its_own = isinstance(change, PreventDamage) and (change.once or change.gains_life)
        if isinstance(change, AdjustDamage):
            is_its_own = change.harm.once or not (
                change.plus is None or isinstance(change.plus, Fixed)
            )
        else:
            is_its_own = is_its_own or isinstance(change, DamageRule)
        if is_its_own or isinstance(change, (Redirect, Instead)):
            return mine.by == theirs.by
        return mine.shield == 0 or (mine.duration == theirs.duration and mine.ids == theirs.ids)


def replacers(state: State, event: i64, subject: GameObject) -> list[Replacer]:
    found: list[Replacer] = []
    if state.in_force.replacing & event:
        for effect in state.in_force.rules:
            for change in effect.changes:
                if change.replaces() & event and affects(state, effect, subject):
                    found.append(Replacer(effect, change))
    return found


def about(
    state: State, replacer: Replacer, it: GameObject, that: GameObject = NOTHING
) -> GameObject:
    """A stand-in for the effect's source, only to read with, that has an `IT` and a `THAT`."""
    reader = state.objects[replacer.effect.by].copy()
    reader.choices = _remembering(state, replacer, it)
    reader.choices.that = that.id
    return reader


def agent_for(state: State, replacer: Replacer, it: GameObject) -> GameObject:
    """An object to follow the instructions of a replacement."""
    agent = ability_object(state, state.objects[replacer.effect.by], None)
    agent.choices.it = it.id
    return agent


def _remembering(state: State, replacer: Replacer, it: GameObject) -> StackChoices:
    before = state.objects[replacer.effect.by].choices
    choices = before.copy()
    choices.resolving = before.resolving
    if it is not NOTHING:
        choices.it = it.id
    return choices


def _is_repeated(state: State, one: Replacer, other: Replacer) -> bool:
    """Whether they are the same shield, from two activations with the same targets."""
    mine, theirs = state.objects[one.effect.by], state.objects[other.effect.by]
    return (
        isinstance(one.change, (Redirect, RedirectDamage))
        and one.change == other.change
        and one.effect.shield == other.effect.shield
        and one.effect.ids == other.effect.ids
        and mine.source == theirs.source
        and mine.choices.them == theirs.choices.them
        and mine.choices.piles == theirs.choices.piles
        and [each.targets for each in mine.choices.modes]
        == [each.targets for each in theirs.choices.modes]
    )


def options_for(state: State, waiting: list[Replacer]) -> list[Option]:
    """The number of each is its place among them."""
    options: list[Option] = []
    for place in range(len(waiting)):
        replacer = waiting[place]
        if not any(
            replacer.acts_like(earlier) or _is_repeated(state, replacer, earlier)
            for earlier in waiting[:place]
        ):
            source = state.objects[state.objects[replacer.effect.by].source]
            options.append(Option(Act.PICK, source, replacer.change, place))
    return options


def take_next(
    state: State, waiting: list[Replacer], subject: GameObject
) -> Generator[Decision, None, Replacer]:
    """Removes and returns the one that the affected player applies first."""
    question = Question(subject.controller, Ask.ORDER_REPLACEMENTS, NOTHING, None, subject)
    yield question.offer(options_for(state, waiting))
    return waiting.pop(state.answer.number)


def use_up(state: State, effect: Continuous, subject: GameObject, shield_left: i64 = 0) -> None:
    """Ends a shield on one of the things that it is on, or leaves it smaller there."""
    effects = [each for each in state.effects if each is not effect]
    others = tuple([id for id in effect.ids if id != subject.id])
    if len(others) > 0:
        effects.append(_shield(effect, others, effect.shield))
    if shield_left > 0:
        effects.append(_shield(effect, (subject.id,), shield_left))
    state.effects = tuple(effects)
    state.stale = True


def shrink(state: State, effect: Continuous, left: i64) -> None:
    """Ends a shield that all that it affects share, or leaves it smaller."""
    effects = [each for each in state.effects if each is not effect]
    if left > 0:
        smaller = _shield(effect, effect.ids, left)
        smaller.selector = effect.selector
        effects.append(smaller)
    state.effects = tuple(effects)
    state.stale = True


def _shield(effect: Continuous, ids: tuple[int, ...], size: i64) -> Continuous:
    twin = Continuous(effect.by, effect.changes, effect.layers, effect.timestamp)
    twin.ids = ids
    twin.duration = effect.duration
    twin.counter = effect.counter
    twin.turn = effect.turn
    twin.shield = size
    return twin
