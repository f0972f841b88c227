"""Plays random games and checks the engine's invariants, and the mask, at every decision.

A fifth of the games are between the two decks given, a fifth between bundled decks, and the rest
between decks drawn from every playable card, some with manual mana. At the end it lists the cards
that were never played, and the abilities that were never activated or triggered.
"""

from __future__ import annotations

import argparse
import random
import sys
import traceback
from collections import Counter
from functools import cache
from multiprocessing import Pool

from tqdm import tqdm
from workload import add_deck_option, positive, prepare

from mtg_env import Deck, Game, cards, load_deck
from mtg_env.decks import bundled_decks
from mtg_env.encoding.arrays import Encoder
from mtg_env.engine.invariants import check
from mtg_env.language.abilities import Activated, Triggered
from mtg_env.language.english import describe
from mtg_env.language.node import key_of
from mtg_env.language.terms import MANA_LETTERS, Type

CHUNK = 50
_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


@cache
def _playable_with(colors: int) -> tuple[list[str], list[str]]:
    """The names of the spells, and of the lands."""
    fitting = [card for card in map(cards.find, cards.names()) if not card.cost.colors & ~colors]
    spells = [card.name for card in fitting if not card.types & Type.LAND]
    return spells, [card.name for card in fitting if card.types & Type.LAND]


def drawn_deck(rng: random.Random) -> Deck:
    """Mostly two colours, and few enough different cards that they meet each other."""
    places = rng.sample(range(5), rng.choice((1, 2, 2, 2, 3, 5)))
    spells, lands = _playable_with(sum(1 << place for place in places))
    main = Counter(rng.sample(spells, 17) * 2 + rng.sample(lands, 2))
    main.update({_BASICS[place]: 24 // len(places) for place in places})
    return Deck(main, name="".join(MANA_LETTERS[place] for place in places))


def game_number(number: int, given: list[Deck]) -> Game:
    rng = random.Random(number)
    if number % 5 == 0:
        return Game(given, seed=number)
    if number % 5 == 1:
        return Game([load_deck(rng.choice(bundled_decks())) for _ in range(2)], seed=number)
    mana = "manual" if number % 25 == 2 else "auto"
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


def used_in(game: Game) -> set[tuple[str, int]]:
    """Each card played, with 0, and each ability put on the stack, with its key."""
    used = set()
    for each in game._timeline.state.objects:
        if each.serial and not each.types & Type.ABILITY:
            used.add((each.card.name, 0))
        elif each.serial and each.play.ability is not None:
            used.add((each.face.name, key_of(each.play.ability)))
    return used


def never_used(used: set[tuple[str, int]]) -> list[str]:
    unused = []
    for card in map(cards.find, cards.names()):
        if (card.name, 0) not in used:
            unused.append(card.name)
        for ability in card.abilities:
            uses_stack = isinstance(ability, Activated | Triggered)
            if uses_stack and (card.name, key_of(ability)) not in used:
                unused.append(f"{card.name}: {describe(ability, card.name)}")
    return unused


def play_chunk(chunk: tuple[range, list[Deck]]) -> tuple[Counter[str], set[tuple[str, int]]]:
    tally: Counter[str] = Counter()
    used: set[tuple[str, int]] = set()
    for number in chunk[0]:
        tally["games"] += 1
        try:
            game = game_number(number, chunk[1])
            play_checked(game)
        except Exception:
            tally["failed"] += 1
            print(f"game {number} failed:\n{traceback.format_exc()}", file=sys.stderr)
            continue
        used |= used_in(game)
        tally["decisions"] += game.decisions_made
        if game.truncated is not None:
            tally[f"truncated: {game.truncated}"] += 1
        elif not game.winners:
            tally["draws"] += 1
    return tally, used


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
    used: set[tuple[str, int]] = set()
    with Pool() as pool, tqdm(total=len(numbers), unit="game", disable=None) as progress:
        for played, more_used in pool.imap_unordered(play_chunk, chunks):
            used |= more_used
            tally.update(played)
            progress.update(played["games"])
    for what, how_many in tally.items():
        print(f"{what}: {how_many:,}")
    unused = never_used(used)
    print(f"never used: {len(unused)}", *unused, sep="\n  ")
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
