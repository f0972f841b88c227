"""Playing lands (305), casting spells (601) and activating abilities (602): whether, and how."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs import can_pay, cost_change
from mtg_env.engine.effects import perform
from mtg_env.engine.entering import card_arrival, enter
from mtg_env.engine.layers import refresh
from mtg_env.engine.mana import Bill
from mtg_env.engine.moves import take_out
from mtg_env.engine.paying import pay
from mtg_env.engine.questions import Question, agrees, number, reveal
from mtg_env.engine.targeting import choose_modes, choose_targets
from mtg_env.engine.triggers import ability_object, emit_cast
from mtg_env.language.abilities import Activated, AlternativeCost
from mtg_env.language.costs import Cost
from mtg_env.language.terms import LOYALTY, Status, Zone
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.limits import MAX_MANA, LimitError
from mtg_env.state.objects import NOTHING, GameObject, Play
from mtg_env.state.players import Player
from mtg_env.state.state import State


def play_land(state: State, player: Player, card: GameObject) -> Procedure:
    player.lands_played += 1
    state.record(Happened.PLAYED, player.seat, card.card)
    return enter(state, [card_arrival(state, card, player.seat)])


def has_a_cost(card: GameObject, alternative: AlternativeCost | None) -> bool:
    """A card with no mana cost cannot be cast for it (118.6)."""
    return alternative is not None or len(card.face.cost.text) > 0


def bill_for(
    state: State, player: Player, spell: GameObject, alternative: AlternativeCost | None
) -> Bill:
    """The cost of a spell, before its optional costs and X."""
    cost = spell.face.casting_cost
    if alternative is not None:
        cost = alternative.cost
        for additional in spell.face.additional:
            if len(additional.keyword) == 0:
                cost += additional.cost
    bill = Bill(player, cost, spell, spell)
    bill.generic += cost_change(state, spell)
    return bill


def _with_cost(bill: Bill, more: Cost) -> Bill:
    larger = Bill(bill.player, bill.cost + more, bill.source, bill.spell)
    larger.generic = bill.generic + more.mana.generic
    return larger


def put_on_stack(state: State, subject: GameObject, happened: i64) -> None:
    subject.serial = state.next_serial()
    state.stack.append(subject)
    state.record(happened, subject.controller, subject.face)


def cast(
    state: State, player: Player, card: GameObject, alternative: AlternativeCost | None
) -> Procedure:
    bill = bill_for(state, player, card, alternative)
    spell = state.make(card.card, card.owner, Zone.STACK)
    spell.controller = player.seat
    spell.play = Play(alternative)
    bill.source = bill.spell = spell
    take_out(state, card, spell)
    put_on_stack(state, spell, Happened.CAST)
    if alternative is not None:
        spell.play.paid = (alternative.keyword,)
    script = spell.face.script
    if script is not None:
        yield from choose_modes(state, script, spell)
    for additional in spell.face.additional:
        if len(additional.keyword) > 0 and can_pay(state, _with_cost(bill, additional.cost)):
            question = Question(player.seat, Ask.OPTIONAL_COST, spell, additional)
            wanted = yield from agrees(state, question)
            if wanted:
                bill = _with_cost(bill, additional.cost)
                spell.play.paid += (additional.keyword,)
    if bill.cost.mana.xs:
        yield from _choose_x(state, bill, spell)
    if script is not None:
        yield from choose_targets(state, spell)
    yield from pay(state, bill, spell, perform)
    refresh(state)
    emit_cast(state, spell)


def activate(state: State, player: Player, source: GameObject, node: Activated) -> Procedure:
    ability = ability_object(state, source, node)
    reveal(state, source)  # 602.2a
    state.single_out(source)
    if node.cost.counter == LOYALTY:
        source.status |= Status.LOYALTY_USED
    put_on_stack(state, ability, Happened.ACTIVATED)
    bill = Bill(player, node.cost, source, NOTHING)
    yield from choose_modes(state, node.script, ability)
    if node.cost.mana.xs:
        yield from _choose_x(state, bill, ability)
    yield from choose_targets(state, ability)
    yield from pay(state, bill, ability, perform)


def _choose_x(state: State, bill: Bill, by: GameObject) -> Procedure:
    xs = bill.cost.mana.xs
    larger = bill.copy()
    larger.generic += xs
    most: i64 = 0
    while can_pay(state, larger):
        most += 1
        larger.generic += xs
        if most > MAX_MANA:
            raise LimitError(f"X could be more than {MAX_MANA}")
    by.play.x = yield from number(state, Question(bill.player.seat, Ask.X, by), 0, most)
    bill.generic += xs * by.play.x
