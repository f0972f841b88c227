"""The signature of some seeded random games, which shows that a speed-up has changed nothing.

Their decks are drawn from the cards in `signature-cards.txt`, so a new card changes none of them.
A change to the rules, to one of those cards or to the observation does. Then store it again:

    python tests/support/stored_games.py
"""

import hashlib
import random
import sys
from functools import cache
from pathlib import Path

STORED = Path(__file__).parents[1] / "engine" / "signature.txt"
GAMES = {"duel": 150, "free-for-all": 10, "two-headed-giant": 10, "commander": 10}
BUNDLED = ("red-white-vehicles", "zombie-amplify", "red-green-energy", "tempo-morph", "slivers")


@cache
def drawn_decks():
    from drawn_decks import DrawnDecks

    return DrawnDecks(STORED.with_name("signature-cards.txt").read_text("utf-8").splitlines())


def seeded_game(format, number):
    from mtg_env import Game
    from mtg_env.matches import FORMATS

    rng, rules = random.Random(number), FORMATS[format]
    seats = range(rules.fewest + number % (rules.most - rules.fewest + 1))
    if format == "commander":
        decks = [drawn_decks().commander_deck(rng) for _ in seats]
    else:
        decks = [drawn_decks().deck(rng) if number % 4 else rng.choice(BUNDLED) for _ in seats]
    return Game(decks, seed=number, format=format, mana="manual" if number % 25 == 2 else "auto")


def position(state):
    """By names, so that it depends neither on ids nor on how the engine hashes a position."""
    zones = [state.battlefield, state.stack, state.exile]
    for player in state.players:
        zones += [[player.avatar], player.library, player.hand, player.graveyard]
    objects = [
        [
            (
                each.face.name,
                each.controller,
                each.power,
                each.toughness,
                each.damage,
                each.counters.by_kind,
            )
            for each in zone
        ]
        for zone in zones
    ]
    return state.turn, state.step, [player.life for player in state.players], objects


def signature(format, number):
    """The game's length and winners, and hashes of its positions and options, and of its views."""
    from playing import at_each_decision, state_of

    game = seeded_game(format, number)
    played, seen = hashlib.sha256(), hashlib.sha256()
    for _ in at_each_decision(game, number):
        state = state_of(game)
        decision = state.decision
        offered = [(each.act, each.subject.face.name, each.number) for each in decision.options]
        played.update(repr((position(state), decision.player, decision.kind, offered)).encode())
        for array in game.observe(decision.player).values():
            seen.update(array.tobytes())
    winners = "+".join(map(str, game.winners)) or "none"
    hashes = f"{played.hexdigest()[:12]} {seen.hexdigest()[:12]}"
    return f"{format} {number} {game.decisions_made} {winners} {hashes}"


def signatures(format):
    return [signature(format, number) for number in range(GAMES[format])]


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))
    STORED.write_text("".join(f"{line}\n" for format in GAMES for line in signatures(format)))
