"""Instructions that outlast their spell or ability: continuous effects and delayed triggers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents, present, true_controller
from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.layers.continuous import is_their_next_turn
from mtg_env.engine.layers.copy_exceptions import excepted
from mtg_env.engine.layers.copying import is_copy_effect, settle_after, settle_copy
from mtg_env.engine.layers.links import set_aside
from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.changes import (
    Control,
    DoubleStats,
    Elsewhere,
    MayPlay,
    ModifyStats,
    PreventDamage,
    Redirect,
    Regenerate,
    SetPower,
    SetStats,
    SetToughness,
)
from mtg_env.language.nodes.copies import BecomeCopy, IsCopy
from mtg_env.language.nodes.damage_rules import DamageRule
from mtg_env.language.nodes.effects import Apply, Delay, ExchangeControl, Reflexive
from mtg_env.language.nodes.queries import (
    All,
    Condition,
    Exists,
    Filter,
    Fixed,
    IsAmong,
    Reference,
    Role,
    Selector,
    Stat,
    Whose,
)
from mtg_env.language.terms import Duration, Layer, Status, Zone
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import amount_of, is_true, select, stat_of
from mtg_env.state.state import PHASED, State
from mtg_env.state.statics import Continuous

_TAKE: Final = Apply(Reference(Role.THEM), (Control(),), Duration.INDEFINITE)
_IS_THIS: Final = IsAmong(Reference(Role.THIS))
_FOR_ITS_CONTROLLER: Final[i64] = 1 << Duration.NEXT_UNTAP | 1 << Duration.THEIR_NEXT_TURN
_UNTIL_YOUR_STEP: Final[i64] = 1 << Duration.YOUR_NEXT_UPKEEP | 1 << Duration.YOUR_NEXT_END_STEP


def apply(state: State, effect: Apply, by: GameObject) -> None:
    """611.2c: only a change to the rules goes on to affect what fits its description later."""
    by_description = isinstance(effect.what, Filter)
    if effect.duration == Duration.WHILE_TAPPED and not _has_stayed_tapped(state, by):
        return
    subjects = present(state, effect.what, by, ~Zone.NOWHERE)
    if effect.condition is not None:
        if is_true(state, effect.condition, by) and not _has_lapsed(effect.condition, by):
            _apply_to(state, effect, by, subjects, by_description)
    elif effect.duration == Duration.WHILE_COUNTER:
        for subject in subjects:
            if subject.count(effect.counter) > 0:  # 611.2b
                _apply_to(state, effect, by, [subject], False)
    elif 1 << effect.duration & _FOR_ITS_CONTROLLER != 0 and not by_description:
        for subject in subjects:  # each may come to have another controller
            _apply_to(state, effect, by, [subject], False)
    else:
        _apply_to(state, effect, by, subjects, by_description)
    if not by_description:
        by.choices.them = ids_of(subjects)


def _apply_to(
    state: State, effect: Apply, by: GameObject, subjects: list[GameObject], by_description: bool
) -> None:
    for subject in subjects:
        state.single_out(subject)
    ids = ids_of(subjects)
    together: list[Change] = []
    for change in effect.changes:
        if isinstance(change, MayPlay):
            for subject in subjects:
                state.show(subject, 1 << by.controller)
        if isinstance(change, BecomeCopy):
            _copy(state, effect, change, by, subjects)
        elif isinstance(change, DoubleStats) or (isinstance(change, ModifyStats) and change.own):
            _boost_each(state, effect, change, by, subjects)
        elif change.layer() != Layer.RULES:
            together.append(change)
        elif by_description and not _is_shield(change):
            _start(state, effect, (change,), _as_it_is_now(state, by), (), effect.what)
        elif len(subjects) > 0:
            _start(state, effect, (change,), _as_it_is_now(state, by), ids)
    if len(together) > 0 and len(subjects) > 0:
        looks_back = len(by.choices.chosen) > 0 or effect.condition is not None
        kept = _as_it_is_now(state, by) if looks_back else by
        whole = len(together) == len(effect.changes)
        changes = effect.changes if whole else tuple(together)
        _start(state, effect, changes, kept, ids)
        for subject in subjects:
            if subject.zone == Zone.STACK:
                _change_spell(state, effect, changes, subject)


def _change_spell(
    state: State, effect: Apply, changes: tuple[Change, ...], spell: GameObject
) -> None:
    """The layers reach only permanents, so its colour on the stack is a rule."""
    for change in changes:
        if change.layer() == Layer.COLOR:
            _start(state, effect, (Elsewhere(change),), spell, (spell.id,))


def _copy(
    state: State, effect: Apply, change: BecomeCopy, by: GameObject, subjects: list[GameObject]
) -> None:
    """One that lasts for good leaves nothing of the earlier ones."""
    originals = select(state, change.original, by)
    if len(originals) == 0:
        return
    values = excepted(state, originals[0].copiable(), change.exceptions, by).card
    for subject in subjects:
        if effect.duration == Duration.INDEFINITE:
            state.effects = tuple(
                [e for e in state.effects if not (is_copy_effect(e) and subject.id in e.ids)]
            )
        keeper = _as_it_is_now(state, by)
        set_aside(state, values, subject, keeper)
        _start(state, effect, (IsCopy(values),), keeper, (subject.id,))
        settle_copy(state, subject)


def _boost_each(
    state: State, effect: Apply, change: Change, by: GameObject, subjects: list[GameObject]
) -> None:
    kept = by if effect.condition is None else _as_it_is_now(state, by)
    for subject in subjects:
        power, toughness = stat_of(state, Stat.POWER, subject), i64(0)
        if isinstance(change, ModifyStats):
            power = amount_of(state, change.power, subject)
            toughness = amount_of(state, change.toughness, subject)
        elif isinstance(change, DoubleStats) and change.toughness:
            toughness = stat_of(state, Stat.TOUGHNESS, subject)
        bonus = ModifyStats(Fixed(power), Fixed(toughness))
        _start(state, effect, (bonus,), kept, (subject.id,))


def _has_stayed_tapped(state: State, by: GameObject) -> bool:
    source = state.objects[by.source]
    is_tapped = state.is_permanent(source) and source.status & Status.TAPPED != 0
    return is_tapped and not by.choices.interrupted


def _has_lapsed(condition: Condition, by: GameObject) -> bool:
    """Whether what it asks of the source stopped being so while the ability waited (611.2b)."""
    if isinstance(condition, All):
        return any(_has_lapsed(each, by) for each in condition.conditions)
    like = condition.of if isinstance(condition, Exists) else None
    if not isinstance(like, Filter) or _IS_THIS not in like.tests:
        return False
    was_untapped = like.status & Status.TAPPED != 0 and by.choices.interrupted
    return was_untapped or (like.whose == Whose.YOURS and by.choices.changed_hands)


def exchange_control(state: State, effect: ExchangeControl, by: GameObject) -> None:
    """All of an exchange happens, or none of it (701.12a)."""
    pair = permanents(state, effect.first, by) + permanents(state, effect.second, by)
    by.choices.this_way = 0
    if len(pair) == 2 and pair[0].controller != pair[1].controller:
        by.choices.this_way = 2
        for place in range(2):
            taker = acting_for(state, by, pair[1 - place].controller)
            state.single_out(pair[place])
            _start(state, _TAKE, _TAKE.changes, taker, (pair[place].id,))


def acting_for(state: State, by: GameObject, seat: i64) -> GameObject:
    """An object with all the memory of `by`, to which another player is "you"."""
    agent = ability_object(state, by, None)
    agent.zone = Zone.NOWHERE
    agent.controller = seat
    agent.owner = true_controller(by)
    agent.choices = by.choices
    return agent


def _is_shield(change: Change) -> bool:
    return isinstance(change, (Regenerate, Redirect)) or (
        isinstance(change, PreventDamage) and (change.shield > 0 or change.once)
    )


def _start(
    state: State,
    effect: Apply,
    changes: tuple[Change, ...],
    by: GameObject,
    ids: tuple[int, ...],
    selector: Selector | None = None,
) -> None:
    started = Continuous(by.id, changes, 0, state.next_timestamp())
    started.duration = effect.duration
    started.counter = effect.counter
    started.condition = effect.condition
    started.turn = state.turn
    started.ids = ids
    started.selector = selector
    started.does = 0
    for change in changes:
        started.layers |= change.layer()
        started.does |= change.does()
        if isinstance(change, ModifyStats) or isinstance(change, SetStats):
            started.power = amount_of(state, change.power, by)
            started.toughness = amount_of(state, change.toughness, by)
        elif isinstance(change, SetPower):
            started.power = amount_of(state, change.power, by)
        elif isinstance(change, SetToughness):
            started.toughness = amount_of(state, change.toughness, by)
        elif isinstance(change, PreventDamage):
            started.shield = change.shield
        elif isinstance(change, DamageRule) and change.harm.shield is not None:
            started.shield = max(0, amount_of(state, change.harm.shield, by))
    state.effects += (started,)
    state.note_effect(started)


def _as_it_is_now(state: State, by: GameObject) -> GameObject:
    """An object that keeps what `by` now means by its targets, "it" and "them"."""
    kept = acting_for(state, by, by.controller)
    kept.choices = by.choices.copy()
    kept.choices.resolving = by.choices.resolving
    return kept


def delay(state: State, effect: Delay, by: GameObject) -> None:
    named = select(state, effect.about, by)
    for about in [[each] for each in named] if effect.each else [named]:
        delayed = _as_it_is_now(state, by)
        for subject in about:
            state.single_out(subject)
        delayed.choices.ability = effect.ability
        delayed.choices.them = ids_of(about)
        delayed.status = Status.REPEATS if effect.repeats else 0
        state.delayed += (delayed,)
    state.stale = True


def trigger_now(state: State, effect: Reflexive, by: GameObject) -> None:
    about = select(state, effect.about, by)
    made = ability_object(state, by, effect.ability)
    made.choices.x = by.choices.x
    made.choices.them = ids_of(about)
    for subject in about:
        state.single_out(subject)
    state.triggered.append(made)


def end_effects(state: State, duration: i64) -> None:
    """Ends those whose time this is, and drops those that have nothing left to affect."""
    if len(state.effects) > 0:
        kept: list[Continuous] = []
        for effect in state.effects:
            if _ends(state, effect, duration):
                state.note_effect(effect)
            else:
                kept.append(effect)
        if len(kept) < len(state.effects):
            before, state.effects = state.effects, tuple(kept)
            for effect in before:
                if is_copy_effect(effect):
                    settle_after(state, [each for each in before if each not in kept])
                    break


def _ends(state: State, effect: Continuous, duration: i64) -> bool:
    is_yours = 1 << effect.duration & _UNTIL_YOUR_STEP != 0
    if is_yours and duration == Duration.YOUR_NEXT_TURN:  # 800.4m
        seat = state.objects[effect.by].controller
        if state.is_active(seat) and state.players[seat].lost:
            return True
    if effect.duration == duration:
        if is_yours or duration == Duration.YOUR_NEXT_TURN or duration == Duration.YOUR_NEXT_UNTAP:
            return state.is_active(state.objects[effect.by].controller)
        if duration == Duration.NEXT_UNTAP:
            return all(state.is_active(each.controller) for each in state.by_ids(effect.ids))
        return True
    is_theirs = effect.duration == Duration.THEIR_NEXT_TURN
    if is_theirs and duration == Duration.END_OF_TURN and is_their_next_turn(state, effect):
        return True
    if effect.duration == Duration.END_OF_COMBAT and duration == Duration.END_OF_TURN:
        return True
    if effect.duration == Duration.END_OF_YOUR_NEXT_TURN and duration == Duration.END_OF_TURN:
        you = state.objects[effect.by].controller
        if state.turn > effect.turn and (state.is_active(you) or state.is_out(you)):
            return True
    if effect.selector is not None and len(effect.ids) == 0:
        return False
    for id in effect.ids:
        if state.successors[id] == 0 or state.successors[id] == PHASED:
            return False
    return True


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Apply: apply,
    Delay: delay,
    Reflexive: trigger_now,
    ExchangeControl: exchange_control,
}
