"""The games that `setup.py` plays to tell the C compiler which branches the engine takes."""

import numpy as np

import mtg_agents
from mtg_env import Game, load_deck
from mtg_env.decks import bundled_decks
from mtg_env.engine.invariants import check
from mtg_env.fastpath.batch import EVERY_SEAT, Batch, Outcome, Reset, Table, Terms
from mtg_env.game import Agent


def play_checked(game: Game, agent: Agent) -> None:
    while (decision := game.decision) is not None:
        if game.decisions_made % 4 == 0:
            check(game._timeline.state)
        view = game.view(decision.player)
        view.observe()
        game.step(agent.act(view))


def main() -> None:
    decks = [load_deck(name) for name in bundled_decks()]
    for seed in range(2000):
        pair = [decks[seed % len(decks)], decks[seed // len(decks) % len(decks)]]
        agent = mtg_agents.make("heuristic" if seed % 7 == 0 else "random", seed=seed)
        game = Game(pair, seed=seed)
        while seed % 31 == 0 and (decision := game.decision) is not None:
            game = game.determinize(decision.player, seed)
            game.step(agent.act(game.view(decision.player)))
        game.play([agent, agent])
    for seed in range(60):
        format = ("free-for-all", "two-headed-giant", "commander")[seed % 3]
        names = bundled_decks(format)
        seated = [names[(seed + seat) % len(names)] for seat in range(4)]
        agent = mtg_agents.make("heuristic" if seed % 5 == 0 else "random", seed=seed)
        play_checked(Game(seated, seed=seed, format=format), agent)
    terms = Terms([decks, decks], "duel", None, "auto", 200, "forfeit")
    batch = Batch([Table(terms, EVERY_SEAT, None, seed) for seed in range(64)], Reset.NEXT_STEP)
    rng = np.random.default_rng(0)
    for _ in range(3000):
        legal = batch.outcomes()[:, Outcome.LEGAL]
        batch.step((rng.random(len(legal)) * legal).astype(int).tolist())


if __name__ == "__main__":
    main()
