"""Looks in one sampled world for a loop, and for a way to win with it this turn.

Some moves are a loop if they leave their player all that they had, and gain something. One that
harms an opponent is repeated until it wins. Any other is repeated for a while, and then the search
tries an attack, and each way to spend what it made. The opponents let everything resolve.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.worth import colors_wanted
from mtg_agents.search.lines import LONGEST_PLAYOUT, Line, mix, usual_answer
from mtg_agents.search.moves import (
    GO_ON,
    Move,
    Mover,
    first_answer,
    footing,
    is_between_moves,
    names_its_source,
    option_key,
    question_key,
)
from mtg_agents.search.renewal import could_loop
from mtg_agents.search.resources import Resources, opposing_reserves, outlasts_the_turn
from mtg_agents.search.wins import all_out
from mtg_env.engine.timeline import Timeline
from mtg_env.language.terms import Type, Zone
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.limits import MAX_ACTIONS
from mtg_env.state.state import State

_WORK: Final = 400  # answers for each of the agent's simulations
_PERMANENTS_PER_ANSWER: Final = 16  # an answer counts once more for so many
_MOVE: Final = 2  # in a rank, against 1 for an answer that is not the first choice
_FEW_TRIES: Final = 12  # where the text of the cards shows no loop
_MOST_LOOPS: Final = 8
_MOST_OUTLETS: Final = 48  # moves tried for a way to spend what a loop made
_MOST_ANSWERS: Final = 8  # of one move, that it tries others for
_MOST_OPTIONS: Final = 24
_LONG_CHAIN: Final = 8  # resolutions in one move that are taken for a loop, if they end the game
# A loop stops after these percentages of a step's actions, to leave the rest for an outlet.
_STOPS: Final = (15, 35, 60, 80, 92, 98)
_STOP_TO_KEEP: Final = 35  # where it finds no win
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
class _Position:
    """Between two moves. `moves` led here from `before`."""

    def __init__(self, timeline: Timeline, before: _Position | None) -> None:
        self.timeline = timeline
        self.before = before
        self.moves: list[Move] = []
        self.footings: list[int] = []
        self.variants: list[Move] = []  # of the last move, each with one answer changed
        self.is_endless = False  # whether that move's own triggers were a loop
        self._resources: Resources | None = None

    def next(self) -> _Position:
        return _Position(self.timeline.copy(), self)

    def resources(self, seat: i64) -> Resources:
        if self._resources is None:
            self._resources = Resources(self.timeline.state, seat)
        return self._resources

    def line_from(self, start: _Position | None) -> Line:
        line = Line([], [])
        position: _Position | None = self
        while position is not None and position is not start:
            line.positions = position.footings + line.positions
            line.moves = position.moves + line.moves
            position = position.before
        return line


@final
class _Loop:
    """It has been made twice at `end`. One without moves is made of triggers, and has run."""

    def __init__(
        self, start: _Position, end: _Position, moves: list[Move], gained: set[int]
    ) -> None:
        self.start = start
        self.end = end
        self.moves = moves
        self.gained = gained
        self.stops: list[_Position] = []  # where it has got to, for each of `_STOPS`


@final
class _Frontier:
    """The moves that have yet to be tried, the lowest rank first."""

    def __init__(self) -> None:
        self._queue: list[tuple[int, int]] = []
        self._entries: list[tuple[_Position, Move, int]] = []

    def add(self, start: _Position, moves: list[Move], cost: i64, rank: i64) -> None:
        for move in moves:
            heappush(self._queue, (rank, len(self._entries)))
            self._entries.append((start, move, cost))

    def is_empty(self) -> bool:
        return len(self._queue) == 0

    def take(self) -> tuple[_Position, Move, int, int]:
        """With its cost and its rank."""
        rank, place = heappop(self._queue)
        start, move, cost = self._entries[place]
        return start, move, cost, rank


@final
class ComboSearch:
    """`work` counts the answers that it has tried, weighted by the size of the board."""

    def __init__(self, world: Timeline, seat: i64, simulations: i64) -> None:
        self.seat = seat
        self.work: i64 = 0
        self.gains: list[Line] = []  # loops that do not win this turn, but leave something behind
        self._root = _Position(world, None)
        self._turn = world.state.turn
        self._most_work = _WORK * simulations
        self._most_tries = 2 * simulations if could_loop(world.state, seat) else i64(_FEW_TRIES)
        self._loops: list[_Loop] = []
        self._kinds: set[tuple[int, ...]] = set()

    def win(self) -> Line | None:
        """The moves that win, or after which an attack does."""
        if self._has_won(self._root):
            return None  # the opponents have no cards to draw
        found = self._explore()
        if found is None and len(self._loops) > 0 and not self._attack_wins(self._root):
            found = self._exploit()
        return None if found is None else found.line_from(None)

    def _explore(self) -> _Position | None:
        """Collects loops, until one of them wins by itself."""
        root, seat = self._root, self.seat
        frontier = _Frontier()
        frontier.add(root, self._actions(root), _MOVE, 0)
        seen = {_signature(root.timeline.state, seat)}
        for _ in range(self._most_tries):
            if frontier.is_empty() or self._is_spent() or len(self._kinds) >= _MOST_LOOPS:
                break
            start, move, cost, rank = frontier.take()
            position = self._after(start, move)
            for variant in position.variants:
                more = 0 if names_its_source(variant) else 1
                frontier.add(start, [variant], cost + more, max(rank, _MOVE) + more)
            signature = _signature(position.timeline.state, seat)
            if signature not in seen:
                seen.add(signature)
                found, is_loop = self._try_as_loop(position)
                if found is not None:
                    return found
                if not is_loop and self._is_in_step(position, root):
                    self._go_on_from(position, start, cost, frontier)
        return None

    def _go_on_from(self, end: _Position, start: _Position, cost: i64, frontier: _Frontier) -> None:
        """Sooner with an action that the last move has made possible, or with the same again."""
        shortfall = end.resources(self.seat).shortfall(self._root.resources(self.seat))
        earlier = self._actions(start)
        for move in self._actions(end):
            if move not in earlier:
                frontier.add(end, [move], cost + 1, cost + shortfall // 4)
            elif move[0] == end.moves[0][0]:
                frontier.add(end, [move], cost + 1, cost + shortfall // 2)
            else:
                frontier.add(end, [move], cost + _MOVE, cost + _MOVE + shortfall)

    def _try_as_loop(self, end: _Position) -> tuple[_Position | None, bool]:
        """A win, if the last few moves lead to one, and whether they can be repeated."""
        now, start = end.resources(self.seat), end.before
        if start is not None and end.is_endless:
            gained = now.above(start.resources(self.seat))
            if self._is_new(end, gained, False):
                self._loops.append(_Loop(start, end, [], gained))
            return end if self._has_won(end) else None, True
        while start is not None and now.shortfall(start.resources(self.seat)) > 0:
            start = start.before
        if start is None or not self._is_in_step(end, self._root):
            return None, False
        gained = now.above(start.resources(self.seat))
        harms = now.reserves < start.resources(self.seat).reserves
        if len(gained) == 0 and not harms:
            return None, False
        moves = end.line_from(start).moves
        again = end.next()
        for move in moves:
            if not self._make(again, move):
                return None, False
        if self._has_won(again):
            return again, True
        if again.resources(self.seat).shortfall(now) > 0:
            return None, False
        if not self._is_new(end, gained, harms):
            return None, True
        if len(gained) > 0:
            self._loops.append(_Loop(start, again, moves, gained))
        return self._to_the_end(again, moves) if harms else None, True

    def _is_new(self, end: _Position, gained: set[int], harms: bool) -> bool:
        """Whether no loop so far has made the same with the same permanents."""
        state, seat = end.timeline.state, self.seat
        key = (cards_in_play(state, seat), _useful_mana(state, seat), int(harms), *sorted(gained))
        is_new = key not in self._kinds
        self._kinds.add(key)
        return is_new

    def _exploit(self) -> _Position | None:
        """The simplest wins first: by an attack or one outlet, and only then by two outlets."""
        for depth in (1, 2):
            for stop in range(len(_STOPS)):
                for loop in self._loops:
                    if depth == 1:
                        self._build_up(loop, stop)
                    if stop < len(loop.stops):
                        found = self._cash_in(loop, loop.stops[stop], loop.gained, depth)
                        if found is not None:
                            return found
        return None

    def _build_up(self, loop: _Loop, stop: i64) -> None:
        """Adds the next of its stops, if it can be repeated so often."""
        if len(loop.stops) < stop or (len(loop.moves) == 0 and stop > 0):
            return
        position = (loop.stops[-1] if stop > 0 else loop.end).next()
        player = position.timeline.state.players[self.seat]
        last = MAX_ACTIONS * _STOPS[stop] // 100 - len(loop.moves)
        while len(loop.moves) > 0 and player.actions <= last:
            for move in loop.moves:
                if not self._make(position, move) or not self._is_in_step(position, loop.start):
                    return
        loop.stops.append(position)
        if _STOPS[stop] == _STOP_TO_KEEP or len(loop.moves) == 0:
            self._keep(position, loop.gained)

    def _keep(self, position: _Position, gained: set[int]) -> None:
        taken = self._root.timeline.state.players[self.seat].actions
        is_fresh = 2 * taken < MAX_ACTIONS * _STOP_TO_KEEP // 100  # and not just repeated
        if is_fresh and outlasts_the_turn(gained):
            self.gains.append(position.line_from(None))

    def _cash_in(
        self, loop: _Loop, position: _Position, gained: set[int], depth: i64
    ) -> _Position | None:
        """By an attack, or by up to `depth` outlets in a row, each used as often as it can be."""
        if self._attack_wins(position):
            return position
        now = position.resources(self.seat)
        tried = {move[0] for move in loop.moves}
        for once in self._outlets(position) if depth > 0 else []:
            if self._has_won(once):
                return once
            move, after = once.moves[0], once.resources(self.seat)
            spent = now.above(after) & gained
            if len(spent) == 0 or move[0] in tried:
                continue
            tried.add(move[0])
            if after.reserves < now.reserves:
                found = self._use_to_harm(loop.start, once, move)
            else:
                often = self._spend(loop.start, once, spent)
                found = self._cash_in(loop, often, gained | after.above(now), depth - 1)
            if found is not None:
                return found
        return None

    def _spend(self, start: _Position, once: _Position, spent: set[int]) -> _Position:
        """Uses an outlet again for as long as there is more to spend than at `start`."""
        often = once.next()
        state, at_first = often.timeline.state, start.resources(self.seat)
        while self._is_in_step(often, start):
            is_left = spent <= Resources(state, self.seat).above(at_first)
            if not (is_left and self._make(often, once.moves[0])):
                break
        return often

    def _use_to_harm(self, start: _Position, once: _Position, outlet: Move) -> _Position | None:
        """If the outlet runs dry, the loop and the outlet together may be a loop."""
        dry = once.next()
        while self._harms(dry, [outlet], False):
            pass
        if self._has_won(dry) or self._attack_wins(dry):
            return dry
        found = self._to_the_end(dry, [outlet])
        return self._to_the_end(dry, dry.line_from(start).moves) if found is None else found

    def _to_the_end(self, start: _Position, loop: list[Move]) -> _Position | None:
        """Repeats moves while they do harm, in later steps too once a step's actions run out."""
        position = start.next()
        while self._harms(position, loop, True):
            pass
        return position if self._has_won(position) else None

    def _harms(self, position: _Position, loop: list[Move], may_wait: bool) -> bool:
        """Makes those of the moves that it can. False if that does no harm, or wins."""
        state = position.timeline.state
        before = opposing_reserves(state, self.seat)
        while True:
            step, is_stuck = state.step, True
            for move in loop:
                if self._has_won(position):
                    return False
                if self._make(position, move):
                    is_stuck = False
            if opposing_reserves(state, self.seat) < before:
                return not self._has_won(position)
            if not may_wait or (state.step == step and not is_stuck):
                return False
            is_at_limit = state.players[self.seat].actions >= MAX_ACTIONS
            has_run_out = is_at_limit or step != self._root.timeline.state.step
            if is_stuck and not (has_run_out and self._make(position, GO_ON)):
                return False

    def _outlets(self, start: _Position) -> list[_Position]:
        """Where single moves lead, those that harm most first."""
        frontier = _Frontier()
        frontier.add(start, self._actions(start), 0, 0)
        found: dict[int, _Position] = {}
        for _ in range(_MOST_OUTLETS):
            if frontier.is_empty() or self._is_spent():
                break
            _, move, cost, _ = frontier.take()
            position = self._after(start, move)
            frontier.add(start, position.variants, cost + 1, cost + 1)
            if len(position.moves) > 0:
                found.setdefault(_signature(position.timeline.state, self.seat), position)
        return sorted(found.values(), key=self._reserves_at)

    def _reserves_at(self, position: _Position) -> int:
        return position.resources(self.seat).reserves

    def _attack_wins(self, start: _Position) -> bool:
        position = start.next()
        timeline = position.timeline
        state = timeline.state
        for _ in range(LONGEST_PLAYOUT + 3 * len(state.battlefield)):
            decision = state.decision
            if decision is None or state.turn != self._turn or self._is_spent():
                break
            is_pass = decision.kind == Ask.PRIORITY
            self._answer(timeline, 0 if is_pass else all_out(timeline, decision, self.seat))
        return self.seat in state.winners()

    def _actions(self, position: _Position) -> list[Move]:
        state = position.timeline.state
        decision = state.decision
        if decision is None or decision.kind != Ask.PRIORITY or state.turn != self._turn:
            return []
        keys = dict.fromkeys([option_key(state, decision, each) for each in decision.options[1:]])
        return [(key,) for key in keys]

    def _after(self, start: _Position, move: Move) -> _Position:
        position = start.next()
        self._make(position, move, True)
        return position

    def _make(self, position: _Position, move: Move, with_variants: bool = False) -> bool:
        """Plays on to the player's next move. False, with nothing done, if it cannot be made."""
        timeline = position.timeline
        state = timeline.state
        decision = state.decision
        if decision is None or state.turn != self._turn or self._is_spent():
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
            if decision is None or state.turn != self._turn or self._is_spent():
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

    def _answer(self, timeline: Timeline, answer: i64) -> None:
        self.work += 1 + len(timeline.state.battlefield) // _PERMANENTS_PER_ANSWER
        timeline.answer(answer)

    def _is_spent(self) -> bool:
        return self.work >= self._most_work

    def _is_in_step(self, position: _Position, other: _Position) -> bool:
        state = position.timeline.state
        is_same = state.turn == self._turn and state.step == other.timeline.state.step
        return is_same and not state.over

    def _has_won(self, position: _Position) -> bool:
        """Or will, when the opponents have to draw."""
        state = position.timeline.state
        if state.over or state.is_out(self.seat):
            return self.seat in state.winners()
        for player in state.players:
            is_rival = state.are_opponents(self.seat, player.seat) and not player.lost
            if is_rival and len(player.library) > 0:
                return False
        return True


def cards_in_play(state: State, seat: i64) -> i64:
    """A hash of the different cards that a player controls."""
    total: i64 = 0
    for id in sorted({each.face.id for each in state.battlefield if each.controller == seat}):
        total = mix(total, id)
    return total


def _useful_mana(state: State, seat: i64) -> i64:
    """The colours in a player's pool that their hand or their abilities ask for."""
    player = state.players[seat]
    wanted = colors_wanted(player)
    for each in state.battlefield:
        if each.controller == seat:
            for ability in each.abilities.activated:
                wanted |= ability.cost.mana.colors
    held: i64 = 0
    for mana in player.pool:
        held |= mana.mask
    return held & wanted


def _signature(state: State, seat: i64) -> i64:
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
