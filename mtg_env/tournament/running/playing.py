"""Plays a chunk of matches, and makes a row of each game.

A game drives all other code out of the processor's caches, so as little as possible is done
between two games. Seeds are made before the first, and rows after the last.
"""

from __future__ import annotations

import json
import time
from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple, TypeAlias

from mtg_agents.versions import RunAgents
from mtg_env.tournament.running import referee
from mtg_env.tournament.running.referee import ENGINE, Fixture, Incident, Outcome
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.schedule import Chunk, Dealer
from mtg_env.tournament.scheduling.seating import Seating
from mtg_env.tournament.statistics.records import ERROR, LOSS
from mtg_env.tournament.storage.rows import Row, is_settled, packed
from mtg_env.tournament.storage.trajectories import Shard

Incidents: TypeAlias = Mapping[int, Mapping[int, Incident]]
"""By game, then by seat."""

_Summary: TypeAlias = tuple[str, int, list[int], bytes, str | None, str | None]
"""A game's endings, turns, mulligans, log, truncation and failures."""

_MAX_MULLIGANS: Final = 9


class Played(NamedTuple):
    chunk: Chunk
    rows: list[Row]
    shard: bytes | None
    seconds: float
    workers_lost: int = 0


def play_chunk(
    configuration: Configuration,
    chunk: Chunk,
    agents: RunAgents,
    progress: memoryview | None = None,
    incidents: Incidents | None = None,
) -> Played:
    """Raises AgentChangedError in place of games that other agents may have played."""
    with agents.pinned():
        played = _play(configuration, chunk, progress, incidents)
    agents.check(configuration.agent_versions)
    return played


def _play(
    configuration: Configuration,
    chunk: Chunk,
    progress: memoryview | None,
    incidents: Incidents | None,
) -> Played:
    """Every game gets new agents, so that nothing carries over from the games before it."""
    start = time.perf_counter()
    if progress is None:
        progress = memoryview(bytearray(referee.PROGRESS_BYTES)).cast("q")
    dealer, legs = Dealer(configuration, chunk.sides), range(configuration.legs)
    shard = Shard(configuration) if configuration.trajectories else None
    games: list[tuple[Seating, tuple[int, int, int, int, int, int], _Summary]] = []

    @cache
    def seating_of(seats: tuple[int, ...], sideboarded: bool) -> Seating:
        return Seating(configuration, chunk.sides, seats, sideboarded)

    openers = [
        (at, configuration.game_id(chunk.pod, at), dealer.set_up(at)) for at in chunk.matches
    ]
    for match, first_id, set_up in openers:
        first = 0
        endings: list[str] = []
        for leg in legs:
            seed, seats, agent_seeds = dealer.set_up(match, leg) if leg else set_up
            id, seating = first_id + leg, seating_of(seats, leg > 0)
            fixture = Fixture(seating.match, seed, first, seating.agents, agent_seeds)
            progress[referee.GAME] = id
            past = None if incidents is None else incidents.get(id, {})
            outcome = referee.play_game(fixture, progress, past)
            progress[referee.GAME] = referee.IDLE
            summary = _summary(seating, outcome)
            games.append(
                (seating, (id, chunk.pod, match, leg, seed, seating.side_at[first]), summary)
            )
            if shard is not None and outcome.timeline is not None and not outcome.faults:
                shard.add(id, outcome.timeline, seats)
            del outcome  # The next game reuses its memory.
            endings.append(summary[0])
            if configuration.best_of == 1 or is_settled(endings):
                break
            if LOSS in endings[-1]:  # 103.1: the loser chooses, and here always plays first.
                first = seating.side_seats[endings[-1].index(LOSS)]
    drawn = {seating: iter(seating.draws.drawn()) for seating in {game[0] for game in games}}
    rows = []
    for seating, numbers, (ending, turns, taken, log, truncation, failures) in games:
        mulligans = "".join([str(min(count, _MAX_MULLIGANS)) for count in taken])
        cards = b"" if ERROR in ending else next(drawn[seating])
        rows.append(
            Row(*numbers, ending, turns, mulligans, cards, packed(log), truncation, failures)
        )
    data = None if shard is None else shard.data()
    return Played(chunk, rows, data, time.perf_counter() - start)


def _summary(seating: Seating, outcome: Outcome) -> _Summary:
    """Also notes the draws of a game that has no error."""
    timeline, faults = outcome
    failures = None
    if faults:
        blamed = [[None if at == ENGINE else seating.seats[at], why] for at, why in faults.items()]
        failures = json.dumps(blamed)
    log = b"" if timeline is None else bytes(timeline.log)
    if timeline is None or ENGINE in faults:
        return ERROR * len(seating.side_seats), 0, [], log, None, failures
    state = timeline.state
    seating.draws.note(state)
    players, truncation = state.players, state.truncated
    taken = [players[seat].mulligans for seat in seating.player_seats]
    if truncation is not None and state.actor >= 0:
        truncation += f", after an action by {seating.names[state.actor]}"
    return seating.endings(state), state.turn, taken, log, truncation, failures
