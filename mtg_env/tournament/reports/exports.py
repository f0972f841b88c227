"""Results as JSON and CSV, for other programs."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Final

from mtg_env.errors import unknown
from mtg_env.tournament.scheduling.configuration import Configuration, configuration_data
from mtg_env.tournament.scheduling.pods import Sides
from mtg_env.tournament.statistics.records import (
    COUNTS,
    Failure,
    Pairing,
    Pod,
    Rate,
    Record,
    Side,
    Stage,
    Standing,
)
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.storage.rows import Row, failures_in

JSON_VERSION: Final = 2
GAME_COLUMNS: Final = (
    *("game", "pod", "match", "leg", "seed", "entrant", "opponents", "result", "on_the_play"),
    *("turns", "mulligans", "truncation", "failures"),
)
_RECORD_COLUMNS: Final = (*COUNTS.values(), "forfeits", "win_rate", "low", "high")
_RESULTS: Final = dict(zip(COUNTS, ("win", "loss", "draw", "truncated", "error"), strict=True))
_CARD_COLUMNS: Final = ("games_drawn", "wins", "win_rate", "low", "high")
_STAGE_RATES: Final = ("games", "on_the_play", "on_the_draw")
_FORMULA_STARTS: Final = ("=", "+", "-", "@", "\t", "\r", "\n")

Line = Sequence[object]


def to_json(results: Results) -> str:
    document: dict[str, object] = {
        "version": JSON_VERSION,
        "configuration": configuration_data(results.configuration),
        "games": results.games,
        "games_planned": results.games_planned,
    }
    if results.configuration.players == 2:
        document["pairings"] = list(map(_pairing_data, results.pairings))
    else:
        document["pods"] = list(map(_pod_data, results.pods))
    if results.configuration.has_teams:
        document["teams"] = list(map(_side_data, results.teams))
    document["standings"] = [_standing_data(results, each) for each in results.standings]
    for key, records in (("by_agent", results.by_agent), ("by_deck", results.by_deck)):
        document[key] = {label: record_data(record) for label, record in records.items()}
    document["starter"] = record_data(results.starter)
    document["turns"] = results.turns
    return as_json(document)


def as_json(document: dict[str, object]) -> str:
    return json.dumps(document, indent=2) + "\n"


def record_data(record: Record) -> dict[str, object]:
    return {**record.counts(), "forfeits": record.forfeits, **_estimate(record)}


def to_csv(results: Results, table: str) -> str:
    """`table` is "pairings", "standings" or "cards"."""
    if table not in TABLES:
        raise unknown("table", table, TABLES)
    return as_csv(TABLES[table](results))


def as_csv(lines: Iterable[Line]) -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it."""
    stream = io.StringIO()
    csv.writer(stream).writerows(
        [
            f"'{cell}"
            if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS)
            else cell
            for cell in line
        ]
        for line in lines
    )
    return stream.getvalue().encode(errors="backslashreplace").decode()


def game_lines(configuration: Configuration, sides: Sides, rows: Iterable[Row]) -> Iterator[Line]:
    """A line for each side of each game."""
    names = list(map(configuration.name_of, sides))
    size = len(sides[0])
    for row in rows:
        failures = described_failures(configuration, failures_in(row))
        for at, name in enumerate(names):
            mulligans = sum(map(int, row.mulligans[at * size : (at + 1) * size]))
            ending = _RESULTS[row.endings[at]], int(at == row.starter), row.turns, mulligans
            yield *row[:5], name, _others(names, at), *ending, row.truncation, failures


def described_failures(configuration: Configuration, failures: Iterable[Failure]) -> str:
    return "; ".join(
        f"the engine failed: {each.cause}"
        if each.place is None
        else f"{configuration.names[each.place]} forfeited: {each.cause}"
        for each in failures
    )


def _estimate(rate: Record | Rate) -> dict[str, object]:
    return {
        "win_rate": round(rate.win_rate, 6),
        "interval": [round(bound, 6) for bound in rate.interval],
    }


def _rate_data(rate: Rate) -> dict[str, object]:
    return {**asdict(rate), **_estimate(rate)}


def _pairing_data(pairing: Pairing) -> dict[str, object]:
    sides = {"a": asdict(pairing.a), "b": asdict(pairing.b)}
    others = {"opponent_forfeits": pairing.opponent_forfeits}
    return {**sides, **record_data(pairing), **others, **_mishaps(pairing)}


def _pod_data(pod: Pod) -> dict[str, object]:
    counts = {"draws": pod.draws, "truncated": pod.truncated, "errors": pod.errors}
    return {"sides": list(map(_side_data, pod.sides)), **counts, **_mishaps(pod)}


def _side_data(side: Side) -> dict[str, object]:
    entrants = [asdict(entrant) for entrant in side.entrants]
    return {"entrants": entrants, "places": side.places, **record_data(side)}


def _mishaps(games: Pod | Pairing) -> dict[str, object]:
    failures = [asdict(failure) for failure in games.failures]
    return {"truncation_reasons": games.truncation_reasons, "failures": failures}


def _standing_data(results: Results, standing: Standing) -> dict[str, object]:
    place = standing.index
    profile = results.profiles[place]
    return {
        **asdict(standing.entrant),
        "place": place,
        **record_data(standing),
        "points": standing.points,
        "rating": asdict(results.ratings[place]) if results.ratings else None,
        "equilibrium": asdict(results.equilibrium[place]) if results.equilibrium else None,
        "single_games": _rate_data(profile.games),
        "on_the_play": _rate_data(profile.on_the_play),
        "on_the_draw": _rate_data(profile.on_the_draw),
        "after_mulligan": _rate_data(profile.after_mulligan),
        "mean_turns": round(profile.mean_turns, 3),
        "cards": _rates_data(profile.cards),
        "before_boarding": profile.after_boarding and _stage_data(profile.before_boarding),
        "after_boarding": profile.after_boarding and _stage_data(profile.after_boarding),
    }


def _stage_data(stage: Stage) -> dict[str, object]:
    rates = _rates_data({key: getattr(stage, key) for key in _STAGE_RATES})
    return {**rates, "cards": _rates_data(stage.cards), "in_deck": _rates_data(stage.in_deck)}


def _rates_data(rates: Mapping[str, Rate]) -> dict[str, object]:
    return {name: _rate_data(rate) for name, rate in rates.items()}


def _others(names: list[str], at: int) -> str:
    return "; ".join(names[:at] + names[at + 1 :])


def _estimate_cells(rate: Record | Rate) -> list[float]:
    return [round(share, 6) for share in (rate.win_rate, *rate.interval)]


def _record_cells(record: Record) -> Line:
    return *record.counts().values(), record.forfeits, *_estimate_cells(record)


def _pairing_lines(results: Results) -> Iterator[Line]:
    yield "pod", "entrant", "opponents", *_RECORD_COLUMNS
    for number, pod in enumerate(results.pods):
        names = [results.configuration.name_of(side.places) for side in pod.sides]
        for at, side in enumerate(pod.sides):
            yield number, names[at], _others(names, at), *_record_cells(side)


def _standing_lines(results: Results) -> Iterator[Line]:
    rated = ("points", "rating", "rating_low", "rating_high", "equilibrium")
    stages = () if results.configuration.best_of == 1 else ("before_boarding", "after_boarding")
    figures = ("games", "win_rate", "on_the_play", "on_the_draw")
    boarding = (f"{stage}_{figure}" for stage in stages for figure in figures)
    yield "entrant", "deck", "agent", *_RECORD_COLUMNS, *rated, *boarding
    for each in results.standings:
        rating = results.ratings[each.index] if results.ratings else None
        profile = results.profiles[each.index]
        yield (
            *(results.configuration.names[each.index], each.entrant.deck, each.entrant.agent),
            *_record_cells(each),
            each.points,
            *((None,) * 3 if rating is None else (rating.rating, *rating.interval)),
            results.equilibrium[each.index].share if results.equilibrium else None,
            *(cell for stage in stages for cell in _stage_cells(getattr(profile, stage))),
        )


def _stage_cells(stage: Stage) -> Line:
    return stage.games.games, *(_rate_cells(getattr(stage, key))[2] for key in _STAGE_RATES)


def _rate_cells(rate: Rate) -> Line:
    return rate.games, rate.wins, *(_estimate_cells(rate) if rate.games else [None] * 3)


def _card_lines(results: Results) -> Iterator[Line]:
    """In a best of three, the first columns are of the games before boarding."""
    later = (*_CARD_COLUMNS, "games_in_deck", "wins_in_deck", "win_rate_in_deck")
    boarded = [f"after_boarding_{each}" for each in later if results.configuration.best_of > 1]
    yield "entrant", "card", *_CARD_COLUMNS, *boarded
    for name, profile in zip(results.configuration.names, results.profiles, strict=True):
        for card, rate in profile.cards.items():
            line = [name, card, *_rate_cells(rate)]
            if after := profile.after_boarding:
                line += *_rate_cells(after.cards[card]), *_rate_cells(after.in_deck[card])[:3]
            yield line


TABLES: Final[dict[str, Callable[[Results], Iterator[Line]]]] = {
    "pairings": _pairing_lines,
    "standings": _standing_lines,
    "cards": _card_lines,
}
