"""Instructions that outlast their spell or ability: continuous effects and delayed triggers."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.subjects import present
from mtg_env.engine.triggers import ability_object
from mtg_env.language.abilities import Change
from mtg_env.language.changes import ModifyStats, PreventDamage, Regenerate, SetStats
from mtg_env.language.effects import Apply, Delay
from mtg_env.language.queries import Filter
from mtg_env.language.terms import Duration, Layer, Zone
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import amount_of, select
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous, layer_of


def apply(state: State, effect: Apply, by: GameObject) -> None:
    """611.2c: only a change to the rules goes on to affect what fits its description later."""
    by_description = isinstance(effect.what, Filter)
    subjects = present(state, effect.what, by, Zone.BATTLEFIELD | Zone.SEAT)
    for subject in subjects:
        state.single_out(subject)
    if not by_description:
        by.play.them = ids_of(subjects)
    together: list[Change] = []
    for change in effect.changes:
        if layer_of(change) != Layer.RULES:
            together.append(change)
        elif by_description and not _is_shield(change):
            _start(state, effect, (change,), _as_it_is_now(state, by)).selector = effect.what
        elif len(subjects) > 0:
            _start(state, effect, (change,), _as_it_is_now(state, by)).ids = ids_of(subjects)
    if len(together) > 0 and len(subjects) > 0:
        _start(state, effect, tuple(together), by).ids = ids_of(subjects)


def _is_shield(change: Change) -> bool:
    return isinstance(change, Regenerate) or (
        isinstance(change, PreventDamage) and change.shield > 0
    )


def _start(state: State, effect: Apply, changes: tuple[Change, ...], by: GameObject) -> Continuous:
    started = Continuous(by.id, changes, 0, state.next_timestamp())
    started.duration = effect.duration
    for change in changes:
        started.layers |= layer_of(change)
        if isinstance(change, ModifyStats) or isinstance(change, SetStats):
            started.power = amount_of(state, change.power, by)
            started.toughness = amount_of(state, change.toughness, by)
        elif isinstance(change, PreventDamage):
            started.shield = change.shield
    state.effects += (started,)
    state.stale = True
    return started


def _as_it_is_now(state: State, by: GameObject) -> GameObject:
    """An object that keeps what `by` now means by its targets, "it" and "them"."""
    kept = ability_object(state, by, None)
    kept.zone = Zone.NOWHERE
    kept.play = by.play.copy()
    kept.play.resolving = by.play.resolving
    return kept


def delay(state: State, effect: Delay, by: GameObject) -> None:
    delayed = _as_it_is_now(state, by)
    about = select(state, effect.about, by)
    for subject in about:
        state.single_out(subject)
    delayed.play.ability = effect.ability
    delayed.play.them = ids_of(about)
    state.delayed += (delayed,)
    state.stale = True


def end_effects(state: State, duration: i64) -> None:
    """Ends those that last until end of turn, or until the turn that is now beginning."""
    if len(state.effects) > 0:
        kept = [each for each in state.effects if not _ends(state, each, duration)]
        if len(kept) < len(state.effects):
            state.effects = tuple(kept)
            state.stale = True


def _ends(state: State, effect: Continuous, duration: i64) -> bool:
    own_turn = state.objects[effect.by].controller == state.active
    if effect.duration == duration and (duration == Duration.END_OF_TURN or own_turn):
        return True
    if effect.selector is not None:
        return False
    return not any(state.is_in_play(each) for each in state.by_ids(effect.ids))
