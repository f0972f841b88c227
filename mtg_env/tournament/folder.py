"""A tournament's folder: reading its results and games back, and writing what people look at."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Final

from mtg_env.build import VERSION
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import InputError
from mtg_env.matches import MAX_SEED, whole_number
from mtg_env.saving import write_whole
from mtg_env.tournament import exports
from mtg_env.tournament.database import FILE_NAME, Database, StorageError
from mtg_env.tournament.records import ERROR, LOSS, WIN
from mtg_env.tournament.results import Results
from mtg_env.tournament.rows import Row, unpacked
from mtg_env.tournament.schedule import Dealer
from mtg_env.tournament.seating import Seating
from mtg_env.tournament.tally import Tally
from mtg_env.tournament.trajectories import FOLDER as TRAJECTORIES

if TYPE_CHECKING:
    from mtg_env.replay import Replay

REPORT: Final = "report.html"
REPLAYS: Final = "replays"
COMPARISON: Final = "comparison.json"
_JSON: Final = "results.json"
_TABLES: Final = {f"{table}.csv": table for table in exports.TABLES}
OUTPUTS: Final = (_JSON, REPORT, REPLAYS, TRAJECTORIES, COMPARISON, *_TABLES)

_MOST_SAMPLES: Final = 16
_MOST_FAILURES: Final = 10  # errors, and as many forfeits

FolderPath = str | os.PathLike[str]


def load_results(path: FolderPath) -> Results:
    """The results so far in a tournament's folder, or in its database file."""
    with _opened(path) as database:
        tally = Tally(database.configuration)
        for pod in tally.add_pods(database.pods()):
            for rows in database.rows(pod, range(database.configuration.games)):
                tally.add(rows)
        return tally.results()


def games_csv(path: FolderPath) -> Iterator[str]:
    """Every saved game, as the pieces of a CSV file."""
    with _opened(path) as database:
        configuration = database.configuration
        yield exports.as_csv([exports.GAME_COLUMNS])
        for pod, sides in enumerate(database.pods()):
            for rows in database.rows(pod, range(configuration.games)):
                yield exports.as_csv(exports.game_lines(configuration, sides, rows))


def replay_of(path: FolderPath, game: int) -> Replay:
    """The replay of a saved game, made from its answers, so no agent plays."""
    with _opened(path) as database:
        row = database.row(whole_number(game, "a game's number", 0, MAX_SEED))
        if row is None:
            raise InputError(f"{database.file} has no game {game}")
        return _replay(database, row)


def write_report(path: FolderPath) -> Path:
    """Writes the report and exports of the games so far into their folder. Returns the report."""
    with _opened(path) as database:
        folder = database.file.parent
    publish(load_results(folder), folder)
    return folder / REPORT


def publish(results: Results, folder: Path) -> None:
    """Writes the exports, some replays and the report."""
    from mtg_env.tournament.report import report_page

    save(folder / _JSON, exports.to_json(results).encode())
    for name, table in _TABLES.items():
        save(folder / name, exports.to_csv(results, table).encode("utf-8-sig"))
    links: dict[int, str] = {}
    for game in _worth_seeing(results):
        try:
            replay = replay_of(folder, game)
        except InputError:  # saved by other rules
            continue
        links[game] = f"{REPLAYS}/game-{game}.html"
        save(folder / links[game], replay.html().encode())
        try:
            replay.save((folder / links[game]).with_suffix(".json"))
        except InputError as error:
            raise StorageError(folder / REPLAYS, error) from None
    save(folder / REPORT, report_page(results, links).encode())


def save(file: Path, data: bytes) -> None:
    try:
        file.parent.mkdir(exist_ok=True)
        write_whole(file, data)
    except OSError as error:
        raise StorageError(file, error.strerror) from None


@contextmanager
def _opened(path: FolderPath) -> Iterator[Database]:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"results are read from a folder's path, not {path!r:.80}")
    file = Path(path).expanduser()
    file = file / FILE_NAME if os.path.isdir(file) else file
    file = file.with_name(FILE_NAME) if file.name == _JSON else file
    with closing(Database(file)) as database, database.reading():
        yield database


def _worth_seeing(results: Results) -> list[int]:
    """A win of each entrant from the best down, then losses, and the first that went wrong."""
    ranked = [results.samples[each.index] for each in results.standings]
    samples = [games[ending] for ending in (WIN, LOSS) for games in ranked if ending in games]
    failures = [failure for pod in results.pods for failure in pod.failures]
    errors = [each.game for each in failures if each.place is None][:_MOST_FAILURES]
    forfeits = [each.game for each in failures if each.place is not None][:_MOST_FAILURES]
    most = _MOST_SAMPLES if results.configuration.players == 2 else _MOST_SAMPLES // 4
    return sorted({*list(dict.fromkeys(samples))[:most], *errors, *forfeits})


def _replay(database: Database, row: Row) -> Replay:
    from mtg_env.replay import record_answers

    configuration = database.configuration
    sides = database.pods()[row.pod]
    seats = Dealer(configuration, sides).set_up(row.match, row.leg).seats
    table = Seating(configuration, sides, seats, row.leg > 0)
    first, entries = table.side_seats[row.starter], unpacked(row.answers)
    if ERROR not in row.endings and not _ends_alike(table, row, first, entries):
        raise InputError(
            f"game {row.id} was played by mtg-env {configuration.engine_version}, and its answers "
            f"make another game under this one ({VERSION}); make its replay with that version"
        )
    names = [configuration.names[place] for place in seats]
    note = exports.described_failures(configuration, json.loads(row.failures or "[]"))
    return record_answers(table.match, row.seed, first, entries, names=names, note=note)


def _ends_alike(table: Seating, row: Row, first: int, entries: list[int]) -> bool:
    timeline = Timeline(table.match, row.seed, first)
    try:
        timeline.replay(entries)
    except (IndexError, AssertionError):
        return False
    state = timeline.state
    return (state.over, state.turn, table.endings(state)) == (
        True,
        row.turns,
        row.endings,
    )
