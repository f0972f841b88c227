"""Applies the effects that prevent, multiply and redirect damage (614.9, 615)."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.combat.hits import (
    DAMAGEABLE_TYPES,
    amount_in,
    hit,
    is_stopped_by_protection,
    recipient_of,
    source_of,
)
from mtg_env.engine.events.actions import remove_counters
from mtg_env.engine.events.instead import gain_life
from mtg_env.engine.events.replacement import Replacer, replacers, take_next, use_up
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, number
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import MultiplyDamage, PreventDamage, Redirect
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Event, Special, Zone
from mtg_env.state.decisions import Ask, Decision
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import checked, has_rule, names, select
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_PROTECTION: Final = PreventDamage()  # 702.16e


def after_replacements(
    state: State, hits: list[int], combat: bool
) -> Generator[Decision, None, list[int]]:
    dealt: list[int] = []
    losing: list[tuple[int, str]] = []  # what loses one counter for the whole event, and its kind
    for place in range(len(hits)):
        packed = yield from _replaced(state, hits[place], hits[place + 1 :], combat, losing)
        if amount_in(packed) > 0:
            _add_or_join(state, dealt, packed)
    for id, kind in losing:
        remove_counters(state, state.objects[id], kind, 1)
    return dealt


def _add_or_join(state: State, dealt: list[int], packed: i64) -> None:
    """Redirected damage is one with any that its source deals to the new recipient anyway."""
    source, recipient = source_of(state, packed), recipient_of(state, packed)
    for place in range(len(dealt)):
        earlier = dealt[place]
        if recipient_of(state, earlier) is recipient and source_of(state, earlier) is source:
            dealt[place] = hit(source, recipient, amount_in(earlier) + amount_in(packed))
            return
    dealt.append(packed)


def _replaced(
    state: State, packed: i64, later: list[int], combat: bool, losing: list[tuple[int, str]]
) -> Generator[Decision, None, int]:
    source = source_of(state, packed)
    recipient = recipient_of(state, packed)
    amount = amount_in(packed)
    applied: list[Replacer] = []
    waiting = _applying(state, source, recipient, combat, applied)
    while len(waiting) > 0 and amount > 0:
        replacer = yield from take_next(state, waiting, recipient)
        applied.append(replacer)
        change = replacer.change
        if isinstance(change, MultiplyDamage):
            amount = checked(amount * change.factor)
        elif isinstance(change, Redirect):
            use_up(state, replacer.effect, recipient)
            refresh(state)
            recipient = _new_recipient(state, replacer, change)
            waiting = _applying(state, source, recipient, combat, applied)
        else:
            assert isinstance(change, PreventDamage)
            if len(change.removes_one) > 0 and (recipient.id, change.removes_one) not in losing:
                losing.append((recipient.id, change.removes_one))
            packed = hit(source, recipient, amount)
            prevented = yield from _prevent(state, replacer, packed, later, combat)
            amount -= prevented
    return hit(source, recipient, amount)


def _prevent(
    state: State, replacer: Replacer, packed: i64, later: list[int], combat: bool
) -> Generator[Decision, None, int]:
    change, shield = replacer.change, replacer.effect.shield
    assert isinstance(change, PreventDamage)
    by = state.objects[replacer.effect.by]
    recipient, amount = recipient_of(state, packed), amount_in(packed)
    if len(change.removes) > 0:
        remove_counters(state, recipient, change.removes, amount)  # whatever is prevented (615.12)
    if has_rule(state, Special.UNPREVENTABLE, recipient):
        return 0
    if shield == 0:
        if change.once:
            use_up(state, replacer.effect, recipient)
            refresh(state)
        if change.gains_life:
            yield from gain_life(state, state.players[by.controller], amount)
        return amount
    # 615.7: the shield must be used up, but its controller chooses on which damage.
    spared: i64 = 0
    for other in later:
        is_theirs = recipient_of(state, other) is recipient and not is_stopped_by_protection(
            state, other
        )
        if is_theirs and _applies(state, replacer, source_of(state, other), combat):
            spared += amount_in(other)
    most = min(shield, amount)
    source = source_of(state, packed)
    question = Question(recipient.controller, Ask.PREVENT, source, change, recipient)
    prevented = yield from number(state, question, min(most, max(i64(0), shield - spared)), most)
    use_up(state, replacer.effect, recipient, shield - prevented)
    refresh(state)
    return prevented


def _applying(
    state: State, source: GameObject, recipient: GameObject, combat: bool, applied: list[Replacer]
) -> list[Replacer]:
    """Each applies once to one event, even if the damage is redirected (614.5)."""
    found = [
        each
        for each in replacers(state, Event.IS_DEALT_DAMAGE, recipient)
        if _applies(state, each, source, combat)
        and not any(_is_same(each, other) for other in applied)
    ]
    if not is_stopped_by_protection(state, hit(source, recipient, 1)):
        return found
    protection = Replacer(Continuous(recipient.id, (_PROTECTION,), 0, 0), _PROTECTION)
    return [protection] + (found if any(_does_more(each.change) for each in found) else [])


def _does_more(change: Change) -> bool:
    """Whether applying it before protection could do anything but waste it."""
    if isinstance(change, PreventDamage):
        return change.gains_life or len(change.removes) + len(change.removes_one) > 0
    return isinstance(change, Redirect)


def _is_same(first: Replacer, second: Replacer) -> bool:
    return first.change is second.change and first.effect.by == second.effect.by


def _applies(state: State, replacer: Replacer, source: GameObject, combat: bool) -> bool:
    change, by = replacer.change, state.objects[replacer.effect.by]
    if isinstance(change, Redirect):
        is_there = _new_recipient(state, replacer, change) is not NOTHING
        return is_there and _is_source(state, change.source, source, by)
    if not isinstance(change, PreventDamage):
        return True
    if change.combat and not combat:
        return False
    return change.source is None or _is_source(state, change.source, source, by)


def _is_source(state: State, selector: Selector, source: GameObject, by: GameObject) -> bool:
    """A permanent spell that was chosen stands for the permanent that it becomes (609.7a)."""
    if names(state, selector, source, by):
        return True
    spells = [each for each in select(state, selector, by) if each.zone == Zone.STACK]
    return any(i64(state.successors[spell.id]) == source.id for spell in spells)


def _new_recipient(state: State, replacer: Replacer, change: Redirect) -> GameObject:
    for each in select(state, change.to, state.objects[replacer.effect.by]):
        if state.is_in_play(each) and each.types & DAMAGEABLE_TYPES:
            return each
    return NOTHING
