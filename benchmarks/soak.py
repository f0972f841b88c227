"""Plays random games and checks the engine's invariants, and the mask, at each decision.

With `--decks mixed`, a fifth of the games are between the decks given, a fifth between bundled
decks, and the rest between decks drawn from every playable card. With `--decks generated`, all are
made by `generate_deck`. Commander decks are always drawn. Some games have manual mana, and in some
multiplayer games a player concedes. At the end it lists the cards that were never played, and the
abilities, modes and alternative costs that were never used. Mana abilities count only when chosen.

Random play never builds some of the boards that an agent does. With `--agent`, that agent makes 19
decisions in 20. With `--cards`, generated decks also draw on that card file. The game with the
slowest step is named, since a cost that grows too fast shows there first.

Checking takes most of the time. With `--check-every N`, one game in 50 is still checked throughout,
and the rest at every Nth decision and at the end.
"""

from __future__ import annotations

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from multiprocessing import Pool
from typing import NamedTuple

from drawn_decks import DrawnDecks
from tqdm import tqdm
from usage import Used, never_used, note_choice, used_in
from workload import add_deck_option, positive, prepare

import mtg_agents
from mtg_env import Deck, Game, InputError, cards, load_deck
from mtg_env.card_files.pool import CardPool, card_pool
from mtg_env.decks import bundled_decks, generate_deck
from mtg_env.encoding.arrays import Encoder
from mtg_env.engine.invariants import check
from mtg_env.matches import FORMATS

CHUNK = 50
_AGENT_SHARE = 0.95
_POOL = 80
_ENCODER = Encoder(1)
_SETS = ("all", "LGN", "all", "NPH", "all", "KLD", "all")
_DRAWN = DrawnDecks(cards.names())


Outcome = tuple[Counter[str], Used, tuple[float, int]]
"""What happened, what was used, and the seconds of the slowest step with its game."""


class Plan(NamedTuple):
    given: list[Deck] | None
    format: str
    check_every: int
    agent: str | None
    card_file: str | None


@lru_cache(maxsize=64)
def generated_deck(seed: int, card_file: str | None) -> Deck:
    if card_file is None:
        return generate_deck(_SETS[seed % len(_SETS)], seed=seed)
    pool, names = _brought(card_file)
    opened = Deck(dict.fromkeys(random.Random(seed).sample(names, _POOL), 3), cards=pool)
    return generate_deck(pool=opened, size=60, seed=seed)


@cache
def _brought(card_file: str) -> tuple[CardPool, Sequence[str]]:
    pool = card_pool(card_file)
    return pool, pool.names()


def game_number(
    number: int, given: list[Deck] | None, format: str = "duel", card_file: str | None = None
) -> Game:
    """With no decks given, they are generated, and each plays in several games."""
    rng = random.Random(number)
    rules = FORMATS[format]
    seats = range(rules.fewest + number // 5 % (rules.most - rules.fewest + 1))
    if format == "commander":
        decks = [_DRAWN.commander_deck(rng) for _ in seats]
    elif given is None:
        run = 250 if card_file is None else 10
        decks = [generated_deck(number // run * 5 + rng.randrange(5), card_file) for _ in seats]
    elif number % 5 == 0:
        decks = [given[seat % 2] for seat in seats]
    elif number % 5 == 1:
        decks = [load_deck(rng.choice(bundled_decks())) for _ in seats]
    else:
        decks = [_DRAWN.deck(rng) for _ in seats]
    return Game(decks, seed=number, format=format, mana="manual" if number % 25 == 2 else "auto")


def play_checked(game: Game, every: int = 1, agent: str | None = None) -> tuple[Used, float]:
    """Also gives the processor seconds of its slowest step, with the choice of the answer."""
    used: Used = set()
    slowest = 0.0
    rng = random.Random(game.seed)
    state = game._timeline.state
    agents = [mtg_agents.make(agent, game.seed) for _ in range(game.players)] if agent else []
    concession = game.seed // 10 % 400 if game.seed % 10 == 3 and len(game.teams) > 2 else -1
    while (decision := state.decision) is not None:
        made = game.decisions_made
        if made == concession:
            concession = -1
            game.concede(rng.choice([s for s in range(game.players) if s not in game.losers]))
            continue
        if (made + game.seed) % every == 0:
            check(state)
            if _ENCODER.write(0, state, decision.player, 0) < 2:
                raise AssertionError("the mask has fewer than two legal actions")
        start = time.process_time()
        if agents and rng.random() < _AGENT_SHARE:
            answer = agents[decision.player].act(game.view(decision.player))
        else:
            answer = int(rng.random() * len(decision.options))
        note_choice(used, decision.options[answer])
        game.step(answer)
        slowest = max(slowest, time.process_time() - start)
    check(state)
    return used | used_in(game), slowest


def play_chunk(plan: Plan, numbers: range) -> Outcome:
    deal = partial(game_number, given=plan.given, format=plan.format, card_file=plan.card_file)
    return soak_games(numbers, deal, plan.check_every, (plan.agent,))


def soak_games(
    numbers: range, deal: Callable[[int], Game], check_every: int, agents: Sequence[str | None]
) -> Outcome:
    """The agents take turns by game, where None is chance."""
    tally: Counter[str] = Counter()
    used: Used = set()
    slowest = (0.0, numbers[0])
    for number in numbers:
        tally["games"] += 1
        try:
            game = deal(number)
            every = 1 if number % 50 == number // 50 % 50 else check_every
            more_used, seconds = play_checked(game, every, agents[number % len(agents)])
        except Exception:
            tally["failed"] += 1
            print(f"game {number} failed:\n{traceback.format_exc()}", file=sys.stderr)
            continue
        used |= more_used
        slowest = max(slowest, (seconds, number))
        tally["decisions"] += game.decisions_made
        if game.truncated is not None:
            tally[f"truncated: {game.truncated}"] += 1
        elif not game.winners:
            tally["draws"] += 1
    return tally, used, slowest


def run_soak(
    play: Callable[[range], Outcome], first: int, games: int, workers: int | None
) -> tuple[int, Used]:
    """Prints the counts. Gives how many games failed, and what was used."""
    numbers = range(first, first + games)
    chunks = [numbers[at : at + CHUNK] for at in range(0, len(numbers), CHUNK)]
    tally = Counter({"games": 0, "decisions": 0, "failed": 0})
    used: Used = set()
    slowest = (0.0, first)
    progress = tqdm(total=len(numbers), unit="game", disable=None)
    with Pool(workers) as pool, progress:
        for played, more_used, slow in pool.imap_unordered(play, chunks):
            slowest = max(slowest, slow)
            used |= more_used
            tally.update(played)
            progress.update(played["games"])
    for what, how_many in tally.items():
        print(f"{what}: {how_many:,}")
    print(f"slowest step: {slowest[0]:.2f} s, in game {slowest[1]}")
    return tally["failed"], used


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_deck_option(parser)
    parser.add_argument("--games", type=positive, default=100_000)
    parser.add_argument("--first", type=positive, default=1, help="the first game's number")
    parser.add_argument("--format", choices=FORMATS, default="duel")
    parser.add_argument("--decks", choices=("mixed", "generated"), default="mixed")
    parser.add_argument("--check-every", type=positive, default=1, metavar="N")
    parser.add_argument("--agent", metavar="SPEC", help="such as heuristic; by default, chance")
    parser.add_argument("--cards", metavar="FILE", help="a card file, with --decks generated")
    parser.add_argument("--workers", type=positive, help="by default, one for each core")
    arguments = parser.parse_args()
    given = prepare(arguments.deck)
    decks = given if arguments.decks == "mixed" else None
    if arguments.cards and (decks or arguments.format == "commander"):
        parser.error("--cards needs --decks generated, and a format other than commander")
    try:
        mtg_agents.make(arguments.agent or "random")
        generated_deck(0, arguments.cards)
    except InputError as error:
        parser.error(str(error))
    plan = Plan(decks, arguments.format, arguments.check_every, arguments.agent, arguments.cards)
    failed, used = run_soak(
        partial(play_chunk, plan), arguments.first, arguments.games, arguments.workers
    )
    unused = never_used(used, map(cards.find, cards.names()))
    print(f"never used: {len(unused)}", *unused, sep="\n  ")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
