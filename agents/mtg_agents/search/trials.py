"""Makes moves in copies of one sampled world, within a budget. The opponents let them resolve."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final, final

from mypy_extensions import i64

from mtg_agents.search.lines import LONGEST_PLAYOUT, Line, mix, usual_answer
from mtg_agents.search.moves import (
    Move,
    Mover,
    first_answer,
    footing,
    is_between_moves,
    option_key,
    question_key,
)
from mtg_agents.search.resources import Resources, opposing_reserves
from mtg_agents.search.wins import all_out
from mtg_env.engine.timeline import Timeline
from mtg_env.language.terms import Type, Zone
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.state import State

_WORK: Final = 400  # answers for each of the agent's simulations
_PERMANENTS_PER_ANSWER: Final = 16  # an answer counts once more for so many
_MOST_ANSWERS: Final = 8  # of one move, that it tries others for
_MOST_OPTIONS: Final = 24
_LONG_CHAIN: Final = 8  # resolutions in one move that are taken for a loop, if they end the game
# Their answers seldom decide whether a loop closes.
_LEFT_TO_THE_HEURISTIC: Final = (
    Ask.PRIORITY,
    Ask.SCRY,
    Ask.ORDER_CARDS,
    Ask.SEARCH,
    Ask.DIVIDE,
    Ask.NAME,
    Ask.COMBAT_DAMAGE,
)


@final
class Position:
    """Between two moves. `moves` led here from `before`."""

    def __init__(self, timeline: Timeline, before: Position | None) -> None:
        self.timeline = timeline
        self.before = before
        self.moves: list[Move] = []
        self.footings: list[int] = []
        self.variants: list[Move] = []  # of the last move, each with one answer changed
        self.is_endless = False  # whether that move's own triggers were a loop
        self._resources: Resources | None = None

    def next(self) -> Position:
        return Position(self.timeline.copy(), self)

    def resources(self, seat: i64) -> Resources:
        if self._resources is None:
            self._resources = Resources(self.timeline.state, seat)
        return self._resources

    def line_from(self, start: Position | None) -> Line:
        line = Line([], [])
        position: Position | None = self
        while position is not None and position is not start:
            line.positions = position.footings + line.positions
            line.moves = position.moves + line.moves
            position = position.before
        return line


@final
class Frontier:
    """The moves that have yet to be tried, the lowest rank first."""

    def __init__(self) -> None:
        self._queue: list[tuple[int, int]] = []
        self._entries: list[tuple[Position, Move, int]] = []

    def add(self, start: Position, moves: list[Move], cost: i64, rank: i64) -> None:
        for move in moves:
            heappush(self._queue, (rank, len(self._entries)))
            self._entries.append((start, move, cost))

    def is_empty(self) -> bool:
        return len(self._queue) == 0

    def take(self) -> tuple[Position, Move, int, int]:
        """With its cost and its rank."""
        rank, place = heappop(self._queue)
        start, move, cost = self._entries[place]
        return start, move, cost, rank


@final
class Trials:
    """`work` counts the answers that it has tried, weighted by the size of the board."""

    def __init__(self, world: Timeline, seat: i64, simulations: i64) -> None:
        self.seat = seat
        self.work: i64 = 0
        self.root = Position(world, None)
        self._turn = world.state.turn
        self._most_work = _WORK * simulations

    def actions(self, position: Position) -> list[Move]:
        state = position.timeline.state
        decision = state.decision
        if decision is None or decision.kind != Ask.PRIORITY or state.turn != self._turn:
            return []
        keys = dict.fromkeys([option_key(state, decision, each) for each in decision.options[1:]])
        return [(key,) for key in keys]

    def after(self, start: Position, move: Move) -> Position:
        position = start.next()
        self.make(position, move, True)
        return position

    def make(self, position: Position, move: Move, with_variants: bool = False) -> bool:
        """Plays on to the player's next move. False, with nothing done, if it cannot be made."""
        timeline = position.timeline
        state = timeline.state
        decision = state.decision
        if decision is None or state.turn != self._turn or self.is_spent():
            return False
        answer = first_answer(state, decision, move)
        if answer < 0:
            return False
        position.moves.append(move)
        position.footings.append(footing(state, self.seat))
        mover, rounds = Mover(move), state.rounds
        so_far: Move = move[:1]
        while True:
            self._answer(timeline, answer)
            decision = state.decision
            if decision is None or state.turn != self._turn or self.is_spent():
                break
            if decision.player != self.seat:
                is_pass = decision.kind == Ask.PRIORITY
                answer = 0 if is_pass else usual_answer(timeline, decision)
                continue
            if is_between_moves(state, decision):
                break
            answer = mover.answer(timeline, decision)
            is_open = with_variants and len(so_far) < 2 * _MOST_ANSWERS
            if is_open and decision.kind not in _LEFT_TO_THE_HEURISTIC:
                so_far += (question_key(state, decision),)
                if len(so_far) > len(move):
                    others = _other_answers(state, decision, answer)
                    position.variants += [(*so_far, key) for key in others]
                so_far += (option_key(state, decision, decision.options[answer]),)
        position.is_endless = mover.broke_off or (
            state.over and state.rounds - rounds > _LONG_CHAIN
        )
        return True

    def attack_wins(self, start: Position) -> bool:
        position = start.next()
        timeline = position.timeline
        state = timeline.state
        for _ in range(LONGEST_PLAYOUT + 3 * len(state.battlefield)):
            decision = state.decision
            if decision is None or state.turn != self._turn or self.is_spent():
                break
            is_pass = decision.kind == Ask.PRIORITY
            self._answer(timeline, 0 if is_pass else all_out(timeline, decision, self.seat))
        return self.seat in state.winners()

    def _answer(self, timeline: Timeline, answer: i64) -> None:
        self.work += 1 + len(timeline.state.battlefield) // _PERMANENTS_PER_ANSWER
        timeline.answer(answer)

    def is_spent(self) -> bool:
        return self.work >= self._most_work

    def is_in_step(self, position: Position, other: Position) -> bool:
        state = position.timeline.state
        is_same = state.turn == self._turn and state.step == other.timeline.state.step
        return is_same and not state.over

    def has_won(self, position: Position) -> bool:
        """Or will, when the opponents have to draw."""
        state = position.timeline.state
        if state.over or state.is_out(self.seat):
            return self.seat in state.winners()
        for player in state.players:
            is_rival = state.are_opponents(self.seat, player.seat) and not player.lost
            if is_rival and len(player.library) > 0:
                return False
        return True


def signature(state: State, seat: i64) -> i64:
    """The same for positions that differ only in the order of the moves that led to them."""
    player = state.players[seat]
    total = mix(mix(footing(state, seat), opposing_reserves(state, seat)), player.life)
    total = mix(mix(total, player.avatar.counters.total), len(state.this_turn))
    parts: i64 = 0
    for each in state.battlefield + player.hand:
        part = mix(mix(mix(each.face.id, each.power), each.damage), each.keywords)
        part = mix(mix(part, state.objects[each.attached_to].face.id), each.toughness)
        parts += part * (part & 0xFF | 1) & 0xFFFF_FFFF
    for mana in player.pool:
        parts += mana.mask
    return mix(mix(total, parts), len(state.effects))


def _other_answers(state: State, decision: Decision, given: i64) -> list[int]:
    """One of each kind. Numbers are all or nothing, and an opponent's permanents close no loop."""
    options = decision.options
    if options[0].act == Act.NUMBER or options[0].act == Act.RANGE:
        options = [options[0], options[-1]]
    keys: dict[int, None] = {}
    for option in options:
        subject = state.objects[option.subject.id]
        is_permanent = subject.zone == Zone.BATTLEFIELD and not subject.types & Type.PLAYER
        if not (is_permanent and state.are_opponents(decision.player, subject.controller)):
            keys[option_key(state, decision, option)] = None
    keys.pop(option_key(state, decision, decision.options[given]), None)
    return list(keys)[:_MOST_OPTIONS]
