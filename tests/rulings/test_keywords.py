"""What scenarios cannot say about the keywords: chance, hidden cards and made-up effects."""

import pytest
from observed import Seen, answer, position, put
from playing import names, pass_until, permanent, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.terms import Status, Step, Zone
from mtg_env.scenario import game_from

MISSES = ["Island", "Serra Angel", "Hateflayer"]


def at_the_offer_to_cast(seed=0):
    player = {
        "hand": ["Captured Sunlight"],
        "battlefield": ["Plains", "3 Forest"],
        "library": [*MISSES, "Runeclaw Bear"],
    }
    game = game_from({"players": {"A": player}}, seed=seed, stop_always=True)
    answer(game, "Captured Sunlight")
    resolve_all(game)
    return game


def bottom_order(game):
    return tuple(name for name in names(state_of(game).players[0].library) if name in MISSES)


def test_both_players_see_what_cascade_exiles():
    game = at_the_offer_to_cast()
    for player in (0, 1):
        seen = Seen(game.observe(player))
        assert all(seen.count(name, Zone.EXILE) == 1 for name in [*MISSES, "Runeclaw Bear"])


@pytest.mark.covers("keywords/cascade/1", "keywords/cascade/3")
def test_chance_orders_the_cards_that_cascade_puts_back():
    orders = set()
    for seed in range(60):
        game = at_the_offer_to_cast(seed)
        answer(game, "Runeclaw Bear")
        assert game.decision.kind == "priority"
        orders.add(bottom_order(game))
    assert len(orders) == 6


@pytest.mark.parametrize("player", [0, 1])
def test_nobody_knows_the_order_that_cascade_left(player):
    game = at_the_offer_to_cast()
    answer(game, "Runeclaw Bear")
    assert len({bottom_order(game.determinize(player, seed)) for seed in range(20)}) > 1


@pytest.mark.covers("keywords/exalted/7")
@pytest.mark.parametrize("bonus_first", [False, True])
def test_exalted_holds_when_an_undeclared_attacker_joins(bonus_first):
    game = position(put("Akrasan Squire"), put("Runeclaw Bear"))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Akrasan Squire")
    game.step(0)
    assert len(state_of(game).stack) == 1
    if bonus_first:
        resolve_all(game)
    # No instruction puts a creature into combat, so it is done by hand.
    bear = permanent(game, "Runeclaw Bear")
    bear.status |= Status.ATTACKING
    bear.combat_target = permanent(game, "Akrasan Squire").combat_target
    pass_until(game, lambda _: state_of(game).step == Step.MAIN2)
    assert state_of(game).players[1].life == 20 - (1 + 1) - 2


def test_waves_of_aggression_adds_no_phase_outside_a_main_phase():
    orrery = w.artifact("Orrery", "{4}", w.static(w.SPELL & w.YOURS, w.AS_THOUGH_FLASH))
    lands = [put("Plains") for _ in range(5)]
    waves = put("Waves of Aggression", zone=Zone.HAND)
    game = position(put(orrery), waves, *lands, step=Step.END_COMBAT)
    answer(game, "Waves of Aggression")
    steps = set()
    while state_of(game).step != Step.END:
        steps.add(state_of(game).step)
        game.step(0)
    assert steps == {Step.END_COMBAT, Step.MAIN2}
