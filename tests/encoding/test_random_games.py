"""Observations of random games between decks drawn from all the built-in cards."""

import random
from collections import Counter

import numpy as np
import pytest
from observed import Seen

from mtg_env import Deck, Game, cards
from mtg_env.encoding.layout import ACTIONS
from mtg_env.language.terms import Status

LANDS = dict.fromkeys(("Plains", "Island", "Swamp", "Mountain", "Forest"), 5)
REFERENCES = ("attached_to", "combat_target", "source", "target", "targeted_by")


def decisions(seed):
    draw = random.Random(seed)
    decks = [Deck(dict.fromkeys(draw.sample(cards.names(), 30), 1) | LANDS) for _ in range(2)]
    game = Game(decks, seed, max_turns=30)
    while not game.is_over:
        yield game
        game.step(draw.randrange(len(game.decision.options)))


@pytest.mark.parametrize("seed", range(4))
def test_each_row_of_options_points_at_what_the_option_is_about(seed):
    for game in decisions(seed):
        decision = game.decision
        seen = Seen(game.observe(decision.player))
        assert len(seen.objects) == seen.game.rows
        for row in seen.objects:
            assert all(-2 <= getattr(row, name) <= seen.game.rows for name in REFERENCES)
        if len(decision.options) > ACTIONS:
            continue
        for option, row in zip(decision.options, seen.options, strict=True):
            if option.subject is None:
                assert row.subject == 0
            elif option.subject.startswith("player_"):
                assert (row.subject == -1) == (option.subject == f"player_{decision.player}")
                assert row.subject < 0
            elif option.subject.startswith("face-down"):
                assert seen.at(row.subject).status & Status.FACE_DOWN
            elif not option.subject.endswith((" Token", " Emblem")):
                assert seen.at(row.subject).name == option.subject


@pytest.mark.parametrize("seed", range(4, 6))
def test_no_observation_depends_on_hidden_cards(seed):
    for game in decisions(seed):
        for seat in range(2):
            dealt = game.determinize(seat, seed=game.decisions_made)
            np.testing.assert_equal(dealt.observe(seat), game.observe(seat))


@pytest.mark.parametrize("seed", range(6, 8))
def test_the_library_array_follows_the_library(seed):
    for game in decisions(seed):
        state = game._timeline.state
        for seat in range(2):
            face_down = [card for card in state.exile if card.status & Status.FACE_DOWN]
            hidden = [e for e in face_down if e.owner == seat and not state.knows(seat, e)]
            left = Counter(card.card.id for card in state.players[seat].library + hidden)
            rows = Seen(game.observe(seat)).library
            assert [(row.card, row.count) for row in rows] == sorted(left.items())
