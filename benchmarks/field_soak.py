"""Plays games between real deck lists, checking the engine's invariants and the mask.

Odd games are random, and in even games the agent makes 19 decisions in 20. In one game in three,
each deck plays its whole sideboard in place of some spells. At the end it lists the cards,
abilities and modes that were never used. A list with an unsupported card is left out, and counted.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections import Counter
from functools import cache, partial
from typing import NamedTuple

from soak import Outcome, run_soak, soak_games
from usage import never_used
from workload import positive, require_full_build

from mtg_env import Deck, Game, InputError, load_deck
from mtg_env.card_files.pool import card_pool
from mtg_env.language.terms import Type


class Field(NamedTuple):
    paths: tuple[str, ...]
    card_file: str | None


@cache
def decks_of(field: Field) -> list[Deck]:
    pool = card_pool(field.card_file)
    decks = [load_deck(path, cards=pool) for path in field.paths]
    return [deck for deck in decks if not deck.unsupported()] or decks


def boarded(deck: Deck, rng: random.Random) -> Deck:
    spells = [card.name for card in deck.cards() if not card.types & Type.LAND]
    out = Counter(rng.sample(spells, min(len(spells), sum(deck.sideboard.values()))))
    return deck.replace(Counter(deck.main) - out + Counter(deck.sideboard), sideboard=out)


def game_number(field: Field, number: int) -> Game:
    rng = random.Random(number)
    decks = rng.choices(decks_of(field), k=2)
    if number % 3 == 0:
        decks = [boarded(deck, rng) for deck in decks]
    return Game(decks, seed=number, mana="manual" if number % 25 == 2 else "auto")


def _play(field: Field, agent: str, check_every: int, numbers: range) -> Outcome:
    return soak_games(numbers, partial(game_number, field), check_every, (agent, None))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="+", metavar="LIST")
    parser.add_argument("--cards", metavar="FILE", help="by default, the fetched cards")
    parser.add_argument("--games", type=positive, default=50_000)
    parser.add_argument("--first", type=positive, default=1, help="the first game's number")
    parser.add_argument("--check-every", type=positive, default=25, metavar="N")
    parser.add_argument("--agent", metavar="SPEC", default="heuristic")
    parser.add_argument("--workers", type=positive, help="by default, one for each core")
    arguments = parser.parse_args()
    require_full_build()
    field = Field(tuple(arguments.lists), arguments.cards)
    try:
        cards = {c.name: c for d in decks_of(field) for c in d.cards() + d.sideboard_cards()}
    except InputError as error:
        parser.error(str(error))
    print(f"lists: {len(decks_of(field))} of {len(field.paths)}")
    play = partial(_play, field, arguments.agent, arguments.check_every)
    failed, used = run_soak(play, arguments.first, arguments.games, arguments.workers)
    unused = sorted(never_used(used, cards.values()))
    print(f"never used, among {len(cards)} cards: {len(unused)}", *unused, sep="\n  ")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
