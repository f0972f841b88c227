"""Results as text for a terminal."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from typing import Final

from mtg_env.tournament.reports.exports import described_failures
from mtg_env.tournament.scheduling.configuration import SWISS
from mtg_env.tournament.statistics.records import COUNTS, Rate, Record, first_failures
from mtg_env.tournament.statistics.results import Results

RECORD_COLUMNS: Final = ["win rate", "95% interval", *COUNTS.values()]
_MOST_PODS_SHOWN: Final = 50


def format_results(results: Results) -> str:
    """Tables of the pairings or pods, of any teams, of the standings and of the ratings."""
    if results.games == 0:
        return "No game has finished yet."
    configuration = results.configuration
    sections = [_pod_table(results)]
    if teams := [[configuration.name_of(each.places), *cells(each)] for each in results.teams]:
        sections.append("Teams\n" + table(["team"], RECORD_COLUMNS, teams))
    sections += [_standings(results), _ratings(results)]
    for what, records in pooled(results).items():
        rows = [[label, *cells(record)] for label, record in records.items()]
        sections.append(f"Each {what} against the others\n" + table([what], RECORD_COLUMNS, rows))
    sections.append(overview(results))
    if reasons := truncation_reasons(results):
        lines = (f"{count:>6}  {printable(reason)}" for reason, count in reasons.most_common())
        sections.append("Truncated games\n" + "\n".join(lines))
    if failures := format_failures(results):
        sections.append(failures)
    return "\n\n".join(sections)


def format_failures(results: Results) -> str:
    """How many games had an error or a forfeit, and the cause of the first few of each."""
    lines = []
    for count, what, failures in zip(
        (results.errors, results.forfeits),
        ("Engine errors, which are wins for nobody", "Forfeits, which are counted as losses"),
        first_failures(results.failures),
        strict=True,
    ):
        lines += [f"{what}: {count:,}"] if count else []
        games: defaultdict[str, list[str]] = defaultdict(list)
        for each in failures:
            games[described_failures(results.configuration, [each])].append(str(each.game))
        for cause, numbers in games.items():
            word = "games" if len(numbers) > 1 else "game"
            lines.append(f"  {word} {', '.join(numbers)}: {printable(cause)}")
    return "\n".join(lines)


def pooled(results: Results) -> dict[str, dict[str, Record]]:
    return {"deck": results.by_deck, "agent": results.by_agent} if results.by_agent else {}


def overview(results: Results) -> str:
    unit = "games" if results.configuration.best_of == 1 else "matches"
    planned = f" of {results.games_planned:,}" if results.games < results.games_planned else ""
    length = f" A game lasted {results.mean_turns:.1f} turns on average." if results.turns else ""
    return (
        f"{results.games:,}{planned} {unit}.{length} "
        f"The side that started won {estimate(results.starter)}."
    )


def truncation_reasons(results: Results) -> Counter[str]:
    reasons: Counter[str] = Counter()
    for pod in results.pods:
        reasons.update(pod.truncation_reasons)
    return reasons


def estimate(rate: Record | Rate) -> str:
    low, high = rate.interval
    return f"{rate.win_rate:.1%} ({low:.1%} to {high:.1%})"


def cells(record: Record) -> list[str]:
    low, high = record.interval
    counts = record.counts().values()
    return [f"{record.win_rate:.1%}", f"{low:.1%} - {high:6.1%}", *map(str, counts)]


def printable(text: str) -> str:
    """A name or a message cannot send commands to the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _pod_table(results: Results) -> str:
    name_of, pods = results.configuration.name_of, results.pods
    if len(pods) > _MOST_PODS_SHOWN:
        noun = "pairings" if results.configuration.is_paired else "pods"
        return f"The {len(pods):,} {noun} are too many to list; the CSV and JSON results have them."
    if results.configuration.is_paired:
        rows = [[*(name_of(s.places) for s in pod.sides), *cells(pod.sides[0])] for pod in pods]
        return "Pairings, from the side of A\n" + table(["A", "B"], RECORD_COLUMNS, rows)
    rows = [
        [str(number) if side is pod.sides[0] else "", name_of(side.places), *cells(side)]
        for number, pod in enumerate(pods)
        for side in pod.sides
    ]
    return "Pods\n" + table(["pod", "entrant"], RECORD_COLUMNS, rows)


def _standings(results: Results) -> str:
    has_points = results.configuration.schedule == SWISS
    rows = [
        [results.configuration.names[each.index], *[str(each.points)] * has_points, *cells(each)]
        for each in results.standings
    ]
    return "Standings\n" + table(["entrant"], ["points"] * has_points + RECORD_COLUMNS, rows)


def _ratings(results: Results) -> str:
    figures = ["rating", "95% interval", "on the play", "on the draw", "mulligans", "turns"]
    rows = []
    for place, rating in sorted(enumerate(results.ratings), key=lambda each: -each[1].rating):
        own = results.profiles[place]
        rates = (own.on_the_play, own.on_the_draw)
        rows.append(
            [
                results.configuration.names[place],
                f"{rating.rating:+.0f}",
                "{:+.0f} to {:+5.0f}".format(*rating.interval),
                *(f"{rate.win_rate:.1%}" if rate.games else "" for rate in rates),
                f"{own.mulligan_rate:.1%}" if own.games.games else "",
                f"{own.mean_turns:.1f}" if own.games.games else "",
                *([f"{results.equilibrium[place].share:.1%}"] if results.equilibrium else []),
            ]
        )
    figures += ["equilibrium"] if results.equilibrium else []
    return "Ratings\n" + table(["entrant"], figures, rows)


def table(labels: list[str], figures: list[str], lines: list[list[str]]) -> str:
    """Labels are set to the left, and figures to the right."""
    rows = [labels + figures, *([printable(cell) for cell in line] for line in lines)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    printed = []
    for row in rows:
        cells = []
        for place, cell in enumerate(row):
            padding = " " * (widths[place] - _width(cell))
            cells.append(cell + padding if place < len(labels) else padding + cell)
        printed.append("  ".join(cells).rstrip())
    return "\n".join(printed)


def _width(text: str) -> int:
    """In a terminal's columns: none for a combining accent, and two for a wide character."""
    spacing = [each for each in text if not unicodedata.combining(each)]
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)
