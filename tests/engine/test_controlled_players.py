"""A controller is asked only where they have a choice among what they can see (723.4)."""

import random

from mtg_env import Deck, Game
from mtg_env.oracle import Printed, compile_card

RULE, WISH = (
    compile_card(Printed(name, "{0}", types=("Sorcery",), text=text))
    for name, text in {
        "Rule": "You control target opponent during that player's next turn.",
        "Longing": "You may play a card you own from outside the game this turn.",
    }.items()
)


def test_priority_is_not_asked_where_the_only_plays_are_outside_the_game():
    main = {"Island": 20, RULE.name: 10, WISH.name: 10}
    deck, controlled = Deck(main, sideboard={"Gut Shot": 2}, cards=[RULE, WISH]), 0
    for seed in range(10):
        game, rng = Game([deck, deck], seed=seed, max_turns=12), random.Random(seed)
        while game.decision is not None:
            assert len(game.decision.options) > 1
            controlled += "(for " in str(game.decision)
            game.step(rng.randrange(len(game.decision.options)))
    assert controlled > 20
