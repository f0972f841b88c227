"""Results as one HTML page, which needs no script and no network."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final

import jinja2

from mtg_env.tournament.reports.exports import described_failures
from mtg_env.tournament.reports.tables import (
    estimate,
    overview,
    pooled,
    standings_title,
    truncation_reasons,
)
from mtg_env.tournament.statistics.records import LOSS, WIN
from mtg_env.tournament.statistics.results import Results

_MOST_IN_THE_MAP: Final = 64
_MOST_CARD_TABLES: Final = 100
_MOST_PODS: Final = 200
_MOST_FAILURES: Final = 50
_LENGTH_SHOWN: Final = 0.99  # the longest games share one bar


def report_page(results: Results, replays: Mapping[int, str], finding: str) -> str:
    """`replays` has a link for each game that has a page. `finding` is a comparison's, if any."""
    configuration = results.configuration
    ranked = [each.index for each in results.standings]
    challengers = configuration.challengers
    columns = range(challengers, len(configuration.entrants)) if challengers else ranked
    has_map = any(any(row) for row in results.matrix)
    failures = sorted(results.failures, key=lambda each: (each.game not in replays, each.game))
    page = _template().render(
        results=results,
        configuration=configuration,
        names=configuration.names,
        finding=finding,
        pooled=pooled(results),
        overview=overview(results),
        standings_title=standings_title(configuration),
        rows=ranked[:_MOST_IN_THE_MAP] if has_map else [],
        columns=columns[:_MOST_IN_THE_MAP],
        is_cropped=max(len(ranked), len(columns)) > _MOST_IN_THE_MAP,
        pods=[] if has_map else results.pods[:_MOST_PODS],
        reach=max([50, *(abs(end) for each in results.ratings for end in each.interval)]),
        lengths=_lengths(results.turns),
        card_tables=ranked[:_MOST_CARD_TABLES],
        samples=[
            [(word, replays[own[end]]) for word, end in ends if own.get(end) in replays]
            for own in results.samples
            for ends in [(("a win", WIN), ("a loss", LOSS))]
        ],
        failures=[
            (each.game, described_failures(configuration, [each]))
            for each in failures[:_MOST_FAILURES]
        ],
        reasons=truncation_reasons(results).most_common(_MOST_FAILURES),
        replays=replays,
    )
    return page.encode(errors="backslashreplace").decode()


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"estimate": estimate, "heat": _heat, "percent": "{:.1%}".format}
    return environment.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))


def _heat(edge: float) -> str:
    """Blue for an edge and orange against, which people with any colour vision tell apart."""
    return f"rgb({'40 120 220' if edge > 0 else '235 120 30'} / {min(abs(edge), 0.8):.2f})"


def _lengths(turns: Mapping[int, int]) -> list[tuple[str, int]]:
    games = left = sum(turns.values())
    bars: list[tuple[str, int]] = []
    for length in range(min(turns, default=0), max(turns, default=-1) + 1):
        if left <= (1 - _LENGTH_SHOWN) * games:
            return [*bars, (f"{length}+", left)]
        bars.append((str(length), turns.get(length, 0)))
        left -= bars[-1][1]
    return bars
