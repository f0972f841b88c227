"""A tournament's folder: reading its results and games back, and writing what people look at."""

from __future__ import annotations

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
from mtg_env.tournament.reports import exports
from mtg_env.tournament.reports.comparison import Comparison, comparison_of
from mtg_env.tournament.reports.tables import format_results
from mtg_env.tournament.scheduling.pods import Sides
from mtg_env.tournament.scheduling.schedule import Dealer
from mtg_env.tournament.scheduling.seating import Seating
from mtg_env.tournament.statistics.difference import Leads, Outcomes
from mtg_env.tournament.statistics.records import ERROR, LOSS, WIN, first_failures
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.statistics.tally import Tally
from mtg_env.tournament.storage.database import FILE_NAME, Database, StorageError
from mtg_env.tournament.storage.rows import Row, failures_in, unpacked
from mtg_env.tournament.storage.trajectories import FOLDER as TRAJECTORIES

if TYPE_CHECKING:
    from mtg_env.replay import Replay

REPORT: Final = "report.html"
REPLAYS: Final = "replays"
COMPARISON: Final = "comparison.json"
_JSON: Final = "results.json"
_TABLES: Final = {f"{table}.csv": table for table in exports.TABLES}
OUTPUTS: Final = (_JSON, REPORT, REPLAYS, TRAJECTORIES, COMPARISON, *_TABLES)

_MOST_SAMPLES: Final = 16

FolderPath = str | os.PathLike[str]


def load_results(path: FolderPath) -> Results:
    """The results so far in a tournament's folder, or in its database file."""
    with _opened(path) as database:
        return _results(database)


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
        return _replay(
            database, database.pods(), whole_number(game, "a game's number", 0, MAX_SEED)
        )


def write_report(path: FolderPath) -> Path:
    """Writes the report and exports of the games so far into their folder. Returns the report."""
    with _opened(path) as database:
        results = _results(database)
        if comparison := _comparison(results, database):
            save_comparison(comparison, database.file.parent)
        publish(results, database)
        return database.file.with_name(REPORT)


def summary_of(path: FolderPath) -> str:
    """The results so far as text, with the finding if they are of a finished comparison."""
    with _opened(path) as database:
        results = _results(database)
        return "\n\n".join(filter(None, [format_results(results), _finding(results, database)]))


def save_comparison(comparison: Comparison, folder: Path) -> None:
    save(folder / COMPARISON, exports.as_json(comparison.data()).encode())


def publish(results: Results, database: Database) -> None:
    """Writes the exports, some replays and the report. A game's replay is made only once."""
    from mtg_env.tournament.reports.report import report_page

    folder, pods = database.file.parent, database.pods()
    save(folder / _JSON, exports.to_json(results).encode())
    for name, table in _TABLES.items():
        save(folder / name, exports.to_csv(results, table).encode("utf-8-sig"))
    links: dict[int, str] = {}
    for game in _worth_seeing(results):
        link = f"{REPLAYS}/game-{game}.html"
        page, file = folder / link, (folder / link).with_suffix(".json")
        if not (page.is_file() and file.is_file()):
            try:
                with database.reading():
                    replay = _replay(database, pods, game)
            except InputError:  # saved by other rules
                continue
            save(page, replay.html().encode())
            try:
                replay.save(file)
            except InputError as error:
                raise StorageError(folder / REPLAYS, error) from None
        links[game] = link
    save(folder / REPORT, report_page(results, links, _finding(results, database)).encode())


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


def _results(database: Database) -> Results:
    tally = Tally(database.configuration)
    for pod in tally.add_pods(database.pods()):
        for rows in database.rows(pod, range(database.configuration.games)):
            tally.add(rows)
    return tally.results()


def _comparison(results: Results, database: Database) -> Comparison | None:
    """A finished comparison, judged again from its games, whichever version first judged it."""
    configuration = database.configuration
    if configuration.challengers != 2 or not database.file.with_name(COMPARISON).is_file():
        return None
    pods, matches = range(len(results.pods)), range(min(pod.games for pod in results.pods))
    outcomes, leads = Outcomes(configuration, pods, matches), Leads(configuration, len(pods) // 2)
    for pod in pods:
        for rows in database.rows(pod, matches):
            outcomes.add(rows)
    leads.add(outcomes)
    return comparison_of(results, leads.difference())


def _finding(results: Results, database: Database) -> str:
    comparison = _comparison(results, database)
    return "" if comparison is None else str(comparison.data()["finding"])


def _worth_seeing(results: Results) -> list[int]:
    """A win of each entrant from the best down, then losses, and the first that went wrong."""
    ranked = [results.samples[each.index] for each in results.standings]
    samples = [games[ending] for ending in (WIN, LOSS) for games in ranked if ending in games]
    failed = [each.game for kind in first_failures(results.failures) for each in kind]
    most = _MOST_SAMPLES if results.configuration.players == 2 else _MOST_SAMPLES // 4
    return sorted({*list(dict.fromkeys(samples))[:most], *failed})


def _replay(database: Database, pods: list[Sides], game: int) -> Replay:
    from mtg_env.replay.replays import record_answers

    configuration, row = database.configuration, database.row(game)
    if row is None:
        raise InputError(f"{database.file} has no game {game}")
    seats = Dealer(configuration, pods[row.pod]).set_up(row.match, row.leg).seats
    seating = Seating(configuration, pods[row.pod], seats, row.leg > 0)
    first, entries = seating.side_seats[row.starter], unpacked(row.answers)
    if ERROR not in row.endings and not _ends_alike(seating, row, first, entries):
        raise InputError(
            f"game {row.id} was played by mtg-env {configuration.engine_version}, and its answers "
            f"make another game under this one ({VERSION}); make its replay with that version"
        )
    note = exports.described_failures(configuration, failures_in(row))
    return record_answers(seating.match, row.seed, first, entries, names=seating.names, note=note)


def _ends_alike(seating: Seating, row: Row, first: int, entries: list[int]) -> bool:
    """Playing the answers costs under a hundredth of recording them."""
    timeline = Timeline(seating.match, row.seed, first)
    try:
        timeline.replay(entries)
    except (IndexError, AssertionError):
        return False
    state = timeline.state
    return state.over and state.turn == row.turns and seating.endings(state) == row.endings
