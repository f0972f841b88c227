"""Which of two decks does better against a field, on the same deals."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Final

from mtg_agents.arguments import real_number
from mtg_env.card_files import CardsSpec
from mtg_env.decks import DeckSpec
from mtg_env.errors import InputError
from mtg_env.tournament.reports.exports import JSON_VERSION, as_json, record_data
from mtg_env.tournament.reports.tables import (
    RECORD_COLUMNS,
    cells,
    format_failures,
    printable,
    table,
)
from mtg_env.tournament.running.pools import Pool, open_pool
from mtg_env.tournament.running.run import folder_at, note_odd_decks, open_run
from mtg_env.tournament.scheduling.configuration import TIME_LIMIT, Configuration
from mtg_env.tournament.scheduling.entry import Lobby
from mtg_env.tournament.scheduling.schedule import pod_count
from mtg_env.tournament.scheduling.sideboards import PlanSpec
from mtg_env.tournament.statistics import sequential
from mtg_env.tournament.statistics.records import Standing
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.storage.folder import COMPARISON, save

_FIRST_LOOK: Final = 200  # games of each deck, in all
_LONGEST_STEP: Final = 20_000
_MOST_CHANGES_SHOWN: Final = 12


@dataclass(frozen=True)
class Comparison:
    """`difference` is a's win rate less b's, and `interval` its 95% interval."""

    a: Standing
    b: Standing
    difference: float
    interval: tuple[float, float]
    results: Results = field(repr=False)

    @property
    def verdict(self) -> str:
        """One of "a" or "b" for the better deck, "even" within the margin, or else "unclear"."""
        return _verdict(self.interval, self.results.configuration.margin)

    def data(self) -> dict[str, object]:
        sides = {"a": self.a, "b": self.b}
        return {
            "version": JSON_VERSION,
            **{key: {**asdict(each.entrant), **record_data(each)} for key, each in sides.items()},
            "difference": round(self.difference, 6),
            "interval": [round(bound, 6) for bound in self.interval],
            "verdict": self.verdict,
            "finding": " ".join(self._finding()),
            "games": self.results.games,
            "games_planned": self.results.games_planned,
        }

    def __str__(self) -> str:
        a, b, *_ = self.results.configuration.names
        rows = [["A", a, *cells(self.a)], ["B", b, *cells(self.b)]]
        parts = (
            _changes(self.results.configuration),
            _by_opponent(self.results),
            table(["", "deck"], RECORD_COLUMNS, rows),
            "\n".join(self._finding()),
            format_failures(self.results),
        )
        return "\n\n".join(filter(None, parts))

    def _finding(self) -> list[str]:
        configuration = self.results.configuration
        a, b = map(printable, configuration.names[:2])
        low, high = (100 * bound for bound in self.interval)
        conclusion = {
            "a": f"{a} is better than {b} against this field.",
            "b": f"{b} is better than {a} against this field.",
            "even": f"{a} and {b} are within {100 * configuration.margin:g} points of each other.",
            "unclear": f"These games do not tell {a} from {b}; more would narrow the interval.",
        }[self.verdict]
        difference = (
            f"The difference in win rate, for {a}, is {100 * self.difference:+.2f} points "
            f"(95% interval {low:+.2f} to {high:+.2f})."
        )
        played, planned = self.results.games, self.results.games_planned
        stopped = [f"It stopped early, after {played:,} of {planned:,} games."]
        return [conclusion, difference, *(stopped if played < planned else [])]


def compare_decks(
    a: DeckSpec,
    b: DeckSpec,
    field: Iterable[DeckSpec] | None = None,
    *,
    agent: str = "heuristic",
    field_agents: Iterable[str] | None = None,
    games: int = 1000,
    stop_early: bool = False,
    margin: float = 0.0,
    seed: int = 0,
    format: str = "duel",
    players: int | None = None,
    best_of: int = 1,
    sideboards: PlanSpec | None = None,
    time_limit: float = TIME_LIMIT,
    cards: CardsSpec | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> Comparison:
    """Each deck plays `games` games against each of the field, which is the bundled decks if None.

    With `stop_early`, it ends once one is better, or they are within `margin` of each other.
    The other arguments are those of `run_tournament`.
    """
    lobby, folder = Lobby(format, cards), folder_at(out)
    entrants = lobby.enter([a, b], [agent])
    opponents = lobby.enter_field(field, field_agents, agent)
    configuration = lobby.configure(
        entrants,
        opponents,
        games=games,
        seed=seed,
        players=players,
        best_of=best_of,
        sideboards=sideboards,
        time_limit=time_limit,
    )
    margin = real_number(margin, "margin", 0, 1)
    configuration = replace(configuration, stop_early=bool(stop_early), margin=margin)
    check_whole_deals(configuration)
    if progress:
        note_odd_decks(configuration)
    with open_pool(workers, scheduler, lobby.agents) as pool:
        return compare(configuration, pool, folder, progress)


def check_whole_deals(configuration: Configuration) -> None:
    if configuration.games % configuration.deal_size:
        raise InputError(f"games come in pairs, so give an even number, not {configuration.games}")


def compare(
    configuration: Configuration,
    pool: Pool,
    folder: Path | None,
    progress: bool,
    title: str | None = None,
) -> Comparison:
    """Compares the two challengers of a field."""
    deal = configuration.deal_size
    tables = pod_count(configuration) // 2
    matches = 2 * tables * configuration.games
    find = sequential.anytime_interval if configuration.stop_early else sequential.fixed_interval
    sample: list[Counter[int]] = [Counter() for _ in range(tables)]
    with open_run(configuration, pool, folder, matches, progress, title) as run:
        pods = run.next_stage()
        for step in _steps(configuration.games, tables):
            wins = run.play_for_wins(pods, step)
            for counts, leads in zip(sample, wins[:tables] - wins[tables:], strict=True):
                counts.update(leads.tolist())
            interval = find(sample, deal)
            if configuration.stop_early and _verdict(interval, configuration.margin) != "unclear":
                break
        results = run.tally.results()
        a, b, *_ = sorted(results.standings, key=lambda each: each.index)
        comparison = Comparison(a, b, sequential.mean_difference(sample, deal), interval, results)
        if folder is not None:
            save(folder / COMPARISON, as_json(comparison.data()).encode())
        run.publish(results)
    return comparison


def _steps(games: int, tables: int) -> Iterator[range]:
    """The matches of each pod between one look and the next. They grow by a quarter."""
    start = 0
    while start < games:
        wanted = min(max(start * tables // 4, _FIRST_LOOK), _LONGEST_STEP)
        stop = min(start + 2 * -(-wanted // (2 * tables)), games)
        yield range(start, stop)
        start = stop


def _verdict(interval: tuple[float, float], margin: float) -> str:
    low, high = interval
    if low > 0 or high < 0:
        return "a" if low > 0 else "b"
    return "even" if -margin < low and high < margin else "unclear"


def _changes(configuration: Configuration) -> str:
    """How the main decks differ, if one is a variant of the other."""
    a, b = (Counter(configuration.deck_of(place).main) for place in (0, 1))
    if a == b:
        return "A and B have the same main deck."
    changes = [f"+{count} {name}" for name, count in (a - b).items()]
    changes += [f"-{count} {name}" for name, count in (b - a).items()]
    if len(changes) > _MOST_CHANGES_SHOWN:
        return ""
    return printable(f"A is B with {', '.join(changes)}")


def _by_opponent(results: Results) -> str:
    half, rows = len(results.pods) // 2, []
    for a, b in zip(results.pods[:half], results.pods[half:], strict=True):
        rates = a.sides[0].win_rate, b.sides[0].win_rate
        opponents = "; ".join(results.configuration.name_of(side.places) for side in a.sides[1:])
        lead = f"{100 * (rates[0] - rates[1]):+.1f}"
        rows.append([opponents, *(f"{rate:.1%}" for rate in rates), lead])
    return table(["against"], ["A", "B", "A - B"], rows) if half <= 100 else ""
