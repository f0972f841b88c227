"""The instructions that leave no mark for a scenario to check."""

import pytest
from observed import Seen, answer
from playing import names, resolve_all, state_of

from mtg_env.language.terms import Zone
from mtg_env.scenario import game_from

ORDERED = ["Fog", "Shock", "Sol Ring", "Pacifism"]
# What is on the board, and the answers that lead up to the shuffle.
SHUFFLERS = {
    "Liliana Vess": ({"battlefield": ["Liliana Vess"]}, ["Search", None, "Fog"]),
    "Mass Polymorph": (
        {"hand": ["Mass Polymorph"], "battlefield": ["6 Island"]},
        ["Mass Polymorph", None],
    ),
    "Elvish Soultiller": (
        {"battlefield": [{"card": "Elvish Soultiller", "damage": 4}]},
        [None, "Elf"],
    ),
}


def played(player, answers, seed=0):
    """None among the answers resolves the stack."""
    player = {"library": ORDERED, "library_filler": 0, **player}
    game = game_from({"players": {"A": player}}, seed=seed, stop_always=True)
    for text in answers:
        resolve_all(game) if text is None else answer(game, text)
    return game


def library_of(game):
    """From the top."""
    return names(state_of(game).players[0].library)[::-1]


def shows(game, player, name, zone):
    return Seen(game.observe(player)).count(name, zone) > 0


@pytest.mark.parametrize(("player", "answers"), SHUFFLERS.values(), ids=SHUFFLERS)
def test_the_library_is_shuffled(player, answers):
    libraries = [library_of(played(player, answers, seed)) for seed in range(12)]
    assert len({tuple(name for name in each if name in ORDERED) for each in libraries}) > 1


def test_warp_world_shuffles_and_puts_what_it_cannot_use_on_the_bottom():
    lands = ["8 Mountain"]
    player = {"hand": ["Warp World"], "battlefield": lands, "library": ["40 Shock"]}
    lands_back = set()
    for seed in range(12):
        game = played(player, ["Warp World", None], seed)
        back = len(state_of(game).battlefield)
        seen = [row for row in Seen(game.observe(0)).objects if row.zone == Zone.LIBRARY]
        assert all(row.depth > 40 for row in seen)
        assert library_of(game)[40:] == ["Shock"] * (8 - back)
        lands_back.add(back)
    assert len(lands_back) > 1


def test_glint_nest_crane_shows_you_four_cards_and_your_opponent_one():
    player = {"hand": ["Glint-Nest Crane"], "battlefield": ["2 Island"]}
    game = played(player, ["Glint-Nest Crane", None])
    assert all(shows(game, 0, name, Zone.LIBRARY) for name in ORDERED)
    answer(game, "Sol Ring")
    assert shows(game, 1, "Sol Ring", Zone.HAND)
    assert not any(shows(game, 1, name, Zone.LIBRARY) for name in ORDERED)


def test_nissa_reveals_the_cards_that_go_to_your_hand():
    game = played({"battlefield": ["Nissa, Nature's Artisan"]}, ["Reveal", None])
    assert [shows(game, 1, name, Zone.HAND) for name in ORDERED] == [True, True, False, False]
