"""Results as text for a terminal."""

from __future__ import annotations

import unicodedata
from collections import Counter
from typing import Final

from mtg_env.tournament.results import Configuration, Record, Results

_COLUMNS: Final = ["win rate", "95% interval", "wins", "losses", "draws", "truncated", "errors"]
_MOST_FAILURES_SHOWN: Final = 10


def format_results(results: Results) -> str:
    """A table of the pairings and a table of the standings."""
    names = _entrant_names(results.configuration)
    pairings = [
        [names[a], names[b], *_cells(pairing)]
        for (a, b), pairing in zip(results.configuration.pairs(), results.pairings, strict=True)
    ]
    standings = [[names[each.index], *_cells(each)] for each in results.standings]
    sections = [
        "Pairings, from the side of A\n" + _table(["A", "B"], pairings),
        "Standings\n" + _table(["entrant"], standings),
    ]
    reasons: Counter[str] = sum(
        (Counter(pairing.truncation_reasons) for pairing in results.pairings), Counter()
    )
    if reasons:
        lines = (f"{count:>6}  {reason}" for reason, count in reasons.most_common())
        sections.append("Truncated games\n" + "\n".join(lines))
    return "\n\n".join(sections)


def format_failures(results: Results) -> str:
    """How many games ended in an error, and the cause and seed of the first few."""
    names = _entrant_names(results.configuration)
    lines = [
        f"  {names[a]} against {names[b]}, game {each.game}, seed {each.seed}, "
        f"first {each.first}, agent seeds {list(each.agent_seeds)}: {each.cause}"
        for (a, b), pairing in zip(results.configuration.pairs(), results.pairings, strict=True)
        for each in pairing.failures
    ][:_MOST_FAILURES_SHOWN]
    total = sum(pairing.games for pairing in results.pairings)
    among = ", among them" if results.errors > len(lines) else ""
    return "\n".join([f"{results.errors} of {total} games ended in an error{among}:", *lines])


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
    counts = (record.wins, record.losses, record.draws, record.truncated, record.errors)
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
