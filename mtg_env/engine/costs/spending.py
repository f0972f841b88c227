"""Chooses the objects that a cost uses, and sacrifices, discards, exiles or taps them."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.costs import planning
from mtg_env.engine.costs.costs import (
    can_finish,
    can_pay,
    count_of,
    crewing_power,
    may_crew,
    usable_next,
    using,
    worth_now,
    worth_of,
)
from mtg_env.engine.costs.plan_search import usable_in_plan
from mtg_env.engine.costs.spendable import shared_types, spendable
from mtg_env.engine.costs.total_cost import Sources, TotalCost
from mtg_env.engine.events.actions import (
    add_counters,
    remove_counters,
    tap,
)
from mtg_env.engine.events.triggers import emit, emit_action, join_batch
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import (
    Question,
    distinct,
    note_only_picks,
    one_word,
    pick_cards,
    picks_of,
    reveal,
)
from mtg_env.engine.zones.discarding import at_random, discard_for
from mtg_env.engine.zones.moves import move, sacrifice
from mtg_env.language.nodes.costs import ANY_COUNT, CREWING, X_OBJECTS, Spend, Total, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Event, Uses, Zone
from mtg_env.state.decisions import (
    ASK_AGAIN,
    DONE,
    Ask,
    Decision,
    Procedure,
    word_option,
)
from mtg_env.state.limits import LimitError
from mtg_env.state.links import link
from mtg_env.state.objects import GameObject, ids_of, without
from mtg_env.state.state import EVERYONE, State

_ANY_IN_HAND: Final = Filter(zone=Zone.HAND)


def choose_spent(
    state: State, payment: TotalCost, part: i64, by: GameObject
) -> Generator[Decision, None, tuple[int, ...]]:
    spend = payment.cost.spends[part]
    candidates = spendable(state, payment, spend)
    count = count_of(state, payment, spend)
    question = Question(payment.player.seat, Ask.SPEND, by, spend)
    picked: tuple[int, ...] = ()
    if spend.random or _is_from_the_library(spend):
        return picked  # see `use_spent`
    if spend.total == Total.COUNTERS:
        return (yield from _choose_counters(state, payment, part, question))
    if spend.total:
        return (yield from _choose_a_total(state, payment, part, question))
    if spend.count == ANY_COUNT and spend.filter is not None and spend.filter.zone == Zone.HAND:
        hand = ids_of([card for card in payment.player.hand if card.id not in payment.removing])
        wanted = None if spend.filter == _ANY_IN_HAND else spend.filter
        return (
            yield from pick_cards(state, question, hand, count, len(hand), wanted, payment.source)
        )
    if spend.count == ANY_COUNT:
        return (yield from _choose_any_number(state, payment, part, question))
    if spend.verb == Verb.REVEAL and spend.count == X_OBJECTS:
        hand = ids_of(payment.player.hand)
        picked = yield from pick_cards(
            state, question, hand, 0, len(hand), spend.filter, payment.source
        )
        by.choices.x = len(picked)
        return picked
    if spend.alike or _is_in_hand_or_in_play(spend):
        picked = yield from _choose_to_show(state, payment, part, question)
        state.promised = tuple([owed for owed in state.promised if owed is not spend])
        if spend.by_type:
            yield from _choose_a_type(state, spend, picked, by)
    elif any(owed is spend for owed in state.promised):
        hand = ids_of([card for card in payment.player.hand if card.id not in payment.removing])
        picked = yield from pick_cards(
            state, question, hand, count, count, spend.filter, payment.source
        )
        state.promised = tuple([owed for owed in state.promised if owed is not spend])
    elif len(candidates) == count:
        note_only_picks(state, question, candidates)
        return ids_of(candidates)
    elif count > 0 and candidates[0].zone == Zone.HAND:
        picked = yield from pick_cards(state, question, ids_of(candidates), count, count)
    while len(picked) < count:
        usable = usable_next(state, payment, part, len(picked))
        yield question.offer(picks_of(usable, False), count, count, picked)
        picked += (state.answer.subject.id,)
        payment = using(payment, spend, state.answer.subject)
    return picked


def _choose_any_number(
    state: State, payment: TotalCost, part: i64, question: Question
) -> Generator[Decision, None, tuple[int, ...]]:
    spend = payment.cost.spends[part]
    picked: tuple[int, ...] = ()
    while True:
        left = spendable(state, payment, spend)
        usable = usable_next(state, payment, part, len(picked))
        may_stop = len(picked) >= spend.least and can_finish(state, payment, part + 1, 0)
        yield question.offer(
            picks_of(usable, may_stop), spend.least, len(picked) + len(left), picked
        )
        if state.answer is DONE:
            return picked
        picked += (state.answer.subject.id,)
        payment = using(payment, spend, state.answer.subject)


def _choose_counters(
    state: State, payment: TotalCost, part: i64, question: Question
) -> Generator[Decision, None, tuple[int, ...]]:
    """A permanent for each counter that is to be removed."""
    spend = payment.cost.spends[part]
    count = count_of(state, payment, spend)
    holders = [each for each in spendable(state, payment, spend) if worth_of(spend, each) > 0]
    picked: tuple[int, ...] = ()
    held: i64 = 0  # by those picked so far
    while len(picked) < count:
        usable = [
            each
            for each in holders
            if picked.count(each.id) < worth_of(spend, each)
            and (
                each.id in picked
                or can_finish(
                    state, using(payment, spend, each), part, held + worth_of(spend, each)
                )
            )
        ]
        yield question.offer(picks_of(usable, False), count, count, picked)
        holder = state.answer.subject
        if holder.id not in picked:
            payment, held = using(payment, spend, holder), held + worth_of(spend, holder)
        picked += (holder.id,)
    return picked


def _remove_one_each(state: State, spend: Spend, ids: tuple[int, ...], by: GameObject) -> Procedure:
    for holder in state.by_ids(ids):
        kinds = [kind for kind in sorted(holder.counters.by_kind) if spend.counter in ("", kind)]
        if len(kinds) > 1:
            question = Question(holder.controller, Ask.NAME, by, spend, holder)
            kinds = [(yield from one_word(state, question, [word_option(each) for each in kinds]))]
        for kind in kinds:
            remove_counters(state, holder, kind, 1)


def _choose_a_total(
    state: State, payment: TotalCost, part: i64, question: Question
) -> Generator[Decision, None, tuple[int, ...]]:
    """More than are needed may be spent."""
    spend = payment.cost.spends[part]
    picked: tuple[int, ...] = ()
    total: i64 = 0
    needed = count_of(state, payment, spend)
    while True:
        usable = usable_next(state, payment, part, total)
        options = picks_of(usable, total >= needed and len(picked) >= spend.least)
        yield question.offer(options, max(i64(0), needed - total), needed, picked)
        if state.answer is DONE:
            return picked
        picked += (state.answer.subject.id,)
        total += worth_now(state, payment, spend, state.answer.subject)
        payment = using(payment, spend, state.answer.subject)


def _is_from_the_library(spend: Spend) -> bool:
    return spend.filter is not None and spend.filter.zone == Zone.LIBRARY


def _is_in_hand_or_in_play(spend: Spend) -> bool:
    wanted = spend.filter
    return wanted is not None and wanted.zone == Zone.HAND | Zone.BATTLEFIELD


def _choose_to_show(
    state: State, payment: TotalCost, part: i64, question: Question
) -> Generator[Decision, None, tuple[int, ...]]:
    """If a new deal leaves the picks so far with no match, they begin again."""
    spend = payment.cost.spends[part]
    picked: tuple[int, ...] = ()
    while len(picked) < spend.count:
        trial = payment.copy()
        for id in picked:
            trial.reserve(spend, id)
        usable = [
            each
            for each in spendable(state, trial, spend)
            if can_finish(state, using(trial, spend, each), part, len(picked) + 1)
        ]
        if len(usable) == 0:
            if len(picked) == 0:
                raise LimitError("a new deal left a cost unpayable")
            picked = ()
            continue
        options = picks_of(distinct(state, usable), False)
        decision = question.offer(options, spend.count, spend.count, picked)
        decision.renewable = True
        yield decision
        if state.answer is not ASK_AGAIN:
            picked += (state.answer.subject.id,)
            state.note_pick(question.player, state.answer.subject, ids_of(usable))
    for card in state.by_ids(picked):
        reveal(state, card)
    return picked


def _choose_a_type(state: State, spend: Spend, shown: tuple[int, ...], by: GameObject) -> Procedure:
    """Of the types that could have been chosen for these. Nobody acts in between."""
    words = [word_option(each) for each in shared_types(state, shown)]
    question = Question(by.controller, Ask.NAME, by, spend)
    by.choices.chosen = yield from one_word(state, question, words)


def choose_for_plan(
    state: State, payment: TotalCost, by: GameObject, paying_for: GameObject
) -> Generator[Decision, None, TotalCost]:
    """The objects for the activation that was planned last, whose ability is `by`."""
    while (spend := planning.next_spend(payment)) is not None:
        last = payment.plan
        assert last is not None
        found = planning.candidates(state, payment, last.way.permanent, spend)
        usable = usable_in_plan(state, payment, spend, distinct(state, found))
        question = Question(payment.player.seat, Ask.SPEND, by, spend, paying_for)
        decision = question.offer(picks_of(usable, False), spend.count, spend.count, last.spent)
        decision.renewable = True
        yield decision
        if state.answer is not ASK_AGAIN:
            state.note_pick(question.player, state.answer.subject, ids_of(found))
            payment = planning.spending(payment, spend, state.answer.subject)
    return payment


def reveal_mana_in_hand(state: State, payment: TotalCost, check: planning.Check) -> TotalCost:
    """Plans and shows the cards in hand that the cost needs for mana. No others count after."""
    if not state.match.uses & Uses.MANA_FROM_HAND:
        return payment
    planned = planning.with_cards_from_hand(state, payment, check)
    if planned is None:
        payment.sources = Sources.PLANNED
        return payment
    for activation in planned.activations():
        reveal(state, activation.way.permanent)
    return planned


def promise(state: State, payment: TotalCost) -> None:
    """Notes that the cost needs certain kinds of card in hand, for any new deal to leave some."""
    if payment.cost.choice is not None:
        ways = [payment.choosing(each) for each in payment.cost.choice.costs]
        ways = [way for way in ways if can_pay(state, way)] or ways
        known = [
            w for w in ways if not any(_needs_a_kind_of_card(state, w, s) for s in w.cost.spends)
        ]
        payment = (known + ways)[0]
    if len(payment.cost.spends) + len(state.promised) > 0:
        state.promised = tuple(
            [each for each in payment.cost.spends if _needs_a_kind_of_card(state, payment, each)]
        )
        state.promised_by = payment.player.seat


def _needs_a_kind_of_card(state: State, payment: TotalCost, spend: Spend) -> bool:
    wanted = spend.filter
    if _is_in_hand_or_in_play(spend) and not spend.alike:
        found = spendable(state, payment, spend)
        return all(each.zone == Zone.HAND or len(each.abilities.costly_mana) > 0 for each in found)
    if wanted is None or spend.count < 0:
        return False
    return spend.alike or (wanted.zone == Zone.HAND and wanted != _ANY_IN_HAND)


def crew_with(state: State, payment: TotalCost, spend: Spend, by: GameObject) -> Procedure:
    """702.122a. More creatures than are needed may be tapped."""
    vehicle = payment.source
    left = [
        each for each in state.battlefield if may_crew(state, payment.player, spend, vehicle, each)
    ]
    question = Question(payment.player.seat, Ask.CREW if spend.crewing else Ask.SPEND, by, spend)
    crew: list[GameObject] = []
    power: i64 = 0
    while len(left) > 0:
        spare = power - spend.count
        for each in left:
            spare += max(i64(0), crewing_power(state, spend, each))
        usable = [each for each in left if crewing_power(state, spend, each) >= -spare]
        options = picks_of(usable, power >= spend.count)
        if spare == 0 and all(crewing_power(state, spend, each) > 0 for each in left):
            options = options[:1]
        yield question.offer(options, spend.count - power, spend.count, ids_of(crew))
        if state.answer is DONE:
            break
        crew.append(state.answer.subject)
        power += crewing_power(state, spend, state.answer.subject)
        left = without(left, state.answer.subject)
    by.choices.spent = ids_of(crew)
    tap_together(state, crew)
    _note_crew(state, spend, crew, vehicle)


def _note_crew(state: State, spend: Spend, crew: list[GameObject], vehicle: GameObject) -> None:
    for creature in crew:
        if spend.crewing:
            emit(state, Event.CREWS, creature, vehicle)
        elif spend.saddles:
            emit_action(state, "saddle", creature, vehicle)


def tap_together(state: State, permanents: list[GameObject]) -> None:
    waiting = len(state.triggered)
    for permanent in permanents:
        tap(state, permanent)
    join_batch(state, waiting)


def use_spent(
    state: State, payment: TotalCost, spent: list[tuple[int, ...]], by: GameObject
) -> Procedure:
    """What is left to chance is drawn only now, when every choice has been made (601.2h)."""
    spends = payment.cost.spends
    for part in range(len(spends)):
        if spends[part].random:
            left = spendable(state, payment, spends[part])
            spent[part] = ids_of(at_random(state, left, spends[part].count))
            payment.removing += spent[part]
        elif _is_from_the_library(spends[part]):  # a mana ability may have changed its top
            spent[part] = ids_of(payment.player.library[-spends[part].count :])
        by.choices.spent += spent[part]
        if spends[part].verb == Verb.TAP:
            tap_together(state, state.by_ids(spent[part]))
        elif spends[part].total == Total.COUNTERS:
            yield from _remove_one_each(state, spends[part], spent[part], by)
        elif spends[part].verb == Verb.COUNTERS:
            spend, holder = spends[part], state.objects[spent[part][0]]
            if spend.counters < 0:
                remove_counters(state, holder, spend.counter, -spend.counters)
            elif state.is_permanent(holder):
                yield from add_counters(state, holder, spend.counter, spend.counters, False)
    refresh(state)
    for part in range(len(spends)):
        verb = spends[part].verb
        objects = [each for each in state.by_ids(spent[part]) if state.is_present(each)]
        if verb == Verb.DISCARD:
            yield from discard_for(state, objects, by)
        elif verb == Verb.REVEAL:
            for card in objects:
                state.single_out(card)
                if i64(state.known[card.id]) != EVERYONE:
                    reveal(state, card)
        elif verb == Verb.SACRIFICE:
            sacrifice(state, objects)
        elif verb == Verb.EXILE:
            move(state, objects, Zone.EXILE)
            for each in objects if spends[part].linked else []:
                link(state, by, max(i64(0), i64(state.successors[each.id])))
        elif verb == Verb.RETURN:
            move(state, objects, Zone.HAND)
        if spends[part].action == CREWING:
            _note_crew(state, spends[part], objects, payment.source)
        elif len(spends[part].action) > 0:
            emit_action(state, spends[part].action, payment.player.avatar)
