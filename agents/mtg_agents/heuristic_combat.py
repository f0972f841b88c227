"""The heuristic agent's combat arithmetic: what a fight would come to, attacks and blocks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic_counters import LETHAL_POISON
from mtg_agents.heuristic_worth import WIN, clamp, life_loss, worth
from mtg_env.engine.block_rules import can_block
from mtg_env.engine.combat_costs import bill_to_attack
from mtg_env.fastpath.combat import blockers_of, lethal_damage
from mtg_env.language.terms import LOYALTY, POISON, Keyword, Restriction, Status, Type
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.objects import NOTHING, GameObject, without
from mtg_env.state.players import Player
from mtg_env.state.queries import is_protected
from mtg_env.state.state import State

_STRIKES_FIRST: Final = Keyword.FIRST_STRIKE | Keyword.DOUBLE_STRIKE
_MOST_PARTNERS: Final = 5  # how many creatures are tried as the second of a double block
_MARGIN: Final = 2  # life kept in hand against the attack that comes back


def is_killed(victim: GameObject, damage: i64, source: GameObject) -> bool:
    if damage <= 0 or victim.keywords & Keyword.INDESTRUCTIBLE or is_protected(victim, source):
        return False
    return damage >= lethal_damage(source, victim)


def force(creature: GameObject) -> i64:
    """All the damage that it deals in one combat."""
    power = clamp(creature.power, 0, WIN)
    return 2 * power if creature.keywords & Keyword.DOUBLE_STRIKE else power


def exchange(attacker: GameObject, blockers: list[GameObject]) -> i64:
    """The worth of the blockers that would die, less the attacker's if it would."""
    is_first = attacker.keywords & _STRIKES_FIRST != 0
    left = force(attacker)
    killed: i64 = 0
    early: i64 = 0
    taken: i64 = 0
    for blocker in blockers:
        dies = is_killed(blocker, left, attacker)
        if dies:
            left -= lethal_damage(attacker, blocker)
            killed += worth(blocker)
        damage = 0 if is_protected(attacker, blocker) else force(blocker)
        if damage > 0 and blocker.keywords & Keyword.DEATHTOUCH:
            damage = attacker.toughness
        if blocker.keywords & _STRIKES_FIRST:
            early += damage
        elif not (dies and is_first):
            taken += damage
    toughness = attacker.toughness - attacker.damage
    if early + taken < toughness or attacker.keywords & Keyword.INDESTRUCTIBLE:
        return killed
    return (0 if early >= toughness and not is_first else killed) - worth(attacker)


def gets_through(attacker: GameObject, blockers: list[GameObject]) -> i64:
    damage = force(attacker)
    for blocker in blockers:
        if not attacker.keywords & Keyword.TRAMPLE:
            return 0
        damage -= lethal_damage(attacker, blocker)
    return clamp(damage, 0, WIN)


def incoming(state: State, player: Player) -> i64:
    """The damage that a player is about to take, with the blocks as they stand."""
    total: i64 = 0
    for each in state.battlefield:
        if each.status & Status.ATTACKING and each.combat_target == player.avatar.id:
            total += gets_through(each, blockers_of(state, each))
    return total


def improvement(state: State, creature: GameObject, changed: GameObject) -> i64:
    """How much better combat goes for a creature's controller if it becomes `changed`."""
    attacking = creature.status & Status.ATTACKING != 0
    attacker = creature if attacking else state.objects[creature.combat_target]
    if not (state.is_permanent(attacker) and attacker.status & Status.ATTACKING):
        return 0
    blockers = blockers_of(state, attacker)
    new_attacker = changed if attacking else attacker
    new_blockers = [changed if each.id == creature.id else each for each in blockers]
    gain = exchange(new_attacker, new_blockers) - exchange(attacker, blockers)
    if len(blockers) > 0 or not attacker.status & Status.BLOCKED:
        more = gets_through(new_attacker, new_blockers) - gets_through(attacker, blockers)
        player = state.players[state.objects[attacker.defending_player].owner]
        damage = incoming(state, player)
        if damage < player.life or more < 0:
            gain += life_loss(player.life, damage + more) - life_loss(player.life, damage)
    return gain if attacking else -gain


def weakest_opponent(state: State, seat: i64) -> Player:
    weakest = state.players[seat]
    for player in state.players:
        is_weaker = weakest.seat == seat or player.life < weakest.life
        if is_weaker and not player.lost and state.are_opponents(seat, player.seat):
            weakest = player
    return weakest


def able_to_block(state: State, seat: i64) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE
        and each.controller == seat
        and not each.status & (Status.TAPPED | Status.BLOCKING)
        and not each.restrictions & Restriction.CANT_BLOCK
    ]


def attack_gain(state: State, attacker: GameObject, blockers: list[GameObject], life: i64) -> i64:
    """What attacking gains against the defender's best single block. Negative if it is unwise."""
    if attacker.power <= 0 and len(attacker.abilities.triggered) == 0:
        return -1
    gain = clamp(life_loss(life, force(attacker)), 1, 200)
    if attacker.keywords & Keyword.MENACE and len(blockers) < 2:
        return gain
    for blocker in blockers:
        if can_block(state, blocker, attacker):
            outcome = exchange(attacker, [blocker]) + 5
            if outcome < gain:
                gain = outcome
    return gain


def _unstoppable(state: State, attackers: list[GameObject], blockers: list[GameObject]) -> i64:
    """The damage that is left when each blocker stops the most that it can."""
    unblocked = attackers.copy()
    damage: i64 = 0
    for attacker in attackers:
        damage += force(attacker)
    for blocker in blockers:
        most: i64 = 0
        chosen: i64 = -1
        for place in range(len(unblocked)):
            attacker = unblocked[place]
            if force(attacker) > most and can_block(state, blocker, attacker):
                stopped = force(attacker) - gets_through(attacker, [blocker])
                if stopped > most:
                    most = stopped
                    chosen = place
        if chosen >= 0:
            damage -= most
            unblocked.pop(chosen)
    return damage


def _whole_army(state: State, decision: Decision) -> list[GameObject]:
    army = state.by_ids(state.attackers)
    for option in decision.options:
        if option.act == Act.PICK:
            army.append(state.objects[option.subject.id])
    return army


def choose_attacker(state: State, decision: Decision) -> i64:
    seat = decision.player
    victim = weakest_opponent(state, seat)
    blockers = able_to_block(state, victim.seat)
    army = _whole_army(state, decision)
    sure_damage = _unstoppable(state, army, blockers)
    if sure_damage >= victim.life:
        return len(decision.options) - 1
    swarms = 2 * sure_damage >= victim.life and len(army) > 2 * len(blockers)
    enemies = [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE
        and state.are_opponents(seat, each.controller)
        and not each.keywords & Keyword.DEFENDER
        and not each.restrictions & (Restriction.CANT_ATTACK | Restriction.DOESNT_UNTAP)
    ]
    home = [
        each
        for each in able_to_block(state, seat)
        if each.keywords & Keyword.VIGILANCE or not each.status & Status.ATTACKING
    ]
    bearable = max(state.players[seat].life - _MARGIN - 1, _unstoppable(state, enemies, home))
    may_stop = decision.options[0].act == Act.DONE
    best: i64 = 0
    most: i64 = 0 if may_stop else -WIN
    for place in range(1 if may_stop else 0, len(decision.options)):
        attacker = state.objects[decision.options[place].subject.id]
        gain = attack_gain(state, attacker, blockers, victim.life)
        if swarms and gain <= 0 and attacker.power > 0:
            gain = 1
        if state.in_force.limits_combat:
            gain -= _toll(state, attacker, victim)
        if attacker.restrictions & Restriction.CANT_ATTACK_ALONE and len(state.attackers) == 0:
            continue
        if gain > most and (
            attacker.keywords & Keyword.VIGILANCE
            or _unstoppable(state, enemies, without(home, attacker)) <= bearable
        ):
            best = place
            most = gain
    return best


def _toll(state: State, attacker: GameObject, victim: Player) -> i64:
    """What one more attacker costs in life, if no Phyrexian symbol can be paid with mana."""
    each: i64 = 2 * len(
        bill_to_attack(state, attacker.controller, [(attacker, victim.avatar)]).cost.mana.or_life
    )
    life = state.players[attacker.controller].life - each * len(state.attackers)
    return life_loss(life, each)


def choose_defender(state: State, decision: Decision) -> i64:
    """A planeswalker until enough is aimed at it, unless the player is nearly dead."""
    victim = weakest_opponent(state, decision.player)
    army_force: i64 = 0
    for each in state.battlefield:
        if each.controller == decision.player and each.types & Type.CREATURE:
            army_force += force(each)
    best: i64 = 0
    for place in range(len(decision.options)):
        defender = state.objects[decision.options[place].subject.id]
        if defender.id == victim.avatar.id:
            best = place
        elif defender.types & Type.PLANESWALKER and army_force < victim.life:
            aimed: i64 = 0
            for attacker in state.by_ids(state.attackers):
                if attacker.combat_target == defender.id:
                    aimed += force(attacker)
            if aimed < defender.count(LOYALTY):
                return place
    return best


def block_gain(
    state: State, attacker: GameObject, more: list[GameObject], player: Player, damage: i64
) -> i64:
    """What a player who faces `damage` gains by adding blockers to an attacker."""
    before = blockers_of(state, attacker) if attacker.status & Status.BLOCKED else []
    after = before + more
    gain = exchange(attacker, before) - exchange(attacker, after)
    stopped = gets_through(attacker, before) - gets_through(attacker, after)
    if attacker.combat_target != player.avatar.id:
        return gain + 6 * stopped
    if attacker.keywords & Keyword.INFECT:  # a poison counter is like two life
        room = 2 * (LETHAL_POISON - player.avatar.count(POISON))
        through = 2 * gets_through(attacker, before)
        return gain + life_loss(room, through) - life_loss(room, through - 2 * stopped)
    return gain + life_loss(player.life, damage) - life_loss(player.life, damage - stopped)


def _best_block(
    state: State, blocker: GameObject, attacker: GameObject, ready: list[GameObject], damage: i64
) -> i64:
    """The gain from a block, alone or as the first of two."""
    player = state.players[blocker.controller]
    menace = attacker.keywords & Keyword.MENACE != 0
    gain = block_gain(state, attacker, [blocker], player, damage)
    if attacker.status & Status.BLOCKED:
        return gain + 2 * WIN if menace and len(blockers_of(state, attacker)) == 1 else gain
    if menace:
        gain = -WIN
    if gain <= 0:
        for partner in ready[:_MOST_PARTNERS]:
            if partner.id != blocker.id and can_block(state, partner, attacker):
                together = block_gain(state, attacker, [blocker, partner], player, damage)
                gain = max(gain, together - 15)
    return gain


def attackers_of(state: State, player: Player) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.status & Status.ATTACKING and each.defending_player == player.avatar.id
    ]


def choose_block(state: State, decision: Decision) -> i64:
    """The creature to block with next or, once it is picked, the attacker that it blocks."""
    player = state.players[decision.player]
    ready = able_to_block(state, player.seat)
    attackers = attackers_of(state, player)
    damage = incoming(state, player)
    may_stop = decision.options[0].act == Act.DONE
    best: i64 = 0
    most: i64 = 0 if may_stop else -2 * WIN
    for place in range(1 if may_stop else 0, len(decision.options)):
        subject = state.objects[decision.options[place].subject.id]
        blocker = subject if decision.about is NOTHING else state.objects[decision.about.id]
        for attacker in attackers if decision.about is NOTHING else [subject]:
            if can_block(state, blocker, attacker):
                gain = _best_block(state, blocker, attacker, ready, damage)
                if gain > most:
                    best = place
                    most = gain
    return best
