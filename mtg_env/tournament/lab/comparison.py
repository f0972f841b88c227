"""Which of two decks does better against a field, on the same deals."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Final

from mtg_agents.arguments import real_number
from mtg_env.card_files import CardsSpec
from mtg_env.decks import DeckSpec
from mtg_env.errors import InputError
from mtg_env.tournament.reports.comparison import Comparison, comparison_of
from mtg_env.tournament.running.pools import Pool, open_pool
from mtg_env.tournament.running.run import folder_at, note_odd_decks, open_run
from mtg_env.tournament.running.stopping import keeping, uninterrupted
from mtg_env.tournament.scheduling.configuration import TIME_LIMIT, Configuration
from mtg_env.tournament.scheduling.entry import Lobby
from mtg_env.tournament.scheduling.schedule import pod_count
from mtg_env.tournament.scheduling.sideboards import PlanSpec
from mtg_env.tournament.statistics.difference import UNCLEAR, Leads, Outcomes, verdict_of
from mtg_env.tournament.storage.folder import save_comparison

_FIRST_LOOK: Final = 200  # games of each deck, in all
_LONGEST_STEP: Final = 20_000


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
        is_comparison=True,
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
    tables = pod_count(configuration) // 2
    matches = 2 * tables * configuration.games
    leads = Leads(configuration, tables)
    under_way: list[Outcomes] = []  # the step that is being played, if any

    def so_far(_: None) -> Comparison:
        for outcomes in under_way:
            leads.add(outcomes)
        return comparison_of(run.tally.results(), leads.difference(True), True)

    with open_run(configuration, pool, folder, matches, progress, title) as run:
        pods = run.next_stage()
        with keeping(so_far):
            for step in _steps(configuration.games, tables):
                under_way.append(Outcomes(configuration, pods, step))
                run.play(pods, step, under_way[0].add)
                with uninterrupted():
                    leads.add(under_way.pop())
                if configuration.stop_early and _is_clear(leads, configuration.margin):
                    break
        comparison = comparison_of(run.tally.results(), leads.difference())
        if folder is not None:
            save_comparison(comparison, folder)
        run.publish(comparison.results)
    return comparison


def _is_clear(leads: Leads, margin: float) -> bool:
    return verdict_of(leads.difference().interval, margin) != UNCLEAR


def _steps(games: int, tables: int) -> Iterator[range]:
    """The matches of each pod between one look and the next. They grow by a quarter."""
    start = 0
    while start < games:
        wanted = min(max(start * tables // 4, _FIRST_LOOK), _LONGEST_STEP)
        stop = min(start + 2 * -(-wanted // (2 * tables)), games)
        yield range(start, stop)
        start = stop
