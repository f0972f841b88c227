"""The signature of some seeded random games, which shows that a speed-up has changed nothing.

A change to the rules, a card or the observation changes it on purpose. Then store it again:

    python tests/support/stored_games.py
"""

import hashlib
import sys
from pathlib import Path

STORED = Path(__file__).parents[1] / "engine" / "signature.txt"
GAMES = {"duel": 150, "free-for-all": 10, "two-headed-giant": 10, "commander": 10}


def signature(format, number):
    """The game's length and winners, and hashes of its positions and options, and of its views."""
    from playing import at_each_decision, state_of, varied_game

    from mtg_env.engine.digest import digest

    game = varied_game(number, format)
    played, seen = hashlib.sha256(), hashlib.sha256()
    for _ in at_each_decision(game, number):
        state = state_of(game)
        offered = [(each.act, each.subject.face.id, each.number) for each in state.decision.options]
        played.update(repr((digest(state), state.decision.player, offered)).encode())
        for array in game.observe(state.decision.player).values():
            seen.update(array.tobytes())
    winners = "+".join(map(str, game.winners)) or "none"
    hashes = f"{played.hexdigest()[:12]} {seen.hexdigest()[:12]}"
    return f"{format} {number} {game.decisions_made} {winners} {hashes}"


def signatures(format):
    return [signature(format, number) for number in range(GAMES[format])]


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))
    STORED.write_text("".join(f"{line}\n" for format in GAMES for line in signatures(format)))
