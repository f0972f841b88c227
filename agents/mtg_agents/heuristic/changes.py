"""What a continuous effect on one permanent or player is worth to the heuristic agent."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.combat import exchange, improvement
from mtg_agents.heuristic.fights import force
from mtg_agents.heuristic.rare_changes import rare_change_value
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.worth import CARD, bit_count, clamp, life_loss, side, worth
from mtg_env.engine.combat.block_rules import can_block
from mtg_env.language.nodes.abilities import Change, Keywords, ManaAbility
from mtg_env.language.nodes.changes import (
    AddTypes,
    CantHave,
    Control,
    DoubleStats,
    Grant,
    LoseAbilities,
    LoseKeywords,
    LoseTypes,
    MayPlay,
    ModifyStats,
    MustBlock,
    PreventDamage,
    ProtectionFromChosen,
    Regenerate,
    Restrict,
    SetPower,
    SetStats,
    SetToughness,
    SetTypes,
    SpecialRule,
    SwitchStats,
)
from mtg_env.language.nodes.copies import BecomeCopy
from mtg_env.language.nodes.queries import Amount, Count, Filter, Reference, Role
from mtg_env.language.terms import Keyword, Restriction, Special, Status, Step, Type, Zone
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, amount_of, can_tap
from mtg_env.state.state import State

_UNTOUCHABLE: Final = Keyword.HEXPROOF | Keyword.SHROUD | Keyword.INDESTRUCTIBLE
_ADVANTAGES: Final[i64] = Restriction.ASSIGNS_BY_TOUGHNESS | Restriction.ATTACKS_AS_THOUGH_HASTE


def changes_value(
    reading: Reading, subject: GameObject, changes: tuple[Change, ...], lasting: bool
) -> i64:
    state = reading.state
    if subject.types & Type.PLAYER:
        return reading.side(subject) * _for_a_player(reading, subject, changes)
    if not state.is_permanent(subject):
        playable = any(isinstance(change, MayPlay) for change in changes)
        return reading.side(reading.by) * CARD // 2 if playable else 0
    changed = subject.copy()
    points: i64 = 0
    for change in changes:
        if isinstance(change, MustBlock):
            return _forced_block(reading, subject, change)
        points += _change(reading, changed, change)
    if changed.types & Type.CREATURE and changed.toughness <= changed.damage:
        return -reading.side(subject) * worth(subject)
    if lasting:
        if changed.restrictions & Restriction.DOESNT_UNTAP:
            changed.status |= Status.TAPPED
        gain = reading.side(changed) * worth(changed) - reading.side(subject) * worth(subject)
        return gain + reading.side(subject) * points
    if changed.controller != subject.controller:
        return reading.side(changed) * (8 * force(changed) if _before_attacks(state) else 1)
    gain = _for_a_turn(reading, subject, changed) + clamp(points, -1, 1)
    if changed.restrictions & ~subject.restrictions & Restriction.DOESNT_UNTAP:
        gain -= 8 * force(subject)
    return reading.side(subject) * gain


def _forced_block(reading: Reading, blocker: GameObject, change: MustBlock) -> i64:
    for attacker in reading.named(change.attacker):
        if can_block(reading.state, blocker, attacker):
            return reading.side(attacker) * exchange(attacker, [blocker])
    return 0


def attachment_value(reading: Reading, attachment: GameObject, host: GameObject) -> i64:
    """What an Aura or Equipment does for as long as it is on `host`."""
    total: i64 = 0
    for static in attachment.abilities.statics:
        affected = static.ability.affected
        if isinstance(affected, Reference) and affected.role == Role.ATTACHED:
            total += changes_value(reading, host, static.ability.changes, True)
    return total


def _change(reading: Reading, subject: GameObject, change: Change) -> i64:
    """Makes the change, and returns what it is worth to the controller where `worth` cannot say."""
    if isinstance(change, ModifyStats) and change.own:
        subject.power += amount_of(reading.state, change.power, subject)
        subject.toughness += amount_of(reading.state, change.toughness, subject)
    elif isinstance(change, ModifyStats):
        subject.power += _once_entered(reading, change.power, subject)
        subject.toughness += _once_entered(reading, change.toughness, subject)
    elif isinstance(change, SetStats):
        subject.power = reading.amount(change.power, subject)
        subject.toughness = reading.amount(change.toughness, subject)
    elif isinstance(change, SetPower):
        subject.power = reading.amount(change.power, subject)
    elif isinstance(change, SetToughness):
        subject.toughness = reading.amount(change.toughness, subject)
    elif isinstance(change, DoubleStats):
        subject.power *= 2
        subject.toughness *= 2 if change.toughness else 1
    elif isinstance(change, SetTypes):
        subject.types = change.types
    elif isinstance(change, LoseTypes):
        subject.types &= ~change.types
    elif isinstance(change, BecomeCopy):
        for original in reading.named(change.original)[:1]:
            subject.face = original.copiable()
            subject.show_face()
    elif isinstance(change, SwitchStats):
        subject.power, subject.toughness = subject.toughness, subject.power
    elif isinstance(change, SpecialRule):
        is_own = subject.controller == reading.by.controller
        if is_own and change.mask & Special.UNTARGETABLE_BY_OPPONENTS:
            subject.keywords |= Keyword.HEXPROOF
    elif isinstance(change, Grant):
        ability = change.ability
        if isinstance(ability, Keywords):
            subject.keywords |= ability.mask
        else:
            subject.abilities = subject.abilities.plus(ability)
            if isinstance(ability, ManaAbility) and subject.types & Type.LAND:
                return bit_count(ability.mana)
    elif isinstance(change, (LoseKeywords, CantHave)):
        subject.keywords &= ~change.mask
    elif isinstance(change, LoseAbilities):
        subject.keywords = subject.keywords if len(change.keyword) > 0 else 0
    elif isinstance(change, AddTypes):
        subject.types |= change.types
    elif isinstance(change, Restrict):
        subject.restrictions |= change.mask
    elif isinstance(change, Control):
        subject.controller = reading.by.controller
    elif isinstance(change, (Regenerate, PreventDamage)):
        subject.keywords |= 0 if _is_shielded(reading.state, subject) else Keyword.INDESTRUCTIBLE
    elif isinstance(change, ProtectionFromChosen):
        subject.keywords |= Keyword.HEXPROOF
    else:
        return rare_change_value(reading.state, subject, change)
    return 0


def _once_entered(reading: Reading, amount: Amount, subject: GameObject) -> i64:
    """An Aura that counts enchantments will count itself."""
    count = reading.amount(amount, subject)
    by = reading.by
    if isinstance(amount, Count) and by.face.enchant is not None and by.zone != Zone.BATTLEFIELD:
        counted = amount.of
        if isinstance(counted, Filter) and counted.types == Type.ENCHANTMENT and not counted.other:
            count += 1
    return count


def _is_shielded(state: State, subject: GameObject) -> bool:
    for effect in state.in_force.rules:
        if affects(state, effect, subject):
            for change in effect.changes:
                if isinstance(change, (Regenerate, PreventDamage)):
                    return True
    return False


def _for_a_player(reading: Reading, avatar: GameObject, changes: tuple[Change, ...]) -> i64:
    state = reading.state
    for change in changes:
        if isinstance(change, PreventDamage) and state.step == Step.BLOCKERS:
            player = state.players[avatar.owner]
            if not state.is_active(avatar.owner) and not _is_shielded(state, avatar):
                return life_loss(player.life, reading.fights().incoming(player))
    return 0


def _before_attacks(state: State) -> bool:
    return state.step == Step.MAIN1 or state.step == Step.BEGIN_COMBAT


def _for_a_turn(reading: Reading, subject: GameObject, changed: GameObject) -> i64:
    """To the permanent's controller. Where it makes no difference now, only its sign matters."""
    state, seat = reading.state, reading.seat
    gained = changed.keywords & ~subject.keywords
    forbidden = changed.restrictions & ~subject.restrictions
    if gained & _UNTOUCHABLE and is_targeted_by_an_opponent(state, subject):
        return worth(subject)
    if not changed.types & Type.CREATURE:
        return 0
    if forbidden & Restriction.ASSIGNS_BY_TOUGHNESS:
        changed.power = changed.toughness
    forbidden &= ~_ADVANTAGES
    if state.step == Step.BLOCKERS and _fights_for_or_against(state, seat, subject):
        return improvement(reading.fights(), subject, changed)
    power = changed.power - (subject.power if subject.types & Type.CREATURE else 0)
    toughness = changed.toughness - subject.toughness
    size = 5 * power + 3 * toughness + 3 * bit_count(gained & ~_UNTOUCHABLE)
    if forbidden & Restriction.CANT_BE_BLOCKED:
        size += 4 * force(changed)
    elif forbidden:
        size -= 3 * force(changed) + 1
    will_attack = (
        _before_attacks(state) and state.is_active(subject.controller) and can_tap(changed)
    )
    if will_attack or (state.step == Step.ATTACKERS and subject.status & Status.ATTACKING):
        return size
    return 1 if size > 0 else -1 if size < 0 else 0


def _fights_for_or_against(state: State, seat: i64, creature: GameObject) -> bool:
    """Whether it is in combat, other than in a fight between two opponents."""
    if not creature.status & (Status.ATTACKING | Status.BLOCKING):
        return False
    defender = creature.controller
    if creature.status & Status.ATTACKING:
        defender = state.objects[creature.defending_player].owner
    return state.is_active(seat) or not state.are_opponents(seat, defender)


def is_targeted_by_an_opponent(state: State, subject: GameObject) -> bool:
    for threat in state.stack:
        if side(state, threat.controller, subject.controller) < 0:
            for chosen_mode in threat.choices.modes:
                for ids in chosen_mode.targets:
                    if subject.id in ids:
                        return True
    return False
