"""Combats on wide boards: they finish, obey what they must, and take little more work."""

import random
import sys
from itertools import count

import pytest
from observed import put
from playing import state_of
from wide_boards import BEAR, KINDS, Player, bear, game_for

import mtg_env
from mtg_env.language import words as w
from mtg_env.language.nodes.changes import MustBlock
from mtg_env.language.terms import Step

interpreted = pytest.mark.skipif(mtg_env.is_compiled(), reason="compiled calls cannot be counted")


def play_until(game, step, player):
    while not game.is_over and state_of(game).step < step:
        game.step(player.choose(game))
    assert game.truncated is None


def calls_in_combat(kind, size, name=None):
    """Of every function, or of those with one name."""
    game, player, calls = game_for(kind, size), Player("engine", 0), []
    sys.setprofile(lambda at, event, _: event == "call" and calls.append(at.f_code.co_name))
    try:
        play_until(game, Step.MAIN2, player)
    finally:
        sys.setprofile(None)
    return len(calls) if name is None else calls.count(name)


@interpreted
@pytest.mark.parametrize("kind", KINDS)
def test_three_times_the_board_takes_at_most_nine_times_the_calls(kind):
    assert calls_in_combat(kind, 30) <= 9 * calls_in_combat(kind, 10)


@interpreted
@pytest.mark.parametrize("kind", ["menace", "extra-blocks-menace"])
def test_menace_alone_needs_no_matching(kind):
    assert calls_in_combat(kind, 20, "solve") == 0


@interpreted
def test_a_blocker_takes_a_few_searches_however_many_provoke_and_need_three():
    assert 0 < calls_in_combat("provoke-three-or-more", 45, "complete") <= 12 * 45


@pytest.mark.parametrize(("kind", "kept"), [("idle-tax", False), ("lure", True)])
def test_an_attack_tax_leaves_blocks_simple(kind, kept):
    game = game_for(kind, 10)
    play_until(game, Step.BLOCKERS, Player("engine", 0))
    assert game.decision.kind == "blockers"
    assert (state_of(game).legal_blocks is not None) == kept


def requirements(state):
    """Pairs of a blocker's id and an attacker's, of effects such as provoke's."""
    return [
        (effect.ids[0], state.objects[effect.by].source)
        for effect in state.effects
        if isinstance(effect.changes[0], MustBlock)
    ]


def obeyed_after_blocks(table, attackers, size, target_of):
    """`target_of` gives the target of each trigger in turn. The blocks are random."""
    placed = [*map(put, attackers), *[put(BEAR, 1)] * size]
    game = table("duel", *placed, lives=(20, 999), step=Step.BEGIN_COMBAT)
    player, state, targets = Player("engine", size), state_of(game), map(target_of, count())
    while state.step < Step.BLOCKERS or game.decision.kind != "priority":
        if game.decision.kind == "targets":
            game.step(next(targets))
        else:
            game.step(0 if game.decision.kind == "order_triggers" else player.choose(game))
    counts = [sum(state.blocks(e, id) for e in state.battlefield) for id in state.attackers]
    assert 1 not in counts
    return sum(state.blocks(state.objects[one], other) for one, other in requirements(state))


@pytest.mark.parametrize("size", [12, 25])
def test_each_provoked_creature_needs_a_partner_against_menace(table, size):
    hunters = [bear(w.PROVOKE, w.MENACE)] * size
    assert obeyed_after_blocks(table, hunters, size, lambda n: n) == size // 2


def test_rings_of_three_that_each_provoke_two_of_three(table):
    """Two of each three obey together. The seven left over obey in three pairs."""
    hunters = [bear(w.PROVOKE, w.PROVOKE, w.MENACE)] * 21
    ring = [0, 1, 1, 2, 2, 0]
    assert obeyed_after_blocks(table, hunters, 21, lambda n: n // 6 * 3 + ring[n % 6]) == 14 + 3


def test_twelve_that_provoke_four_times_can_have_every_blocker_obey(table):
    """Three attackers provoke all twelve between them, and no blocker is provoked twice by one."""
    rng = random.Random(1)
    targets = [*range(12), *(each for _ in range(9) for each in rng.sample(range(12), 4))]
    hunters = [bear(*[w.PROVOKE] * 4, w.MENACE)] * 12
    assert obeyed_after_blocks(table, hunters, 12, targets.__getitem__) == 12


def test_many_that_need_three_blockers_and_each_provoke_another(table):
    hunters = KINDS["provoke-three-or-more"](20)[0]
    assert obeyed_after_blocks(table, hunters, 20, lambda n: n) == 6
