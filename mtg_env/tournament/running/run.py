"""A tournament under way: it plays the games that its folder does not have yet."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final

from filelock import FileLock, Timeout
from tqdm import tqdm

from mtg_env.decks.legality import notices, uses_commanders
from mtg_env.errors import InputError
from mtg_env.progress import progress_bar
from mtg_env.tournament.running.playing import Played
from mtg_env.tournament.running.pools import Pool
from mtg_env.tournament.running.stopping import uninterrupted
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.schedule import Chunk, Cutter, next_pods
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.statistics.tally import Tally
from mtg_env.tournament.storage.database import FILE_NAME, Database
from mtg_env.tournament.storage.folder import OUTPUTS, publish, save
from mtg_env.tournament.storage.rows import Row
from mtg_env.tournament.storage.trajectories import shard_file

_LOCK: Final = ".lock"
_MOST_NOTICES: Final = 20

_Watcher = Callable[[Sequence[Row]], None]


class Run:
    def __init__(
        self, configuration: Configuration, pool: Pool, database: Database | None, bar: tqdm[Any]
    ) -> None:
        self.tally = Tally(configuration)
        self._configuration = configuration
        self._pool = pool
        self._database = database
        self._bar = bar
        self._cutter = Cutter(configuration)

    def next_stage(self) -> range:
        """The numbers of the pods that follow those so far."""
        pods = next_pods(self._configuration, self.tally.pods())
        numbers = self.tally.add_pods(pods)
        if self._database is not None and pods:
            self._database.add_pods(numbers.start, pods)
        return numbers

    def play(self, pods: Iterable[int], matches: range, watcher: _Watcher | None = None) -> None:
        """Tallies these matches of each pod, and shows their games to the watcher."""

        def count(rows: Sequence[Row]) -> int:
            with uninterrupted():
                self.tally.add(rows)
                if watcher is not None:
                    watcher(rows)
            return sum(row.leg == 0 for row in rows)

        missing = [list(self._missing_chunks(pod, matches, count)) for pod in pods]
        for finished in self._pool(self._configuration, _in_turn(map(self._cutter.cut, missing))):
            self._save(finished)
            for played in finished:
                self._cutter.record(played.chunk, played.seconds)
                self._bar.update(count(played.rows))
                if played.workers_lost:
                    self._note("a worker died or hung, and was replaced")

    def publish(self, results: Results) -> None:
        """Ends the progress bar, and writes the report if there is a folder."""
        shown = not self._bar.disable
        self._bar.close()
        if self._database is not None:
            if shown:
                print("Writing the report and its replays", file=sys.stderr)
            publish(results, self._database)

    def _note(self, text: str) -> None:
        if not self._bar.disable:
            self._bar.write(f"note: {text}", sys.stderr)

    def _missing_chunks(
        self, pod: int, matches: range, count: Callable[[Sequence[Row]], int]
    ) -> Iterator[Chunk]:
        """Counts the saved games, and yields the gaps between them."""
        sides, expected = self.tally.sides(pod), matches.start
        for rows in () if self._database is None else self._database.rows(pod, matches):
            self._skip(count(rows))
            for row in rows:
                if row.match > expected:
                    yield Chunk(pod, sides, range(expected, row.match))
                expected = row.match + 1
        if expected < matches.stop:
            yield Chunk(pod, sides, range(expected, matches.stop))

    def _skip(self, matches: int) -> None:
        """Moves the bar on, but not its rate."""
        bar = self._bar
        if not bar.disable:
            bar.initial += matches
            bar.last_print_n += matches
            bar.n += matches

    def _save(self, finished: Sequence[Played]) -> None:
        """Shards go first, so that every saved game has its own."""
        if self._database is None:
            return
        for played in finished:
            if played.shard is not None:
                save(shard_file(self._database.file.parent, played.rows[0].id), played.shard)
        self._database.add_rows(row for played in finished for row in played.rows)


def _in_turn(pods: Iterable[Iterator[Chunk]]) -> Iterator[Chunk]:
    """A chunk of each pod and then the next, so that a run that stops has played them all alike."""
    waiting = deque(pods)
    while waiting:
        if (chunk := next(waiting[0], None)) is None:
            waiting.popleft()
        else:
            waiting.rotate(-1)
            yield chunk


@contextmanager
def open_run(
    configuration: Configuration,
    pool: Pool,
    folder: Path | None,
    matches: int,
    progress: bool,
    title: str | None = None,
) -> Iterator[Run]:
    """`matches` is how many the progress bar expects."""
    with ExitStack() as stack:
        database = None
        if folder is not None:
            stack.enter_context(_locked(folder))
            database = stack.enter_context(closing(Database(folder / FILE_NAME, configuration)))
            if progress and (saved := database.count()):
                print(f"Resuming {folder}, which has {saved:,} games", file=sys.stderr)
        bar = progress_bar(
            progress,
            desc=title,
            total=matches,
            unit=" games" if configuration.best_of == 1 else " matches",
        )
        yield Run(configuration, pool, database, stack.enter_context(bar))


def folder_at(out: object) -> Path | None:
    if out is None or isinstance(out, str | os.PathLike):
        return None if out is None else Path(out).expanduser()
    raise InputError(f"out must be a folder's path, not {out!r:.80}")


def note_odd_decks(configuration: Configuration) -> None:
    if not uses_commanders(configuration.format):
        found = [notice for deck in configuration.decks.values() for notice in notices(deck)]
        for notice in found[:_MOST_NOTICES]:
            print(f"note: {notice}", file=sys.stderr)
        if more := len(found[_MOST_NOTICES:]):
            print(f"note: and {more:,} more, which `deck check` gives", file=sys.stderr)
    entered = {each.deck for each in configuration.entrants[: configuration.challengers or None]}
    if configuration.sideboards and (planless := sorted(entered - set(configuration.sideboards))):
        names = ", ".join(map(repr, planless[:_MOST_NOTICES]))
        print(f"note: these have no plan, and do not sideboard: {names}", file=sys.stderr)


def check_unused(folder: Path, outputs: Iterable[str], sign: str) -> None:
    """Outputs may be replaced only where an earlier run has left this sign."""
    present = [name for name in outputs if os.path.exists(folder / name)]
    if present and not os.path.exists(folder / sign):
        raise InputError(
            f"{folder} already has {', '.join(present)}, which would be replaced; "
            "choose another folder"
        )


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """For this process alone, and only if nothing in it that is not ours would be replaced."""
    check_unused(folder, OUTPUTS, FILE_NAME)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout:
        raise InputError(f"another run is using {folder}") from None
    except (OSError, ValueError) as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error
        raise InputError(f"cannot use {folder} as the folder for results: {cause}") from None
    with lock:
        yield
