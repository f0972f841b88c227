"""Scoring where a creature can block several attackers. A candidate adds one block for it."""

import pytest
from combats import BLOCKS, board, body, declare, to_declaration
from observed import answer, put
from playing import state_of

from mtg_env import TooManyCandidatesError
from mtg_env.language import words as w

GUARD = body("Guard", 1, 9, w.static(w.THIS, w.BLOCKS_ANY_NUMBER))
BOUND = body("Bound", 1, 9, w.static(w.THIS, w.must_block(w.named("A"))))


def attacked(attackers, *blockers):
    own = [put(body(name, 1, 1, *abilities)) for name, abilities in attackers.items()]
    game = board(*own, *(put(each, 1) for each in blockers))
    answer(game, *(f"{name} #" for name in attackers))
    return to_declaration(game)


def blocks_of_each_candidate(game):
    """Each block as the initials of its blocker and attacker."""
    scores, found = game.score_combat(), []
    for candidate in range(len(scores)):
        played = declare(game.clone(), scores, candidate)
        assert played.decision.kind not in BLOCKS
        state = state_of(played)
        pairs = [(one, other) for one in state.battlefield for other in state.battlefield]
        blocks = [pair for pair in pairs if state.blocks(pair[0], pair[1].id)]
        found.append(" ".join(sorted(a.face.name[0] + b.face.name[0] for a, b in blocks)))
    return sorted(found)


def test_a_candidate_is_declared_without_further_blocks():
    game = attacked({"A": [], "B": []}, GUARD)
    assert blocks_of_each_candidate(game) == ["", "GA", "GB"]


def test_a_second_block_that_has_been_begun_is_finished_in_each_way():
    game = attacked({"A": [], "B": [], "C": []}, GUARD, BOUND)
    answer(game, "Guard", "A #", "Guard")
    assert blocks_of_each_candidate(game) == ["BA GA GB", "BA GA GC"]


def test_a_second_block_counts_against_menace():
    """702.111b"""
    game = attacked({"A": [], "B": [], "M": [w.MENACE]}, GUARD, body("X", 1, 9))
    answer(game, "Guard", "A #", "Guard", "M #")
    assert blocks_of_each_candidate(game) == ["GA GM XM"]


def test_a_first_block_counts_against_menace_while_a_second_is_begun():
    game = attacked({"A": [], "B": [], "M": [w.MENACE]}, GUARD, body("X", 1, 9))
    answer(game, "Guard", "M #", "Guard")
    assert blocks_of_each_candidate(game) == ["GA GM XM", "GB GM XM"]


def test_scoring_is_refused_if_one_creature_must_block_two():
    lure = w.static(w.THIS, w.MUST_BE_BLOCKED)
    game = attacked({"A": [lure], "B": [lure]}, GUARD)
    with pytest.raises(TooManyCandidatesError, match="several attackers"):
        game.score_combat()
