"""Evasion and damage as passes over masks and packed integers. Nothing here makes an event.

A hit is one integer: the source's id, the recipient's id and the amount. All damage, in combat
or not, is a `vec` of hits that are dealt at once.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.language.terms import (
    LOYALTY,
    PROTECTION,
    Color,
    Keyword,
    Restriction,
    Special,
    Status,
    Type,
)
from mtg_env.state.battles import defending_seat
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import as_changed, checked, has_rule, is_protected
from mtg_env.state.state import State

_ID: Final = 0xFFFF
_STRIKES_FIRST: Final[i64] = Keyword.FIRST_STRIKE | Keyword.DOUBLE_STRIKE
_FIGHTING: Final[i64] = Status.ATTACKING | Status.BLOCKING
DAMAGEABLE_TYPES: Final[i64] = Type.CREATURE | Type.PLANESWALKER | Type.PLAYER | Type.BATTLE
_ATTACKED_TYPES: Final[i64] = Type.PLANESWALKER | Type.BATTLE
_ASSIGNS_OTHERWISE: Final[i64] = Restriction.ASSIGNS_BY_TOUGHNESS | Restriction.ASSIGNS_NO_DAMAGE
AS_COUNTERS: Final[i64] = Keyword.INFECT | Keyword.WITHER


def hit(source: GameObject, recipient: GameObject, amount: i64) -> i64:
    return checked(amount) << 32 | recipient.id << 16 | source.id


def source_of(state: State, packed: i64) -> GameObject:
    return state.objects[packed & _ID]


def recipient_of(state: State, packed: i64) -> GameObject:
    return state.objects[packed >> 16 & _ID]


def amount_in(packed: i64) -> i64:
    return packed >> 32


def evades(state: State, attacker: GameObject, blocker: GameObject) -> bool:
    """Whether a keyword or a plain restriction keeps a creature from blocking another."""
    keywords = attacker.keywords
    if attacker.restrictions & Restriction.CANT_BE_BLOCKED or is_protected(
        state, attacker, blocker
    ):
        return True
    if keywords & Keyword.FLYING and not blocker.keywords & (Keyword.FLYING | Keyword.REACH):
        return True
    if (keywords ^ blocker.keywords) & Keyword.SHADOW:
        return True
    if keywords & ~blocker.keywords & Keyword.HORSEMANSHIP:
        return True
    if blocker.types & Type.ARTIFACT:
        return False
    if keywords & Keyword.FEAR and not blocker.colors & Color.BLACK:
        return True
    return keywords & Keyword.INTIMIDATE != 0 and blocker.colors & attacker.colors == 0


def mark_first_strikers(state: State) -> bool:
    """Marks the creatures that strike first, and says whether there are any (510.4)."""
    found = False
    for creature in state.battlefield:
        if creature.status & _FIGHTING and creature.keywords & _STRIKES_FIRST:
            creature.status |= Status.STRUCK_FIRST
            found = True
    return found


def _strikes(creature: GameObject, first: bool) -> bool:
    if creature.status & Status.STRUCK_FIRST:
        return first or creature.keywords & Keyword.DOUBLE_STRIKE != 0
    return not first


def attacked_by(state: State, attacker: GameObject) -> GameObject:
    """The player or planeswalker that it is attacking, or nothing if that has left combat."""
    defender = state.objects[attacker.combat_target]
    if defender.types & Type.PLAYER:
        return NOTHING if state.players[defender.owner].lost else defender
    defended = state.players[defending_seat(state, defender)].avatar.id == attacker.defending_player
    if defended and state.is_permanent(defender) and defender.types & _ATTACKED_TYPES:
        return defender
    return NOTHING


def blockers_of(state: State, attacker: GameObject) -> list[GameObject]:
    id = attacker.id
    if len(state.further_blocks) == 0:
        return [creature for creature in state.battlefield if state.blocks(creature, id)]
    further = {blocker for blocker, blocked in state.further_blocks if blocked == id}
    return [
        each
        for each in state.battlefield
        if each.status & Status.BLOCKING != 0 and (each.combat_target == id or each.id in further)
    ]


def blocked_by(state: State, blocker: GameObject) -> list[GameObject]:
    if not blocker.status & Status.BLOCKING:
        return []
    ids = {attacker for id, attacker in state.further_blocks if id == blocker.id}
    ids.add(blocker.combat_target)
    return [e for e in state.battlefield if e.status & Status.ATTACKING != 0 and e.id in ids]


def lethal_damage(attacker: GameObject, blocker: GameObject) -> i64:
    lethal = max(i64(0), blocker.toughness - blocker.damage)
    return min(lethal, i64(1)) if attacker.keywords & Keyword.DEATHTOUCH else lethal


def combat_power(creature: GameObject) -> i64:
    """How much combat damage it assigns (510.1a)."""
    if not creature.restrictions & _ASSIGNS_OTHERWISE:
        return creature.power
    return i64(0) if creature.restrictions & Restriction.ASSIGNS_NO_DAMAGE else creature.toughness


def assign(state: State, first: bool, undecided: list[GameObject]) -> vec[i64]:
    """The hits of one combat damage step (510.1).

    A creature whose damage may be divided in more than one way is put in `undecided` instead.
    """
    hits = vec[i64]()
    for creature in state.battlefield:
        if (
            not creature.status & _FIGHTING
            or combat_power(creature) <= 0
            or not _strikes(creature, first)
        ):
            continue
        if creature.status & Status.BLOCKING:
            if len(state.further_blocks) > 0 and any(
                each[0] == creature.id for each in state.further_blocks
            ):
                undecided.append(creature)
                continue
            recipient = state.objects[creature.combat_target]
            if not (state.is_permanent(recipient) and recipient.status & Status.ATTACKING):
                continue
        elif not creature.status & Status.BLOCKED:
            recipient = attacked_by(state, creature)
        else:
            blockers = blockers_of(state, creature)
            tramples = creature.keywords & Keyword.TRAMPLE != 0
            if has_rule(state, Special.MAY_ASSIGN_AS_UNBLOCKED, creature):
                undecided.append(creature)
                continue
            if len(blockers) == 0:
                recipient = attacked_by(state, creature) if tramples else NOTHING
            elif len(blockers) == 1 and not tramples:
                recipient = blockers[0]
            else:
                undecided.append(creature)
                continue
        if recipient is not NOTHING:
            hits = append(hits, hit(creature, recipient, combat_power(creature)))
    return hits


def is_stopped_by_protection(state: State, packed: i64) -> bool:
    recipient = recipient_of(state, packed)
    is_bare = not recipient.keywords & PROTECTION and len(recipient.abilities.protections) == 0
    if is_bare or has_rule(state, Special.UNPREVENTABLE, recipient):
        return False
    source = as_changed(state, source_of(state, packed))
    is_reached = state.in_range(recipient.controller, source.controller)  # 801.13b
    return is_reached and is_protected(state, recipient, source)


def keywords_of(state: State, packed: i64) -> i64:
    """Those of its source, and those that its source is treated as having."""
    keywords = as_changed(state, source_of(state, packed)).keywords
    if state.in_force.special:
        if has_rule(state, Special.AS_THOUGH_WITHER, recipient_of(state, packed)):
            keywords |= Keyword.WITHER
        if has_rule(state, Special.AS_THOUGH_INFECT, recipient_of(state, packed)):
            keywords |= Keyword.INFECT
    return keywords


def unprotected(state: State, hits: vec[i64]) -> vec[i64]:
    """The hits that protection does not prevent (702.16e)."""
    kept = vec[i64]()
    for packed in hits:
        if not is_stopped_by_protection(state, packed):
            kept = append(kept, packed)
    return kept


def mark(state: State, hits: vec[i64]) -> i64:
    """Gives the results of damage that are not counters put on or life gained (120.3).

    Returns the keywords of all the sources, from which the caller sees if there are others.
    """
    keywords: i64 = 0
    for packed in hits:
        source = source_of(state, packed)
        recipient = recipient_of(state, packed)
        amount = amount_in(packed)
        dealt_with = keywords_of(state, packed)
        keywords |= dealt_with
        if recipient.types & Type.PLAYER:
            player = state.players[recipient.owner]
            if not dealt_with & Keyword.INFECT:
                state.set_life(player, checked(player.life - amount))
            state.record(Happened.DAMAGED, player.seat, source.face, amount)
        if recipient.types & Type.PLANESWALKER:
            recipient.set_count(LOYALTY, recipient.count(LOYALTY) - amount)
        if recipient.types & Type.CREATURE:
            if not dealt_with & AS_COUNTERS:
                recipient.damage = checked(recipient.damage + amount)
            if dealt_with & Keyword.DEATHTOUCH:
                recipient.status |= Status.DEATHTOUCHED
    return keywords
