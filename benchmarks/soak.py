"""Plays random games and checks the engine's invariants, and the mask, at every decision.

A third of the games are between the two decks given, a third between bundled decks, and a third
between decks drawn from every playable card, half of those with manual mana.
"""

from __future__ import annotations

import argparse
import random
import sys
import traceback
from collections import Counter
from multiprocessing import Pool

from tqdm import tqdm
from workload import add_deck_option, positive, prepare

from mtg_env import Deck, Game, cards, load_deck
from mtg_env.decks import bundled_decks
from mtg_env.encoding.arrays import Encoder
from mtg_env.engine.invariants import check
from mtg_env.language.terms import MANA_LETTERS, Type

CHUNK = 50
_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


def drawn_deck(rng: random.Random) -> Deck:
    """Two colours, and few enough different cards that they meet each other."""
    first, second = rng.sample(range(5), 2)
    colors = 1 << first | 1 << second
    playable = [cards.find(name) for name in cards.names()]
    fitting = [card for card in playable if not card.cost.colors & ~colors]
    spells = [card.name for card in fitting if not card.types & Type.LAND]
    lands = [card.name for card in fitting if card.types & Type.LAND]
    main = Counter(rng.sample(spells, 18) * 2 + rng.sample(lands, 2) * 2)
    main.update({_BASICS[first]: 10, _BASICS[second]: 10})
    return Deck(main, name=MANA_LETTERS[first] + MANA_LETTERS[second])


def game_number(number: int, given: list[Deck]) -> Game:
    rng = random.Random(number)
    if number % 3 == 0:
        return Game(given, seed=number)
    if number % 3 == 1:
        return Game([load_deck(rng.choice(bundled_decks())) for _ in range(2)], seed=number)
    mana = "manual" if number % 2 else "auto"
    return Game([drawn_deck(rng), drawn_deck(rng)], seed=number, mana=mana)


def play_checked(game: Game) -> None:
    rng = random.Random(game.seed)
    encoder = Encoder(1)
    state = game._timeline.state
    while state.decision is not None:
        check(state)
        if encoder.write(0, state, state.decision.player, 0) < 2:
            raise AssertionError("the mask has fewer than two legal actions")
        game.step(int(rng.random() * len(state.decision.options)))
    check(state)


def play_chunk(chunk: tuple[range, list[Deck]]) -> Counter[str]:
    tally: Counter[str] = Counter()
    for number in chunk[0]:
        tally["games"] += 1
        try:
            game = game_number(number, chunk[1])
            play_checked(game)
        except Exception:
            tally["failed"] += 1
            print(f"game {number} failed:\n{traceback.format_exc()}", file=sys.stderr)
            continue
        tally["decisions"] += game.decisions_made
        if game.truncated is not None:
            tally[f"truncated: {game.truncated}"] += 1
        elif not game.winners:
            tally["draws"] += 1
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_deck_option(parser)
    parser.add_argument("--games", type=positive, default=100_000)
    parser.add_argument("--first", type=positive, default=1, help="the first game's number")
    arguments = parser.parse_args()
    decks = prepare(arguments.deck)
    numbers = range(arguments.first, arguments.first + arguments.games)
    chunks = [(numbers[at : at + CHUNK], decks) for at in range(0, len(numbers), CHUNK)]
    tally = Counter({"games": 0, "decisions": 0, "failed": 0})
    with Pool() as pool, tqdm(total=len(numbers), unit="game", disable=None) as progress:
        for played in pool.imap_unordered(play_chunk, chunks):
            tally.update(played)
            progress.update(played["games"])
    for what, how_many in tally.items():
        print(f"{what}: {how_many:,}")
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
