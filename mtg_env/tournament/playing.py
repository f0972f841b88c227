"""Plays a chunk of matches, and makes a row of each game."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping
from functools import cache
from itertools import compress
from typing import Final, NamedTuple

from mtg_env.language.terms import Zone
from mtg_env.state.match import Match
from mtg_env.state.state import State
from mtg_env.tournament import referee
from mtg_env.tournament.configuration import Configuration
from mtg_env.tournament.libraries import bytes_for, card_names, match_at
from mtg_env.tournament.pods import Sides, places_in
from mtg_env.tournament.records import DRAW, ERROR, LOSS, TRUNCATED, WIN
from mtg_env.tournament.referee import ENGINE, Fixture, Incident, Outcome
from mtg_env.tournament.rows import Row, is_settled, packed
from mtg_env.tournament.schedule import Chunk, Dealer
from mtg_env.tournament.trajectories import Shard

Incidents = Mapping[int, Mapping[int, Incident]]
"""By game, then by seat."""

_MOST_MULLIGANS: Final = 9


class Played(NamedTuple):
    chunk: Chunk
    rows: list[Row]
    shard: bytes | None
    seconds: float
    workers_lost: int = 0


class Table:
    """A pod's players in one order of seats, before or after sideboarding."""

    def __init__(
        self, configuration: Configuration, sides: Sides, seats: tuple[int, ...], sideboarded: bool
    ) -> None:
        self.seats = seats
        self.match: Match = match_at(configuration, seats, sideboarded)
        self.agents = [configuration.entrants[place].agent for place in seats]
        self.side_at = [next(i for i, side in enumerate(sides) if at in side) for at in seats]
        self.side_seats = [seats.index(side[0]) for side in sides]
        order = places_in(sides)
        self.player_seats = sorted(range(len(seats)), key=lambda seat: order.index(seats[seat]))
        self.drawn_bytes = 0
        self.bits = [0] * len(self.match.zeros)  # by a card's id in its library
        for seat in self.player_seats:
            deck = configuration.deck_of(seats[seat])
            bit_of = {name: 1 << bit for bit, name in enumerate(card_names(deck))}
            for card, first in zip(self.match.decks[seat], self.match.libraries[seat], strict=True):
                self.bits[first.id] = bit_of[card.name] << 8 * self.drawn_bytes
            self.drawn_bytes += bytes_for(deck)


def play_chunk(
    configuration: Configuration,
    chunk: Chunk,
    beacon: memoryview | None = None,
    incidents: Incidents | None = None,
) -> Played:
    """Every game gets new agents, so that nothing carries over from the games before it."""
    start = time.perf_counter()
    beacon = memoryview(bytearray(8 * referee.BEACON_WORDS)).cast("q") if beacon is None else beacon
    dealer = Dealer(configuration, chunk.sides)
    shard = Shard(configuration) if configuration.trajectories else None
    rows: list[Row] = []

    @cache
    def table_for(seats: tuple[int, ...], sideboarded: bool) -> Table:
        return Table(configuration, chunk.sides, seats, sideboarded)

    for match in chunk.matches:
        first = 0
        endings: list[str] = []
        for leg in range(configuration.legs):
            id = configuration.game_id(chunk.pod, match, leg)
            seed, seats, agent_seeds = dealer.set_up(match, leg)
            table = table_for(seats, leg > 0)
            fixture = Fixture(table.match, seed, first, table.agents, agent_seeds)
            beacon[referee.GAME] = id
            past = None if incidents is None else incidents.get(id, {})
            outcome = referee.play_game(fixture, beacon, past)
            beacon[referee.GAME] = referee.IDLE
            summary = _summary(configuration, table, outcome)
            row = Row(id, chunk.pod, match, leg, seed, table.side_at[first], *summary)
            rows.append(row)
            if shard is not None and outcome.timeline is not None and not outcome.faults:
                shard.add(id, outcome.timeline, seats)
            endings.append(row.endings)
            if configuration.best_of == 1 or is_settled(endings):
                break
            if LOSS in row.endings:  # 103.1: the loser chooses, and here always plays first.
                first = table.side_seats[row.endings.index(LOSS)]
    data = None if shard is None else shard.data()
    return Played(chunk, rows, data, time.perf_counter() - start)


def endings_of(state: State, seats: list[int]) -> str:
    winners, undecided = state.winners(), DRAW if state.truncated is None else TRUNCATED
    return "".join(
        [WIN if seat in winners else LOSS if state.is_out(seat) else undecided for seat in seats]
    )


def _summary(
    configuration: Configuration, table: Table, outcome: Outcome
) -> tuple[str, int, str, bytes, bytes, str | None, str | None]:
    timeline, faults = outcome
    failures = None
    if faults:
        blamed = [[None if at == ENGINE else table.seats[at], why] for at, why in faults.items()]
        failures = json.dumps(blamed)
    answers = packed([] if timeline is None else timeline.entries(0, len(timeline.log)))
    if timeline is None or ENGINE in faults:
        return ERROR * len(table.side_seats), 0, "", b"", answers, None, failures
    state = timeline.state
    taken = [min(state.players[seat].mulligans, _MOST_MULLIGANS) for seat in table.player_seats]
    drawn = _drawn(state, table.bits).to_bytes(table.drawn_bytes, "little")
    truncation = state.truncated
    if truncation is not None and state.actor >= 0:
        truncation += f", after an action by {configuration.names[table.seats[state.actor]]}"
    endings = endings_of(state, table.side_seats)
    return endings, state.turn, "".join(map(str, taken)), drawn, answers, truncation, failures


def _drawn(state: State, bits: list[int]) -> int:
    """The cards that went from a library to a hand, and were not put back."""
    objects, successors = state.objects, list(state.successors)
    library, hand = Zone.LIBRARY, Zone.HAND
    drawn = 0
    for bit, id in compress(zip(bits, successors, strict=False), successors):
        while id > 0:
            zone, id = objects[id].zone, successors[id]
            if zone != library:
                if zone != hand:
                    break
                if id <= 0 or objects[id].zone != library:
                    drawn |= bit
                    break
    return drawn
