import random
from pathlib import Path

import pytest

import mtg_agents
from mtg_env import Game, cards
from mtg_env.decks import Deck, bundled_decks
from mtg_env.engine.digest import digest

BASICS = dict.fromkeys(["Plains", "Island", "Swamp", "Mountain", "Forest"], 5)


def wins_against_random(deck, games):
    wins = 0
    for seed in range(games):
        game = Game([deck, deck], seed=seed, first=seed % 2)
        game.play([mtg_agents.make("heuristic"), mtg_agents.make("random", seed)])
        wins += game.winners == (0,)
    return wins


def jumbles(seed):
    """Decks that hold every playable card between them."""
    names = cards.names()
    random.Random(seed).shuffle(names)
    return [
        Deck({**dict.fromkeys(names[start : start + 25], 1), **BASICS})
        for start in range(0, len(names), 25)
    ]


@pytest.mark.parametrize("deck", bundled_decks())
def test_it_beats_random(deck):
    assert wins_against_random(deck, 30) >= 27


def test_it_beats_random_with_the_published_decks(shared):
    paths = sorted((shared / "decks" / "official").glob("kld-*.txt"))
    assert [wins_against_random(path, 30) >= 27 for path in paths] == [True, True]


@pytest.mark.parametrize("mana", ["auto", "manual"])
def test_it_finishes_games_with_any_cards_and_never_dawdles(mana):
    decks = jumbles(0)
    for seed in range(4 * len(decks)):
        game = Game([decks[seed % len(decks)], decks[seed // 4]], seed=seed, mana=mana)
        decisions = game.play([mtg_agents.make("heuristic")] * 2)
        assert game.truncated is None
        assert decisions < 150 * game.turn


@pytest.mark.parametrize("deck", [*bundled_decks(), *jumbles(1)])
def test_it_chooses_the_same_whatever_the_hidden_cards_are(deck):
    agent, lots = mtg_agents.make("heuristic"), random.Random(0)
    for seed in range(2):
        game = Game([deck, deck], seed=seed, max_turns=30)
        while not game.is_over:
            player = game.decision.player
            answer = agent.act(game.view(player))
            dealt_again = game.determinize(player, lots.getrandbits(32))
            assert agent.act(dealt_again.view(player)) == answer, game
            commanders_to_return = lots.random() < 0.1
            game.step(
                lots.randrange(len(game.decision.options)) if commanders_to_return else answer
            )


def test_thinking_leaves_the_game_as_it_was():
    agent = mtg_agents.make("heuristic")
    for seed, deck in enumerate(jumbles(2)):
        game, unseen = Game([deck, deck], seed=seed), Game([deck, deck], seed=seed)
        while not game.is_over:
            answer = agent.act(game.view(game.decision.player))
            assert digest(game._timeline.state) == digest(unseen._timeline.state)
            game.step(answer)
            unseen.step(answer)


def test_it_names_no_card():
    sources = Path(mtg_agents.__file__).parent.glob("heuristic/*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert "HeuristicAgent" in text
    assert [name for name in cards.names() if f'"{name}"' in text] == []
