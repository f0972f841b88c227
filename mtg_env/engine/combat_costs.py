"""The costs of attacking and blocking (508.1h, 509.1d)."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs import new_bill
from mtg_env.engine.effects import perform
from mtg_env.engine.mana import Bill
from mtg_env.engine.paying import pay
from mtg_env.engine.triggers import ability_object
from mtg_env.language.changes import AttackTax, CombatTax
from mtg_env.language.costs import FREE
from mtg_env.language.terms import Keyword
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects, how_many
from mtg_env.state.state import State


def tax_on(state: State, creature: GameObject) -> i64:
    """The generic mana that it costs to attack or block with a creature."""
    total: i64 = 0
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, CombatTax) and affects(state, effect, creature):
                total += how_many(state, change.amount, state.objects[effect.by])
    return total


def bill_to_attack(state: State, attacks: list[tuple[GameObject, GameObject]]) -> Bill:
    """Attackers are tapped before the cost is paid, so only those with vigilance make mana."""
    bill = new_bill(state, state.players[state.active], FREE, NOTHING)
    for attacker, defender in attacks:
        bill.generic += tax_on(state, attacker)
        if not attacker.keywords & Keyword.VIGILANCE:
            bill.tapping += (attacker.id,)
        defending = state.players[defender.controller].avatar
        for effect in state.in_force.rules:
            for change in effect.changes:
                if (
                    isinstance(change, AttackTax)
                    and affects(state, effect, defending)
                    and (change.planeswalkers or defender is defending)
                ):
                    bill = bill.with_cost(change.cost)
    return bill


def bill_to_block(state: State, seat: i64, blockers: list[GameObject]) -> Bill:
    bill = new_bill(state, state.players[seat], FREE, NOTHING)
    for blocker in blockers:
        bill.generic += tax_on(state, blocker)
    return bill


def pay_for_combat(state: State, bill: Bill) -> Procedure:
    if bill.total() == 0 and bill.is_settled():
        return FINISHED
    state.changed = True
    return pay(state, bill, ability_object(state, bill.player.avatar, None), perform)
