"""Lines of play: a player's answers, each tied to the position that it was meant for."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.agent import HeuristicAgent
from mtg_agents.heuristic.combat import opposing_sides
from mtg_env.engine.timeline import Timeline
from mtg_env.game import View
from mtg_env.language.terms import HIDDEN_ZONES, IN_COMBAT, Status, Step
from mtg_env.state.decisions import Decision
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

LONGEST_PLAYOUT: Final = 1000  # decisions

_USUAL_LENGTH: Final = 500  # decisions, more than in most playouts
_USUAL_BOARD: Final = 40  # permanents
_TURNS_AHEAD: Final = 2  # and one for each opposing side
_HEURISTIC: Final = HeuristicAgent()
_PRIME: Final = (1 << 43) - 57
_SEEN: Final[i64] = Status.TAPPED | IN_COMBAT


@final
class Line:
    """A combo has `moves` in place of answers, for a `Plan` to make."""

    def __init__(self, positions: list[int], answers: list[int]) -> None:
        self.positions = positions
        self.answers = answers
        self.moves: list[tuple[int, ...]] = []

    def add(self, state: State, answer: i64) -> None:
        self.positions.append(position(state))
        self.answers.append(answer)

    def answer_at(self, place: i64, state: State) -> i64:
        """-1 if the line has ended, or the game has gone another way."""
        decision = state.decision
        if decision is None or place >= len(self.answers):
            return -1
        answer: i64 = self.answers[place]
        fits = answer < len(decision.options) and self.positions[place] == position(state)
        return answer if fits else i64(-1)

    def __reduce__(self) -> tuple[Any, ...]:
        return Line, (self.positions, self.answers), (self.moves,)

    def __setstate__(self, memory: tuple[Any, ...]) -> None:
        self.moves = memory[0]


def mix(total: i64, more: i64) -> i64:
    return (total * 65_599 + (more & 0xFFFF_FFFF)) % _PRIME


def position(state: State) -> i64:
    """A hash of the board and the open question, from nothing that is hidden from who is asked."""
    total = mix(mix(state.turn, state.step), len(state.stack))
    for player in state.players:
        total = mix(mix(total, player.life), len(player.hand))
    for each in state.battlefield:
        total = mix(mix(total, each.face.id), each.power)
        total = mix(mix(total, each.toughness - each.damage), each.status & _SEEN)
        if each.combat_target != 0:
            target = state.objects[each.combat_target]
            total = mix(mix(total, target.serial), target.owner)
    for each in state.stack:
        total = mix(total, each.face.id)
        for aim in each.choices.modes:
            for ids in aim.targets:
                for id in ids:
                    total = mix(mix(total, state.objects[id].serial), state.objects[id].owner)
    decision = state.decision
    if decision is not None:
        total = mix(mix(mix(total, decision.player), decision.kind), decision.about.serial)
        for option in decision.options:
            total = mix(total, option.act)
            total = mix(total, visible_face(state, decision.player, option.subject))
    return total


def visible_face(state: State, seat: i64, subject: GameObject) -> i64:
    """Its id, or 0 for a card that is hidden from the seat."""
    subject = state.objects[subject.id]
    is_seen = subject.zone & HIDDEN_ZONES == 0 or state.knows(seat, subject)
    return subject.face.id if is_seen else i64(0)


def usual_answer(timeline: Timeline, decision: Decision) -> i64:
    """The heuristic's, for whoever is asked."""
    return _HEURISTIC.act(View(timeline, decision.player))


def turns_ahead(state: State, seat: i64) -> i64:
    """How far a playout goes."""
    return _TURNS_AHEAD + len(opposing_sides(state, seat))


def playouts_worth(start: Timeline, end: Timeline) -> i64:
    """What one playout takes from a budget: more than 1 if a loop has made it long and wide."""
    usual = _USUAL_LENGTH * max(i64(len(start.state.battlefield)), _USUAL_BOARD)
    return max((end.answers - start.answers) * len(end.state.battlefield) // usual, i64(1))


def play_out(timeline: Timeline, seat: i64, line: Line, last_turn: i64) -> None:
    """Follows the line while it fits, and then the heuristic, to the main phase of `last_turn`."""
    state = timeline.state
    place: i64 = 0
    for _ in range(i64(LONGEST_PLAYOUT)):
        decision = state.decision
        if decision is None or state.is_out(seat) or state.turn > last_turn:
            return
        if state.turn == last_turn and state.step >= Step.MAIN1:
            return
        answer: i64 = -1
        if decision.player == seat and place < len(line.answers):
            answer = line.answer_at(place, state)
            place = place + 1 if answer >= 0 else i64(len(line.answers))
        timeline.answer(answer if answer >= 0 else usual_answer(timeline, decision))
