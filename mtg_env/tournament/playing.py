"""Playing a chunk of games and counting how they end."""

from __future__ import annotations

import time
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import mtg_agents
from mtg_env.game import Game
from mtg_env.tournament.results import MAX_FAILURES, Configuration, Failure, Pairing
from mtg_env.tournament.schedule import Chunk, set_up


class Played(NamedTuple):
    chunk: Chunk
    pairing: Pairing
    seconds: float


def play_chunk(configuration: Configuration, chunk: Chunk) -> Played:
    """Every game gets new agents, so that nothing carries over from the games before it."""
    start = time.perf_counter()
    a, b = configuration.entrants[chunk.a], configuration.entrants[chunk.b]
    decks = [configuration.decks[a.deck], configuration.decks[b.deck]]
    endings: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    failures: list[Failure] = []
    for number in chunk.games:
        seed, first, agent_seeds = set_up(configuration.seed, chunk.a, chunk.b, number)
        try:
            game = Game(decks, seed=seed, format=configuration.format, first=first)
            game.play(
                [
                    mtg_agents.make(a.agent, seed=agent_seeds[0]),
                    mtg_agents.make(b.agent, seed=agent_seeds[1]),
                ]
            )
        except (Exception, SystemExit) as error:
            endings["errors"] += 1
            if len(failures) < MAX_FAILURES:
                failures.append(Failure(number, seed, first, agent_seeds, _cause(error)))
            continue
        if game.truncated is not None:
            endings["truncated"] += 1
            reasons[game.truncated] += 1
        elif not game.winners:
            endings["draws"] += 1
        else:
            endings["wins" if 0 in game.winners else "losses"] += 1
    pairing = Pairing(a, b, reasons, tuple(failures), **endings)
    return Played(chunk, pairing, time.perf_counter() - start)


def _cause(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno})"
