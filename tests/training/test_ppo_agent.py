"""The `ppo` agent with the bundled policy. None of this needs PyTorch."""

import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from observed import answer, position, put

import mtg_agents
from mtg_agents.ppo import PPOAgent
from mtg_agents.ppo.checkpoint import BUNDLED
from mtg_agents.training.evaluation import evaluate
from mtg_env import Game, IllegalActionError, InputError, cards
from mtg_env.decks import bundled_decks
from mtg_env.language.terms import Zone

DECKS = ["red-green-energy", "tempo-morph"]


def answers(agent, count=60):
    game, given = Game(DECKS, seed=1), []
    while len(given) < count and not game.is_over:
        given.append(agent.act(game.view(game.decision.player)))
        game.step(given[-1])
    return given


def test_the_bundled_policy_is_small_and_still_plays_well():
    """It fails if the inputs or the encoding change under the trained weights."""
    assert sum(file.stat().st_size for file in BUNDLED.parent.iterdir()) < 5_000_000
    assert evaluate(None, "heuristic", games=200, seed=1).rate > 0.45


def test_it_plays_without_pytorch(tmp_path):
    code = (
        "import sys; sys.modules['torch'] = None; import mtg_agents, mtg_env\n"
        "game = mtg_env.Game(['slivers'] * 2, seed=1)\n"
        "game.play([mtg_agents.make('ppo'), mtg_agents.make('random')]); print(game.winners)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert done.stdout.strip() == b"(0,)", done.stderr


def test_its_seed_decides_its_answers_and_a_copy_goes_on_alike():
    first, again, other = (mtg_agents.make("ppo:temperature=3", seed) for seed in (1, 1, 2))
    assert answers(first) == answers(again) != answers(other)
    assert answers(pickle.loads(pickle.dumps(first))) == answers(first)
    assert answers(PPOAgent(None, 1, temperature=0)) == answers(PPOAgent(None, 2, temperature=0))


def test_what_its_player_cannot_know_changes_nothing():
    game, agent = Game(DECKS, seed=3), PPOAgent()
    while not game.is_over:
        seat = game.decision.player
        guess = game.determinize(seat, seed=game.decisions_made)
        assert np.array_equal(agent.scores(game.view(seat)), agent.scores(guess.view(seat)))
        game.step(agent.act(game.view(seat)))


@pytest.mark.parametrize(
    ("format", "seats"), [("free-for-all", 6), ("two-headed-giant", 4), ("commander", 4)]
)
def test_it_plays_every_format(format, seats):
    game = Game(bundled_decks(format)[:seats], seed=1, format=format, max_turns=3 * seats)
    agent, taken = PPOAgent(), [set() for _ in range(seats)]
    while (decision := game.decision) is not None:
        index = agent.act(game.view(decision.player))
        taken[decision.player].add(decision.options[index].kind)
        game.step(index)
    assert all("play" in kinds for kinds in taken)
    assert sum("cast" in kinds for kinds in taken) >= seats / 2


def test_it_scores_the_options_on_every_page():
    library = [put(name, 0, Zone.LIBRARY) for name in cards.names()[:140]]
    game = position(*[put("Swamp")] * 4, put("Diabolic Tutor", 0, Zone.HAND), *library)
    answer(game, "Diabolic Tutor", "pass", "pass")
    agent = PPOAgent(temperature=100)
    scores = agent.scores(game.view(0))
    assert len(scores) == len(game.decision.options) > 127
    assert np.abs(scores).max() < 100
    assert {agent.act(game.view(0)) // 63 for _ in range(60)} == {0, 1, 2}


def test_a_new_card_is_played_by_what_it_does():
    def scores(card):
        game = position(*[put("Forest")] * 3, put(card, 0, Zone.HAND))
        return PPOAgent().scores(game.view(0))

    rhino = cards.find("Thriving Rhino")
    known, renamed = scores(rhino), scores(replace(rhino, name="Unheard-of Rhino"))
    assert known.argmax() == 1
    assert renamed == pytest.approx(known, abs=1e-4)
    assert scores(replace(rhino, name="Plain Rhino", abilities=()))[1] != pytest.approx(known[1])


def test_it_answers_only_its_own_decisions():
    game = Game(DECKS, seed=1)
    with pytest.raises(IllegalActionError, match="has no decision"):
        PPOAgent().act(game.view(1 - game.decision.player))


@pytest.mark.parametrize("temperature", [-1, float("nan"), "hot", True])
def test_a_bad_temperature_is_refused(temperature):
    with pytest.raises(InputError, match="temperature must be a number from 0"):
        PPOAgent(temperature=temperature)
