"""Results as text for a terminal."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from typing import Final

from mtg_env.decks import Deck
from mtg_env.language.terms import Type
from mtg_env.tournament.reports.exports import described_failures
from mtg_env.tournament.scheduling.configuration import SWISS, Configuration
from mtg_env.tournament.statistics.records import COUNTS, Rate, Record, Stage, first_failures
from mtg_env.tournament.statistics.results import Results

RECORD_COLUMNS: Final = ["win rate", "95% interval", *COUNTS.values()]
_MOST_PODS_SHOWN: Final = 50
_MOST_REASONS_SHOWN: Final = 10
_MATCHUPS_SHOWN: Final = 5  # of the best, and of the worst


def format_results(results: Results) -> str:
    """Tables of the pairings or pods, of any teams, of the standings and of the ratings.

    Against a large field, they are of the challengers and their best and worst pairings.
    """
    if results.games == 0:
        return "No game has finished yet."
    configuration = results.configuration
    field = len(configuration.entrants) - configuration.challengers
    is_large_field = configuration.challengers and field > _MOST_PODS_SHOWN and results.pairings
    sections = _field_tables(results) if is_large_field else _all_tables(results)
    sections.append(boarding_table(results, [each.index for each in results.standings]))
    return "\n\n".join(filter(None, [*sections, overview(results), *format_mishaps(results)]))


def format_mishaps(results: Results) -> list[str]:
    """A paragraph for any truncated games, and one for any errors and forfeits."""
    sections = []
    if reasons := truncation_reasons(results):
        shown = reasons.most_common(_MOST_REASONS_SHOWN)
        if others := reasons.total() - sum(count for _, count in shown):
            shown.append(("for other reasons", others))
        lines = (f"{count:>6}  {printable(reason)}" for reason, count in shown)
        sections.append("Truncated games, which are wins for nobody\n" + "\n".join(lines))
    if failures := format_failures(results):
        sections.append(failures)
    return sections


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
    first = "" if results.configuration.best_of == 1 else " of first games"
    is_uneven = bool(planned) and len({pod.games for pod in results.pods}) > 1
    uneven = " Some have met more often than others, so win rates may not compare." * is_uneven
    return (
        f"{results.games:,}{planned} {unit}.{length} "
        f"The side that started won {estimate(results.starter)}{first}.{uneven}"
    )


def standings_title(configuration: Configuration) -> str:
    field = len(configuration.entrants) - configuration.challengers
    return f"Against the field of {field:,}" if configuration.challengers else "Standings"


def boarding_table(results: Results, places: list[int]) -> str:
    """Empty but for a best of three."""
    rows = []
    for place in places:
        own = results.profiles[place]
        if own.after_boarding is not None:
            name = results.configuration.names[place]
            rows.append([name, "before", *_stage_cells(own.before_boarding)])
            rows.append(["", "after", *_stage_cells(own.after_boarding)])
    figures = ["games", "win rate", "on the play", "on the draw"]
    title = "Single games, before and after boarding\n"
    return title + table(["entrant", "boarding"], figures, rows) if rows else ""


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
    rate = [f"{record.win_rate:.1%}", f"{low:.1%} - {high:6.1%}"] if record.games else ["", ""]
    return [*rate, *map(str, counts)]


def printable(text: str) -> str:
    """A name or a message cannot send commands to the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _all_tables(results: Results) -> list[str]:
    name_of = results.configuration.name_of
    sections = [_pod_table(results)]
    if teams := [[name_of(each.places), *cells(each)] for each in results.teams]:
        sections.append("Teams\n" + table(["team"], RECORD_COLUMNS, teams))
    sections += [_standings(results), _ratings(results)]
    for what, records in pooled(results).items():
        rows = [[label, *cells(record)] for label, record in records.items()]
        sections.append(f"Each {what} against the others\n" + table([what], RECORD_COLUMNS, rows))
    return sections


def _field_tables(results: Results) -> list[str]:
    configuration = results.configuration
    rows = [
        [configuration.names[each.index], *cells(each), *_play_and_draw(results, each.index)]
        for each in results.standings
    ]
    figures = [*RECORD_COLUMNS, *_play_and_draw_columns(results)]
    return [
        f"{standings_title(configuration)}\n" + table(["entrant"], figures, rows),
        *(_matchups(results, each.index) for each in results.standings if each.games),
        f"A pairing has {configuration.games:,} games, so the best and the worst are partly luck. "
        "The CSV and JSON results have them all.",
    ]


def _matchups(results: Results, place: int) -> str:
    configuration = results.configuration
    met = [pod.sides for pod in results.pods if pod.games and pod.sides[0].places == (place,)]
    met.sort(key=lambda sides: -sides[0].win_rate)
    rows = [
        [
            configuration.name_of(other.places),
            _main_cards(configuration.deck_of(other.places[0])),
            *cells(own)[:2],
        ]
        for own, other in met[:_MATCHUPS_SHOWN] + met[_MATCHUPS_SHOWN:][-_MATCHUPS_SHOWN:]
    ]
    title = f"Best and worst pairings of {printable(configuration.names[place])}"
    return f"{title}\n" + table(["opponent", "which plays"], RECORD_COLUMNS[:2], rows)


def _main_cards(deck: Deck) -> str:
    """A list's file is often named only by a date. Its dearest four-ofs say what it is."""
    spells = [card for card in map(deck.card, deck.main) if not card.types & Type.LAND]
    spells.sort(key=lambda card: (-deck.main[card.name], -card.cost.value))
    return "; ".join(card.name.partition(" // ")[0] for card in spells[:2])


def _play_and_draw_columns(results: Results) -> list[str]:
    """A best of three has them in a table of their own."""
    return ["on the play", "on the draw"] if results.configuration.best_of == 1 else []


def _play_and_draw(results: Results, place: int) -> list[str]:
    own = results.profiles[place]
    return _stage_cells(own.before_boarding)[2:] if own.after_boarding is None else []


def _stage_cells(stage: Stage) -> list[str]:
    rates = stage.games, stage.on_the_play, stage.on_the_draw
    return [str(stage.games.games), *(f"{x.win_rate:.1%}" if x.games else "" for x in rates)]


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
    figures = ["points"] * has_points + RECORD_COLUMNS
    return f"{standings_title(results.configuration)}\n" + table(["entrant"], figures, rows)


def _ratings(results: Results) -> str:
    figures = ["rating", "95% interval", *_play_and_draw_columns(results), "mulligans", "turns"]
    rows = []
    for place, rating in sorted(enumerate(results.ratings), key=lambda each: -each[1].rating):
        own = results.profiles[place]
        rows.append(
            [
                results.configuration.names[place],
                f"{rating.rating:+.0f}",
                "{:+.0f} to {:+5.0f}".format(*rating.interval),
                *_play_and_draw(results, place),
                f"{own.mulligan_rate:.1%}" if own.games.games else "",
                f"{own.mean_turns:.1f}" if own.games.games else "",
                *([f"{results.equilibrium[place].share:.1%}"] if results.equilibrium else []),
            ]
        )
    figures += ["equilibrium"] if results.equilibrium else []
    title = "Ratings, with the field at 0" if results.configuration.challengers else "Ratings"
    return f"{title}\n" + table(["entrant"], figures, rows)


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
