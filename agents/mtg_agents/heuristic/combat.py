"""The heuristic agent's combat arithmetic: what a fight would come to."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.designations import at_stake
from mtg_agents.heuristic.evasion import Evasion
from mtg_agents.heuristic.fights import Fights, attacks_team, force, gets_through
from mtg_agents.heuristic.reading import Reading, is_own_trigger
from mtg_agents.heuristic.worth import WIN, clamp, life_loss, worth
from mtg_env.engine.combat.hits import lethal_damage
from mtg_env.engine.turn.state_based import LETHAL_COMMANDER_DAMAGE
from mtg_env.language.nodes.effects import LoseLife
from mtg_env.language.terms import POISON, Event, Keyword, Restriction, Status, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import has_plain_protection
from mtg_env.state.state import State

_STRIKES_FIRST: Final = Keyword.FIRST_STRIKE | Keyword.DOUBLE_STRIKE


def is_killed(victim: GameObject, damage: i64, source: GameObject) -> bool:
    if (
        damage <= 0
        or victim.keywords & Keyword.INDESTRUCTIBLE
        or has_plain_protection(victim, source)
    ):
        return False
    return damage >= lethal_damage(source, victim)


def self_harm(state: State, creature: GameObject, event: i64) -> i64:
    """The life that its own abilities take from its controller when it attacks, or blocks."""
    total: i64 = 0
    if not creature.abilities.listens & event:
        return total
    for ability in creature.abilities.triggered:
        effect = ability.script.modes[0].effect
        if isinstance(effect, LoseLife) and is_own_trigger(ability, event):
            reading = Reading(state, creature.controller, creature)
            for loser in reading.named(effect.who):
                if reading.side(loser) > 0:
                    total += reading.amount(effect.amount)
    return total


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
        damage = 0 if has_plain_protection(attacker, blocker) else force(blocker)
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


def improvement(fights: Fights, creature: GameObject, changed: GameObject) -> i64:
    """How much better combat goes for a creature's controller if it becomes `changed`."""
    state = fights.state
    attacking = creature.status & Status.ATTACKING != 0
    attacker = creature if attacking else state.objects[creature.combat_target]
    if not (state.is_permanent(attacker) and attacker.status & Status.ATTACKING):
        return 0
    blockers = fights.blockers(attacker)
    new_attacker = changed if attacking else attacker
    new_blockers = [changed if each.id == creature.id else each for each in blockers]
    gain = exchange(new_attacker, new_blockers) - exchange(attacker, blockers)
    if len(blockers) > 0 or not attacker.status & Status.BLOCKED:
        through = gets_through(attacker, blockers)
        more = gets_through(new_attacker, new_blockers) - through
        player = state.players[state.objects[attacker.defending_player].owner]
        damage = fights.incoming(player)
        if damage < player.life or more < 0:
            gain += life_loss(player.life, damage + more) - life_loss(player.life, damage)
        if state.is_commander(attacker) and attacks_team(state, attacker, player):
            room = _commander_room(state, attacker, player)
            if (through >= room) != (through + more >= room):
                gain += WIN if more > 0 else -WIN
    return gain if attacking else -gain


def opposing_sides(state: State, seat: i64) -> list[Player]:
    """A player from each that is still in the game: by least life, and then in turn order."""
    sides: list[Player] = []
    count: i64 = len(state.players)
    for step in range(i64(1), count):
        player = state.players[(seat + step) % count]
        speaks_for_team = player.seat == player.team and not state.is_out(player.seat)
        if speaks_for_team and state.are_opponents(seat, player.seat):
            sides.append(player)
            place: i64 = len(sides) - 1
            while place > 0 and sides[place - 1].life > player.life:
                sides[place] = sides[place - 1]
                place -= 1
            sides[place] = player
    return sides


def _commander_room(state: State, attacker: GameObject, player: Player) -> i64:
    """How much more damage from a commander would make a player lose (903.10a)."""
    taken: i64 = player.commander_damage[state.commander_slot(attacker)]
    return LETHAL_COMMANDER_DAMAGE - taken


def able_to_block(state: State, seat: i64) -> list[GameObject]:
    """The creatures of a player and their teammate, who block together (805.10d)."""
    return [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE
        and not state.are_opponents(each.controller, seat)
        and not each.status & (Status.TAPPED | Status.BLOCKING)
        and not each.restrictions & Restriction.CANT_BLOCK
    ]


def attack_gain(
    evasion: Evasion, attacker: GameObject, blockers: list[GameObject], victim: Player, floor: i64
) -> i64:
    """What attacking gains against the defender's best single block. Negative if it is unwise.

    It stops at a block that holds it to `floor`, and moves that blocker to the front of the list,
    since it is likely to stop the next attacker too.
    """
    if attacker.power <= 0 and len(attacker.abilities.triggered) == 0:
        return -1
    life = victim.life
    if evasion.state.is_commander(attacker):
        life = min(life, _commander_room(evasion.state, attacker, victim))
    gain = clamp(life_loss(life, force(attacker)), 1, 200)
    if gain <= floor or (attacker.keywords & Keyword.MENACE and len(blockers) < 2):
        return gain
    for place in range(len(blockers)):
        blocker = blockers[place]
        if evasion.allows(blocker, attacker):
            gain = min(gain, exchange(attacker, [blocker]) + 5)
            if gain <= floor:
                blockers.insert(0, blockers.pop(place))
                break
    return gain


def block_gain(fights: Fights, attacker: GameObject, more: list[GameObject], player: Player) -> i64:
    """What a player gains by adding blockers to an attacker."""
    state, before = fights.state, fights.blockers(attacker)
    after = before + more
    gain = exchange(attacker, before) - exchange(attacker, after)
    stopped = gets_through(attacker, before) - gets_through(attacker, after)
    for blocker in more:
        harm = self_harm(state, blocker, Event.BLOCKS)
        gain -= life_loss(player.life, harm) if harm else i64(0)
    return gain + _saved(fights, attacker, stopped, player)


def block_ceiling(fights: Fights, attacker: GameObject, player: Player) -> i64:
    """The most that any block of an unblocked attacker could gain."""
    return worth(attacker) + _saved(fights, attacker, force(attacker), player)


def _saved(fights: Fights, attacker: GameObject, stopped: i64, player: Player) -> i64:
    """What it is worth to stop so much more of an attacker's damage."""
    state, before = fights.state, fights.blockers(attacker)
    if not attacks_team(state, attacker, player):
        return 6 * stopped
    if attacker.keywords & Keyword.INFECT:  # a poison counter is like two life
        room = 2 * (state.match.lethal_poison - player.avatar.count(POISON))
        through = 2 * gets_through(attacker, before)
        return life_loss(room, through) - life_loss(room, through - 2 * stopped)
    damage = fights.incoming(player)
    saved = life_loss(player.life, damage) - life_loss(player.life, damage - stopped)
    if stopped == damage and stopped > 0:
        saved += at_stake(state, player.seat)
    if state.is_commander(attacker):
        room = _commander_room(state, attacker, player)
        through = gets_through(attacker, before)
        saved = max(saved, life_loss(room, through) - life_loss(room, through - stopped))
    return saved


def attackers_of(state: State, player: Player) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.status & Status.ATTACKING != 0
        and not state.are_opponents(state.objects[each.defending_player].owner, player.seat)
    ]
