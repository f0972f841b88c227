"""The kernel with plain arrays. Expected values follow from the rules cited."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from combat import answers_for, game_for, random_combats
from playing import state_of

from mtg_env import InputError
from mtg_env.fastpath.kernel import (
    ARTIFACT,
    NONE,
    Attackers,
    Blockers,
    Color,
    Keyword,
    Planeswalkers,
    Players,
    Watch,
    resolve_combats,
)
from mtg_env.language.terms import Step

FIRST, DOUBLE, TRAMPLE = Keyword.FIRST_STRIKE, Keyword.DOUBLE_STRIKE, Keyword.TRAMPLE
DEATHTOUCH, LIFELINK, INFECT = Keyword.DEATHTOUCH, Keyword.LIFELINK, Keyword.INFECT
WITHER, INDESTRUCTIBLE = Keyword.WITHER, Keyword.INDESTRUCTIBLE
PRO_RED = Keyword.PROTECTION_FROM_RED
DUEL = Players([20, 20])
NO_BLOCKERS = Blockers([], [], [])


def fight(attacker, *blockers, players=DUEL, division=None):
    """Each is a power, a toughness and keywords. All are red."""
    power, toughness, keywords = zip(*blockers, strict=True) if blockers else ([], [], [])
    return resolve_combats(
        Attackers(attacker[0], attacker[1], [1], attacker[2], Color.RED),
        Blockers(power, toughness, [0] * len(blockers), keywords, Color.RED),
        players,
        division=division,
    )


def row(array):
    return array[..., 0].tolist()


def deaths(outcomes):
    return "".join("x" if each else "-" for side in outcomes[:2] for each in row(side.died))


EXAMPLES = {
    "510.1b unblocked": ([(3, 1, 0)], "-", [20, 17]),
    "510.1a negative power": ([(-2, 1, LIFELINK)], "-", [20, 20]),
    "510.2 a trade": ([(2, 2, 0), (2, 2, 0)], "xx", [20, 20]),
    "510.1c two blockers": ([(3, 4, 0), (2, 2, 0), (2, 2, 0)], "xx-", [20, 20]),
    "702.7 first strike": ([(2, 2, FIRST), (2, 2, 0)], "-x", [20, 20]),
    "702.7 on both": ([(2, 2, FIRST), (2, 2, FIRST)], "xx", [20, 20]),
    "702.7 only once": ([(2, 2, FIRST), (2, 3, 0)], "x-", [20, 20]),
    "702.4 double strike": ([(2, 2, DOUBLE | FIRST)], "-", [20, 16]),
    "509.1h stays blocked": ([(2, 2, DOUBLE), (2, 2, 0)], "-x", [20, 20]),
    "702.19b trample": ([(5, 5, TRAMPLE), (1, 2, 0)], "-x", [20, 17]),
    "702.19d blocker gone": ([(3, 3, TRAMPLE | DOUBLE), (1, 2, 0)], "-x", [20, 16]),
    "702.19b marked damage": ([(3, 3, TRAMPLE | DOUBLE), (1, 2, INDESTRUCTIBLE)], "--", [20, 16]),
    "702.2c trample": ([(5, 9, TRAMPLE | DEATHTOUCH), (1, 4, 0), (1, 4, 0)], "-xx", [20, 17]),
    "702.2b no damage": ([(0, 1, DEATHTOUCH), (0, 1, 0)], "--", [20, 20]),
    "702.12b deathtouch": ([(1, 1, DEATHTOUCH), (0, 1, INDESTRUCTIBLE)], "--", [20, 20]),
    "704.5f wither": ([(2, 1, WITHER), (0, 2, INDESTRUCTIBLE)], "-x", [20, 20]),
    "702.80 shrinks first": ([(2, 2, WITHER | FIRST), (3, 3, 0)], "--", [20, 20]),
    "702.15 lifelink": ([(4, 4, LIFELINK), (1, 1, LIFELINK)], "-x", [24, 21]),
    "702.16e protection": ([(4, 4, LIFELINK | DEATHTOUCH), (1, 1, PRO_RED)], "--", [20, 20]),
    "702.19b protection": ([(4, 4, TRAMPLE), (1, 3, PRO_RED)], "--", [20, 19]),
    "702.16e attacker": ([(1, 1, PRO_RED), (5, 1, 0)], "-x", [20, 20]),
}


@pytest.mark.parametrize(("creatures", "dead", "life"), EXAMPLES.values(), ids=EXAMPLES)
def test_keywords(creatures, dead, life):
    outcomes = fight(*creatures)
    assert (deaths(outcomes), row(outcomes.life), row(outcomes.flagged)) == (dead, life, False)


def test_infect_poisons_and_ten_counters_lose():
    outcomes = fight((3, 3, INFECT | LIFELINK), players=Players([20, 20], [[0, 0], [6, 7]]))
    assert outcomes.life.tolist() == [[23, 23], [20, 20]]
    assert outcomes.poison[1].tolist() == [9, 10]
    assert outcomes.lost[1].tolist() == [False, True]


def test_counters_cancel_only_on_a_creature_that_survives():
    blockers = Blockers(0, [[5, 5]], [0], plus=2, damage=[[0, 2]])
    fates = resolve_combats(Attackers(3, 3, [1], WITHER), blockers, DUEL).blockers
    assert fates.died.tolist() == [[False, True]]
    assert (fates.plus.tolist(), fates.minus.tolist()) == ([[0, 2]], [[1, 3]])


def test_lifelink_saves_a_player_only_in_the_same_step():
    attackers = Attackers([3, 0], 5, [1, 1], [[0, FIRST], [0, 0]])
    outcomes = resolve_combats(attackers, Blockers(2, 2, [1], LIFELINK), Players([20, 3]))
    assert outcomes.life[1].tolist() == [2, 0]
    assert outcomes.lost[1].tolist() == [False, True]


def test_planeswalkers():
    """Infect removes loyalty (120.3c), and nothing is dealt to one that has died (510.1b)."""
    attackers = Attackers([3, 1], 1, [2, 3], [DOUBLE | LIFELINK, INFECT], ARTIFACT)
    outcomes = resolve_combats(attackers, NO_BLOCKERS, DUEL, Planeswalkers([2, 4]))
    assert (row(outcomes.loyalty), row(outcomes.life)) == ([0, 3], [23, 20])
    assert (row(outcomes.through), row(outcomes.poison)) == ([3, 1], [0, 0])


def test_a_player_with_protection():
    assert row(fight((3, 3, 0), players=Players([20, 20], 0, PRO_RED)).life) == [20, 20]


def test_teams_share_life_and_lose_at_fifteen_poison():
    attackers = Attackers([2, 3, 4], 1, [2, 3, 3], [LIFELINK, 0, INFECT], controller=[0, 1, 1])
    poison = [[0, 0], [0, 0], [10, 11], [10, 11]]
    outcomes = resolve_combats(attackers, NO_BLOCKERS, Players([30] * 4, poison, teams=True))
    assert row(outcomes.life) == [32, 32, 25, 25]
    assert outcomes.lost[2:].tolist() == [[False, True]] * 2
    assert not outcomes.flagged.any()


def test_commander_damage_and_a_loss_that_does_not_end_the_game():
    attackers = Attackers(4, 4, [2], commander_damage=[[NONE, 16, 17]])
    outcomes = resolve_combats(attackers, NO_BLOCKERS, Players([40] * 3))
    assert outcomes.lost[2].tolist() == outcomes.flagged.tolist() == [False, False, True]


def test_a_division_that_the_caller_gives():
    creatures = [(4, 9, TRAMPLE), (1, 2, 0), (1, 1, 0)]
    assert row(fight(*creatures).assigned) == [[0, 0], [2, 1]]
    outcomes = fight(*creatures, division=[[0, 0], [0, 4]])
    assert (deaths(outcomes), row(outcomes.life)) == ("--x", [20, 20])


@pytest.mark.parametrize(("keywords", "shares"), [(0, [2, 1]), (TRAMPLE, [3, 0]), (0, [4, 1])])
def test_an_illegal_division(keywords, shares):
    with pytest.raises(InputError, match="in row 0, attacker 0 cannot divide"):
        fight((4, 9, keywords), (1, 2, 0), (1, 1, 0), division=[[0, 0], shares])


@pytest.mark.parametrize(
    ("watch", "flagged"),
    [
        (Watch.ATTACKS, "-xxx"),
        (Watch.ATTACKS_ALONE, "-x--"),
        (Watch.IS_BLOCKED, "--xx"),
        (Watch.DAMAGES_DEFENDER, "-x--"),
        (Watch.DAMAGES_CREATURE, "--xx"),
        (Watch.IS_DAMAGED, "--xx"),
        (Watch.COUNTERS_CHANGE, "--x-"),
        (Watch.DIES, "---x"),
    ],
)
def test_a_row_is_flagged_only_if_what_is_watched_happens(watch, flagged):
    attackers = Attackers(2, 2, [[NONE, 1, 1, 1], [1, NONE, 1, 1]], watch=[watch, 0])
    blockers = Blockers([[1, 1, 1, 2]], 5, [[NONE, NONE, 0, 0]], [[0, 0, WITHER, 0]])
    outcomes = resolve_combats(attackers, blockers, DUEL)
    assert outcomes.flagged.tolist() == [each == "x" for each in flagged]


@pytest.mark.parametrize("power", [*range(5, 15), 60, 127, 1500, 3300, 32_767, 10**8, 10**9])
def test_no_number_overflows(power):
    attackers = Attackers(np.full(5, power), power, [1] * 5, DOUBLE | LIFELINK)
    blockers = Blockers(power, power, [0] * 5, DOUBLE | INDESTRUCTIBLE | LIFELINK)
    outcomes = resolve_combats(replace(attackers, keywords=INDESTRUCTIBLE), blockers, DUEL)
    assert outcomes.attackers.damage[0, 0] == 10 * power
    assert row(outcomes.life) == [20, 20 + 6 * power]
    outcomes = resolve_combats(attackers, NO_BLOCKERS, Players([20, 10**9]))
    steps = 2 if power < 10**9 else 1
    assert row(outcomes.life) == [20 + 5 * steps * power, 10**9 - 5 * steps * power]


def test_numbers_past_the_limit_of_a_game_are_flagged():
    assert row(fight((10**9, 1, LIFELINK)).flagged)
    assert not row(fight((10**8, 1, LIFELINK)).flagged)


def test_a_row_does_not_depend_on_its_batch():
    """Alone, it has fewer keywords to work out. The batch is several chunks."""
    combats = random_combats(20_000)
    whole = resolve_combats(*combats)
    for place in [*range(0, 20_000, 401), 19_999]:
        alone = resolve_combats(
            *(
                replace(each, **{k: v[:, place] for k, v in vars(each).items() if np.ndim(v)})
                for each in combats
            )
        )
        for one, many in zip(*([*o[0], *o[1], *o[2:]] for o in (alone, whole)), strict=True):
            np.testing.assert_array_equal(one[..., 0], many[..., place])


def test_no_rows_and_no_creatures():
    empty = resolve_combats(Attackers(1, 1, np.ones((3, 0), int)), NO_BLOCKERS, DUEL)
    assert empty.life.shape == (2, 0)
    assert row(resolve_combats(Attackers([], [], []), NO_BLOCKERS, DUEL).life) == [20, 20]


ONE = Attackers(1, 1, [1])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((replace(ONE, power=1.5), NO_BLOCKERS, DUEL), "attackers.power must hold"),
        ((replace(ONE, power=10**30), NO_BLOCKERS, DUEL), "attackers.power must hold"),
        ((replace(ONE, power=2**40), NO_BLOCKERS, DUEL), "attackers.power must be from"),
        ((replace(ONE, damage=-1), NO_BLOCKERS, DUEL), "attackers.damage must be from 0"),
        ((replace(ONE, power=[1, 2]), NO_BLOCKERS, DUEL), r"shape \(1,\) or"),
        ((replace(ONE, target=[2]), NO_BLOCKERS, DUEL), "target must be from -1 to 1, not 2"),
        ((replace(ONE, target=1), NO_BLOCKERS, DUEL), "an entry for each slot"),
        ((replace(ONE, target=[[1], [1, 1]]), NO_BLOCKERS, DUEL), "not a rectangular array"),
        ((replace(ONE, target=[1] * 2001), NO_BLOCKERS, DUEL), "the most is 2,000"),
        ((Attackers([[1, 1]], [[1, 1, 1]], [1]), NO_BLOCKERS, DUEL), "3 rows, but others have 2"),
        ((replace(ONE, target=[NONE]), Blockers(1, 1, [0]), DUEL), "is not attacking"),
        ((NO_BLOCKERS, ONE, DUEL), "must be given as Attackers"),
        ((ONE, NO_BLOCKERS, Players([20])), "needs two players"),
        ((ONE, NO_BLOCKERS, Players([1, 2, 3, 3], teams=True)), "same for teammates"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(InputError, match=message):
        resolve_combats(*arguments)


def test_the_benchmark_plays_the_blocks_that_it_gives_the_kernel():
    combats = random_combats(10)
    for place, blocks in enumerate(combats.blockers.target.T.tolist()):
        game = game_for(combats, place)
        state = state_of(game)
        creatures, declared = list(state.battlefield), {}
        for answer in answers_for(game, blocks):
            if state.declaring:
                declared[state.declaring] = state.decision.options[answer].subject.id
            game.step(answer)
        wanted = [creatures[slot].id if slot >= 0 else None for slot in blocks]
        assert [declared.get(each.id) for each in creatures[5:]] == wanted
        assert game.is_over or (state.active, state.step) == (0, Step.MAIN2)


def test_the_examples_in_the_manual():
    page = (Path(__file__).parents[2] / "docs/combat.md").read_text("utf-8")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert names["game"].is_over
    assert names["outcomes"].life[1].tolist() == [14, 16, 16]
