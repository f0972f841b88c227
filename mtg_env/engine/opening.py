"""Starts a game: from shuffled decks with London mulligans (103), or from a prepared board."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.entering import place
from mtg_env.engine.layers import refresh
from mtg_env.engine.moves import draw, move, put_in, shuffle
from mtg_env.engine.questions import Question, pick_cards
from mtg_env.engine.turn import HAND_SIZE, begin_turn
from mtg_env.language.terms import LOYALTY, Status, Type, Zone
from mtg_env.state.decisions import NO, YES, Ask, Procedure
from mtg_env.state.faces import BLANK, PLAYER, face_of
from mtg_env.state.history import Happened
from mtg_env.state.match import Board, Match, Placed, first_card_id
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.random import Random
from mtg_env.state.state import CEASED, Stage, State


def new_state(match: Match, seed: i64, first: i64) -> State:
    """A game that has yet to be run up to its first decision. `first` is -1 to draw lots."""
    state = State(match, Random(seed))
    seats: i64 = len(match.decks)
    state.objects = [NOTHING] * first_card_id(seats) + match.cards
    state.successors = match.zeros[:]
    state.known = match.zeros[:]
    for seat in range(seats):
        state.seat(Player(seat, seat, GameObject(seat + 1, PLAYER, seat, Zone.SEAT)))
        state.players[seat].library = match.libraries[seat].copy()
    if match.board is not None:
        _lay_out(state, match.board)
    else:
        drawn = state.random.below(seats)
        state.active = drawn if first < 0 else first
        state.procedure = iter(_take_mulligans(state))
    return state


def _take_mulligans(state: State) -> Procedure:
    """103.5. Everyone declares in turn, and then all who chose to take one do."""
    undecided = state.in_turn_order()
    for player in undecided:
        _draw_a_hand(state, player)
    while len(undecided) > 0:
        taking: list[Player] = []
        for player in undecided:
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
            count = player.mulligans
            ids = yield from pick_cards(state, question, ids_of(player.hand), count, count)
            move(state, state.by_ids(ids), Zone.LIBRARY, True)
        undecided = [player for player in taking if len(player.hand) > 0]
    begin_turn(state, state.active)


def _restore_deck(state: State, player: Player) -> None:
    """Nothing refers to a card yet, so the library can be as it was before any was drawn."""
    for card in player.hand + state.by_ids(player.shown):
        state.successors[card.id] = CEASED
    player.hand = []
    player.library = state.match.libraries[player.seat].copy()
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
            put_in(state, made)
    for permanent in state.battlefield:
        state.single_out(state.objects[permanent.attached_to])
    for player in state.players:
        player.library.reverse()
        player.life = board.lives[player.seat]
        for kind, count in board.counters[player.seat]:
            player.avatar.set_count(kind, count)
    state.turn = 2
    state.active = state.priority = board.active
    state.step = board.step
    state.stage = Stage.PRIORITY
    refresh(state)
    for permanent in state.battlefield:
        placed = board.cards[permanent.id - first]
        permanent.status = permanent.status & ~Status.SICK | placed.status


def _lay_out_permanent(state: State, permanent: GameObject, placed: Placed, first: i64) -> None:
    permanent.controller = permanent.base_controller = placed.controller
    permanent.status = placed.status
    permanent.damage = placed.damage
    if permanent.types & Type.PLANESWALKER:
        permanent.set_count(LOYALTY, placed.card.loyalty)
    for kind, count in placed.counters:
        permanent.set_count(kind, count)
    if placed.attached_to >= 0:
        permanent.attached_to = first + placed.attached_to
    place(state, permanent)
