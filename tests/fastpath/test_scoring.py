"""The candidates, flags and scores of `Game.score_combat`."""

import random

import numpy as np
import pytest
from combats import ATTACKS, BLOCKS, WALKER, attack_with_all, board, body, declare, to_declaration
from observed import put
from playing import state_of

import mtg_env
from mtg_env import InputError, TooManyCandidatesError
from mtg_env.encoding.text import label
from mtg_env.engine.digest import digest
from mtg_env.language import words as w
from mtg_env.language.nodes.changes import Regenerate
from mtg_env.language.terms import LOYALTY, Status

BEAR, OGRE = body("Bear", 2, 2), body("Ogre", 3, 3)
ATTACKERS_RULES = [
    w.FLYING,
    w.MENACE,
    w.MENACE,
    w.VIGILANCE,
    *(
        w.static(w.THIS, each)
        for each in (w.MUST_ATTACK, w.CANT_ATTACK_ALONE, w.MUST_BE_BLOCKED, w.ONE_BLOCKER_AT_MOST)
    ),
    w.static(w.THIS, w.combat_tax(1)),
]
BLOCKERS_RULES = [
    *[w.REACH, w.DEFENDER] * 4,
    w.static(w.THIS, w.combat_tax(1)),
    w.static(w.THIS, w.must_block(w.named("A0"))),
    w.static(w.YOU, w.attack_tax("{1}")),
]


def declared(game):
    state = state_of(game)
    return frozenset(
        (label(each), label(state.objects[each.combat_target]))
        for each in state.battlefield
        if each.status & (Status.ATTACKING | Status.BLOCKING)
    )


def is_still_declaring(game, kinds, player):
    return not game.is_over and game.decision.kind in kinds and game.decision.player == player


def reachable(game, kinds, player, seen):
    """The declarations that some order of this player's answers makes."""
    if not is_still_declaring(game, kinds, player):
        return {declared(game)}
    found = set()
    for index in range(len(game.decision.options)):
        branch = game.clone()
        branch.step(index)
        key = (declared(branch), state_of(branch).declaring, repr(branch.decision))
        if key not in seen:
            seen.add(key)
            found |= reachable(branch, kinds, player, seen)
    return found


def tangled_board(rng, format, seats):
    attacking = [0, 1] if seats == 4 else [0]
    defending = range(len(attacking), seats)
    placed = [put("Forest", seat) for seat in range(seats)]
    for place in range(3):
        rules = rng.sample(ATTACKERS_RULES, rng.randint(0, 2))
        placed.append(put(body(f"A{place}", 1, 1, *rules), rng.choice(attacking)))
        rule = rng.choice(BLOCKERS_RULES)
        placed.append(put(body(f"B{place}", 1, 1, rule), rng.choice(defending)))
    if rng.random() < 0.3:
        placed.append(put(WALKER, seats - 1, counters=((LOYALTY, 3),)))
    return board(*placed, lives=[20] * seats, format=format)


@pytest.mark.parametrize(
    ("format", "seats"), [("duel", 2), ("free-for-all", 3), ("two-headed-giant", 4)]
)
def test_the_candidates_are_the_declarations_that_the_options_reach(format, seats):
    rng, checked = random.Random(seats), 0
    for _ in range(30 if seats == 2 else 15):
        game = tangled_board(rng, format, seats)
        while not game.is_over and game.decision.kind in ATTACKS + BLOCKS:
            scores, player = game.score_combat(), game.decision.player
            kinds = ATTACKS if scores.kind == "attack" else BLOCKS
            played = [declare(game.clone(), scores, each) for each in range(len(scores))]
            assert not any(is_still_declaring(each, kinds, player) for each in played)
            assert len({declared(each) for each in played}) == len(scores)
            assert {declared(each) for each in played} == reachable(game, kinds, player, set())
            for column, each in enumerate(played):
                made = {f"{name} {scores.kind}s {target}" for name, target in declared(each)}
                assert {*scores.describe(column).split("; ")} - {f"no {scores.kind}s"} <= made
            checked += 1
            game.step(rng.randrange(len(game.decision.options) > 1, len(game.decision.options)))
            to_declaration(game)
    assert checked > 60


def by_text(scores, values):
    names = [scores.describe(each).split() for each in range(len(scores))]
    texts = [" ".join(word for word in each if word[0] != "#") for each in names]
    return dict(zip(texts, values.tolist(), strict=True))


def test_the_scores_of_blocks():
    scores = attack_with_all(board(put(OGRE), put(BEAR, 1), put(OGRE, 1))).score_combat()
    assert by_text(scores, scores.scores) == {
        "no blocks": -3,
        "Bear blocks Ogre": -12,
        "Ogre blocks Ogre": 0,
        "Bear blocks Ogre Ogre blocks Ogre": 16 - 12,
    }
    assert scores.options(scores.best()) == [1, 1]


def test_a_chump_block_is_best_only_if_it_saves_the_game():
    for life, best in ((4, "no blocks"), (3, "Bear #2 blocks Ogre #1")):
        scores = attack_with_all(board(put(OGRE), put(BEAR, 1), lives=(20, life))).score_combat()
        assert scores.describe(scores.best()) == best


def test_an_attack_is_scored_against_a_reply():
    scores = board(put(BEAR), put(body("Bird", 1, 1, w.FLYING)), put(OGRE, 1)).score_combat()
    assert list(by_text(scores, scores.scores).values()) == [0, -12, 1, -11]
    assert scores.blocks.tolist() == [[-1, 0, -1, 0]]
    assert scores.describe(scores.best()) == "Bird #2 attacks player_1"


def lasting(*arguments, **condition):
    return w.enchantment("Rule", "{0}", w.static(*arguments, **condition))


def bear(*abilities):
    return body("Bear", 2, 2, *abilities)


def aura(*abilities):
    return put(w.aura("Aura", "{0}", w.CREATURE, *abilities), attached_to=0)


GROWS = w.static(w.THIS, w.gets(1, 0), as_long_as=w.at_most(19, w.life_of(w.OPPONENT)))
LORD = w.static(w.OTHER & w.CREATURE & w.YOURS, w.gets(1, 1))
# Whether it is flagged if the Bear is not blocked, is blocked by a 0/4, or is killed by an Ogre.
FLAGS = {
    "nothing": ([put(BEAR)], "---"),
    "an attack trigger, now past": ([put(bear(w.EXALTED))], "---"),
    "blocked": ([put(bear(w.when(w.BECOMES_BLOCKED, w.draw())))], "-xx"),
    "damage": ([put(bear(w.when(w.deals_combat_damage_to(w.PLAYER), w.draw())))], "x--"),
    "persist": ([put(bear(w.PERSIST))], "--x"),
    "a lord": ([put(bear(LORD))], "--x"),
    "an anthem that stays": ([put(BEAR), put(lasting(w.CREATURE & w.YOURS, w.gets(1, 0)))], "---"),
    "power by life": ([put(bear(GROWS))], "x--"),
    "a count": ([put(bear(w.static(w.THIS, w.gets(w.number_of(w.named("Bear")), 0))))], "--x"),
    "an Aura": ([put(BEAR), aura(w.static(w.ENCHANTED, w.gets(1, 0)))], "---"),
    "an Aura that helps others": ([put(BEAR), aura(LORD)], "--x"),
    "prevention": ([put(bear(w.static(w.THIS, w.PREVENT_COMBAT_DAMAGE)))], "--x"),
    "regeneration": ([put(bear(w.static(w.THIS, Regenerate())))], "--x"),
    "doubling": ([put(BEAR), put(lasting(w.OPPONENT, w.DOUBLE_DAMAGE))], "x--"),
    "exile": ([put(bear(w.static(w.THIS, w.EXILED_INSTEAD_OF_GRAVEYARD)))], "--x"),
    "no life gain": ([put(bear(w.LIFELINK)), put(lasting(w.YOU, w.CANT_GAIN_LIFE))], "xxx"),
    "cannot lose, at 20": ([put(BEAR), put(lasting(w.OPPONENT, w.CANT_LOSE))], "---"),
    "cannot lose": ([put(body("Bear", 20, 2)), put(lasting(w.OPPONENT, w.CANT_LOSE))], "x--"),
}


@pytest.mark.parametrize(("placed", "expected"), FLAGS.values(), ids=FLAGS)
def test_flags(placed, expected):
    game = attack_with_all(board(*placed, put(body("Wall", 0, 4), 1), put(OGRE, 1)))
    scores = game.score_combat()
    flags = by_text(scores, scores.flagged)
    ways = ("no blocks", "Wall blocks Bear", "Ogre blocks Bear")
    assert "".join("x" if flags[each] else "-" for each in ways) == expected


def test_exalted_flags_only_an_attack_by_one_creature():
    scores = board(put(bear(w.EXALTED)), put(OGRE)).score_combat()
    assert scores.flagged.tolist() == [False, True, True, False]


def test_a_face_down_card_tells_nothing():
    seen = []
    for name in ("Skirk Marauder", "Skirk Drill Sergeant", "Bane of the Living", "Skirk Outrider"):
        hidden = put(name, status=Status.FACE_DOWN)
        scores = attack_with_all(board(hidden, put(OGRE, 1))).view(1).score_combat()
        seen.append((scores.attackers, scores.scores.tolist(), scores.flagged.tolist()))
    assert seen == [(("face-down creature #1",), [-2, 12], [False, False])] * 4


def test_another_deal_gives_the_same_scores_and_scoring_changes_nothing():
    game, rng = mtg_env.Game(["tempo-morph", "tempo-morph"], seed=3), random.Random(3)
    face_down = 0
    while not game.is_over:
        if game.decision.kind in ATTACKS + BLOCKS:
            view, before = game.view(game.decision.player), digest(state_of(game))
            scores, again = view.score_combat(), view.determinize(1).score_combat()
            assert digest(state_of(game)) == before
            np.testing.assert_array_equal(scores.scores, again.scores)
            np.testing.assert_array_equal(scores.flagged, again.flagged)
            face_down += "face-down" in str(scores.attackers + scores.blockers)
        game.step(rng.randrange(len(game.decision.options)))
    assert face_down > 0


def test_too_many_candidates_are_refused_until_some_are_declared():
    game = attack_with_all(board(*[put(BEAR)] * 5, *[put(BEAR, 1)] * 7))
    with pytest.raises(TooManyCandidatesError, match=r"279,936 ways .* the limit is 50,000"):
        game.score_combat()
    game.step(1)
    game.step(0)
    assert len(game.score_combat()) == 6**6


def test_a_wide_board_is_refused_at_once():
    with pytest.raises(TooManyCandidatesError, match="over a trillion ways to declare these 50"):
        board(*[put(BEAR)] * 50).score_combat()


def test_bad_calls():
    game = board(put(BEAR))
    with pytest.raises(InputError, match="player_1 is not declaring"):
        game.view(1).score_combat()
    with pytest.raises(InputError, match="limit must be a whole number"):
        game.score_combat(0)
    with pytest.raises(InputError, match="candidate must be a whole number from 0 to 1"):
        game.score_combat().options(2)
    game.step(0)
    with pytest.raises(InputError, match="player_0 is not declaring"):
        game.score_combat()
    game.concede(0)
    with pytest.raises(InputError, match="the game is over"):
        game.score_combat()


def test_the_reply_blocks_menace_with_two():
    scores = board(put(bear(w.MENACE)), put(OGRE, 1), put(OGRE, 1)).score_combat()
    assert scores.blocks[:, 1].tolist() == [0, 0]
    assert scores.describe(scores.best()) == "no attacks"
