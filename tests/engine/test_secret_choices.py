"""A card that others knew in a library tells them nothing of a choice made out of their sight."""

import pytest
from observed import answer, position, put
from playing import assert_same_view, names, options, pass_until, resolve_all, state_of

from mtg_env.language.terms import Zone

LIBRARY = ["Shock", "Fog", "Clone", "Pacifism", "Stifle"]


def angel_on_top(*placed, owner=0, library=LIBRARY):
    """Everyone has seen Serra Angel go on top of its owner's library."""
    game = position(
        put("Noxious Revival", 0, Zone.HAND),
        put("Serra Angel", owner, Zone.GRAVEYARD),
        *[put(name, owner, Zone.LIBRARY) for name in library],
        *placed,
    )
    answer(game, "Noxious Revival")
    resolve_all(game)
    return game


def after(game, *texts):
    """None among the answers resolves the stack."""
    game = game.clone()
    for text in texts:
        resolve_all(game) if text is None else answer(game, text)
    return game


def shrine(charges):
    return put("Shrine of Piercing Vision", counters=(("charge", charges),))


SECRET = {
    "a tutor": ([put("Diabolic Tutor", 0, Zone.HAND), *[put("Swamp")] * 4], "Diabolic Tutor"),
    "a tutor to the top": ([put("Liliana Vess", counters=(("loyalty", 5),))], "Search"),
    "one of two that are looked at": ([shrine(2)], "Shrine"),
}


@pytest.mark.parametrize(("placed", "use"), SECRET.values(), ids=SECRET)
def test_the_opponent_cannot_tell_whether_the_known_card_was_taken(placed, use):
    game = after(angel_on_top(*placed), use, None)
    assert_same_view(after(game, "Serra Angel"), after(game, "Shock"), 1)


def test_a_single_card_that_is_looked_at_and_taken_stays_known():
    game = after(angel_on_top(shrine(1)), "Shrine", None)
    assert "hand: Serra Angel" in str(game.view(1))


def test_a_known_card_that_is_exiled_face_down_with_no_choice_stays_known():
    game = angel_on_top(put("Bomat Courier"))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Bomat Courier")
    resolve_all(game)
    for seed in range(8):
        (exiled,) = state_of(game.determinize(1, seed)).exile
        assert exiled.card.name == "Serra Angel"


@pytest.mark.parametrize("name", ["Gonti, Lord of Luxury", "Praetor's Grasp"])
def test_the_owner_cannot_tell_whether_the_known_card_was_exiled_face_down(name):
    game = angel_on_top(put(name, 0, Zone.HAND), *[put("Swamp")] * 4, owner=1)
    answer(game, name)
    if game.decision.kind == "targets":
        game.step(0)
    resolve_all(game)
    assert_same_view(after(game, "Serra Angel"), after(game, "Shock"), 1)


def test_each_owner_orders_the_cards_that_warp_world_puts_on_the_bottom():
    """401.4"""
    spells = ["Shock", "Fog", "Stifle", "Terror", "Unsummon", "Boomerang", "Naturalize"] * 3
    game = position(
        put("Warp World", 0, Zone.HAND),
        *[put("Mountain")] * 8,
        *[put("Wastes", 1)] * 6,
        *[put(name, 1, Zone.LIBRARY) for name in spells],
    )
    answer(game, "Warp World")
    resolve_all(game)
    assert set(options(game)) <= set(spells)
    assert set(names(state_of(game).players[0].library)) <= {"Mountain", "Wastes"}
    assert (game.decision.kind, game.decision.player) == ("order_cards", 1)
