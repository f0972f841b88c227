"""Prints which build is running, and a hash of all that happens and is seen in some games."""

import hashlib

from playing import position_of, varied_game

import mtg_agents
import mtg_env


def signature(number):
    game = varied_game(number)
    agents = [mtg_agents.make(spec, seed=number) for spec in ("random", "heuristic")]
    seen = hashlib.sha256()
    while not game.is_over:
        view = game.view(game.decision.player)
        if game.decisions_made % 16 == 0:
            seen.update(repr(position_of(view.determinize(number))).encode())
        seen.update(repr(position_of(game)).encode())
        seen.update(b"".join(array.tobytes() for array in view.observe().values()))
        game.step(agents[view.player * number % 2].act(view))
    return f"{game.winners} {game.decisions_made} {seen.hexdigest()}"


def signatures():
    return [signature(number) for number in range(30)]


if __name__ == "__main__":
    print(mtg_env.is_compiled(), *signatures(), sep="\n")
