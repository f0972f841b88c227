"""Follows the instructions of a spell or ability (608.2c): the dispatcher, and control flow."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine import actions, card_effects, lasting_effects, permanent_effects
from mtg_env.engine.costs import can_pay
from mtg_env.engine.layers import refresh
from mtg_env.engine.mana import Bill
from mtg_env.engine.moves import shuffle
from mtg_env.engine.paying import pay
from mtg_env.engine.questions import Question, agrees, note_unasked
from mtg_env.engine.subjects import permanents, players, remember
from mtg_env.language.abilities import Effect
from mtg_env.language.effects import (
    AddCounters,
    AddMana,
    Apply,
    Attach,
    Choose,
    Counter,
    CreateEmblem,
    CreateTokens,
    DealDamage,
    Delay,
    Destroy,
    Discard,
    Distribute,
    Draw,
    Edict,
    Fight,
    GainLife,
    If,
    LoseLife,
    May,
    MayPay,
    Mention,
    Move,
    OneOf,
    PayAnyEnergy,
    PutOntoBattlefield,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Sequence,
    Shuffle,
    Tap,
    Untap,
)
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import FINISHED, NO, Act, Ask, Option, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import how_many, is_true, select
from mtg_env.state.state import State


def perform(state: State, effect: Effect, by: GameObject) -> Procedure:
    refresh(state)
    if isinstance(effect, Sequence):
        return _in_order(state, effect, by)
    if isinstance(effect, If):
        holds = is_true(state, effect.condition, by)
        return _perform_if_any(state, effect.then if holds else effect.otherwise, by)
    if isinstance(effect, May):
        return _may(state, effect, by)
    if isinstance(effect, MayPay):
        return _may_pay(state, effect, by)
    if isinstance(effect, OneOf):
        return _one_of(state, effect, by)
    if isinstance(effect, Search):
        return _search(state, effect, by)
    if isinstance(effect, AddCounters):
        return permanent_effects.add_counters(state, effect, by)
    if isinstance(effect, DealDamage):
        return permanent_effects.deal_damage(state, effect, by)
    if isinstance(effect, Fight):
        return permanent_effects.fight(state, effect, by)
    if isinstance(effect, Edict):
        return permanent_effects.edict(state, effect, by)
    if isinstance(effect, PayAnyEnergy):
        return permanent_effects.pay_any_energy(state, effect, by)
    if isinstance(effect, CreateTokens):
        return permanent_effects.create_tokens(state, effect, by)
    if isinstance(effect, AddMana):
        return permanent_effects.add_mana(state, effect, by)
    if isinstance(effect, Discard):
        return card_effects.discard(state, effect, by)
    if isinstance(effect, Scry):
        return card_effects.scry(state, effect, by)
    if isinstance(effect, Choose):
        return card_effects.choose(state, effect, by)
    if isinstance(effect, Move):
        return card_effects.move(state, effect, by)
    if isinstance(effect, PutOntoBattlefield):
        return card_effects.put_onto_battlefield(state, effect, by)
    if isinstance(effect, Distribute):
        return card_effects.distribute(state, effect, by)
    _perform_without_asking(state, effect, by)
    return FINISHED


def _perform_without_asking(state: State, effect: Effect, by: GameObject) -> None:
    if isinstance(effect, Apply):
        lasting_effects.apply(state, effect, by)
    elif isinstance(effect, Delay):
        lasting_effects.delay(state, effect, by)
    elif isinstance(effect, Draw):
        card_effects.draw(state, effect, by)
    elif isinstance(effect, Reveal):
        card_effects.show(state, effect, by)
    elif isinstance(effect, Counter):
        card_effects.counter(state, effect, by)
    elif isinstance(effect, Destroy):
        permanent_effects.destroy(state, effect, by)
    elif isinstance(effect, Sacrifice):
        permanent_effects.sacrifice(state, effect, by)
    elif isinstance(effect, Attach):
        permanent_effects.attach(state, effect, by)
    elif isinstance(effect, RemoveCounters):
        permanent_effects.remove_counters(state, effect, by)
    elif isinstance(effect, CreateEmblem):
        permanent_effects.create_emblem(state, effect, by)
    elif isinstance(effect, Mention):
        named = select(state, effect.what, by)
        remember(by, named, len(named))
    elif isinstance(effect, GainLife):
        amount = how_many(state, effect.amount, by)
        for player in players(state, effect.who, by):
            actions.gain_life(player, amount)
    elif isinstance(effect, LoseLife):
        amount = how_many(state, effect.amount, by)
        for player in players(state, effect.who, by):
            actions.lose_life(player, amount)
    elif isinstance(effect, Shuffle):
        for player in players(state, effect.who, by):
            shuffle(state, player)
    elif isinstance(effect, Tap):
        for permanent in permanents(state, effect.what, by):
            actions.tap(state, permanent)
    else:
        assert isinstance(effect, Untap), effect
        for permanent in permanents(state, effect.what, by):
            actions.untap(state, permanent)


def _perform_if_any(state: State, effect: Effect | None, by: GameObject) -> Procedure:
    return FINISHED if effect is None else perform(state, effect, by)


def _in_order(state: State, sequence: Sequence, by: GameObject) -> Procedure:
    for effect in sequence.effects:
        yield from perform(state, effect, by)


def _may(state: State, effect: May, by: GameObject) -> Procedure:
    chosen = False
    if is_true(state, effect.possible, by):
        for player in players(state, effect.who, by):
            if not chosen:
                chosen = yield from agrees(state, Question(player.seat, Ask.MAY, by, effect))
    elif state.match.stop_always:
        for player in players(state, effect.who, by):
            note_unasked(state, Question(player.seat, Ask.MAY, by, effect).offer([NO]))
    yield from _perform_if_any(state, effect.then if chosen else effect.otherwise, by)


def _may_pay(state: State, effect: MayPay, by: GameObject) -> Procedure:
    paid = False
    for player in players(state, effect.who, by):
        bill = Bill(player, effect.cost, state.objects[by.source], NOTHING)
        if not paid and can_pay(state, bill):
            paid = yield from agrees(state, Question(player.seat, Ask.MAY_PAY, by, effect))
            if paid:
                yield from pay(state, bill, by, perform)
        elif not paid and state.match.stop_always:
            note_unasked(state, Question(player.seat, Ask.MAY_PAY, by, effect).offer([NO]))
    yield from _perform_if_any(state, effect.then if paid else effect.otherwise, by)


def _one_of(state: State, effect: OneOf, by: GameObject) -> Procedure:
    effects = effect.effects
    options = [
        Option(Act.MODE, NOTHING, effects[place], place + 1) for place in range(len(effects))
    ]
    yield Question(by.controller, Ask.ONE_OF, by, effect).offer(options)
    yield from perform(state, effects[state.answer.number - 1], by)


def _search(state: State, effect: Search, by: GameObject) -> Procedure:
    zones = yield from card_effects.choose_search_zones(state, effect, by)
    if not zones:
        remember(by, [], 0)
        return
    yield from card_effects.find(state, effect, zones, by)
    found = by.play.them
    knowing = [i64(state.known[id]) for id in found]
    yield from perform(state, effect.then, by)
    for place in range(len(found)):
        # Those who saw a card know where it went, even if its library was shuffled first.
        moved = i64(state.successors[found[place]])
        if moved > 0:
            state.show(state.objects[moved], knowing[place])
    if effect.shuffle and zones & Zone.LIBRARY:
        shuffle(state, state.players[by.controller])
