"""Starts a game: from shuffled decks with London mulligans (103), or from a prepared board."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.counter_rules import grant_by_counter
from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import put_on_face, turn_over
from mtg_env.engine.questions import Question, pick_cards
from mtg_env.engine.turn.new_hands import take_new_hands
from mtg_env.engine.turn.steps import HAND_SIZE, begin_turn
from mtg_env.engine.zones.companions import reveal_companions
from mtg_env.engine.zones.entering import card_arrival, enter, place
from mtg_env.engine.zones.moves import draw, move, put_in, shuffle, turn_down_in_exile
from mtg_env.engine.zones.suspended import set_time
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import EntersWith
from mtg_env.language.nodes.effects.time_counters import TIME
from mtg_env.language.nodes.queries import Filter, HasTrait, Trait
from mtg_env.language.terms import DEFENSE, LOYALTY, Event, Layout, Status, Step, Type, Uses, Zone
from mtg_env.state.decisions import NO, YES, Ask, Procedure
from mtg_env.state.faces import BLANK, PLAYER, face_of, id_of_face
from mtg_env.state.history import Happened
from mtg_env.state.match import Board, Match, Placed, first_card_id
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import amount_of
from mtg_env.state.random import Random
from mtg_env.state.ranges import fix_ranges
from mtg_env.state.state import CEASED, EVERYONE, Stage, State

_OPENING_EVENTS: Final[i64] = Event.SHUFFLES | Event.DRAWS | Event.IS_MOVED
_ACTS_AT_OPENING: Final = Filter(tests=(HasTrait(Trait.OPENING_ACTION),))
_ACTS_IF_STARTING: Final = Filter(tests=(HasTrait(Trait.STARTING_ACTION),))


def new_state(match: Match, seed: i64, first: i64) -> State:
    """A game that has yet to be run up to its first decision. `first` is -1 for a random seat."""
    state = State(match, Random(seed))
    seats: i64 = len(match.decks)
    state.objects = [NOTHING] * first_card_id(seats) + match.cards
    state.successors = match.zeros[:]
    state.known = match.zeros[:]
    for seat in range(seats):
        state.seat(_new_player(state, seat))
        state.players[seat].deck = match.libraries[seat]
        state.players[seat].library = match.libraries[seat].copy()
    state.multiplayer = seats > 2
    if match.board is not None:
        _lay_out(state, match.board)
        if match.board.step == Step.UNTAP:
            state.turn = 0
    else:
        drawn = state.random.below(seats)
        state.active = (drawn if first < 0 else first) & state.team_mask
        for slot in range(i64(len(match.commanders))):
            if match.commander_faces[slot] is not BLANK:
                put_in(state, state.make(match.commander_faces[slot], slot % seats, Zone.COMMAND))
        for seat in range(len(match.sideboards)):
            for card in match.sideboards[seat]:
                put_in(state, state.make(face_of(card), seat, Zone.OUTSIDE))
    return state


def open_game(state: State) -> Procedure:
    """What comes before the first turn. A prepared board has its opening hands already."""
    return _take_mulligans(state) if state.match.board is None else _begin(state)


def _new_player(state: State, seat: i64) -> Player:
    player = Player(seat, seat & state.team_mask, GameObject(seat + 1, PLAYER, seat, Zone.SEAT))
    player.life = state.match.life
    if state.match.has_commanders:
        player.commander_damage = (0,) * len(state.match.commander_faces)
    return player


def _take_mulligans(state: State) -> Procedure:
    """103.5. Everyone declares in turn, and then all who chose to take one do."""
    if state.match.uses & Uses.COMPANIONS:
        yield from reveal_companions(state)
    if state.match.tracked_events & _OPENING_EVENTS:
        refresh(state)  # they are noted from here on, as they are in a guess that was stored
    undecided = state.in_turn_order()
    for player in undecided:
        _draw_a_hand(state, player)
    while len(undecided) > 0:
        taking: list[Player] = []
        for player in undecided:
            if state.match.uses & Uses.NEW_HANDS:
                yield from take_new_hands(state, player)
            yield Question(player.seat, Ask.MULLIGAN, NOTHING).offer([NO, YES])
            if state.answer is YES:
                player.mulligans += 1
                state.record(Happened.MULLIGAN, player.seat, BLANK, player.mulligans)
                taking.append(player)
        for player in taking:
            _restore_deck(state, player)
            _draw_a_hand(state, player)
        for player in taking:
            question = Question(player.seat, Ask.BOTTOM, NOTHING)
            count = player.mulligans - (1 if state.multiplayer else 0)  # 103.5c
            ids = yield from pick_cards(state, question, ids_of(player.hand), count, count)
            move(state, state.by_ids(ids), Zone.LIBRARY, True)
        undecided = [player for player in taking if len(player.hand) > 0]
    yield from _begin(state)


def _begin(state: State) -> Procedure:
    if state.match.has_opening_actions:
        yield from _take_opening_actions(state)
    if state.restarted_by is not NOTHING:
        by, state.restarted_by = state.restarted_by, NOTHING
        kept = state.by_ids(by.choices.them)
        yield from enter(state, [card_arrival(state, card, by.controller) for card in kept])
    begin_turn(state)


def _take_opening_actions(state: State) -> Procedure:
    """103.6"""
    for player in state.in_turn_order():
        hand = ids_of(player.hand)
        question = Question(player.seat, Ask.OPENING_HAND, NOTHING)
        wanted = _ACTS_IF_STARTING if player.team == state.active else _ACTS_AT_OPENING
        revealed = yield from pick_cards(state, question, hand, 0, len(hand), wanted)
        for card in state.by_ids(revealed):
            if card.id in ids_of(player.hand):  # an earlier action may have exiled it
                for action in card.face.opening:
                    yield from perform(state, action.effect, ability_object(state, card, action))


def restart(state: State) -> Procedure:
    """727.2: every card but those kept in exile goes back to its owner's deck or command zone."""
    by = state.restarted_by
    kept = state.by_ids(by.choices.them)
    objects = state.battlefield + state.stack + [each for each in state.exile if each not in kept]
    objects += state.by_ids(state.phased_out)
    for player in state.players:
        objects += player.library + player.hand + player.graveyard + list(player.command)
    for each in objects + list(state.off_battlefield_sources):
        state.successors[each.id] = CEASED
    cards = [
        each for each in objects if not (each.status & Status.TOKEN or each.types & Type.ABILITY)
    ]
    for old in state.in_turn_order():
        seat = old.seat
        player = _new_player(state, seat)
        player.outside = old.outside
        own = [card for card in cards if card.owner == seat]
        player.command = tuple(
            [state.make(card.card, seat, Zone.COMMAND) for card in own if state.is_commander(card)]
        )
        faces = sorted([card.card for card in own if not state.is_commander(card)], key=id_of_face)
        player.deck = [state.make(face, seat, Zone.LIBRARY) for face in faces]
        player.library = player.deck.copy()
        state.players[seat] = player
        state.objects[seat + 1] = player.avatar
    state.clear_the_table()
    state.exile = tuple(kept)
    state.active = by.controller & state.team_mask
    state.multiplayer = state.players_left > 2
    state.first_turn = state.turn + 1
    state.record(Happened.RESTARTED, by.controller, by.face)
    refresh(state)
    return _take_mulligans(state)


def _restore_deck(state: State, player: Player) -> None:
    """Nothing refers to a card yet, so the library can be as it was before any was drawn."""
    for card in player.hand + state.by_ids(player.shown):
        if card.zone != Zone.OUTSIDE:
            state.successors[card.id] = CEASED
    player.hand = []
    player.library = player.deck.copy()
    for card in player.library:
        state.objects[card.id] = card
        state.successors[card.id] = 0


def _draw_a_hand(state: State, player: Player) -> None:
    shuffle(state, player)
    for _ in range(HAND_SIZE):
        draw(state, player)


def _lay_out(state: State, board: Board) -> None:
    first: i64 = len(state.objects)
    for placed in board.cards:
        made = state.make(face_of(placed.card), placed.owner, placed.zone)
        if placed.zone == Zone.BATTLEFIELD:
            _lay_out_permanent(state, made, placed, first)
        else:
            if placed.status & Status.FACE_DOWN:
                turn_down_in_exile(made)
            elif placed.status & Status.COMPANION:
                made.status = placed.status
                state.set_known(made, EVERYONE)
            for kind, count in placed.counters:
                made.set_count(kind, count)
            put_in(state, made)
            if made.count(TIME) > 0:
                set_time(state, made, made.count(TIME))
    for permanent in state.battlefield:
        state.single_out(state.objects[permanent.attached_to])
    for player in state.players:
        player.library.reverse()
        player.life = board.lives[player.seat]
        player.turns = 0 if board.step == Step.UNTAP else board.turns
        for kind, count in board.counters[player.seat]:
            player.avatar.set_count(kind, count)
    state.turn = 2
    state.first_new_id = len(state.objects)
    state.active = state.priority = board.active & state.team_mask
    state.step = board.step
    state.daytime = board.daytime
    state.stage = Stage.PRIORITY
    if state.match.range:
        fix_ranges(state)
    refresh(state)
    for permanent in state.battlefield:
        placed = board.cards[permanent.id - first]
        permanent.status = permanent.status & ~Status.SICK | placed.status & Status.SICK


def _lay_out_permanent(state: State, permanent: GameObject, placed: Placed, first: i64) -> None:
    permanent.controller = permanent.base_controller = placed.controller
    permanent.status = placed.status
    permanent.damage = placed.damage
    if placed.status & Status.FACE_DOWN:
        is_public = state.is_commander(permanent)  # 903.3
        state.show(permanent, i64(EVERYONE) if is_public else 1 << placed.controller)
    if placed.status & Status.FLIPPED and permanent.card.back is not None:
        permanent.status &= ~Status.FLIPPED
        turn_over(state, permanent)
    elif placed.status & (Status.FACE_DOWN | Status.FLIPPED) or placed.card.layout == Layout.ROOM:
        put_on_face(state, permanent)
    if permanent.types & Type.PLANESWALKER:
        permanent.set_count(LOYALTY, permanent.face.card.loyalty)
    if permanent.types & Type.BATTLE:
        for node in walk(placed.card):
            if isinstance(node, EntersWith) and node.kind == DEFENSE:
                permanent.set_count(DEFENSE, amount_of(state, node.count, permanent))
    for kind, count in placed.counters:
        permanent.set_count(kind, count)
        if count > 0:
            grant_by_counter(state, permanent, kind)
    if placed.attached_to >= 0:
        permanent.attached_to = first + placed.attached_to
    elif placed.attached_to < -1:
        permanent.attached_to = state.players[-2 - placed.attached_to].avatar.id
    place(state, permanent)
