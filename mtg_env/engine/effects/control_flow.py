"""Instructions that hold others, or that keep track of objects and words for them."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import Final

from mtg_env.engine.casting import casting
from mtg_env.engine.casting.announcing import uses_x
from mtg_env.engine.costs.costs import can_pay, total_cost
from mtg_env.engine.costs.paying import pay
from mtg_env.engine.costs.produced import may_spend
from mtg_env.engine.costs.spending import promise, reveal_mana_in_hand
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.costs.unplanned_mana import make_mana_to_pay
from mtg_env.engine.effects import (
    lasting_effects,
)
from mtg_env.engine.effects.naming import choose_word
from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import players, remember, true_controller
from mtg_env.engine.effects.token_effects import create_for_each
from mtg_env.engine.questions import Question, agrees, agrees_while, note_unasked, one_word
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import Cost, Verb
from mtg_env.language.nodes.effects import (
    As,
    CreateTokens,
    Draw,
    If,
    Keep,
    May,
    MayPay,
    Mention,
    Name,
    OneOf,
    Search,
    Sequence,
)
from mtg_env.language.terms import TYPE_WORDS, Naming, Special, Uses
from mtg_env.state.decisions import FINISHED, NO, Act, Ask, Decision, Option, Procedure, word_option
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.prohibitions import is_spared_sacrifice, searchable
from mtg_env.state.queries import has_rule, how_many, is_true, select
from mtg_env.state.state import State


def _perform_if_any(state: State, effect: Effect | None, by: GameObject) -> Procedure:
    return FINISHED if effect is None else perform(state, effect, by)


def as_each(state: State, effect: As, by: GameObject) -> Procedure:
    acting, each = players(state, effect.who, by), effect.effect
    if len(acting) > 1 and isinstance(each, CreateTokens) and each.against is None:
        agents = [lasting_effects.acting_for(state, by, player.seat) for player in acting]
        yield from create_for_each(state, each, agents, by)
        return
    for player in acting:
        yield from perform(state, effect.effect, lasting_effects.acting_for(state, by, player.seat))


def name_a_word(state: State, effect: Name, by: GameObject) -> Procedure:
    question = Question(by.controller, Ask.NAME, by, effect)
    if effect.naming == Naming.WORD:
        words = [word_option(word) for word in effect.words]
        by.choices.chosen = yield from one_word(state, question, words)
        return
    but = (
        [each for each in TYPE_WORDS if each not in effect.words] if effect.words else [effect.but]
    )
    chosen = yield from choose_word(state, question, effect.naming, but, effect.filter)
    by.choices.chosen = chosen


def in_order(state: State, sequence: Sequence, by: GameObject) -> Procedure:
    for effect in sequence.effects:
        if not state.over:
            yield from perform(state, effect, by)


def may(state: State, effect: May, by: GameObject) -> Procedure:
    chosen = False
    is_forbidden = _is_forbidden_draw(state, effect.then, by) or _is_forbidden_search(
        state, effect, by
    )
    if is_true(state, effect.possible, by) and not is_forbidden:
        for player in players(state, effect.who, by):
            if not chosen:
                chosen = yield from agrees(state, Question(player.seat, Ask.MAY, by, effect))
    elif state.match.stop_always:
        for player in players(state, effect.who, by):
            note_unasked(state, Question(player.seat, Ask.MAY, by, effect).offer([NO]))
    yield from _perform_if_any(state, effect.then if chosen else effect.otherwise, by)


def _is_forbidden_search(state: State, effect: May, by: GameObject) -> bool:
    """Nobody may choose what is impossible (608.2d)."""
    first = effect.then.effect if isinstance(effect.then, As) else effect.then
    first = first.effects[0] if isinstance(first, Sequence) else first
    if not isinstance(first, Search):
        return False
    for player in players(state, effect.who, by):
        is_own = first.of is None and player.seat == true_controller(by)
        if searchable(state, first.zones, player.seat, is_own):
            return False
    return True


def _is_forbidden_draw(state: State, effect: Effect, by: GameObject) -> bool:
    """121.3: nobody may choose a draw that is forbidden, though an empty library is no bar."""
    if not state.in_force.special & Special.CANT_DRAW:
        return False
    first = effect.effects[0] if isinstance(effect, Sequence) else effect
    if not isinstance(first, Draw):
        return False
    drawing = players(state, first.who, by)
    return any(has_rule(state, Special.CANT_DRAW, player.avatar) for player in drawing)


def may_pay(state: State, effect: MayPay, by: GameObject) -> Procedure:
    paid = False
    for player in players(state, effect.who, by):
        if is_spared_sacrifice(state, player.seat, true_controller(by)) and any(
            spend.verb == Verb.SACRIFICE for spend in effect.cost.spends
        ):
            continue
        payment = total_cost(
            state, player, _cost_now(state, effect, by), state.objects[by.source], by=by
        )
        if effect.paid_with is not None:
            payment.add_way(effect.paid_with)
        if effect.generic is not None:
            payment.generic += how_many(state, effect.generic, by)
        if not paid:
            yield from make_mana_to_pay(state, payment, by, effect)
        is_secret = effect.cost.is_secret()
        if not paid and (is_secret or can_pay(state, payment)):
            if not is_secret:
                promise(state, payment)
            paid = effect.mandatory and _is_floating(state, payment)
            if not paid:
                paid = yield from _agrees_to_pay(state, payment, effect, by)
            if paid and is_secret:
                promise(state, payment)
            if paid:
                payment = reveal_mana_in_hand(state, payment, can_pay)
            if paid and uses_x(effect.cost):
                payment = yield from casting.choose_x(state, payment, by)
            if paid:
                yield from pay(state, payment, by)
            state.promised = ()
        elif not paid and state.match.stop_always:
            note_unasked(state, Question(player.seat, Ask.MAY_PAY, by, effect).offer([NO]))
    yield from _perform_if_any(state, effect.then if paid else effect.otherwise, by)


def _is_floating(state: State, payment: TotalCost) -> bool:
    pool = payment.player.pool
    units = [int(mana.mask) for mana in pool if may_spend(state, mana, payment.purpose)]
    return payment.short(units) == 0


def _agrees_to_pay(
    state: State, payment: TotalCost, effect: MayPay, by: GameObject
) -> Generator[Decision, None, bool]:
    """A new deal can take away the cards in hand that would have made the mana."""
    question = Question(payment.player.seat, Ask.MAY_PAY, by, effect)
    if state.match.uses & Uses.MANA_FROM_HAND or effect.cost.is_secret():
        return agrees_while(state, question, partial(can_pay, state, payment))
    return agrees(state, question)


def _cost_now(state: State, effect: MayPay, by: GameObject) -> Cost:
    if effect.energy is None:
        return effect.cost
    return replace(effect.cost, energy=effect.cost.energy + how_many(state, effect.energy, by))


def one_of(state: State, effect: OneOf, by: GameObject) -> Procedure:
    effects = effect.effects
    options = [
        Option(Act.MODE, NOTHING, effects[place], place + 1) for place in range(len(effects))
    ]
    choosers = (
        [state.players[by.controller]] if effect.who is None else players(state, effect.who, by)
    )
    for chooser in choosers:
        yield Question(chooser.seat, Ask.ONE_OF, by, effect).offer(options)
        yield from perform(state, effects[state.answer.number - 1], by)


def branch(state: State, effect: If, by: GameObject) -> Procedure:
    holds = is_true(state, effect.condition, by)
    return _perform_if_any(state, effect.then if holds else effect.otherwise, by)


def mention(state: State, effect: Mention, by: GameObject) -> None:
    named = select(state, effect.what, by)
    remember(by, named, len(named))


def keep(state: State, effect: Keep, by: GameObject) -> None:
    kept = ids_of(select(state, effect.what, by))
    entries = [(int(effect.pile), id) for id in kept]
    if effect.anew:
        by.choices.piles = tuple([each for each in by.choices.piles if each[0] != effect.pile])
    by.choices.piles += tuple([each for each in entries if each not in by.choices.piles])


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Sequence: in_order,
    If: branch,
    May: may,
    MayPay: may_pay,
    OneOf: one_of,
    As: as_each,
    Name: name_a_word,
    Mention: mention,
    Keep: keep,
}
