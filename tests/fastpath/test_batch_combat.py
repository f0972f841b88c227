"""A batch plays the same games whether the engine or the kernel deals their combat damage."""

import pickle
import random

import numpy as np
import pytest
from combats import random_board
from playing import position_of, state_of
from stored_games import drawn_decks

import mtg_agents
from mtg_env import InputError
from mtg_env.fastpath import waiting
from mtg_env.fastpath.batch import EVERY_SEAT, Batch, Outcome, Reset, Table, Terms
from mtg_env.matches import FORMATS

DECKS = ["simic-infect", "wither-and-unearth", "white-green-persist", "red-white-vehicles"]


def tables(format, count, make_opponent=None):
    decks = [DECKS] * (2 if format == "duel" else FORMATS[format].fewest)
    if format == "commander":
        decks = [drawn_decks().commander_deck(random.Random(seat)) for seat in range(2)]
    terms = Terms(decks, format, None, "auto", 24, "forfeit")
    seat = EVERY_SEAT if make_opponent is None else 0
    return [Table(terms, seat, make_opponent, seed) for seed in range(count)]


def logs(batch):
    return [list(table.timeline.log) for table in batch.tables]


def assert_same_play(batches, steps, monkeypatch):
    """Returns for each row that the kernel was given whether it was flagged."""
    flags, resolve = [], waiting.resolve_combats

    def counting(*arrays):
        outcomes = resolve(*arrays)
        flags.extend(outcomes.flagged.tolist())
        return outcomes

    monkeypatch.setattr(waiting, "resolve_combats", counting)
    rng = np.random.default_rng(0)
    for _ in range(steps):
        legal = batches[0].outcomes()[:, Outcome.LEGAL]
        actions = (rng.random(len(legal)) ** 0.6 * legal).astype(int).tolist()
        for batch in batches:
            batch.step(actions)
        np.testing.assert_array_equal(*(each.outcomes() for each in batches))
        first, second = (each.observations() for each in batches)
        assert all(np.array_equal(first[name], second[name]) for name in first)
        ended = [[(*one[::2], position_of(one[1])) for one in each.ended] for each in batches]
        assert ended[0] == ended[1]
    assert logs(batches[0]) == logs(batches[1])
    for plain, together in zip(*(each.tables for each in batches), strict=True):
        assert position_of(plain.game()) == position_of(together.game())
        assert not together.timeline.state.defers_combat
    return flags


@pytest.mark.parametrize(
    ("format", "opponent", "reset"),
    [
        ("duel", None, Reset.NEXT_STEP),
        ("duel", "heuristic", Reset.SAME_STEP),
        ("free-for-all", "random", Reset.NEXT_STEP),
        ("two-headed-giant", None, Reset.SAME_STEP),
        ("commander", "random", Reset.NEXT_STEP),
    ],
)
def test_the_same_games(format, opponent, reset, monkeypatch):
    make = opponent and (lambda seed: mtg_agents.make(opponent, seed=seed))
    batches = [Batch(tables(format, 4, make), reset, each) for each in ("compiled", "numpy")]
    flags = assert_same_play(batches, 100 if opponent else 250, monkeypatch)
    assert flags.count(False) > 3
    for table in batches[1].tables:
        game = table.game()
        assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)
        assert position_of(game.clone()) == position_of(game)


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_combats_on_boards_dense_in_keywords(format, monkeypatch):
    batches = []
    for combat in ("compiled", "numpy"):
        rng = random.Random(5)
        seated = tables("free-for-all" if format == "commander" else format, 16)
        for place, table in enumerate(seated):
            table.timeline = random_board(rng, format, real_cards=place % 2 * 3)._timeline
            table.play_on()
        batches.append(Batch(seated, Reset.NEXT_STEP, combat))
    assert assert_same_play(batches, 40, monkeypatch).count(False) > 5


def test_an_opponent_that_fails_leaves_no_game_waiting():
    class FailsIfAnyWaits:
        def act(self, view):
            if batch and any(waiting.is_waiting(each.timeline.state) for each in batch.tables):
                raise RuntimeError("failed")
            return len(view.decision.options) - 1

    batch = None
    batch = Batch(tables("duel", 4, lambda seed: FailsIfAnyWaits()), Reset.NEXT_STEP, "numpy")

    def play():
        for _ in range(200):
            batch.step([0] * 4)

    with pytest.raises(RuntimeError, match="failed"):
        play()
    for table in batch.tables:
        game = table.game()
        assert not state_of(game).defers_combat
        assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)


def test_the_choice_is_checked_and_survives_pickling():
    batch = Batch(tables("duel", 1), Reset.NEVER, "numpy")
    assert pickle.loads(pickle.dumps(batch)).combat == "numpy"
    with pytest.raises(InputError, match="unknown combat 'gpu'; choose from compiled, numpy"):
        Batch([], Reset.NEVER, "gpu")
