"""A tournament from start to finish."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace

from mtg_env.card_files import CardsSpec
from mtg_env.decks import DeckSpec, bundled_decks
from mtg_env.errors import InputError
from mtg_env.tournament.running.pools import open_pool
from mtg_env.tournament.running.run import folder_at, note_odd_decks, open_run
from mtg_env.tournament.running.stopping import keeping
from mtg_env.tournament.scheduling.configuration import TIME_LIMIT, Entrant
from mtg_env.tournament.scheduling.entry import Lobby, as_swiss, listed, usual_games
from mtg_env.tournament.scheduling.schedule import pod_count
from mtg_env.tournament.scheduling.sideboards import PlanSpec
from mtg_env.tournament.statistics.results import Results


def run_tournament(
    decks: Iterable[DeckSpec] | None = None,
    agents: Iterable[str] = ("heuristic",),
    *,
    games: int | None = None,
    seed: int = 0,
    format: str = "duel",
    players: int | None = None,
    field: Iterable[DeckSpec] | None = None,
    field_agents: Iterable[str] | None = None,
    swiss: bool = False,
    rounds: int | None = None,
    best_of: int = 1,
    sideboards: PlanSpec | None = None,
    time_limit: float = TIME_LIMIT,
    trajectories: bool = False,
    cards: CardsSpec | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> Results:
    """Each deck with each agent is an entrant, and each pod of entrants plays `games` games.

    It is a round robin, unless `swiss` is set, or the entrants each meet a `field` of other decks
    or `field_agents`. `decks` defaults to the format's bundled ones and `workers` to the usable
    cores; with none, games are played in this process. `out` is a folder in which the games are
    saved as they finish, and from which the same call resumes.

    `games` is by default 100, or fewer against a field of over 100.

    Bad arguments raise InputError before any game is played. Forfeits and errors in games are
    counted and described, not raised. A KeyboardInterrupt or WorkerError that stops the games has
    the results so far as its attribute `so_far`.
    """
    lobby, folder = Lobby(format, cards), folder_at(out)
    decks = listed("decks", bundled_decks(format) if decks is None else decks)
    agents = listed("agents", agents)
    entrants = lobby.enter(decks, agents)
    opponents: tuple[Entrant, ...] = ()
    if field is not None or field_agents is not None:
        opponents = lobby.enter_field(decks if field is None else field, field_agents, agents[0])
    configuration = lobby.configure(
        entrants,
        opponents,
        games=usual_games(len(opponents)) if games is None else games,
        seed=seed,
        players=players,
        best_of=best_of,
        sideboards=sideboards,
        time_limit=time_limit,
    )
    if swiss:
        configuration = as_swiss(configuration, rounds)
    elif rounds is not None:
        raise InputError("only a Swiss tournament has rounds")
    if trajectories and folder is None:
        raise InputError("trajectories need a folder to be written to; give `out`")
    configuration = replace(configuration, trajectories=bool(trajectories))
    matches = pod_count(configuration) * configuration.games
    if progress:
        note_odd_decks(configuration)
    with (
        open_pool(workers, scheduler, lobby.agents) as pool,
        open_run(configuration, pool, folder, matches, progress) as run,
        keeping(lambda _: run.tally.results()),
    ):
        while pods := run.next_stage():
            run.play(pods, range(configuration.games))
        results = run.tally.results()
        run.publish(results)
    return results
