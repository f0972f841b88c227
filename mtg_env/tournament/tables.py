"""Results as text for a terminal."""

from __future__ import annotations

import unicodedata
from collections import Counter
from typing import Final

from mtg_env.tournament.results import Configuration, Record, Results

_COLUMNS: Final = ["win rate", "95% interval", "wins", "losses", "draws", "truncated", "errors"]
_MOST_FAILURES_SHOWN: Final = 10
_MOST_PODS_SHOWN: Final = 50


def format_results(results: Results) -> str:
    """Tables of the pairings or pods, of any teams, and of the standings."""
    names = _entrant_names(results.configuration)
    sections = [_pod_table(results, names)]
    if teams := [[_name(team.places, names), *_cells(team)] for team in results.teams]:
        sections.append("Teams\n" + _table(["team"], teams))
    standings = [[names[each.index], *_cells(each)] for each in results.standings]
    sections.append("Standings\n" + _table(["entrant"], standings))
    reasons: Counter[str] = sum(
        (Counter(pod.truncation_reasons) for pod in results.pods), Counter()
    )
    if reasons:
        lines = (f"{count:>6}  {reason}" for reason, count in reasons.most_common())
        sections.append("Truncated games\n" + "\n".join(lines))
    return "\n\n".join(sections)


def format_failures(results: Results) -> str:
    """How many games ended in an error, and the cause and seed of the first few."""
    names = _entrant_names(results.configuration)
    lines = [
        f"  {_seated(results.configuration, each.seats, names)}, game {each.game}, "
        f"seed {each.seed}, first {each.first}, agent seeds {list(each.agent_seeds)}: {each.cause}"
        for pod in results.pods
        for each in pod.failures
    ][:_MOST_FAILURES_SHOWN]
    total = sum(pod.games for pod in results.pods)
    among = ", among them" if results.errors > len(lines) else ""
    return "\n".join([f"{results.errors} of {total} games ended in an error{among}:", *lines])


def _pod_table(results: Results, names: list[str]) -> str:
    if len(results.pods) > _MOST_PODS_SHOWN and results.configuration.players > 2:
        return f"The {len(results.pods):,} pods are too many to list; the JSON results have them."
    if all(len(pod.sides) == 2 for pod in results.pods):
        rows = [
            [*(_name(side.places, names) for side in pod.sides), *_cells(pod.sides[0])]
            for pod in results.pods
        ]
        return "Pairings, from the side of A\n" + _table(["A", "B"], rows)
    rows = [
        [str(number) if side is pod.sides[0] else "", _name(side.places, names), *_cells(side)]
        for number, pod in enumerate(results.pods, 1)
        for side in pod.sides
    ]
    return "Pods\n" + _table(["pod", "entrant"], rows)


def _name(places: tuple[int, ...], names: list[str]) -> str:
    return " + ".join(names[place] for place in places)


def _seated(configuration: Configuration, seats: tuple[int, ...], names: list[str]) -> str:
    size = 2 if configuration.has_teams else 1
    teams = (seats[start : start + size] for start in range(0, len(seats), size))
    return " against ".join(_name(team, names) for team in teams)


def _entrant_names(configuration: Configuration) -> list[str]:
    """A different name for each entrant, using a deck's own name unless another deck shares it."""
    decks_named = Counter(deck.name for deck in configuration.decks.values())
    seen: Counter[str] = Counter()
    names = []
    for entrant in configuration.entrants:
        own = configuration.decks[entrant.deck].name
        name = f"{own if decks_named[own] == 1 else entrant.deck} ({entrant.agent})"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return names


def _cells(record: Record) -> list[str]:
    low, high = record.interval
    counts = record.counts().values()
    return [f"{record.win_rate:.1%}", f"{low:.1%} - {high:6.1%}", *map(str, counts)]


def _table(name_columns: list[str], rows: list[list[str]]) -> str:
    rows = [name_columns + _COLUMNS, *rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for place, cell in enumerate(row):
            padding = " " * (widths[place] - _width(cell))
            cells.append(cell + padding if place < len(name_columns) else padding + cell)
        lines.append("  ".join(cells))
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal's columns: none for a combining accent, and two for a wide character."""
    spacing = [each for each in text if not unicodedata.combining(each)]
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)
