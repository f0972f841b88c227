"""What the rules in force say of targeting, searching and sacrificing."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.effects import Counter, If, MayPay
from mtg_env.language.nodes.prohibitions import (
    CantSearch,
    IgnoreHexproof,
    NoForcedSacrifice,
    SilenceWard,
    Untargetable,
)
from mtg_env.language.nodes.queries import Exists
from mtg_env.language.terms import Event, Type, Zone
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, fits
from mtg_env.state.state import State


def is_untargetable(state: State, subject: GameObject, by: GameObject, itself: i64) -> bool:
    """`itself` is 0 where `by` stands for an ability that is not yet on the stack."""
    is_ability = itself == 0 or by.types & Type.ABILITY != 0
    source = state.objects[by.source] if by.types & Type.ABILITY else by
    for effect in state.in_force.rules:
        maker = state.objects[effect.by]
        for change in effect.changes:
            if isinstance(change, Untargetable) and affects(state, effect, subject):
                barred = change.sources if is_ability else change.spells
                is_meant = not change.opponents or state.are_opponents(
                    maker.controller, by.controller
                )
                if barred is not None and is_meant and fits(state, barred, source, maker):
                    return True
    return False


def ignores_hexproof(state: State, subject: GameObject, by: GameObject) -> bool:
    if not state.in_force.limits_targets:
        return False
    for effect in state.in_force.rules:
        for change in effect.changes:
            is_it = isinstance(change, IgnoreHexproof) and (
                not change.yours or state.objects[effect.by].controller == by.controller
            )
            if is_it and affects(state, effect, subject):
                return True
    return False


def is_silenced_ward(state: State, permanent: GameObject, ability: Triggered) -> bool:
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, SilenceWard) and affects(state, effect, permanent):
                return _is_ward(ability)
    return False


def _is_ward(ability: Triggered) -> bool:
    """One with a cost other than mana has no keyword, and is known by its shape."""
    if len(ability.keyword) > 0:
        return ability.keyword.startswith("ward")
    effect = ability.script.modes[0].effect
    if not isinstance(effect, If) or not isinstance(effect.condition, Exists):
        return False
    toll = effect.then
    counters = isinstance(toll, MayPay) and isinstance(toll.otherwise, Counter)
    return counters and ability.triggers[0].event == Event.BECOMES_TARGET


def searchable(state: State, zones: i64, searcher: i64, is_own: bool) -> i64:
    """`is_own` is whether the library, and the spell or ability, are both the searcher's."""
    for effect in state.in_force.rules:
        for change in effect.changes:
            is_it = isinstance(change, CantSearch) and (is_own or not change.own)
            if is_it and affects(state, effect, state.players[searcher].avatar):
                return zones & ~Zone.LIBRARY
    return zones


def is_spared_sacrifice(state: State, seat: i64, cause: i64) -> bool:
    """`cause` is the seat of the controller of the spell or ability."""
    if state.are_opponents(seat, cause):
        for effect in state.in_force.rules:
            for change in effect.changes:
                is_it = isinstance(change, NoForcedSacrifice)
                if is_it and affects(state, effect, state.players[seat].avatar):
                    return True
    return False
