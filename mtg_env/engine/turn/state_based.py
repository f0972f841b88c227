"""One pass that finds the state-based actions to perform (704.5). Most passes find none.

A finding is one integer: an object's id, and a mask of what is due for it.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.terms import (
    DEFENSE,
    LORE,
    Keyword,
    Special,
    Status,
    Type,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.protection import is_kept_on
from mtg_env.state.queries import can_attach, has_rule, team_has_rule
from mtg_env.state.ranges import within_range
from mtg_env.state.state import State
from mtg_env.state.traits import share_name

_ID: Final = 0xFFFF
LETHAL_COMMANDER_DAMAGE: Final = 21
_ALWAYS_CHECKED: Final[i64] = (
    Type.PLANESWALKER | Type.ENCHANTMENT | Type.LEGENDARY | Type.WORLD | Type.BATTLE
)


class Due:
    LOSES: Final = 1 << 16
    TO_GRAVEYARD: Final = 1 << 17
    DESTROYED: Final = 1 << 18
    UNATTACHED: Final = 1 << 19
    COUNTERS_CANCEL: Final = 1 << 20
    LEGEND_RULE: Final = 1 << 21
    SACRIFICED: Final = 1 << 22


def subject_of(state: State, finding: i64) -> GameObject:
    return state.objects[finding & _ID]


def scan(state: State) -> vec[i64]:
    findings = vec[i64]()
    for player in state.players:
        if (player.life <= 0 or _is_beaten(state, player)) and not player.lost:
            if _loses(state, player):
                findings = append(findings, player.avatar.id | Due.LOSES)
            player.drew_from_nothing = False  # 704.5b: only since the last check
    for permanent in state.battlefield:
        if (
            permanent.types & _ALWAYS_CHECKED | permanent.attached_to | permanent.counters.minus_one
            or (
                permanent.types & Type.CREATURE
                and (
                    permanent.damage >= permanent.toughness
                    or permanent.status & Status.DEATHTOUCHED
                )
            )
        ):
            due = _due_for(state, permanent)
            if due:
                findings = append(findings, permanent.id | due)
    return findings


def _is_beaten(state: State, player: Player) -> bool:
    """In any way but by life."""
    for damage in player.commander_damage:
        if damage >= LETHAL_COMMANDER_DAMAGE:
            return True
    return player.drew_from_nothing or player.avatar.counters.poison >= state.match.lethal_poison


def _loses(state: State, player: Player) -> bool:
    if team_has_rule(state, Special.CANT_LOSE, player.seat):  # 810.8a
        return False
    lives_on = team_has_rule(state, Special.LIVES_WITHOUT_LIFE, player.seat)
    return _is_beaten(state, player) or not lives_on


def _due_for(state: State, permanent: GameObject) -> i64:
    due: i64 = 0
    types = permanent.types
    if types & Type.CREATURE:
        if permanent.toughness <= 0:
            due = Due.TO_GRAVEYARD
        elif permanent.damage >= permanent.toughness or permanent.status & Status.DEATHTOUCHED:
            due = 0 if permanent.keywords & Keyword.INDESTRUCTIBLE else Due.DESTROYED
        permanent.status &= ~Status.DEATHTOUCHED  # 704.5h: only since the last check
    if types & Type.PLANESWALKER and permanent.counters.loyalty == 0:
        due |= Due.TO_GRAVEYARD
    if (
        types & Type.BATTLE
        and permanent.count(DEFENSE) == 0
        and not _has_triggered(state, permanent)
    ):
        due |= Due.TO_GRAVEYARD
    is_aura = permanent.face.enchant is not None
    if is_aura and permanent.altered:
        is_aura = "Aura" in permanent.subtypes
    if (
        (is_aura or permanent.attached_to)
        and not can_attach(state, permanent, state.objects[permanent.attached_to])
        and not is_kept_on(state, permanent)
    ):
        due |= Due.TO_GRAVEYARD if is_aura and not permanent.is_bestowed() else Due.UNATTACHED
    if is_aura and "Role" in permanent.subtypes and _has_newer_role(state, permanent):
        due |= Due.TO_GRAVEYARD
    if permanent.abilities.last_chapter and _has_ended(state, permanent):
        due |= Due.SACRIFICED
    if permanent.counters.plus_one and permanent.counters.minus_one:
        due |= Due.COUNTERS_CANCEL
    if types & Type.LEGENDARY and _has_namesake(state, permanent):
        due |= Due.LEGEND_RULE
    if types & Type.WORLD and _is_an_old_world(state, permanent):
        due |= Due.TO_GRAVEYARD
    return due


def _is_an_old_world(state: State, world: GameObject) -> bool:
    """704.5k. Those that have become worlds since the last check are tied."""
    others = [
        each for each in state.battlefield if each.types & Type.WORLD != 0 and each is not world
    ]
    others = within_range(state, world.controller, others)  # 801.12
    if len(others) == 0:
        world.status |= Status.SETTLED_WORLD
        return False
    is_tied = any(each.status & Status.SETTLED_WORLD == 0 for each in others)
    return is_tied or world.status & Status.SETTLED_WORLD != 0


def _has_newer_role(state: State, role: GameObject) -> bool:
    """704.5y"""
    for each in state.battlefield:
        is_rival = each.attached_to == role.attached_to and each.controller == role.controller
        if is_rival and each.timestamp > role.timestamp and "Role" in each.subtypes:
            return True
    return False


def _has_triggered(state: State, battle: GameObject) -> bool:
    """704.5v"""
    for waiting in state.triggered + state.stack:
        if waiting.source == battle.id and isinstance(waiting.choices.ability, Triggered):
            return True
    return False


def _has_ended(state: State, saga: GameObject) -> bool:
    """714.4"""
    if "Saga" not in saga.subtypes or saga.count(LORE) < saga.abilities.last_chapter:
        return False
    for waiting in state.triggered + state.stack:
        ability = waiting.choices.ability
        is_chapter = isinstance(ability, Triggered) and any(t.reaches for t in ability.triggers)
        if is_chapter and waiting.source == saga.id:
            return False
    return True


def namesakes(state: State, legend: GameObject) -> list[GameObject]:
    """The legendary permanents with its name and controller, itself included."""
    return [each for each in state.battlefield if _is_namesake(state, each, legend)]


def _has_namesake(state: State, legend: GameObject) -> bool:
    for each in state.battlefield:
        if each.types & Type.LEGENDARY and each is not legend and _is_namesake(state, each, legend):
            return True
    return False


def _is_namesake(state: State, permanent: GameObject, legend: GameObject) -> bool:
    return (
        permanent.types & Type.LEGENDARY != 0
        and permanent.controller == legend.controller
        and share_name(permanent, legend)
        and not has_rule(state, Special.EXEMPT_FROM_LEGEND_RULE, permanent)
        and not has_rule(state, Special.EXEMPT_FROM_LEGEND_RULE, legend)
    )
