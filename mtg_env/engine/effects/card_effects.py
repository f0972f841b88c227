"""Instructions that look at, choose and move cards."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i32, i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import (
    movable,
    permanents,
    players,
    present,
    remember,
)
from mtg_env.engine.events.instead import draw_cards
from mtg_env.engine.events.triggers import emit_action, join_batch
from mtg_env.engine.questions import (
    Question,
    as_laid_down,
    distinct,
    note_only_picks,
    order_cards,
    pick,
    pick_cards,
    reveal,
)
from mtg_env.engine.zones import moves
from mtg_env.engine.zones.discarding import at_random, discard_for
from mtg_env.engine.zones.part_order import order_parts
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    Choose,
    ChooseAtRandom,
    CopyCards,
    Counter,
    Discard,
    DiscardThese,
    Draw,
    Move,
    OrderGraveyard,
    Reveal,
    Scry,
)
from mtg_env.language.nodes.queries import Among, ControlledBy, Except, Filter, OwnedBy
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import (
    HIDDEN_ZONES,
    Event,
    Special,
    Status,
    Type,
    Uses,
    Zone,
)
from mtg_env.state.decisions import FINISHED, Ask, Decision, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.links import link
from mtg_env.state.objects import GameObject, holds, ids_of, without
from mtg_env.state.players import Player
from mtg_env.state.queries import (
    everything,
    has_rule,
    how_many,
    top_cards,
)
from mtg_env.state.state import EVERYONE, State

_LOOKED_AT: Final = -1  # a pile: the cards in libraries that were looked at, and not revealed
_POINTED_AT: Final = -2  # a pile: the cards that you picked in another player's hand


def draw(state: State, effect: Draw, by: GameObject) -> Procedure:
    count = how_many(state, effect.count, by)
    if state.in_force.replacing & Event.DRAWS or state.match.uses & Uses.SINGLE_DRAWS:
        return _draw_unless_replaced(state, players(state, effect.who, by), count, by)
    drawn: i64 = 0
    for player in players(state, effect.who, by):
        for _ in range(count):
            if not moves.draw(state, player):
                break
            drawn += 1
    by.choices.this_way = drawn
    return FINISHED


def _draw_unless_replaced(
    state: State, drawing: list[Player], count: i64, by: GameObject
) -> Procedure:
    total: i64 = 0
    for player in drawing:
        drawn = yield from draw_cards(state, player, count)
        total += drawn
    by.choices.this_way = total


def discard(state: State, effect: Discard, by: GameObject) -> Procedure:
    count = how_many(state, effect.count, by)
    chosen: tuple[int, ...] = ()
    for player in players(state, effect.who, by):
        if effect.random:
            ids = ids_of(at_random(state, player.hand, count))
        else:
            ids = yield from choose_discards(state, player, count, by)
        chosen += ids
    discarded = yield from discard_for(state, state.by_ids(chosen), by)
    remember(by, discarded, len(chosen))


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
    count = how_many(state, effect.count, by)
    seen = ids_of(top_cards(player.library, count))
    if count > 0 and len(seen) == 0:
        emit_action(state, Action.SCRY, player.avatar)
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
    emit_action(state, Action.SCRY, player.avatar)


def description_in(wanted: Filter) -> Filter | None:
    """The filter, if it says anything about a card but where it is."""
    if wanted.types or wanted.any_type or len(wanted.name) + len(wanted.subtypes) > 0:
        return wanted
    return None if _only_where(wanted) == wanted else wanted


def _only_where(wanted: Filter) -> Filter:
    tests = tuple([each for each in wanted.tests if isinstance(each, (ControlledBy, OwnedBy))])
    return Filter(zone=wanted.zone, whose=wanted.whose, tests=tests)


def choose(state: State, effect: Choose, by: GameObject) -> Procedure:
    among = effect.among
    wanted: Filter | None = None
    if isinstance(among, Filter) and among.zone & HIDDEN_ZONES:
        wanted = description_in(among)
        objects = everything(state, _only_where(among), by)
    elif isinstance(among, Among):
        wanted = description_in(among.filter)
        objects = present(state, among.of, by, ~Zone.NOWHERE)
    else:
        objects = present(state, among, by, ~Zone.NOWHERE)
    ids = ids_of(objects)
    hidden = any(each.zone & HIDDEN_ZONES for each in objects)
    if not hidden:
        objects = present(state, among, by, ~Zone.NOWHERE)
    low, high = effect.low, effect.high
    if effect.exactly is not None:
        high = how_many(state, effect.exactly, by)
        low = high if low > 0 else i64(0)
    chosen: tuple[int, ...] = ()
    for player in players(state, effect.who, by):
        question = Question(player.seat, Ask.CHOOSE, by, effect)
        if hidden:
            for card in state.by_ids(ids):
                state.show(card, 1 << player.seat)
            more = yield from pick_cards(state, question, ids, low, high, wanted, by)
            if wanted is not None:
                _note_seen(by, state.by_ids(more), False)
            for card in state.by_ids(more):
                if card.zone == Zone.HAND and card.owner != player.seat == by.controller:
                    by.choices.piles += ((_POINTED_AT, card.id),)
        else:
            limited = among if isinstance(among, Filter) else wanted
            picked = yield from pick(state, question, objects, low, high, limited, by)
            more = ids_of(picked)
        chosen += tuple([id for id in more if id not in chosen])
    remember(by, state.by_ids(chosen), len(chosen))


def show(state: State, effect: Reveal, by: GameObject) -> None:
    cards = as_laid_down(movable(state, effect.what, by))
    for card in cards:
        if effect.private:
            state.show(card, 1 << by.controller)
            state.note_shown(card)
        else:
            reveal(state, card)
    _note_seen(by, cards, effect.private)
    remember(by, cards, len(cards))


def _note_seen(by: GameObject, cards: list[GameObject], private: bool) -> None:
    ids = ids_of([card for card in cards if card.zone == Zone.LIBRARY])
    piles = [each for each in by.choices.piles if each[0] != _LOOKED_AT or each[1] not in ids]
    if private:
        piles.extend([(_LOOKED_AT, id) for id in ids])
    by.choices.piles = tuple(piles)


def looked_at(state: State, by: GameObject) -> list[GameObject]:
    cards = [state.objects[id] for number, id in by.choices.piles if number == _LOOKED_AT]
    return [card for card in cards if state.is_present(card)]


def _hide_which(state: State, moving: list[GameObject], by: GameObject) -> None:
    """The others do not see where each of several cards that were looked at goes."""
    cards = looked_at(state, by)
    if len(cards) > 1 and any(holds(cards, each) for each in moving):
        moves.lose_track(state, cards, 1 << by.controller)


def move(state: State, effect: Move, by: GameObject) -> Procedure:
    objects = as_laid_down(movable(state, effect.what, by))
    if len(by.choices.piles) > 0 and (effect.face_down or effect.zone & HIDDEN_ZONES != 0):
        _hide_which(state, objects, by)
    if effect.zone == Zone.LIBRARY:
        return _put_in_libraries(state, ids_of(objects), effect, by)
    if effect.until_leaves and not state.is_permanent(state.objects[by.source]):  # 610.3a-b
        objects = []
    hosts = [] if effect.haunting is None else permanents(state, effect.haunting, by)
    if effect.zone == Zone.EXILE:
        state.stale = state.stale or len(effect.entering) > 0
        if len(objects) > 1 and not effect.face_down and isinstance(effect.what, (Filter, Except)):
            objects = sorted(objects, key=_library_card)
    if effect.face_down:
        waiting = len(state.triggered)
        arrived = [_exile_face_down(state, card, by.controller) for card in objects]
        join_batch(state, waiting)
    else:
        arrived = moves.move(state, objects, effect.zone)
    remember(by, arrived, len(objects))
    for card in arrived:
        card.status |= effect.status
        for host in hosts:
            card.attached_to = host.id
            state.off_battlefield_sources += (card,)
            state.single_out(host)
            state.stale = True
        if effect.linked:
            link(state, by, card.id)
        if effect.until_leaves:
            state.exiled_until_leaves += ((by.source, card.id),)
        for counters in effect.entering:
            card.set_count(counters.kind, how_many(state, counters.count, by))
    if effect.until_leaves:
        for each in objects:
            if each.zone == Zone.HAND:
                state.objects[state.successors[each.id]].status |= Status.RETURNS_TO_HAND
    return FINISHED


def _library_card(card: GameObject) -> int:
    """An order that does not show how a library lay. A stored guess needs blank cards last."""
    return -card.card.id if card.zone == Zone.LIBRARY else 0


def _exile_face_down(state: State, card: GameObject, seat: i64) -> GameObject:
    """Those who knew a card by its place in a library see it leave."""
    exiled = moves.exile_face_down(state, card, seat)
    if card.zone == Zone.LIBRARY:
        state.show(exiled, i64(state.known[card.id]))
    return exiled


def _put_in_libraries(
    state: State, ids: tuple[int, ...], effect: Move, by: GameObject
) -> Procedure:
    """Each owner orders their own cards, unseen (401.4), unless you looked at them there."""
    ordered: tuple[int, ...] = ()
    knowing: dict[int, int] = {}  # by owner: the seats that know the order
    for player in state.in_turn_order():
        own = [each for each in state.by_ids(ids) if each.owner == player.seat]
        cards = [each for each in own if not each.status & Status.TOKEN]
        yours = len(cards) > 1 and (effect.you_order or holds(looked_at(state, by), cards[0]))
        seat = by.controller if yours else player.seat
        if len(cards) > 1:
            knowing[player.seat] = 0 if effect.random else 1 << seat
        if effect.random:
            state.random.shuffle(cards)
            in_order = ids_of(cards)
        else:
            for card in cards if len(cards) > 1 else []:
                state.show(card, 1 << seat)
            question = Question(seat, Ask.ORDER_CARDS, by, effect)
            in_order = yield from order_cards(state, question, ids_of(cards))
        ordered += in_order + ids_of([each for each in own if each.status & Status.TOKEN != 0])
    watched = _still_known(state, ids, by)
    arrived = moves.move(state, state.by_ids(ordered), Zone.LIBRARY, effect.bottom)
    for id, seats in watched.items():
        heir = i64(state.successors[id])
        state.show(state.objects[heir] if heir > 0 else state.objects[id], seats)
    for card in arrived:
        if card.owner in knowing:
            state.known[card.id] &= i32(knowing[card.owner])
        if effect.depth and card.zone == Zone.LIBRARY:
            library = state.players[card.owner].library
            library.remove(card)
            library.insert(max(i64(0), len(library) - effect.depth), card)
    for each in state.by_ids(ids):
        if len(each.merged) > 0:
            yield from order_parts(state, each, effect, by)
    remember(by, arrived, len(ids))


def _still_known(state: State, ids: tuple[int, ...], by: GameObject) -> dict[int, int]:
    """By id, who keeps track of a hand that you pick from: you, or all if it was revealed."""
    watched: dict[int, int] = {}
    for number, id in by.choices.piles:
        if number == _POINTED_AT and id in ids:
            hand = state.players[state.objects[id].owner].hand
            is_open = moves.knowing_all(state, hand) == EVERYONE
            seats = i64(EVERYONE) if is_open else 1 << by.controller
            for card in hand:
                watched[card.id] = i64(state.known[card.id]) & seats
    return watched


def order_graveyard(state: State, effect: OrderGraveyard, by: GameObject) -> None:
    if len(state.match.graveyard_orders) > 0:
        state.unordered += (ids_of(state.players[by.controller].graveyard),)
        state.changed = True


def discard_these(state: State, effect: DiscardThese, by: GameObject) -> Procedure:
    cards = present(state, effect.what, by, Zone.HAND)
    discarded = yield from discard_for(state, cards, by)
    remember(by, discarded, len(cards))


def choose_at_random(state: State, effect: ChooseAtRandom, by: GameObject) -> None:
    left = present(state, effect.among, by, ~Zone.NOWHERE)
    chosen = at_random(state, left, effect.count)
    for place in range(len(chosen)):
        card = chosen[place]
        if card.zone == Zone.HAND:  # nobody else can tell it from a copy that they knew
            hand = state.players[card.owner].hand
            copies = [each for each in left if each.face is card.face and holds(hand, each)]
            chosen[place] = distinct(state, copies)[0]
            left = without(left, chosen[place])
    remember(by, chosen, len(chosen))


def copy_cards(state: State, effect: CopyCards, by: GameObject) -> None:
    """The copies are in no zone's list, so those that are not cast are simply gone."""
    copies: list[GameObject] = []
    for card in movable(state, effect.what, by):
        copies.append(state.make(card.copiable(), by.controller, Zone.EXILE))
        copies[-1].status = Status.TOKEN
    remember(by, copies, len(copies))


def counter(state: State, effect: Counter, by: GameObject) -> None:
    countered = [
        each
        for each in present(state, effect.what, by, Zone.STACK)
        if (each.types & Type.ABILITY != 0 or not each.face.uncounterable)
        and not has_rule(state, Special.CANT_BE_COUNTERED, each)
    ]
    for each in countered:
        state.record(Happened.COUNTERED, each.controller, each.face)
        emit_action(state, Action.COUNTER, each, by)
    remember(by, moves.move(state, countered, effect.zone, effect.bottom), len(countered))


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Discard: discard,
    Scry: scry,
    OrderGraveyard: order_graveyard,
    Choose: choose,
    Move: move,
    DiscardThese: discard_these,
    Draw: draw,
    Reveal: show,
    Counter: counter,
    ChooseAtRandom: choose_at_random,
    CopyCards: copy_cards,
}
