"""Which creatures the heuristic agent attacks with, and whom."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.combat import (
    able_to_block,
    attack_gain,
    force,
    gets_through,
    opposing_sides,
    self_harm,
)
from mtg_agents.heuristic.designations import at_stake
from mtg_agents.heuristic.worth import WIN, life_loss
from mtg_env.engine.combat.block_rules import can_block
from mtg_env.engine.combat.combat_costs import cost_to_attack
from mtg_env.engine.costs.costs import can_pay
from mtg_env.language.terms import LOYALTY, Event, Keyword, Restriction, Status, Type
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.objects import GameObject, without
from mtg_env.state.players import Player
from mtg_env.state.queries import can_tap
from mtg_env.state.state import State

_MARGIN: Final = 2  # life kept in hand against the attack that comes back


@final
class _Front:
    """One opposing side, against the attackers sent there and all that could still join them."""

    def __init__(self, state: State, victim: Player, reserves: list[GameObject]) -> None:
        self.victim = victim
        self.blockers = able_to_block(state, victim.seat)
        self.sent = [
            each
            for each in state.by_ids(state.attackers)
            if not state.are_opponents(state.objects[each.defending_player].owner, victim.seat)
        ]
        self.army = self.sent + reserves
        damage = _total_force(self.army)
        if 2 * damage >= victim.life:  # otherwise the blocks cannot matter here
            damage = _unstoppable(state, self.army, self.blockers)
        self.can_fall: bool = damage >= victim.life
        outnumbered = len(self.army) > 2 * len(self.blockers)
        self.is_swarmed: bool = 2 * damage >= victim.life and outnumbered
        self.prize: i64 = at_stake(state, victim.seat)  # for getting through, if it has yet to
        if self.prize and (
            _unstoppable(state, self.sent, self.blockers) > 0
            or _unstoppable(state, self.army, self.blockers) == 0
        ):
            self.prize = 0


def choose_attacker(state: State, decision: Decision) -> i64:
    seat, options = decision.player, decision.options
    picks = [state.objects[option.subject.id] for option in options if option.act == Act.PICK]
    if len(picks) == 0:
        return 0
    may_stop = options[0].act == Act.DONE
    first: i64 = 1 if may_stop else 0  # the creatures follow "done", and mana abilities them
    reserves = picks + _reserves(state, seat + 1) if state.match.has_teams else picks
    fronts = _fronts(state, seat, reserves)
    life = state.players[seat].life
    for front in fronts:
        if front.can_fall and _harm(state, front.army) < life:
            return first + (len(picks) - 1 if len(fronts) == 1 else _strongest(picks))
    best: i64 = 0
    most: i64 = 0 if may_stop else -WIN
    for place in range(len(picks)):
        attacker = picks[place]
        if attacker.restrictions & Restriction.CANT_ATTACK_ALONE and len(state.attackers) == 0:
            continue
        gain: i64 = -3 * WIN
        for front in fronts:
            if len(fronts) == 1 or _can_afford(state, [*front.sent, attacker], front.victim):
                gain = max(gain, _gain_at(state, attacker, front))
        harm = self_harm(state, attacker, Event.ATTACKS)
        if harm:  # its life has to last against every one of them
            gain -= len(fronts) * life_loss(
                life - _harm(state, state.by_ids(state.attackers)), harm
            )
        if gain > most and _can_spare(state, attacker, fronts):
            best = first + place
            most = gain
    return best


def choose_defender(state: State, decision: Decision) -> i64:
    """On the best front, a planeswalker until enough is aimed at it, unless the player may die."""
    attacker = state.objects[decision.about.id]
    defenders = [state.objects[option.subject.id] for option in decision.options]
    victim = _cheapest_of_team(state, attacker, _best_victim(state, attacker, defenders))
    army_force: i64 = 0
    for each in state.battlefield:
        if each.types & Type.CREATURE and state.is_active(each.controller):
            army_force += force(each)
    best: i64 = -1
    for place in range(len(defenders)):
        defender = defenders[place]
        if state.are_opponents(defender.controller, victim.seat):
            continue
        if best < 0 or defender.id == victim.avatar.id:
            best = place
        if defender.types & Type.PLANESWALKER and army_force < victim.life:
            aimed: i64 = 0
            for each in state.by_ids(state.attackers):
                if each.combat_target == defender.id:
                    aimed += force(each)
            if aimed < defender.count(LOYALTY):
                return place
    return max(best, i64(0))


def _best_victim(state: State, attacker: GameObject, defenders: list[GameObject]) -> Player:
    """A side that can be finished, or else the one where the attacker gains most."""
    best = state.players[defenders[0].controller]
    if len(opposing_sides(state, attacker.controller)) == 1:
        return best
    most: i64 = -3 * WIN
    for front in _fronts(state, attacker.controller, _reserves(state, attacker.controller)):
        if front.victim.seat in [each.controller for each in defenders]:
            if front.can_fall:
                return front.victim
            gain = _gain_at(state, attacker, front)
            if gain > most:
                best = front.victim
                most = gain
    return best


def _fronts(state: State, seat: i64, reserves: list[GameObject]) -> list[_Front]:
    """The weakest first. Those that the attack so far will finish are left out, unless all are."""
    fronts = [_Front(state, victim, reserves) for victim in opposing_sides(state, seat)]
    if len(fronts) == 1:
        return fronts
    standing: list[_Front] = []
    for front in fronts:
        if _unstoppable(state, front.sent, front.blockers) < front.victim.life:
            if not _can_afford(state, front.army, front.victim):
                front.can_fall = False
                front.is_swarmed = False
            standing.append(front)
    return standing if len(standing) > 0 else fronts


def _gain_at(state: State, attacker: GameObject, front: _Front) -> i64:
    gain = attack_gain(state, attacker, front.blockers, front.victim)
    if front.prize and attacker.power > 0:
        gain += front.prize
    if front.is_swarmed and gain <= 0 and attacker.power > 0:
        gain = 1
    if state.in_force.limits_combat:
        gain -= _toll(state, attacker, _cheapest_of_team(state, attacker, front.victim))
    return gain


def _reserves(state: State, seat: i64) -> list[GameObject]:
    """The creatures that could still attack, of the active players from `seat` on."""
    return [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE != 0
        and each.controller >= seat
        and state.is_active(each.controller)
        and can_tap(each)
        and not each.status & Status.ATTACKING
        and not each.keywords & Keyword.DEFENDER
        and not each.restrictions & Restriction.CANT_ATTACK
    ]


def _strongest(creatures: list[GameObject]) -> i64:
    best: i64 = 0
    for place in range(len(creatures)):
        if force(creatures[place]) > force(creatures[best]):
            best = place
    return best


def _raiders(state: State, player: Player) -> list[GameObject]:
    """What a player's side could attack with on its next turn."""
    return [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE != 0
        and not state.are_opponents(player.seat, each.controller)
        and not each.keywords & Keyword.DEFENDER
        and not each.restrictions & (Restriction.CANT_ATTACK | Restriction.DOESNT_UNTAP)
    ]


def _can_spare(state: State, attacker: GameObject, fronts: list[_Front]) -> bool:
    """Whether its side survives each other side without it. To fear all at once is never to act."""
    if attacker.keywords & Keyword.VIGILANCE:
        return True
    bearable = state.players[attacker.controller].life - _MARGIN - 1
    for front in fronts:
        raiders = _raiders(state, front.victim)
        if _total_force(raiders) <= bearable:
            continue
        home = [
            each
            for each in able_to_block(state, attacker.controller)
            if each.keywords & Keyword.VIGILANCE != 0 or not each.status & Status.ATTACKING
        ]
        damage = _unstoppable(state, raiders, without(home, attacker))
        if damage > bearable and damage > _unstoppable(state, raiders, home):
            return False
    return True


def _harm(state: State, army: list[GameObject]) -> i64:
    total: i64 = 0
    for attacker in army:
        total += self_harm(state, attacker, Event.ATTACKS)
    return total


def _total_force(creatures: list[GameObject]) -> i64:
    total: i64 = 0
    for creature in creatures:
        total += force(creature)
    return total


def _unstoppable(state: State, attackers: list[GameObject], blockers: list[GameObject]) -> i64:
    """The damage that is left when each blocker stops the most that it can."""
    unblocked = attackers.copy()
    damage = _total_force(attackers)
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


def _can_afford(state: State, army: list[GameObject], victim: Player) -> bool:
    if not state.in_force.taxes_combat:
        return True
    attacks = [(each, victim.avatar) for each in army]
    return can_pay(state, cost_to_attack(state, state.active, attacks))


def _cheapest_of_team(state: State, attacker: GameObject, victim: Player) -> Player:
    """Teammates share their life, so the one to attack is one who asks no price for it."""
    if state.match.has_teams and state.in_force.taxes_combat:
        for player in state.team_of(victim.seat):
            if cost_to_attack(state, attacker.controller, [(attacker, player.avatar)]).is_free():
                return player
    return victim


def _toll(state: State, attacker: GameObject, victim: Player) -> i64:
    """What one more attacker costs in life, if no Phyrexian symbol can be paid with mana."""
    each: i64 = 2 * len(
        cost_to_attack(state, attacker.controller, [(attacker, victim.avatar)]).cost.mana.or_life
    )
    life = state.players[attacker.controller].life - each * len(state.attackers)
    return life_loss(life, each)
