"""Playing a chunk of games and counting how they end."""

from __future__ import annotations

import time
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import mtg_agents
from mtg_env.game import Game
from mtg_env.tournament.results import MAX_FAILURES, Configuration, Failure, Pod, side_of
from mtg_env.tournament.schedule import Chunk, Setup, set_up


class Played(NamedTuple):
    chunk: Chunk
    pod: Pod
    seconds: float


def play_chunk(configuration: Configuration, chunk: Chunk) -> Played:
    start = time.perf_counter()
    endings: dict[tuple[int, ...], Counter[str]] = {side: Counter() for side in chunk.sides}
    reasons: Counter[str] = Counter()
    failures: list[Failure] = []
    for number in chunk.games:
        setup = set_up(configuration.seed, chunk.sides, number)
        try:
            game = _play(configuration, setup)
        except (Exception, SystemExit) as error:
            for counts in endings.values():
                counts["errors"] += 1
            if len(failures) < MAX_FAILURES:
                failures.append(Failure(number, *setup, _cause(error)))
            continue
        for side, counts in endings.items():
            counts[_ending(game, setup.seats.index(side[0]))] += 1
        if game.truncated is not None:
            reasons[_by_entrant(game.truncated, configuration, setup)] += 1
    sides = tuple(side_of(configuration, side, counts) for side, counts in endings.items())
    return Played(chunk, Pod(sides, reasons, tuple(failures)), time.perf_counter() - start)


def _play(configuration: Configuration, setup: Setup) -> Game:
    """Every game gets new agents, so that nothing carries over from the games before it."""
    seated = [configuration.entrants[place] for place in setup.seats]
    decks = [configuration.decks[entrant.deck] for entrant in seated]
    game = Game(decks, seed=setup.seed, format=configuration.format, first=setup.first)
    seeds = zip(seated, setup.agent_seeds, strict=True)
    game.play([mtg_agents.make(entrant.agent, seed=seed) for entrant, seed in seeds])
    return game


def _ending(game: Game, seat: int) -> str:
    if seat in game.winners:
        return "wins"
    if seat in game.losers:
        return "losses"
    return "draws" if game.truncated is None else "truncated"


def _by_entrant(reason: str, configuration: Configuration, setup: Setup) -> str:
    """Where seats change from game to game, a seat's number does not say who is meant."""
    for seat, place in enumerate(setup.seats if configuration.players > 2 else ()):
        if reason.endswith(name := f"player_{seat}"):
            return f"{reason.removesuffix(name)}{configuration.entrants[place]}"
    return reason


def _cause(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno})"
