"""Instructions that look at, choose and move cards."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine import moves
from mtg_env.engine.entering import Arrival, card_arrival, commit, enter, prepare
from mtg_env.engine.questions import (
    Question,
    note_only_picks,
    order_cards,
    pick,
    pick_cards,
    reveal,
)
from mtg_env.engine.subjects import movable, players, present, remember
from mtg_env.language.effects import (
    Choose,
    Counter,
    Discard,
    Distribute,
    Draw,
    Move,
    PutOntoBattlefield,
    Reveal,
    Scry,
    Search,
)
from mtg_env.language.queries import Among, Filter
from mtg_env.language.terms import HIDDEN_ZONES, PERMANENT_TYPES, Status, Zone
from mtg_env.state.decisions import FINISHED, NO, Act, Ask, Decision, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import everything, fits, fitting, how_many, top_cards
from mtg_env.state.state import State

_ANYTHING: Final = Filter()


def draw(state: State, effect: Draw, by: GameObject) -> None:
    count = how_many(state, effect.count, by)
    drawn: i64 = 0
    for player in players(state, effect.who, by):
        for _ in range(count):
            if not moves.draw(state, player):
                break
            drawn += 1
    by.play.this_way = drawn


def discard(state: State, effect: Discard, by: GameObject) -> Procedure:
    count = how_many(state, effect.count, by)
    chosen: tuple[int, ...] = ()
    for player in players(state, effect.who, by):
        ids = yield from choose_discards(state, player, count, by)
        chosen += ids
    remember(by, moves.discard(state, state.by_ids(chosen)), len(chosen))


def choose_discards(
    state: State, player: Player, count: i64, by: GameObject
) -> Generator[Decision, None, tuple[int, ...]]:
    ids = ids_of(player.hand)
    question = Question(player.seat, Ask.DISCARD, by)
    if len(ids) > count:
        ids = yield from pick_cards(state, question, ids, count, count)
    else:
        note_only_picks(state, question, player.hand)
    return ids


def scry(state: State, effect: Scry, by: GameObject) -> Procedure:
    """The cards picked go to the bottom, each under the last; then the rest are ordered."""
    player = state.players[by.controller]
    seen = ids_of(top_cards(player.library, how_many(state, effect.count, by)))
    if len(seen) == 0:
        return
    for card in state.by_ids(seen):
        state.show(card, 1 << player.seat)
    question = Question(player.seat, Ask.SCRY, by, effect)
    bottom = yield from pick_cards(state, question, seen, 0, len(seen))
    kept = tuple([id for id in seen if id not in bottom])
    top = yield from order_cards(state, Question(player.seat, Ask.ORDER_CARDS, by, effect), kept)
    moves.rearrange(state, player, top, bottom)
    state.record(Happened.SCRIED, player.seat, by.face, len(bottom))


def choose_search_zones(
    state: State, effect: Search, by: GameObject
) -> Generator[Decision, None, int]:
    """0 for no search."""
    if not effect.optional:
        return effect.zones
    options = [NO]
    zones = effect.zones
    while zones:
        options.append(Option(Act.ZONES, NOTHING, None, zones))
        zones = (zones - 1) & effect.zones
    yield Question(by.controller, Ask.SEARCH_ZONES, by, effect).offer(options)
    return state.answer.number


def find(state: State, effect: Search, zones: i64, by: GameObject) -> Procedure:
    """701.23. A player need not find a described card in a hidden zone, but must elsewhere."""
    player = state.players[by.controller]
    cards = player.graveyard.copy() if zones & Zone.GRAVEYARD else []
    wanted = _description(effect.filter)
    low = effect.count
    if wanted is not None:
        low = min(low, len(fitting(state, wanted, cards, by)))
    if zones & Zone.HAND:
        cards.extend(player.hand)
    if zones & Zone.LIBRARY:
        cards.extend(player.library)
    question = Question(player.seat, Ask.SEARCH, by, effect)
    ids = yield from pick_cards(state, question, ids_of(cards), low, effect.count, wanted, by)
    if effect.reveal and wanted is None:
        for card in state.by_ids(ids):
            reveal(state, card)
    remember(by, state.by_ids(ids), len(ids))


def _description(wanted: Filter) -> Filter | None:
    """The filter, if it says anything about a card but where it is."""
    if wanted.types or wanted.any_type or len(wanted.name) + len(wanted.subtypes) > 0:
        return wanted
    return None if replace(wanted, zone=0, whose=0) == _ANYTHING else wanted


def choose(state: State, effect: Choose, by: GameObject) -> Procedure:
    among = effect.among
    wanted: Filter | None = None
    if isinstance(among, Filter) and among.zone & HIDDEN_ZONES:
        wanted = _description(among)
        objects = everything(state, Filter(zone=among.zone, whose=among.whose), by)
    elif isinstance(among, Among):
        wanted = _description(among.filter)
        objects = present(state, among.of, by, ~Zone.NOWHERE)
    else:
        objects = present(state, among, by, ~Zone.NOWHERE)
    ids = ids_of(objects)
    hidden = any(each.zone & HIDDEN_ZONES for each in objects)
    if not hidden:
        objects = present(state, among, by, ~Zone.NOWHERE)
    chosen: tuple[int, ...] = ()
    for player in players(state, effect.who, by):
        question = Question(player.seat, Ask.CHOOSE, by, effect)
        if hidden:
            for card in state.by_ids(ids):
                state.show(card, 1 << player.seat)
            more = yield from pick_cards(state, question, ids, effect.low, effect.high, wanted, by)
        else:
            picked = yield from pick(state, question, objects, effect.low, effect.high)
            more = ids_of(picked)
        chosen += tuple([id for id in more if id not in chosen])
    remember(by, state.by_ids(chosen), len(chosen))


def show(state: State, effect: Reveal, by: GameObject) -> None:
    cards = movable(state, effect.what, by)
    for card in cards:
        if effect.private:
            state.show(card, 1 << by.controller)
        else:
            reveal(state, card)
    remember(by, cards, len(cards))


def move(state: State, effect: Move, by: GameObject) -> Procedure:
    objects = movable(state, effect.what, by)
    if effect.zone == Zone.LIBRARY:
        return _put_in_libraries(state, ids_of(objects), effect, by)
    remember(by, moves.move(state, objects, effect.zone), len(objects))
    return FINISHED


def _put_in_libraries(
    state: State, ids: tuple[int, ...], effect: Move, by: GameObject
) -> Procedure:
    """Each owner orders their own cards, unseen (401.4)."""
    ordered: tuple[int, ...] = ()
    for player in state.in_turn_order():
        own = [each for each in state.by_ids(ids) if each.owner == player.seat]
        cards = [each for each in own if not each.status & Status.TOKEN]
        if len(cards) > 1:
            for card in cards:
                state.show(card, 1 << player.seat)
        question = Question(player.seat, Ask.ORDER_CARDS, by, effect)
        in_order = yield from order_cards(state, question, ids_of(cards))
        ordered += in_order + ids_of([each for each in own if each.status & Status.TOKEN])
    arrived = moves.move(state, state.by_ids(ordered), Zone.LIBRARY, effect.bottom)
    for player in state.players:
        own = [each for each in arrived if each.owner == player.seat]
        if len(own) > 1:
            moves.lose_track(state, own, player)
    remember(by, arrived, len(ids))


def put_onto_battlefield(state: State, effect: PutOntoBattlefield, by: GameObject) -> Procedure:
    arrivals: list[Arrival] = []
    for card in movable(state, effect.what, by):
        if card.zone != Zone.BATTLEFIELD and card.types & PERMANENT_TYPES:  # 304.4
            arrival = card_arrival(state, card, card.owner if effect.owners else by.controller)
            if effect.tapped:
                arrival.permanent.status |= Status.TAPPED
            if len(effect.counter) > 0:
                arrival.add_counters(effect.counter, 1)
            arrivals.append(arrival)
    yield from enter(state, arrivals)
    remember_arrivals(state, arrivals, by)


def remember_arrivals(state: State, arrivals: list[Arrival], by: GameObject) -> None:
    entered = [each.permanent for each in arrivals if state.is_permanent(each.permanent)]
    remember(by, entered, len(entered))


def distribute(state: State, effect: Distribute, by: GameObject) -> Procedure:
    arrivals: list[Arrival] = []
    others: list[int] = []
    for card in movable(state, effect.what, by):
        if fits(state, effect.filter, card, by):
            arrivals.append(card_arrival(state, card, by.controller))
        else:
            others.append(card.id)
    yield from prepare(state, arrivals)
    moves.move(state, state.by_ids(tuple(others)), effect.zone)
    commit(state, arrivals)
    remember_arrivals(state, arrivals, by)


def counter(state: State, effect: Counter, by: GameObject) -> None:
    countered = present(state, effect.what, by, Zone.STACK)
    for each in countered:
        state.record(Happened.COUNTERED, each.controller, each.face)
    remember(by, moves.move(state, countered, Zone.GRAVEYARD), len(countered))
