"""Which creatures the heuristic agent attacks with, and whom."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.combat import able_to_block, attack_gain, opposing_sides, self_harm
from mtg_agents.heuristic.designations import at_stake
from mtg_agents.heuristic.evasion import Evasion
from mtg_agents.heuristic.fights import force, is_wide, strongest_first, total_force
from mtg_agents.heuristic.unstoppable import Defence, unstoppable
from mtg_agents.heuristic.worth import WIN, life_loss
from mtg_env.engine.combat.combat_costs import cost_to_attack
from mtg_env.engine.costs.costs import can_pay
from mtg_env.language.terms import DEFENSE, LOYALTY, Event, Keyword, Restriction, Status, Type
from mtg_env.state.battles import defending_seat
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import can_tap
from mtg_env.state.state import State

_MARGIN: Final = 2  # life kept in hand against the attack that comes back


@final
class _Front:
    """One opposing side, against the attackers sent there and all that could still join them."""

    def __init__(self, state: State, victim: Player, reserves: list[GameObject]) -> None:
        self.victim = victim
        self.evasion = evasion = Evasion(state)
        self.blockers = able_to_block(state, victim.seat)
        self.sent = [
            each
            for each in state.by_ids(state.attackers)
            if not state.are_opponents(state.objects[each.defending_player].owner, victim.seat)
        ]
        self.army = self.sent + reserves
        damage = total_force(self.army)
        if 2 * damage >= victim.life:  # otherwise the blocks cannot matter here
            damage = unstoppable(evasion, self.army, self.blockers)
        self.can_fall: bool = damage >= victim.life
        outnumbered = len(self.army) > 2 * len(self.blockers)
        self.is_swarmed: bool = 2 * damage >= victim.life and outnumbered
        self.prize: i64 = at_stake(state, victim.seat)  # for getting through, if it has yet to
        if self.prize and (
            unstoppable(evasion, self.sent, self.blockers) > 0
            or unstoppable(evasion, self.army, self.blockers) == 0
        ):
            self.prize = 0
        self._to_try: list[GameObject] | None = None
        self._home: Defence | None = None
        self._is_harmless = False  # whether its whole army is known to do no harm

    def to_try(self) -> list[GameObject]:
        """The blockers, in a list for `attack_gain` to rearrange."""
        if self._to_try is None:
            self._to_try = self.blockers.copy()
        return self._to_try

    def can_spare(self, state: State, attacker: GameObject) -> bool:
        """Whether the attacker's side survives this one's next attack without it."""
        if self._is_harmless:
            return True
        bearable = state.players[attacker.controller].life - _MARGIN - 1
        if self._home is None:
            raiders = _raiders(state, self.victim)
            if total_force(raiders) <= bearable:
                self._is_harmless = True
                return True
            home = [
                each
                for each in able_to_block(state, attacker.controller)
                if each.keywords & Keyword.VIGILANCE != 0 or not each.status & Status.ATTACKING
            ]
            self._home = Defence(self.evasion, raiders, home)
        damage = self._home.damage_without(attacker)
        return damage <= bearable or damage <= self._home.damage()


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
    best = NOTHING
    most: i64 = 0 if may_stop else -WIN
    are_many = is_wide(len(picks) + len(state.attackers), _most_blockers(fronts))
    suffered: i64 = -1
    for attacker in strongest_first(picks) if are_many else picks:
        if attacker.restrictions & Restriction.CANT_ATTACK_ALONE and len(state.attackers) == 0:
            continue
        if are_many and not _can_spare(state, attacker, fronts):
            continue
        price: i64 = 0
        harm = self_harm(state, attacker, Event.ATTACKS)
        if harm:  # its life has to last against every one of them
            suffered = _harm(state, state.by_ids(state.attackers)) if suffered < 0 else suffered
            price = len(fronts) * life_loss(life - suffered, harm)
        gain: i64 = -3 * WIN
        for front in fronts:
            there = _gain_at(state, attacker, front, most + price)
            if there > max(gain, most + price) and (
                len(fronts) == 1 or _can_afford(state, [*front.sent, attacker], front.victim)
            ):
                gain = there
        if gain - price > most and (are_many or _can_spare(state, attacker, fronts)):
            best = attacker
            most = gain - price
    return 0 if best is NOTHING else first + picks.index(best)


def _most_blockers(fronts: list[_Front]) -> i64:
    most: i64 = 0
    for front in fronts:
        most = max(most, len(front.blockers))
    return most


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
        if state.are_opponents(defending_seat(state, defender), victim.seat):
            continue
        if best < 0 or defender.id == victim.avatar.id:
            best = place
        is_own_siege = defender.types & Type.BATTLE != 0 and state.is_active(defender.controller)
        if (is_own_siege or defender.types & Type.PLANESWALKER != 0) and army_force < victim.life:
            aimed: i64 = 0
            for each in state.by_ids(state.attackers):
                if each.combat_target == defender.id:
                    aimed += force(each)
            if aimed < defender.count(DEFENSE if is_own_siege else LOYALTY):
                return place
    return max(best, i64(0))


def _best_victim(state: State, attacker: GameObject, defenders: list[GameObject]) -> Player:
    """A side that can be finished, or else the one where the attacker gains most."""
    best = state.players[defending_seat(state, defenders[0])]
    if len(opposing_sides(state, attacker.controller)) == 1:
        return best
    most: i64 = -3 * WIN
    for front in _fronts(state, attacker.controller, _reserves(state, attacker.controller)):
        if front.victim.seat in [each.controller for each in defenders]:
            if front.can_fall:
                return front.victim
            gain = _gain_at(state, attacker, front, most)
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
        if unstoppable(front.evasion, front.sent, front.blockers) < front.victim.life:
            if not _can_afford(state, front.army, front.victim):
                front.can_fall = False
                front.is_swarmed = False
            standing.append(front)
    return standing if len(standing) > 0 else fronts


def _gain_at(state: State, attacker: GameObject, front: _Front, floor: i64) -> i64:
    """It is exact only above `floor`."""
    gain = attack_gain(front.evasion, attacker, front.to_try(), front.victim, floor - front.prize)
    if front.prize and attacker.power > 0:
        gain += front.prize
    if front.is_swarmed and gain <= 0 and attacker.power > 0:
        gain = 1
    if gain > floor and state.in_force.taxes_combat:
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
    if not attacker.keywords & Keyword.VIGILANCE:
        for front in fronts:
            if not front.can_spare(state, attacker):
                return False
    return True


def _harm(state: State, army: list[GameObject]) -> i64:
    total: i64 = 0
    for attacker in army:
        total += self_harm(state, attacker, Event.ATTACKS)
    return total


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
