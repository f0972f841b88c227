"""Plays one game, and settles who is at fault when it goes wrong."""

from __future__ import annotations

import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

import mtg_agents
from mtg_env.engine.timeline import Timeline
from mtg_env.game import Agent, View, game_on, option_index
from mtg_env.state.match import Match

ENGINE: Final = -1  # in place of a seat
IDLE: Final = -1  # in place of a game
_OPENING: Final = -1  # in place of a count of answers
_LONGEST_CAUSE: Final = 500
# These answer at once and rightly, so their games are played without watching each decision.
_QUICK: Final = frozenset(("random", "heuristic"))

GAME: Final = 0
SEAT: Final = 1
ANSWERS: Final = 2
PROGRESS_BYTES: Final = 3 * 8
"""A worker keeps these three numbers in shared memory, to show where it hung or died."""


class Incident(NamedTuple):
    """What stopped a worker, and after how many of the game's answers."""

    answers: int
    cause: str


class Fixture(NamedTuple):
    match: Match
    seed: int
    first: int
    agents: Sequence[str]
    agent_seeds: Sequence[int]


class Outcome(NamedTuple):
    """There is no timeline if the engine failed in the opening. `faults` are causes, by seat."""

    timeline: Timeline | None
    faults: dict[int, str]


def play_game(
    fixture: Fixture, progress: memoryview, incidents: Mapping[int, Incident] | None
) -> Outcome:
    """`incidents`, by seat, is None unless a worker was lost. Those are not risked again."""
    if incidents is None and _QUICK.issuperset(fixture.agents):
        with suppress(Exception):  # The game is played again, to see who raised it.
            timeline = Timeline(fixture.match, fixture.seed, fixture.first)
            game_on(timeline).play(list(map(mtg_agents.make, fixture.agents, fixture.agent_seeds)))
            return Outcome(timeline, {})
    return _play_watched(fixture, progress, incidents or {})


def cause_of(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    described = traceback.format_exception_only(error)[-1].strip()[:_LONGEST_CAUSE]
    printable = described.encode(errors="backslashreplace").decode()
    return f"{printable} ({Path(frame.filename).name}, line {frame.lineno})"


def _play_watched(fixture: Fixture, progress: memoryview, past: Mapping[int, Incident]) -> Outcome:
    timeline = None
    faults: dict[int, str] = {}
    agents: dict[int, tuple[Agent, View]] = {}
    crash = past.get(ENGINE)
    try:
        progress[ANSWERS] = _OPENING
        if crash is not None and crash.answers == _OPENING:
            return Outcome(None, {ENGINE: crash.cause})
        timeline = Timeline(fixture.match, fixture.seed, fixture.first)
        while (decision := timeline.state.decision) is not None:
            seat, answers = decision.player, timeline.answers
            progress[ANSWERS] = answers
            if crash is not None and answers >= crash.answers:
                return Outcome(timeline, {**faults, ENGINE: crash.cause})
            if timeline.state.is_out(seat):  # A player who concedes leaves at the next priority.
                timeline.answer(0)
                continue
            if seat in past and answers >= past[seat].answers:
                faults[seat] = past[seat].cause
                timeline.concede(seat)
                continue
            progress[SEAT] = seat
            try:
                if seat not in agents:
                    made = mtg_agents.make(fixture.agents[seat], fixture.agent_seeds[seat])
                    agents[seat] = made, View(timeline, seat)
                agent, view = agents[seat]
                index = option_index(timeline, agent.act(view))
            except (Exception, SystemExit) as error:
                faults[seat] = cause_of(error)
            progress[SEAT] = ENGINE
            if seat in faults:
                timeline.concede(seat)
            else:
                timeline.answer(index)
    except Exception as error:
        return Outcome(timeline, {**faults, ENGINE: cause_of(error)})
    # An agent with unseeded randomness may not come to the same place twice.
    escaped = [seat for seat in past if seat not in faults and past[seat].answers > 0]
    if escaped:
        sooner = {seat: Incident(0, past[seat].cause) for seat in escaped}
        return _play_watched(fixture, progress, {**past, **sooner})
    return Outcome(timeline, faults)
