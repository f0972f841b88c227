"""Measures one agent against another, on one core.

Games come in pairs that share a deal: the agents change seats, and so decks, hands and the start.
"""

from __future__ import annotations

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from typing import Any, NamedTuple

from tqdm import tqdm
from workload import ROOT, positive

import mtg_agents
from mtg_env import Deck, Game, InputError, load_deck
from mtg_env.build import WrongBuildError, require_current_build
from mtg_env.decks import bundled_decks, generate_deck
from mtg_env.matches import FORMATS, MAX_SEED, whole_number
from mtg_env.state.random import Random
from mtg_env.tournament import Record

REPORTING_SEED = 2026
TUNING_SEED = 1


class Deal(NamedTuple):
    decks: list[Deck]
    seed: int
    agent_seeds: list[int]


def deals(decks: list[Deck], players: int, seed: int) -> Iterator[Deal]:
    """Every ordered pair of decks, mirrors included, comes up once before any does again."""
    lots = Random(seed)
    for _ in count():
        pairs = list(product(decks, repeat=2))
        lots.shuffle(pairs)
        for pair in pairs:
            others = [decks[lots.below(len(decks))] for _ in range(players - 2)]
            yield Deal([*pair, *others], lots.seed(), [lots.seed() for _ in range(players)])


def endings(agent: str, opponent: str, deal: Deal, format: str) -> Iterator[str]:
    """The agent takes each side in turn, and the opponent all the others."""
    start = Game(deal.decks, seed=deal.seed, format=format)
    for team in start.teams:
        game = start.clone()
        seats = enumerate(deal.agent_seeds)
        game.play([mtg_agents.make(agent if at in team else opponent, seed) for at, seed in seats])
        if team[0] in game.winners:
            yield "wins"
        elif team[0] in game.losers:
            yield "losses"
        else:
            yield "draws" if game.truncated is None else "truncated"


def measure(
    agent: str, opponent: str, decks: list[Deck], games: int, seed: int, format: str = "duel"
) -> dict[str, Any]:
    """The games are rounded up to whole deals. Speed is by the processor time of this process."""
    players = min(FORMATS[format].most, 4)
    for spec in (agent, opponent):
        mtg_agents.make(spec)
    for deck in decks:
        sides = len(Game([deck] * players, seed=0, format=format).teams)
    needed = -(-games // sides)
    counts: Counter[str] = Counter()
    start = time.process_time()
    chosen = islice(deals(decks, players, seed), needed)
    for deal in tqdm(chosen, total=needed, unit=" deals", disable=None, leave=False):
        counts.update(endings(agent, opponent, deal, format))
    seconds = max(time.process_time() - start, 1e-6)
    record = Record(**counts)
    return {
        "agent": agent,
        "opponent": opponent,
        "seed": seed,
        "games": record.games,
        **{key: counts[key] for key in ("wins", "losses", "draws", "truncated")},
        "win_rate": record.win_rate,
        "interval": record.interval,
        "games_per_second": record.games / seconds,
    }


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", help="a spec, such as mcts:simulations=100 or my.module:Class")
    parser.add_argument("opponent", nargs="?", default="heuristic", help="default: heuristic")
    parser.add_argument("--games", type=positive, default=1024, help="default: 1024")
    parser.add_argument("--format", choices=FORMATS, default="duel", help="others seat four")
    decks = parser.add_mutually_exclusive_group()
    decks.add_argument("--deck", action="append", help="repeatable; default: all bundled decks")
    decks.add_argument("--generate", metavar="SET", help="16 decks generated from a set, or `all`")
    seeds = parser.add_mutually_exclusive_group()
    seeds.add_argument("--seed", type=int, default=REPORTING_SEED, help="default: %(default)s")
    seeds.add_argument(
        "--tuning",
        action="store_const",
        const=TUNING_SEED,
        dest="seed",
        help="play other games than those that are reported",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def _decks(options: argparse.Namespace) -> list[Deck]:
    if options.generate is not None:
        lots = Random(options.seed, 1)
        return [generate_deck(options.generate, seed=lots.seed()) for _ in range(16)]
    return [load_deck(spec) for spec in options.deck or bundled_decks(options.format)]


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        require_current_build(ROOT)
        seed = whole_number(options.seed, "seed", 0, MAX_SEED)
        decks = _decks(options)
        result = measure(
            options.agent, options.opponent, decks, options.games, seed, options.format
        )
    except (InputError, WrongBuildError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    low, high = result["interval"]
    summary = (
        "{agent} against {opponent}, {games:,} games from seed {seed}\n"
        "wins {wins:,}, losses {losses:,}, draws {draws:,}, truncated {truncated:,}\n"
        "win rate {win_rate:.1%}, 95% interval {low:.1%} - {high:.1%}\n"
        "{games_per_second:,.2f} games/s"
    )
    print(json.dumps(result) if options.json else summary.format(**result, low=low, high=high))
    return 0


if __name__ == "__main__":
    sys.exit(main())
