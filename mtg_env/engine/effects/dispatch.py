"""Follows the instructions of a spell or ability (608.2c): the dispatcher, and control flow."""

from __future__ import annotations

from dataclasses import replace

from mypy_extensions import i64

from mtg_env.engine.casting import casting, retargeting
from mtg_env.engine.casting.permissions import uses_x
from mtg_env.engine.costs.costs import can_pay, total_cost
from mtg_env.engine.costs.paying import pay
from mtg_env.engine.costs.spending import promise
from mtg_env.engine.effects import (
    card_effects,
    counter_effects,
    lasting_effects,
    permanent_effects,
    player_effects,
)
from mtg_env.engine.effects.naming import choose_word
from mtg_env.engine.effects.subjects import permanents, players, remember
from mtg_env.engine.events import actions
from mtg_env.engine.layers import turning
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, agrees, note_unasked
from mtg_env.engine.zones.commanders import has_commander_in, return_commanders
from mtg_env.engine.zones.entering import is_any_due_back, return_from_exile
from mtg_env.engine.zones.moves import shuffle
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import (
    AddCounters,
    AddMana,
    AnotherCounter,
    Apply,
    As,
    Attach,
    Cast,
    ChangeTarget,
    ChangeText,
    Choose,
    ChooseAtRandom,
    ChooseSource,
    CopyCards,
    CopyForEach,
    CopySpell,
    Counter,
    CreateCopies,
    CreateEmblem,
    CreateTokens,
    DealDamage,
    DealTogether,
    Delay,
    Destroy,
    Discard,
    DiscardThese,
    Distribute,
    Draw,
    Edict,
    ExchangeControl,
    ExchangeLife,
    ExtraCombat,
    Fight,
    FlipCoins,
    GainLife,
    If,
    Keep,
    LoseGame,
    LoseLife,
    May,
    MayPay,
    Mention,
    Move,
    MoveCounters,
    Name,
    NewTargets,
    OneOf,
    PayAnyEnergy,
    Proliferate,
    PutOntoBattlefield,
    RemoveCounters,
    RemoveUpTo,
    Restart,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Sequence,
    Shuffle,
    SkipTurn,
    Tap,
    TransferCounters,
    Transform,
    TurnFaceDown,
    TurnFaceUp,
    Unattach,
    Untap,
)
from mtg_env.language.terms import HIDDEN_ZONES, Special, Zone
from mtg_env.state.decisions import FINISHED, NO, Act, Ask, Option, Procedure
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.queries import has_rule, how_many, is_true, select
from mtg_env.state.state import State


def perform(state: State, effect: Effect, by: GameObject) -> Procedure:
    refresh(state)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        return _after(return_from_exile(state), state, effect, by)
    if len(state.commanders_to_return) > 0 and has_commander_in(state, HIDDEN_ZONES):
        return _after(return_commanders(state, HIDDEN_ZONES, by), state, effect, by)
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
        return counter_effects.add_counters(state, effect, by)
    if isinstance(effect, DealDamage):
        return permanent_effects.deal_damage(state, (effect,), by)
    if isinstance(effect, Fight):
        return permanent_effects.fight(state, effect, by)
    if isinstance(effect, Edict):
        return permanent_effects.edict(state, effect, by)
    if isinstance(effect, PayAnyEnergy):
        return counter_effects.pay_any_energy(state, effect, by)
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
    if isinstance(effect, As):
        return _as_each(state, effect, by)
    if isinstance(effect, Name):
        return _name(state, effect, by)
    if isinstance(effect, Cast):
        return casting.cast_now(state, effect, by, perform)
    if isinstance(effect, DealTogether):
        return permanent_effects.deal_damage(state, effect.parts, by)
    if isinstance(effect, CreateCopies):
        return permanent_effects.create_copies(state, effect, by)
    if isinstance(effect, ChangeText):
        return permanent_effects.reword(state, effect, by)
    if isinstance(effect, ChooseSource):
        return permanent_effects.choose_source(state, effect, by)
    if isinstance(effect, Proliferate):
        return counter_effects.proliferate(state, effect, by)
    if isinstance(effect, AnotherCounter):
        return counter_effects.another_counter(state, effect, by)
    if isinstance(effect, RemoveUpTo):
        return counter_effects.remove_up_to(state, effect, by)
    if isinstance(effect, MoveCounters):
        return counter_effects.move_counters(state, effect, by)
    if isinstance(effect, CopySpell):
        return retargeting.copy_spell(state, effect, by)
    if isinstance(effect, NewTargets):
        return retargeting.new_targets(state, effect, by)
    if isinstance(effect, ChangeTarget):
        return retargeting.change_target(state, effect, by)
    if isinstance(effect, DiscardThese):
        return card_effects.discard_these(state, effect, by)
    if isinstance(effect, TransferCounters):
        return counter_effects.transfer_counters(state, effect, by)
    if isinstance(effect, CopyForEach):
        return retargeting.copy_for_each(state, effect, by)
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
        counter_effects.remove_counters(state, effect, by)
    elif isinstance(effect, CreateEmblem):
        permanent_effects.create_emblem(state, effect, by)
    elif isinstance(effect, Mention):
        named = select(state, effect.what, by)
        remember(by, named, len(named))
    elif isinstance(effect, GainLife):
        player_effects.gain_life(state, effect, by)
    elif isinstance(effect, LoseLife):
        player_effects.lose_life(state, effect, by)
    elif isinstance(effect, Keep):
        by.choices.piles += tuple(
            [(int(effect.pile), id) for id in ids_of(select(state, effect.what, by))]
        )
    elif isinstance(effect, ChooseAtRandom):
        card_effects.choose_at_random(state, effect, by)
    elif isinstance(effect, CopyCards):
        card_effects.copy_cards(state, effect, by)
    elif isinstance(effect, Unattach):
        permanent_effects.unattach(state, effect, by)
    elif isinstance(effect, ExchangeControl):
        lasting_effects.exchange_control(state, effect, by)
    elif isinstance(effect, ExchangeLife):
        player_effects.exchange_life(state, effect, by)
    elif isinstance(effect, FlipCoins):
        player_effects.flip_coins(state, effect, by)
    elif isinstance(effect, LoseGame):
        player_effects.lose_game(state, effect, by)
    elif isinstance(effect, ExtraCombat):
        player_effects.add_combat(state, effect)
    elif isinstance(effect, Restart):
        player_effects.restart(state, effect, by)
    elif isinstance(effect, SkipTurn):
        player_effects.skip_turn(state, effect, by)
    elif isinstance(effect, TurnFaceUp):
        for permanent in permanents(state, effect.what, by):
            turning.turn_face_up(state, permanent)
    elif isinstance(effect, TurnFaceDown):
        for permanent in permanents(state, effect.what, by):
            turning.turn_face_down(state, permanent)
    elif isinstance(effect, Transform):
        turning.transform(state, permanents(state, effect.what, by), by)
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


def _after(first: Procedure, state: State, effect: Effect, by: GameObject) -> Procedure:
    yield from first
    yield from perform(state, effect, by)


def _as_each(state: State, effect: As, by: GameObject) -> Procedure:
    for player in players(state, effect.who, by):
        yield from perform(state, effect.effect, lasting_effects.acting_for(state, by, player.seat))


def _name(state: State, effect: Name, by: GameObject) -> Procedure:
    question = Question(by.controller, Ask.NAME, by, effect)
    chosen = yield from choose_word(state, question, effect.naming, [effect.but], effect.filter)
    by.choices.chosen = chosen


def _in_order(state: State, sequence: Sequence, by: GameObject) -> Procedure:
    for effect in sequence.effects:
        if not state.over:
            yield from perform(state, effect, by)


def _may(state: State, effect: May, by: GameObject) -> Procedure:
    chosen = False
    if is_true(state, effect.possible, by) and not _is_forbidden_draw(state, effect.then, by):
        for player in players(state, effect.who, by):
            if not chosen:
                chosen = yield from agrees(state, Question(player.seat, Ask.MAY, by, effect))
    elif state.match.stop_always:
        for player in players(state, effect.who, by):
            note_unasked(state, Question(player.seat, Ask.MAY, by, effect).offer([NO]))
    yield from _perform_if_any(state, effect.then if chosen else effect.otherwise, by)


def _is_forbidden_draw(state: State, effect: Effect, by: GameObject) -> bool:
    """121.3: nobody may choose a draw that is forbidden, though an empty library is no bar."""
    if not state.in_force.special & Special.CANT_DRAW:
        return False
    first = effect.effects[0] if isinstance(effect, Sequence) else effect
    if not isinstance(first, Draw):
        return False
    drawing = players(state, first.who, by)
    return any(has_rule(state, Special.CANT_DRAW, player.avatar) for player in drawing)


def _may_pay(state: State, effect: MayPay, by: GameObject) -> Procedure:
    paid = False
    for player in players(state, effect.who, by):
        payment = total_cost(state, player, _cost_now(state, effect, by), state.objects[by.source])
        if effect.generic is not None:
            payment.generic += how_many(state, effect.generic, by)
        if not paid and can_pay(state, payment):
            promise(state, payment)
            paid = yield from agrees(state, Question(player.seat, Ask.MAY_PAY, by, effect))
            if paid and uses_x(effect.cost):
                payment = yield from casting.choose_x(state, payment, by)
            if paid:
                yield from pay(state, payment, by, perform)
            state.promised = ()
        elif not paid and state.match.stop_always:
            note_unasked(state, Question(player.seat, Ask.MAY_PAY, by, effect).offer([NO]))
    yield from _perform_if_any(state, effect.then if paid else effect.otherwise, by)


def _cost_now(state: State, effect: MayPay, by: GameObject) -> Cost:
    if effect.energy is None:
        return effect.cost
    return replace(effect.cost, energy=effect.cost.energy + how_many(state, effect.energy, by))


def _one_of(state: State, effect: OneOf, by: GameObject) -> Procedure:
    effects = effect.effects
    options = [
        Option(Act.MODE, NOTHING, effects[place], place + 1) for place in range(len(effects))
    ]
    yield Question(by.controller, Ask.ONE_OF, by, effect).offer(options)
    yield from perform(state, effects[state.answer.number - 1], by)


def _search(state: State, effect: Search, by: GameObject) -> Procedure:
    zones = yield from card_effects.choose_search_zones(state, effect, by)
    owner = card_effects.searched_player(state, effect, by)
    if not zones or owner is None:
        remember(by, [], 0)
        return
    yield from card_effects.find(state, effect, owner, zones, by)
    found = by.choices.them
    knowing = [i64(state.known[id]) for id in found]
    yield from perform(state, effect.then, by)
    for place in range(len(found)):
        # Those who saw a card know where it went, even if its library was shuffled first.
        moved = i64(state.successors[found[place]])
        if moved > 0 and state.objects[moved].zone & HIDDEN_ZONES:
            state.show(state.objects[moved], knowing[place])
    if effect.shuffle and zones & Zone.LIBRARY:
        shuffle(state, owner)
