"""The games that `setup.py` plays to tell the C compiler which branches the engine takes."""

import numpy as np

import mtg_agents
from mtg_env import Game, load_deck
from mtg_env.decks import bundled_decks
from mtg_env.fastpath.batch import EVERY_SEAT, Batch, Outcome, Reset, Table, Terms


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
    terms = Terms([decks, decks], "duel", None, "auto", 200, "forfeit")
    batch = Batch([Table(terms, EVERY_SEAT, None, seed) for seed in range(64)], Reset.NEXT_STEP)
    rng = np.random.default_rng(0)
    for _ in range(3000):
        legal = batch.outcomes()[:, Outcome.LEGAL]
        batch.step((rng.random(len(legal)) * legal).astype(int).tolist())


if __name__ == "__main__":
    main()
