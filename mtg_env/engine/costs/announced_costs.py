"""The choices that shape a cost as it is announced: which one, what lowers it, and X (601.2b)."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.costs.cost_changes import most_taken_off_by_x
from mtg_env.engine.costs.costs import LEAST_MANA_VALUE, can_pay, worth_of
from mtg_env.engine.costs.planning import Check
from mtg_env.engine.costs.spendable import spendable
from mtg_env.engine.costs.spending import promise
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.questions import Question, pick_cards, reveal
from mtg_env.language.nodes.costs import Cost, Spend
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import ASK_AGAIN, Act, Ask, Decision, Option
from mtg_env.state.limits import MAX_MANA, LimitError
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.state import EVERYONE, State

_FEW_XS: Final = 4


def has_choices(cost: Cost) -> bool:
    return cost.choice is not None or (len(cost.spends) > 0 and _lowering_cards(cost) is not None)


def _lowering_cards(cost: Cost) -> Spend | None:
    for spend in cost.spends:
        if spend.less and spend.filter is not None and spend.filter.zone == Zone.HAND:
            return spend
    return None


def announce_cost(
    state: State, payment: TotalCost, by: GameObject, check: Check
) -> Generator[Decision, None, TotalCost]:
    """Settles all that hidden cards decide, so that no later question depends on them."""
    while (choice := payment.cost.choice) is not None:
        options = [
            Option(Act.MODE, NOTHING, cost, place + 1)
            for place, cost in enumerate(choice.costs)
            if check(state, payment.choosing(cost))
        ]
        if len(options) == 0:
            raise LimitError("a new deal left a cost unpayable")
        options.sort(key=_effort)
        decision = Question(payment.player.seat, Ask.WHICH_COST, by, choice).offer(options)
        decision.renewable = True
        yield decision
        if state.answer is not ASK_AGAIN:
            payment = payment.choosing(choice.costs[state.answer.number - 1])
            promise(state, payment)
    spend = _lowering_cards(payment.cost)
    if spend is not None:
        payment = yield from _announce_cards(state, payment, spend, by, check)
    return payment


def _effort(option: Option) -> tuple[int, int]:
    """Plain mana is offered first."""
    assert isinstance(option.node, Cost)
    return len(option.node.spends), option.node.life


def _announce_cards(
    state: State, payment: TotalCost, spend: Spend, by: GameObject, check: Check
) -> Generator[Decision, None, TotalCost]:
    """They are revealed now, and stay in the hand until the cost is paid."""
    rest = payment.copy()
    rest.cost = replace(rest.cost, spends=tuple([s for s in rest.cost.spends if s is not spend]))
    hand = ids_of([card for card in payment.player.hand if card.id not in payment.removing])
    trial = rest.copy()
    fewest: i64 = 0
    while fewest < len(hand) and not check(state, trial):
        trial.generic -= spend.less
        fewest += 1
    state.promised, state.promised_by = (replace(spend, count=fewest),), payment.player.seat
    question = Question(payment.player.seat, Ask.SPEND, by, spend)
    picked = yield from pick_cards(state, question, hand, fewest, len(hand), spend.filter, by)
    for card in state.by_ids(picked):
        if i64(state.known[card.id]) != EVERYONE:
            reveal(state, card)
    rest.removing += picked
    rest.exiling = picked
    rest.generic -= spend.less * len(picked)
    promise(state, rest)
    return rest


def payable_xs(state: State, payment: TotalCost) -> list[int]:
    """With no X in the cost, 0 or none. A discount or mana for large spells can leave gaps."""
    if not payment.cost.has_x():
        return [0] if can_pay(state, payment) else []
    values: list[int] = []
    x = last = payment.cost.least_x
    gap = most_taken_off_by_x(state, payment)
    for spend in payment.cost.spends:
        if spend.exact:
            gap += sum([worth_of(spend, each) for each in spendable(state, payment, spend)])
    if gap == 0:
        if payment.may_be_restricted and payment.cost.mana.xs and payment.spell is not NOTHING:
            x = last = max(x, i64(LEAST_MANA_VALUE))
            small = range(payment.cost.least_x, x)
            values = [each for each in small if can_pay(state, payment.with_x(each))]
        x = _some_way_up(state, payment, x)
        values.extend(range(last, x))
        last = x
    elif payment.may_be_restricted:
        gap += LEAST_MANA_VALUE
    while x <= last + gap:
        if can_pay(state, payment.with_x(x)):
            values.append(x)
            last = x + 1
        x += 1
        if x > MAX_MANA + 1:
            raise LimitError(f"X could be more than {MAX_MANA}")
    return values


def _some_way_up(state: State, payment: TotalCost, least: i64) -> i64:
    """An X below which all from `least` can be paid, found by halving. A few are left to count."""
    low, step = least, i64(_FEW_XS)
    while low + step <= MAX_MANA and can_pay(state, payment.with_x(low + step - 1)):
        low += step
        step *= 2
    while step > _FEW_XS:
        step //= 2
        if low + step <= MAX_MANA and can_pay(state, payment.with_x(low + step - 1)):
            low += step
    return low
