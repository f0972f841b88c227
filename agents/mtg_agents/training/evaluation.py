"""Measures a policy against an agent, with masked actions and batched inference."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Final, NamedTuple

import numpy as np

import mtg_agents
from mtg_agents.ppo.agent import TEMPERATURE
from mtg_agents.ppo.checkpoint import PathLike, load_policy
from mtg_agents.ppo.network import choose, run
from mtg_agents.ppo.packed import Array, pack
from mtg_agents.training.decks import cards_of, playable, seated
from mtg_agents.versions import RunAgents
from mtg_env.card_files.pool import CardsSpec
from mtg_env.decks import Deck, DeckSpec
from mtg_env.encoding.arrays import Encoder
from mtg_env.encoding.packed import Packed
from mtg_env.errors import InputError, unknown
from mtg_env.fastpath.batch import Table, Terms
from mtg_env.matches import FORMATS, MAX_SEED, whole_number
from mtg_env.tournament.statistics.intervals import wilson_interval

__all__ = ["Score", "evaluate"]

_MOST_AT_ONCE: Final = 256


class Score(NamedTuple):
    """Drawn and truncated games count as not won."""

    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval."""
        return wilson_interval(self.wins, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} - {high:.1%}) of {self.games:,} games"


def evaluate(
    path: PathLike | None,
    opponent: str = "heuristic",
    decks: Sequence[DeckSpec] | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    format: str = "duel",
    cards: CardsSpec | None = None,
) -> Score:
    """How the policy at `path`, or the bundled one, does with decks drawn for each seat.

    It plays each deal from every seat, so `games` is rounded up to a multiple of the seats.
    """
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    if decks is not None and (isinstance(decks, str | Deck) or not decks):
        raise InputError(f"decks must be a list of one or more, not {decks!r:.80}")
    loaded = playable(decks, format, cards)
    games, seed = whole_number(games, "games", 1, 10**6), whole_number(seed, "seed", 0, MAX_SEED)
    weights, table = load_policy(path)[1], cards_of(loaded)
    agents = RunAgents()
    agents.version(opponent)
    with agents.pinned():
        found = score(partial(run, weights, cards=table), opponent, loaded, format, games, seed)
    agents.check([opponent])
    return found


def score(
    infer: Callable[[Packed], tuple[Array, Array]],
    opponent: str,
    decks: Sequence[Deck],
    format: str,
    games: int,
    seed: int,
) -> Score:
    terms = Terms(seated(decks, format), format, None, "auto", None, "raise")
    random, wins = np.random.default_rng(seed), 0
    deals = random.integers(MAX_SEED, size=-(-games // terms.seats)).tolist()
    make = partial(mtg_agents.make, opponent)
    coming = (Table(terms, seat, make, deal) for deal in deals for seat in range(terms.seats))
    tables = dict(enumerate(islice(coming, _MOST_AT_ONCE)))
    encoder = Encoder(len(tables), terms.format)
    while True:
        for slot, table in list(tables.items()):
            while table.is_over():
                wins += table.seat in table.game().winners
                if (following := next(coming, None)) is None:
                    del tables[slot]
                    break
                table = tables[slot] = following
            encoder.write(slot, table.timeline.state, table.seat, table.turns)
        if not tables:
            return Score(wins, len(deals) * terms.seats)
        scores, _ = infer(pack(encoder.views, np.array([*tables])))
        actions = choose(scores, TEMPERATURE, random).tolist()
        for table, action in zip(tables.values(), actions, strict=True):
            table.act(action)
