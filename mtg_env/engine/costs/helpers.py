"""Asks which objects help to pay for a spell or ability, as with convoke, and uses them."""

from __future__ import annotations

from collections.abc import Generator

from mtg_env.engine.costs.paid_with import able_to_help, left_to_pay
from mtg_env.engine.costs.spendable import spendable
from mtg_env.engine.costs.spending import tap_together
from mtg_env.engine.costs.spent_colors import minds_colors
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.questions import Question, bits_of, picks_of
from mtg_env.engine.zones.moves import move
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.terms import Color, Zone
from mtg_env.state.decisions import DONE, Act, Ask, Decision, Option
from mtg_env.state.limits import LimitError
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.state import State


def choose_helpers(
    state: State, payment: TotalCost, way: PaidWith, picked: list[GameObject], by: GameObject
) -> Generator[Decision, None, TotalCost]:
    """Adds them to `picked`, and gives the cost that is left for mana (702.51b)."""
    question = Question(payment.player.seat, Ask.SPEND, by, way.spend)
    left = spendable(state, payment, way.spend)
    while True:
        rest = left_to_pay(state, payment, way, picked, [])
        usable = able_to_help(state, payment, way, picked, left)
        options = picks_of(usable, rest is not None)
        if len(options) == 0:
            raise LimitError("a cost became unpayable as it was paid")
        yield question.offer(options, 0, payment.total(), ids_of(picked))
        if rest is not None and state.answer is DONE:
            if way.colored:
                rest = yield from _choose_symbols(state, payment, way, picked, by)
            return rest
        picked.append(state.answer.subject)
        left = without(left, state.answer.subject)


def _choose_symbols(
    state: State, payment: TotalCost, way: PaidWith, picked: list[GameObject], by: GameObject
) -> Generator[Decision, None, TotalCost]:
    """Which colour each pays, where that leaves another cost. Colourless stands for generic mana.

    To pay that in place of a colour is of use only if the colours that are spent matter.
    """
    helpers = picked.copy()
    is_minded = minds_colors(state, payment.spell)
    unasked: list[int] = []  # the colours of those that had no choice, since the last question
    for place, helper in enumerate(picked):
        if helper.colors in unasked:
            continue
        unasked.append(helper.colors)
        options: list[Option] = []
        costs: list[list[int]] = []
        for color in bits_of(helper.colors) + [0] * is_minded:
            helpers[place] = _of_one_color(helper, color)
            rest = left_to_pay(state, payment, way, helpers, [])
            is_paid = color == 0 or any(pip & color != 0 for pip in payment.printed_pips())
            if rest is not None and is_paid and sorted(rest.pips) not in costs:
                costs.append(sorted(rest.pips))
                options.append(Option(Act.MANA, NOTHING, None, color or Color.COLORLESS))
        helpers[place] = helper
        if len(options) > 1:
            yield Question(payment.player.seat, Ask.MANA_TYPE, by, way, helper).offer(options)
            helpers[place] = _of_one_color(helper, state.answer.number & helper.colors)
            unasked = []
    rest = left_to_pay(state, payment, way, helpers, [])
    assert rest is not None
    return rest


def _of_one_color(helper: GameObject, color: int) -> GameObject:
    twin = helper.copy()
    twin.colors = color
    return twin


def use_helpers(state: State, way: PaidWith, helpers: list[GameObject]) -> None:
    if way.spend.verb == Verb.TAP:
        tap_together(state, helpers)
    else:
        move(state, helpers, Zone.EXILE)
