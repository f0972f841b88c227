"""Moves that can be made again in another position, and plans made of them.

A move is an action with priority and the answers that go with it until the stack is empty again.
It names options by what they are, since a loop makes new objects each time round.
"""

from __future__ import annotations

from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64

from mtg_agents.heuristic.worth import bit_count, clamp
from mtg_agents.search.lines import Line, mix, usual_answer, visible_face
from mtg_agents.search.resources import colors_asked_for, opposing_reserves
from mtg_env.engine.timeline import Timeline
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Status, Type, Uses
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.limits import MAX_MANA
from mtg_env.state.state import State

Move: TypeAlias = tuple[int, ...]
"""The key of an action, and then those of a question and its answer, any number of times."""

GO_ON: Final[Move] = (0,)  # passes, or declares no attackers

_DETAILS: Final = 4  # the low bits of an option's key, in which a substitute may differ
_IS_SOURCE: Final = 8
_ONLY_TAP: Final = Cost(tap=True)
_MOST_ROUNDS: Final = 500


def option_key(state: State, decision: Decision, option: Option) -> i64:
    subject = state.objects[option.subject.id]
    seat = decision.player
    whose = i64(2) if state.are_opponents(seat, subject.controller) else i64(0)
    key = mix(mix(option.act, option.number), whose + i64(subject.controller == seat))
    key = mix(mix(key, subject.zone), visible_face(state, seat, subject))
    if option.node is not None:
        key = mix(key, key_of(option.node))
    if subject.types & Type.PLAYER:
        return key << _DETAILS | i64(len(state.players[subject.owner].library) == 0)
    details = subject.status & (Status.TAPPED | Status.SICK) | i64(subject.has_counters()) << 2
    return key << _DETAILS | details | (_IS_SOURCE if subject.id == decision.source.source else 0)


def names_its_source(move: Move) -> bool:
    """Whether its last answer is the permanent that asks."""
    return move[-1] & _IS_SOURCE != 0


def question_key(state: State, decision: Decision) -> i64:
    return mix(decision.kind, visible_face(state, decision.player, decision.source))


def _nearest(state: State, decision: Decision, wanted: i64) -> i64:
    """The place of the option that is most like a key, or -1."""
    best: i64 = -1
    fewest: i64 = _DETAILS + 1
    for place in range(len(decision.options)):
        difference = option_key(state, decision, decision.options[place]) ^ wanted
        if difference == 0:
            return place
        if difference >> _DETAILS == 0 and bit_count(difference) < fewest:
            best = place
            fewest = bit_count(difference)
    return best


def is_between_moves(state: State, decision: Decision) -> bool:
    return decision.kind == Ask.ATTACKERS or (
        decision.kind == Ask.PRIORITY and len(state.stack) == 0
    )


def first_answer(state: State, decision: Decision, move: Move) -> i64:
    """The option that begins a move, or -1."""
    if move[0] == GO_ON[0]:
        return 0
    return _nearest(state, decision, move[0]) if decision.kind == Ask.PRIORITY else i64(-1)


def footing(state: State, seat: i64) -> i64:
    """A hash of what a move depends on: the step, and the player's permanents and mana."""
    total: i64 = 0
    for each in state.battlefield:
        if each.controller == seat:
            body = mix(mix(each.face.id, each.counters.total), each.status & Status.TAPPED)
            total = (total + body * (body & 0xFFF | 1)) & 0xFFFF_FFFF
    return mix(mix(total, state.step), len(state.players[seat].pool))


@final
class Mover:
    """Gives the answers of one move. A question that comes again gets its last answer again."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.asked: dict[int, int] = {}  # how often, by question
        self.idle: i64 = 0  # times that it has agreed since an opponent was last harmed
        self.reserves: i64 = -1  # theirs, at that time
        self.broke_off = False  # whether it has ended a loop of optional triggers

    def answer(self, timeline: Timeline, decision: Decision) -> i64:
        state = timeline.state
        if decision.kind == Ask.PRIORITY:
            return _mana_to_float(state, decision)
        is_optional = decision.kind == Ask.MAY or decision.kind == Ask.MAY_PAY
        if is_optional and self._has_had_enough(state, decision.player):
            self.broke_off = True
            return 0
        given = self._given(state, decision)
        if given >= 0:
            return given
        if is_optional or decision.kind == Ask.X:
            return len(decision.options) - 1
        if decision.kind == Ask.TARGETS and len(decision.picks) == 0:
            opponent = _an_opponent(state, decision)
            if opponent >= 0:
                return opponent
        return usual_answer(timeline, decision)

    def _given(self, state: State, decision: Decision) -> i64:
        move, question = self.move, question_key(state, decision)
        earlier = self.asked.get(question, 0)
        self.asked[question] = earlier + 1
        keys = [move[place + 1] for place in range(1, len(move), 2) if move[place] == question]
        if len(keys) == 0:
            return -1
        return _nearest(state, decision, keys[min(earlier, len(keys) - 1)])

    def _has_had_enough(self, state: State, seat: i64) -> bool:
        """It makes enough of whatever it is to overrun the opponents."""
        reserves = opposing_reserves(state, seat)
        if self.reserves < 0 or reserves < self.reserves:
            self.reserves = reserves
            self.idle = 0
        self.idle += 1
        return self.idle > clamp(reserves, 60, _MOST_ROUNDS)


def _mana_to_float(state: State, decision: Decision) -> i64:
    """The place of a mana ability whose source is about to be untapped, or 0 to pass.

    Automatic mana offers a plain tap only then. It prefers a useful colour that it lacks.
    """
    top, seat = state.stack[-1], decision.player
    if state.match.manual_mana or top.controller != seat or not top.face.uses & Uses.UNTAPPING:
        return 0
    best: i64 = 0
    most: i64 = -1
    for place in range(len(decision.options)):
        option = decision.options[place]
        if isinstance(option.node, ManaAbility) and option.node.cost == _ONLY_TAP:
            merit: i64 = 0
            if option.number & colors_asked_for(state, seat):
                held = [each for each in state.players[seat].pool if each.mask == option.number]
                merit = MAX_MANA + 1 - len(held)
            if merit > most:
                best = place
                most = merit
    return best


def _an_opponent(state: State, decision: Decision) -> i64:
    """The place of the first that has a library, or else of any, or -1."""
    found: i64 = -1
    for place in range(len(decision.options)):
        subject = decision.options[place].subject
        is_player = decision.options[place].act == Act.PICK and subject.types & Type.PLAYER != 0
        if is_player and state.are_opponents(decision.player, subject.owner):
            if len(state.players[subject.owner].library) > 0:
                return place
            found = place
    return found


@final
class Plan:
    """Makes a line's moves for as long as each finds the footing that it was meant for."""

    def __init__(self, seat: i64, turn: i64, line: Line) -> None:
        self.seat = seat
        self.turn = turn
        self.line = line
        self.place: i64 = 0
        self.mover = Mover(GO_ON)

    def answer(self, timeline: Timeline, decision: Decision) -> i64:
        """-1 once the plan has ended, or the game has gone another way."""
        state, moves = timeline.state, self.line.moves
        if state.turn != self.turn:
            return -1
        if not is_between_moves(state, decision):
            if decision.kind == Ask.PRIORITY and _is_interrupted(state, self.seat):
                return usual_answer(timeline, decision)
            return self.mover.answer(timeline, decision)
        if self.is_complete() or self.line.positions[self.place] != footing(state, self.seat):
            return -1
        self.mover = Mover(moves[self.place])
        answer = first_answer(state, decision, self.mover.move)
        self.place += i64(answer >= 0)
        return answer

    def is_complete(self) -> bool:
        return self.place == len(self.line.moves)

    def __reduce__(self) -> tuple[Any, ...]:
        mover = self.mover
        memory = (self.place, mover.move, mover.asked.copy(), mover.idle, mover.reserves)
        return Plan, (self.seat, self.turn, self.line), memory

    def __setstate__(self, memory: tuple[Any, ...]) -> None:
        self.mover = mover = Mover(GO_ON)
        self.place, mover.move, mover.asked, mover.idle, mover.reserves = memory


def _is_interrupted(state: State, seat: i64) -> bool:
    """By an opponent's spell."""
    top = state.stack[-1]
    return state.are_opponents(seat, top.controller) and not top.types & Type.ABILITY
