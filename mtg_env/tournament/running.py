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
from mtg_env.decks.legality import notices, uses_commanders
from mtg_env.matches import whole_number
from mtg_env.tournament.entry import configure
from mtg_env.tournament.playing import Played, play_chunk
from mtg_env.tournament.results import Configuration, Pod, Results, side_of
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
    players: int | None = None,
    workers: int | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> Results:
    """Play a round robin: each deck with each agent is an entrant; each pod plays `games` games.

    A pod is any `players` entrants: by default as many as there are, up to four, within what the
    format allows. `decks` defaults to the format's bundled ones and `workers` to the usable cores;
    one worker plays in this process. `out` is a folder for results.json. `progress` shows notices
    about the decks and a progress bar on standard error. Bad arguments raise InputError before
    any game is played. An exception within a game is counted and described, not raised.
    """
    count = usable_cores() if workers is None else whole_number(workers, "workers", 1, MAX_WORKERS)
    configuration = configure(
        bundled_decks(format) if decks is None else decks, agents, games, seed, format, players
    )
    if out is not None:
        prepare_folder(Path(out), configuration)
    if progress and not uses_commanders(format):
        for deck in configuration.decks.values():
            for notice in notices(deck):
                print(f"note: {notice}", file=sys.stderr)
    results = _play(configuration, count, progress)
    if out is not None:
        save_results(results, Path(out))
    return results


def _play(configuration: Configuration, workers: int, progress: bool) -> Results:
    pods = {
        sides: Pod(tuple(side_of(configuration, side, {}) for side in sides))
        for sides in configuration.pods()
    }
    schedule = Schedule(configuration)
    finished: Generator[Played]
    if workers == 1:
        finished = (play_chunk(configuration, chunk) for chunk in schedule)
    else:
        finished = play_in_workers(configuration, iter(schedule), workers)
    bar = tqdm(
        total=len(pods) * configuration.games,
        unit=" games",
        disable=not progress,
        mininterval=0.1 if sys.stderr.isatty() else 10,
    )
    with bar, closing(finished):
        for chunk, pod, seconds in finished:
            schedule.record(chunk, seconds)
            pods[chunk.sides] += pod
            bar.update(len(chunk.games))
    return Results(configuration, tuple(pods.values()))
