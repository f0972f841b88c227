"""Plays every card that compiles from a card file, checking the engine's invariants.

Each deck has a few of the cards, some targets, and a land that makes the game quick: it draws a
card, allows another land, and taps for any mana. Play is random, but passes less often than chance
would. Now and then a copy is determinized and played on. At the end it lists the cards that were
never played.
"""

from __future__ import annotations

import argparse
import random
import sys
import traceback
from collections import Counter
from dataclasses import replace

from tqdm import tqdm
from usage import used_in
from workload import positive

import mtg_agents
from mtg_env import Deck, Game, cards
from mtg_env.card_files import card_pool
from mtg_env.engine.invariants import check
from mtg_env.language import words as w
from mtg_env.language.english import card_text
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, Type

PER_DECK = 8
MOST_DECISIONS = 1000  # a free ability is otherwise used hundreds of times in every step
_LAND = replace(
    w.land(
        "Quickening Ground",
        w.static(w.YOU, w.EXTRA_LAND),
        w.when(w.ENTERS, w.draw()),
        w.taps_for("C"),
    ),
    types=Type.SNOW | Type.LAND,
    subtypes=tuple(BASIC_LAND_MANA),
)
# Something of every colour and creature type, for the cards that are particular about targets.
_PATCHWORK = replace(
    w.artifact_creature("Patchwork", "{1}", "", 2, 2, w.EVERY_CREATURE_TYPE, w.morph("{2}")),
    colors=ANY_COLOR,
)
_FODDER = (
    replace(_PATCHWORK, types=_PATCHWORK.types | Type.ENCHANTMENT),
    w.creature("Kite", "{1}", "Bird", 4, 4, w.FLYING),
    w.equipment("Stick", "{1}", w.equip("{1}")),
    replace(w.sorcery("Spark", "{1}", w.deal(2, w.ANY_TARGET)), colors=ANY_COLOR),
)
RETRIES = 300


def deck_of(some: list[Card]) -> Deck:
    main = {card.name: 3 for card in some} | {card.name: 2 for card in _FODDER}
    return Deck(main | {_LAND.name: 30}, cards=[*some, *_FODDER, _LAND])


def play(game: Game, every: int) -> None:
    """In every other game, the heuristic has the second seat."""
    rng = random.Random(game.seed)
    state = game._timeline.state
    heuristic = mtg_agents.make("heuristic") if rng.random() < 0.5 else None
    while (decision := state.decision) is not None and game.decisions_made < MOST_DECISIONS:
        if (game.decisions_made + game.seed) % every == 0:
            check(state)
            game.observe(decision.player)
            assert game.decision is not None
            assert all(map(str, game.decision.options))
        if len(state.stack) > 0 and rng.random() < 0.05:
            _play_on(game.determinize(rng.randrange(2), seed=game.seed), rng)
        if heuristic is not None and decision.player == 1:
            game.step(heuristic.act(game.view(1)))
        else:
            game.step(max(rng.randrange(len(decision.options)), rng.randrange(2)))
    check(state)


def _play_on(game: Game, rng: random.Random) -> None:
    """A copy with the hidden cards dealt again must be able to finish what was under way."""
    for _ in range(4):
        if game.decision is not None:
            game.step(rng.randrange(len(game.decision.options)))
    check(game._timeline.state)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a card file")
    parser.add_argument("--rounds", type=positive, default=3, help="games for each card")
    parser.add_argument("--first", type=positive, default=1, help="the first round's seed")
    parser.add_argument("--turns", type=positive, default=16)
    parser.add_argument("--check-every", type=positive, default=5, metavar="N")
    arguments = parser.parse_args()
    pool = card_pool(arguments.file)
    playable = [pool.find(name) for name in pool.names() if not cards.is_built_in(name)]
    return soak(playable, range(arguments.first, arguments.first + arguments.rounds), arguments)


def soak(playable: list[Card], rounds: range, arguments: argparse.Namespace) -> int:
    """After the last round, the cards that were never played are tried again and again."""
    tally = Counter({"cards": len(playable), "games": 0, "decisions": 0, "failed": 0})
    unplayed = {card.name for card in playable if card_text(card)}
    for seed in (*rounds, *range(-1, -RETRIES - 1, -1)):
        order = [card for card in playable if seed > 0 or card.name in unplayed]
        rng = random.Random(seed * 2 + (seed < 0))
        rng.shuffle(order)
        step = PER_DECK * 2 if seed > 0 else PER_DECK
        for start in tqdm(range(0, len(order), step), unit="game", disable=None):
            some = order[start : start + step]
            some += [
                card for card in rng.sample(playable, PER_DECK * 2 - len(some)) if card not in some
            ]
            tally["games"] += 1
            try:
                decks = [deck_of(some[0::2]), deck_of(some[1::2])]
                game = Game(
                    decks, seed=abs(seed) * len(playable) + start, max_turns=arguments.turns
                )
                play(game, arguments.check_every)
            except Exception:
                tally["failed"] += 1
                names = [card.name for card in some]
                print(
                    f"round {seed} failed with {names}:\n{traceback.format_exc()}", file=sys.stderr
                )
                continue
            unplayed -= {name for name, _ in used_in(game)}
            tally["decisions"] += game.decisions_made
            if game.truncated is not None and "turns" not in game.truncated:
                tally[f"truncated: {game.truncated}"] += 1
    for what, how_many in tally.items():
        print(f"{what}: {how_many:,}")
    print(f"never played: {len(unplayed)}", *sorted(unplayed), sep="\n  ")
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
