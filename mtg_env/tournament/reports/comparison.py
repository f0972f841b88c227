"""What a comparison of two decks found, as an object, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Final

from mtg_env.tournament.reports.exports import JSON_VERSION, record_data
from mtg_env.tournament.reports.tables import (
    RECORD_COLUMNS,
    boarding_table,
    cells,
    format_mishaps,
    printable,
    table,
)
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.statistics.difference import UNCLEAR, Difference, Unfinished, verdict_of
from mtg_env.tournament.statistics.records import Standing
from mtg_env.tournament.statistics.results import Results

_MOST_CHANGES_SHOWN: Final = 12
_MOST_OPPONENTS_SHOWN: Final = 100


@dataclass(frozen=True)
class Comparison:
    """`difference` is a's win rate less b's.

    `interval` is its 95% interval, whoever would have won each of a's and b's `unfinished` games.
    """

    a: Standing
    b: Standing
    difference: float
    interval: tuple[float, float]
    results: Results = field(repr=False)
    unfinished: tuple[Unfinished, Unfinished] = (Unfinished(), Unfinished())
    is_interrupted: bool = False
    _hangs_on_unfinished: bool = field(default=False, repr=False)
    _games_compared: int = field(default=0, repr=False)

    @property
    def verdict(self) -> str:
        """One of "a" or "b" for the better deck, "even" within the margin, or else "unclear"."""
        return verdict_of(self.interval, self.results.configuration.margin)

    @property
    def reason(self) -> str | None:
        """Why the verdict is unclear, if it is."""
        if self._hangs_on_unfinished:
            return "truncated games, errors or forfeits could change the verdict"
        return "more would narrow the interval" if self.verdict == UNCLEAR else None

    def data(self) -> dict[str, object]:
        sides = zip("ab", (self.a, self.b), self.unfinished, strict=True)
        return {
            "version": JSON_VERSION,
            **{
                key: {**asdict(each.entrant), **record_data(each), "unfinished": asdict(unfinished)}
                for key, each, unfinished in sides
            },
            "difference": round(self.difference, 6),
            "interval": [round(bound, 6) for bound in self.interval],
            "verdict": self.verdict,
            "reason": self.reason,
            "finding": " ".join(self._finding()),
            "games": self.results.games,
            "games_planned": self.results.games_planned,
            "interrupted": self.is_interrupted,
        }

    def __str__(self) -> str:
        a, b, *_ = self.results.configuration.names
        rows = [["A", a, *cells(self.a)], ["B", b, *cells(self.b)]]
        parts = (
            _changes(self.results.configuration),
            _by_opponent(self.results),
            table(["", "deck"], RECORD_COLUMNS, rows),
            boarding_table(self.results, [0, 1]),
            "\n".join(self._finding()),
            *format_mishaps(self.results),
        )
        return "\n\n".join(filter(None, parts))

    def _finding(self) -> list[str]:
        configuration = self.results.configuration
        a, b = map(printable, configuration.names[:2])
        unit = "games" if configuration.best_of == 1 else "matches"
        low, high = (100 * bound for bound in self.interval)
        conclusion = {
            "a": f"{a} is better than {b} against this field.",
            "b": f"{b} is better than {a} against this field.",
            "even": f"{a} and {b} are within {100 * configuration.margin:g} points of each other.",
            UNCLEAR: f"It is unclear: these games do not tell {a} from {b}; {self.reason}.",
        }[self.verdict]
        lines = [conclusion]
        if self._games_compared:
            lines.append(
                f"The difference in win rate, for {a}, is {100 * self.difference:+.2f} points "
                f"(95% interval {low:+.2f} to {high:+.2f})."
            )
        if any(self.unfinished):
            lines.append(
                f"Unfinished {unit} of {a}: {self.unfinished[0]}. Of {b}: {self.unfinished[1]}. "
                "The interval allows for each of them being won or lost."
            )
        played = f"after {self.results.games:,} of {self.results.games_planned:,} {unit}"
        if self.is_interrupted:
            lines.append(
                f"It was interrupted {played}. Only the deals that both decks have played against "
                f"the whole field are compared: {self._games_compared:,} {unit} each."
            )
        elif self.results.games < self.results.games_planned:
            lines.append(f"It stopped early, {played}.")
        return lines + _boarding(configuration)


def comparison_of(results: Results, found: Difference, is_interrupted: bool = False) -> Comparison:
    a, b = sorted(results.standings, key=lambda each: each.index)
    details = found.unfinished, is_interrupted, found.hangs_on_unfinished, found.games
    mean = found.mean if found.games else a.win_rate - b.win_rate
    return Comparison(a, b, mean, found.interval, results, *details)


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


def _boarding(configuration: Configuration) -> list[str]:
    """Whether sideboard plans are part of what is compared."""

    def change(place: int, opponent: int) -> tuple[Counter[str], ...]:
        before = Counter(configuration.deck_of(place).main)
        after = Counter(configuration.main_after_boarding(place, opponent))
        return after - before, before - after

    if not configuration.sideboards:
        return []
    field = range(configuration.challengers, len(configuration.entrants))
    own = sum(change(0, each) != change(1, each) for each in field)
    theirs = sum(change(each, 0) != change(each, 1) for each in field)
    lines = [f"The two sideboard differently against {own:,} of the field."] if own else []
    lines += [f"{theirs:,} of the field sideboard differently against the two."] if theirs else []
    return lines or ["The two sideboard alike, and so does the field against them."]


def _by_opponent(results: Results) -> str:
    half, rows = len(results.pods) // 2, []
    for a, b in zip(results.pods[:half], results.pods[half:], strict=True):
        rates = a.sides[0].win_rate, b.sides[0].win_rate
        opponents = "; ".join(results.configuration.name_of(side.places) for side in a.sides[1:])
        lead = f"{100 * (rates[0] - rates[1]):+.1f}"
        if a.games and b.games:
            rows.append([opponents, *(f"{rate:.1%}" for rate in rates), lead])
    is_shown = 0 < len(rows) <= _MOST_OPPONENTS_SHOWN
    return table(["against"], ["A", "B", "A - B"], rows) if is_shown else ""
