"""Rows that are not flagged come out as the engine plays them."""

import random
from collections import Counter

import numpy as np
import pytest
from combats import ATTACKS, BLOCKS, assert_engine_agrees, declare, random_board, to_declaration
from playing import at_each_decision, varied_game

from mtg_env import TooManyCandidatesError
from mtg_env.matches import FORMATS


def check_some(game, rng, tally, count):
    scores = game.score_combat(5000)
    plain = np.flatnonzero(~scores.flagged).tolist()
    for column in rng.sample(plain, min(count, len(plain))):
        assert_engine_agrees(game, scores, column)
        tally[scores.kind] += 1
    tally["decisions"] += 1
    tally["flagged"] += scores.flagged.mean()
    return scores


def check_board(game, rng, tally):
    """At each player's declaration, and sometimes in the middle of it."""
    while not game.is_over and game.decision.kind in ATTACKS + BLOCKS:
        try:
            scores = check_some(game, rng, tally, 3)
        except TooManyCandidatesError:
            game.step(1)
            continue
        if rng.random() < 0.2:
            game.step(len(game.decision.options) - 1)
        else:
            declare(game, scores, max(rng.randrange(len(scores)) for _ in range(3)))
        to_declaration(game)


@pytest.mark.parametrize("format", FORMATS)
def test_boards_dense_in_keywords(format):
    rng, tally = random.Random(1), Counter()
    for _ in range(60 if format == "duel" else 25):
        check_board(random_board(rng, format), rng, tally)
    assert min(tally["attack"], tally["block"]) > 40
    if format in ("duel", "two-headed-giant"):
        assert tally["flagged"] / tally["decisions"] < (1e-9 if format == "duel" else 0.2)


@pytest.mark.parametrize("format", FORMATS)
def test_boards_with_triggers_and_static_abilities(format):
    rng, tally = random.Random(2), Counter()
    for _ in range(80 if format == "duel" else 20):
        check_board(random_board(rng, format, real_cards=3), rng, tally)
    assert min(tally["attack"], tally["block"]) > 20


def check_game(number, format, tally):
    rng = random.Random(number)
    for game in at_each_decision(varied_game(number, format), number):
        if game.decision.kind in ATTACKS + BLOCKS and rng.random() < 0.4:
            try:
                check_some(game, rng, tally, 2)
            except TooManyCandidatesError:
                tally["too many"] += 1


@pytest.mark.parametrize("format", FORMATS)
def test_combats_of_random_games(format):
    tally = Counter()
    for number in range(8 if format == "duel" else 2):
        check_game(number, format, tally)
    assert min(tally["attack"], tally["block"]) > 5
    assert tally["flagged"] / tally["decisions"] < 0.5
