"""Which attacks are legal (508.1c-d), under restrictions, requirements and costs."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.combat.combat_costs import CombatEffects, least_life
from mtg_env.engine.costs.costs import can_pay
from mtg_env.engine.costs.planning import has_planned_source
from mtg_env.engine.costs.spendable import pay_alike
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.language.nodes.changes import CantAttackPlayers, CantBeAttacked, Goaded, MustAttack
from mtg_env.language.nodes.queries import Reference
from mtg_env.language.terms import Keyword, Restriction, Status, Type
from mtg_env.state.battles import defending_seat
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import can_tap, names
from mtg_env.state.state import State

_ATTACKABLE: Final[i64] = Type.PLANESWALKER | Type.BATTLE


def can_attack(state: State, creature: GameObject) -> bool:
    return (
        creature.types & (Type.CREATURE | Type.BATTLE) == Type.CREATURE
        and state.is_active(creature.controller)
        and (can_tap(creature) or _is_excused(state, creature))
        and not creature.status & Status.ATTACKING
        and (
            not creature.keywords & Keyword.DEFENDER
            or creature.restrictions & Restriction.IGNORES_DEFENDER != 0
        )
        and not creature.restrictions & Restriction.CANT_ATTACK
    )


def can_join(state: State, creature: GameObject) -> bool:
    """Whether it can attack, and its controller has yet to finish declaring."""
    return can_attack(state, creature) and creature.controller >= state.priority


def _is_excused(state: State, creature: GameObject) -> bool:
    """From being able to tap."""
    is_eager = creature.restrictions & Restriction.ATTACKS_AS_THOUGH_HASTE != 0
    if is_eager and not creature.status & Status.TAPPED:
        return True
    return len(state.tapped_ahead) > 0 and creature.id in state.tapped_ahead


def needs_company(creature: GameObject) -> bool:
    return creature.restrictions & Restriction.CANT_ATTACK_ALONE != 0


def must_attack(creature: GameObject) -> bool:
    return creature.restrictions & Restriction.MUST_ATTACK != 0


def all_defenders(state: State) -> list[GameObject]:
    found = [player.avatar for player in state.players if _defends(state, player.seat)]
    for each in state.battlefield:
        if each.types & _ATTACKABLE and _defends(state, defending_seat(state, each)):
            found.append(each)
    return found


def _defends(state: State, seat: i64) -> bool:
    is_there = not state.is_out(seat) and state.in_range(state.active, seat)  # 801.3
    return state.are_opponents(seat, state.active) and is_there


def declared_attacks(state: State) -> list[tuple[GameObject, GameObject]]:
    return [(each, state.objects[each.combat_target]) for each in state.by_ids(state.attackers)]


@final
class Attacks:
    """Answers the questions of one decision. Attacks that cost the same share an answer."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.effects = CombatEffects(state)
        self.defenders = all_defenders(state)
        if self.effects.exist:
            self.defenders = [each for each in self.defenders if not self._is_spared(each)]
        self.unlike: list[GameObject] = []  # the first player and planeswalker of each seat
        seen: i64 = 0
        for each in self.defenders:
            if not seen >> _kind_of(state, each) & 1:
                seen |= 1 << _kind_of(state, each)
                self.unlike.append(each)
        self.sources: list[GameObject] = []  # the attackers that differ in the mana they make
        self.payable: dict[tuple[int, int], bool] = {}

    def _is_spared(self, defender: GameObject) -> bool:
        for effect in self.effects.on(defender) if defender.types & _ATTACKABLE else []:
            if any(isinstance(change, CantBeAttacked) for change in effect.changes):
                return True
        return False

    def are_limited(self) -> bool:
        """Whether there is any effect but a tax on attacking the active player."""
        own = [each.avatar.id for each in self.state.team_of(self.state.active)]
        return len(self.effects.by_filter) > 0 or any(id not in own for id in self.effects.by_id)

    def can_attack_any(self, attacker: GameObject) -> bool:
        return len(self._open(attacker, self.unlike)) > 0

    def open_defenders(self, attacker: GameObject) -> list[GameObject]:
        """What it can attack in some legal completion of the declaration."""
        return self._open(attacker, self.defenders)

    def _open(self, attacker: GameObject, defenders: list[GameObject]) -> list[GameObject]:
        found = [each for each in defenders if self._is_allowed(attacker, each, NOTHING, NOTHING)]
        if self.is_bound(attacker):
            found = self._most_obedient(attacker, found)
        if len(self.state.attackers) == 0 and needs_company(attacker):
            return [each for each in found if self._has_company(attacker, each)]
        return found

    def is_bound(self, creature: GameObject) -> bool:
        """Whether to attack could obey a requirement."""
        if must_attack(creature):
            return True
        for each in self.defenders if self.effects.exist else []:
            is_open = self._demands(creature, each) > 0 and not self._is_forbidden(creature, each)
            if is_open and self.effects.is_free(creature, each):
                return True
        return False

    def _demands(self, attacker: GameObject, defender: GameObject) -> int:
        """How many requirements name that defender."""
        state, count = self.state, 0
        for effect in self.effects.on(attacker):
            for change in effect.changes:
                if isinstance(change, MustAttack):
                    count += names(state, change.defender, defender, state.objects[effect.by])
        return count

    def _count_bound(self, creatures: list[GameObject]) -> i64:
        return len([each for each in creatures if self.is_bound(each)])

    def _most_obedient(self, attacker: GameObject, defenders: list[GameObject]) -> list[GameObject]:
        """Those that obey as many requirements as can be obeyed without paying (701.15b)."""
        goading: set[int] = set()
        for effect in self.effects.on(attacker):
            if any(isinstance(change, Goaded) for change in effect.changes):
                goading.add(self.state.objects[effect.by].controller)
        obeyed = [
            self._demands(attacker, e) + (len(goading - {e.owner}) if e.types & Type.PLAYER else 0)
            for e in defenders
        ]
        if not any(obeyed):
            return defenders
        most = 0
        for place in range(len(defenders)):
            if self.effects.is_free(attacker, defenders[place]):
                most = max(most, obeyed[place])
        return [defenders[place] for place in range(len(defenders)) if obeyed[place] >= most]

    def _has_company(self, attacker: GameObject, defender: GameObject) -> bool:
        for other in self.state.battlefield:
            for each in (
                self.unlike if other is not attacker and can_join(self.state, other) else []
            ):
                if self._is_allowed(other, each, attacker, defender):
                    return True
        return False

    def _is_forbidden(self, attacker: GameObject, defender: GameObject) -> bool:
        state = self.state
        defending = state.players[defending_seat(state, defender)].avatar
        for effect in self.effects.on(attacker):
            for change in effect.changes:
                if (
                    isinstance(change, CantAttackPlayers)
                    and _covers(change, defender)
                    and names(state, change.players, defending, state.objects[effect.by])
                ):
                    return True
        return False

    def _is_allowed(
        self, attacker: GameObject, defender: GameObject, other: GameObject, its: GameObject
    ) -> bool:
        """Together with those declared, and with any `other` attacker of `its` own defender."""
        if self._is_forbidden(attacker, defender):
            return False
        if not self.state.in_force.taxes_combat:
            return True
        key = (self._price_key(attacker, defender), self._price_key(other, its))
        if key not in self.payable:
            before = declared_attacks(self.state) + ([] if other is NOTHING else [(other, its)])
            self.payable[key] = self._can_pay(before, attacker, defender)
        return self.payable[key]

    def _price_key(self, attacker: GameObject, defender: GameObject) -> int:
        """The same for attacks that cost the same, and that keep the same mana from paying."""
        if attacker is NOTHING:
            return -1
        source = 0
        if has_planned_source(self.state, self.state.players[attacker.controller]):
            source = attacker.id
        elif len(attacker.abilities.mana) > 0 and not attacker.keywords & Keyword.VIGILANCE:
            nothing = self.effects.cost(attacker.controller, [])
            for each in self.sources:
                is_as_bound = self._will_be_tapped(each) == self._will_be_tapped(attacker)
                if is_as_bound and pay_alike(self.state, nothing, each, attacker):
                    source = each.id
                    break
            if source == 0:
                self.sources.append(attacker)
                source = attacker.id
        rest: int = source << 16 | attacker.controller << 8 | _kind_of(self.state, defender)
        return int(self.effects.tax_on(attacker, True)) << 32 | rest

    def _can_pay(
        self,
        before: list[tuple[GameObject, GameObject]],
        attacker: GameObject,
        defender: GameObject,
    ) -> bool:
        state, seat = self.state, attacker.controller
        payment: TotalCost = self.effects.cost(seat, [*before, (attacker, defender)])
        if payment.is_free():
            return True
        if state.match.has_teams:
            payment.reserved = least_life(state, self.effects.cost(seat ^ 1, before))
        may_plan = has_planned_source(state, payment.player)
        sources = [each for each in state.battlefield if may_plan or len(each.abilities.mana) > 0]
        payment.tapping += tuple([each.id for each in sources if self._will_be_tapped(each)])
        return can_pay(state, payment)

    def _will_be_tapped(self, creature: GameObject) -> bool:
        """One that has yet to be declared, and must be, will not be there to make mana."""
        is_bound = self.is_bound(creature) and can_attack(self.state, creature)
        return is_bound and not creature.keywords & Keyword.VIGILANCE and self._is_free(creature)

    def _is_free(self, attacker: GameObject) -> bool:
        for each in self.unlike:
            if self.effects.is_free(attacker, each) and not self._is_forbidden(attacker, each):
                return True
        return False

    def obey_enough(self) -> bool:
        """As many requirements as could be obeyed without paying a cost (508.1d)."""
        state = self.state
        declared = state.by_ids(state.attackers)
        idle = [
            each for each in state.battlefield if can_attack(state, each) and self._is_free(each)
        ]
        if len(declared) > 0 and any(
            self.is_bound(e) and e.controller == state.priority for e in idle
        ):
            return False  # whatever has been paid for, it could attack as well
        free = [each for each in declared if self._is_free(each)] + idle
        if len(free) == 1 and needs_company(free[0]):
            return True
        planned = declared + [each for each in free if each.controller > state.priority]
        if len(planned) == 1 and needs_company(planned[0]):
            planned = declared
        return self._count_bound(planned) >= self._count_bound(free)

    def may_need_mana(self) -> bool:
        """Whether the player has declared nothing yet, and some attack of theirs has a cost."""
        state = self.state
        own = [each for each in state.battlefield if each.controller == state.priority]
        if any(each.status & Status.ATTACKING != 0 for each in own):
            return False
        able = [each for each in own if can_attack(state, each)]
        return any(not self.effects.is_free(one, other) for one in able for other in self.unlike)


def _covers(change: CantAttackPlayers, defender: GameObject) -> bool:
    """One that says "you" leaves out battles. One about the defending player does not."""
    if defender.types & Type.PLAYER:
        return True
    is_theirs = defender.types & Type.PLANESWALKER != 0
    return change.planeswalkers and (is_theirs or not isinstance(change.players, Reference))


def _kind_of(state: State, defender: GameObject) -> i64:
    """No rule tells apart the planeswalkers of one player, or the battles that they protect."""
    kind = 3 * defending_seat(state, defender)
    if defender.types & Type.PLAYER:
        return kind
    return kind + 1 if defender.types & Type.PLANESWALKER else kind + 2
