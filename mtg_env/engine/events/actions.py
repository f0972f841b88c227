"""The small things that happen to permanents and players: tapping, life, counters and mana."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.events.counter_rules import grant_by_counter
from mtg_env.engine.events.replacement import Replacer, replacers, take_next
from mtg_env.engine.events.triggers import confirm, emit, notice
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.changes import ChangeCounters
from mtg_env.language.nodes.damage_rules import LifeFloor, MultiplyLifeLoss
from mtg_env.language.terms import (
    PLUS_ONE,
    POISON,
    STUN,
    Duration,
    Event,
    Restriction,
    Status,
    Uses,
    Zone,
)
from mtg_env.state.decisions import FINISHED, Decision, Procedure
from mtg_env.state.limits import MAX_MANA, MAX_OBJECTS, LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.players import Mana, Player
from mtg_env.state.queries import checked, names
from mtg_env.state.state import State


def tap(state: State, permanent: GameObject) -> None:
    if not permanent.status & Status.TAPPED:
        permanent.status |= Status.TAPPED
        emit(state, Event.BECOMES_TAPPED, permanent)


def untap(state: State, permanent: GameObject) -> None:
    if permanent.status & Status.TAPPED:
        if permanent.has_counters() and remove_counters(state, permanent, STUN, 1):  # 122.1d
            return
        permanent.status &= ~Status.TAPPED
        if len(state.effects) + len(state.stack) > 0:
            _end_effects_while_tapped(state, permanent)
        emit(state, Event.BECOMES_UNTAPPED, permanent)


def _end_effects_while_tapped(state: State, source: GameObject) -> None:
    """Those that have yet to begin never will (611.2b)."""
    for waiting in state.stack:
        if waiting.source == source.id:
            waiting.choices.interrupted = True
    for effect in state.effects:
        if (
            effect.duration == Duration.WHILE_TAPPED
            and state.objects[effect.by].source == source.id
        ):
            state.effects = tuple([each for each in state.effects if each is not effect])
            state.stale = True


def mark(permanent: GameObject, status: i64) -> None:
    """Only what has a spell to prepare can be prepared (722.3a)."""
    if status != Status.PREPARED or permanent.face.uses & Uses.PREPARE:
        permanent.status |= status


def can_gain_life(state: State, player: Player) -> bool:
    """810.9g"""
    for each in state.team_of(player.seat):
        if each.avatar.restrictions & Restriction.CANT_GAIN_LIFE:
            return False
    return True


def gain_life(state: State, player: Player, amount: i64) -> None:
    if can_gain_life(state, player):
        state.set_life(player, checked(player.life + amount))
        if amount > 0:
            emit(state, Event.GAINS_LIFE, player.avatar, amount=amount)


def lose_life(state: State, player: Player, amount: i64) -> None:
    if state.in_force.replacing & Event.LOSES_LIFE:
        for each in replacers(state, Event.LOSES_LIFE, player.avatar):
            if isinstance(each.change, MultiplyLifeLoss):
                amount = checked(amount * each.change.factor)
    _lose(state, player, amount)


def _lose(state: State, player: Player, amount: i64) -> None:
    if amount > 0:
        state.set_life(player, checked(player.life - amount))
        emit(state, Event.LOSES_LIFE, player.avatar, amount=amount)


def changes_to_loss(state: State, player: Player) -> list[Replacer]:
    """Floors come last, the safe order. One does nothing for a player already below it."""
    found = replacers(state, Event.LOSES_LIFE, player.avatar)
    return [each for each in found if not isinstance(each.change, LifeFloor)] + [
        each
        for each in found
        if isinstance(each.change, LifeFloor) and player.life >= each.change.life
    ]


def lose_to_damage(state: State, player: Player, amount: i64, changes: list[Replacer]) -> Procedure:
    """The player applies the changes one at a time, each floor once it would be passed (616.1)."""
    while amount > 0:
        waiting = [each for each in changes if _changes_loss(each, player.life - amount)]
        if len(waiting) == 0:
            break
        replacer = yield from take_next(state, waiting, player.avatar)
        changes.remove(replacer)
        change = replacer.change
        if isinstance(change, LifeFloor):
            amount = player.life - change.life
        elif isinstance(change, MultiplyLifeLoss):
            amount = checked(amount * change.factor)
    _lose(state, player, amount)


def _changes_loss(replacer: Replacer, life_left: i64) -> bool:
    change = replacer.change
    return life_left < change.life if isinstance(change, LifeFloor) else True


def add_mana(player: Player, mana: Mana, amount: i64) -> None:
    if len(player.pool) + amount > MAX_MANA:
        raise LimitError(f"a mana pool held more than {MAX_MANA} mana")
    player.pool += (mana,) * amount


def add_counters(
    state: State, subject: GameObject, kind: str, count: i64, by_effect: bool = True, seat: i64 = -1
) -> Procedure:
    """`seat` puts them on, if that is not the subject's controller."""
    if state.in_force.replacing & Event.GETS_COUNTERS:
        return _add_changed_counters(state, subject, kind, count, by_effect, seat)
    _place_counters(state, subject, kind, count, seat)
    return FINISHED


def _add_changed_counters(
    state: State, subject: GameObject, kind: str, count: i64, by_effect: bool, seat: i64
) -> Procedure:
    changed = yield from counters_after_replacements(state, subject, kind, count, by_effect, seat)
    _place_counters(state, subject, kind, changed, seat)


def counters_after_replacements(
    state: State, subject: GameObject, kind: str, count: i64, by_effect: bool, seat: i64 = -1
) -> Generator[Decision, None, int]:
    giver = state.players[subject.controller if seat < 0 else seat].avatar
    found = [
        each
        for each in replacers(state, Event.GETS_COUNTERS, subject)
        if _minds(state, each, giver)
    ]
    waiting = [each for each in found if _changes_these(each, kind, by_effect)]
    if is_shared(state, subject, kind):  # 810.10c
        found += replacers(state, Event.GETS_COUNTERS, state.players[subject.owner ^ 1].avatar)
    if any(_forbids(each) and _changes_these(each, kind, by_effect) for each in found):
        return 0
    while len(waiting) > 0 and count > 0:
        replacer = yield from take_next(state, waiting, subject)
        change = replacer.change
        assert isinstance(change, ChangeCounters)
        count = checked(count * change.factor + change.plus)
        count = count // 2 if change.halved else count
    return count


def _minds(state: State, replacer: Replacer, giver: GameObject) -> bool:
    change = replacer.change
    assert isinstance(change, ChangeCounters)
    if len(change.keyword) > 0:
        top = state.stack[-1] if len(state.stack) > 0 else state.objects[0]
        ability = top.choices.ability
        is_it = isinstance(ability, Triggered) and ability.keyword == change.keyword
        return is_it and top.choices.resolving is not None
    by = state.objects[replacer.effect.by]
    return change.put_by is None or names(state, change.put_by, giver, by)


def can_get_counters(state: State, subject: GameObject, kind: str, by_effect: bool) -> bool:
    found = replacers(state, Event.GETS_COUNTERS, subject)
    return not any(_forbids(each) and _changes_these(each, kind, by_effect) for each in found)


def is_shared(state: State, subject: GameObject, kind: str) -> bool:
    """Whether these counters are a team's (810.10)."""
    return subject.zone == Zone.SEAT and state.match.has_teams and kind == POISON


def _forbids(replacer: Replacer) -> bool:
    return isinstance(replacer.change, ChangeCounters) and replacer.change.factor == 0


def _changes_these(replacer: Replacer, kind: str, by_effect: bool) -> bool:
    change = replacer.change
    assert isinstance(change, ChangeCounters)
    return change.kind in ("", kind) and (by_effect or not change.by_effect)


def _place_counters(state: State, subject: GameObject, kind: str, count: i64, seat: i64) -> None:
    if count > 0:
        _change_count(state, subject, kind, count)
        if subject.zone == Zone.BATTLEFIELD and kind != PLUS_ONE:
            grant_by_counter(state, subject, kind)
        player = state.players[subject.controller if seat < 0 else seat]
        emit(state, Event.GETS_COUNTERS, subject, player.avatar, count, kind)


def remove_counters(state: State, subject: GameObject, kind: str, count: i64) -> i64:
    """Returns how many there were to remove."""
    removed = min(count, subject.count(kind))
    if removed > 0:
        _change_count(state, subject, kind, -removed)
        if len(state.effects) > 0 and subject.count(kind) == 0:
            _end_effects_while_counter(state, subject, kind)
        elif len(state.effects) > 0 and subject.zone == Zone.BATTLEFIELD:
            grant_by_counter(state, subject, kind, False)
        if state.in_force.listening & Event.LOSES_A_COUNTER and subject.zone == Zone.BATTLEFIELD:
            _announce_each_counter(state, subject, kind, min(removed, i64(MAX_OBJECTS)))
    return removed


def _announce_each_counter(state: State, subject: GameObject, kind: str, removed: i64) -> None:
    """Each is matched with the count that it leaves, so that only one of them is the last."""
    waiting, left = len(state.triggered), subject.count(kind)
    for gone in range(1, removed + 1):
        subject.set_count(kind, left + removed - gone)
        notice(state, Occurrence(Event.LOSES_A_COUNTER, subject, NOTHING, 1, kind))
    confirm(state, waiting)


def _end_effects_while_counter(state: State, subject: GameObject, kind: str) -> None:
    """Each such effect is on one object."""
    for effect in state.effects:
        if effect.counter == kind and subject.id in effect.ids:
            state.effects = tuple([each for each in state.effects if each is not effect])
            state.note_effect(effect)


def _change_count(state: State, subject: GameObject, kind: str, change: i64) -> None:
    state.changed = True
    before = subject.counters
    subject.set_count(kind, checked(subject.count(kind) + change))
    if is_shared(state, subject, kind):
        state.players[subject.owner ^ 1].avatar.set_count(kind, subject.count(kind))
    power = subject.counters.power - before.power
    toughness = subject.counters.toughness - before.toughness
    if subject.zone == Zone.BATTLEFIELD and power | toughness:
        # These only add (613.4c), and whatever reads them is volatile, so the layers can stand.
        subject.power = checked(subject.power + power)
        subject.toughness = checked(subject.toughness + toughness)
        state.stale = state.stale or power != toughness  # they may have been switched
        subject.altered = True
        if not subject.has_counters():
            state.touch(subject.id)


def types_as_source(source: GameObject) -> i64:
    """Mana comes from a creature, say, only if its source is or last was a permanent."""
    return source.types if source.zone == Zone.BATTLEFIELD else i64(0)
