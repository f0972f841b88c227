"""A tournament from start to finish."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator, Iterable
from contextlib import closing
from pathlib import Path
from typing import Final

from tqdm import tqdm

from mtg_env.decks import DeckSpec, bundled_decks
from mtg_env.decks.legality import notices
from mtg_env.matches import whole_number
from mtg_env.tournament.entry import configure
from mtg_env.tournament.playing import Played, play_chunk
from mtg_env.tournament.results import Configuration, Pairing, Results
from mtg_env.tournament.schedule import Schedule
from mtg_env.tournament.storage import prepare_folder, save_results
from mtg_env.tournament.workers import play_in_workers, usable_cores

MAX_WORKERS: Final = 512


def run_tournament(
    decks: Iterable[DeckSpec] | None = None,
    agents: Iterable[str] = ("heuristic",),
    *,
    games: int = 100,
    seed: int = 0,
    format: str = "duel",
    workers: int | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> Results:
    """Play a round robin: each deck with each agent is an entrant, and each two play `games` games.

    `decks` defaults to the bundled ones and `workers` to the usable cores; one worker plays in
    this process. `out` is a folder for results.json. `progress` shows notices about the decks and
    a progress bar on standard error. Bad arguments raise InputError before any game is played.
    An exception within a game is counted and described in the results, not raised.
    """
    count = usable_cores() if workers is None else whole_number(workers, "workers", 1, MAX_WORKERS)
    configuration = configure(
        bundled_decks() if decks is None else decks, agents, games, seed, format
    )
    if out is not None:
        prepare_folder(Path(out), configuration)
    if progress:
        for deck in configuration.decks.values():
            for notice in notices(deck):
                print(f"note: {notice}", file=sys.stderr)
    results = _play(configuration, count, progress)
    if out is not None:
        save_results(results, Path(out))
    return results


def _play(configuration: Configuration, workers: int, progress: bool) -> Results:
    entrants = configuration.entrants
    pairings = {(a, b): Pairing(entrants[a], entrants[b]) for a, b in configuration.pairs()}
    schedule = Schedule(configuration)
    finished: Generator[Played]
    if workers == 1:
        finished = (play_chunk(configuration, chunk) for chunk in schedule)
    else:
        finished = play_in_workers(configuration, iter(schedule), workers)
    bar = tqdm(
        total=len(pairings) * configuration.games,
        unit=" games",
        disable=not progress,
        mininterval=0.1 if sys.stderr.isatty() else 10,
    )
    with bar, closing(finished):
        for chunk, pairing, seconds in finished:
            schedule.record(chunk, seconds)
            pairings[chunk.a, chunk.b] += pairing
            bar.update(len(chunk.games))
    return Results(configuration, tuple(pairings.values()))
