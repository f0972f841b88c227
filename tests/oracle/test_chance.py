"""Cards do what they say for each way that a die or a coin can fall."""

import pytest

from mtg_env.card_files import card_pool
from mtg_env.engine.effects import handlers
from mtg_env.engine.effects.performing import handle
from mtg_env.language.nodes.effects import FlipCoins, FlipSeveral, RollDice
from mtg_env.scenario import read_scenario, run_scenario


@pytest.fixture
def showing():
    """Fixes a die's result, the heads among several coins, or the tails of a single flip."""

    def fix(kind, number):
        def fall(state, effect, by):
            by.choices.that_much = by.choices.this_way = number

        handle({kind: fall})

    yield fix
    handle({kind: handlers.HANDLERS[kind] for kind in (FlipCoins, FlipSeveral, RollDice)})


@pytest.mark.parametrize(
    ("result", "damage"), [(1, (2, 2)), (9, (2, 2)), (10, (0, 2)), (20, (0, 2))]
)
def test_the_rows_of_a_table_meet(shared, showing, result, damage):
    showing(RollDice, result)
    board = {
        "A": {"hand": ["Farideh's Fireball"], "battlefield": ["5 Mountain"]},
        "B": {"battlefield": ["Craw Wurm"]},
    }
    lives = {"A": {"life": 20 - damage[0]}, "B": {"life": 20 - damage[1], "battlefield": []}}
    cast = {"by": "A", "cast": "Farideh's Fireball", "targets": ["Craw Wurm"]}
    assert failure_of(shared, board, [cast, "resolve", {"expect": lives}]) is None


@pytest.mark.parametrize("heads", [0, 2])
def test_a_turn_is_skipped_for_each_head(shared, showing, heads):
    showing(FlipSeveral, heads)
    ral = {"card": "Ral Zarek, Guest Lecturer", "as": "ral", "counters": {"loyalty": 7}}
    script = [
        {"by": "A", "activate": "ral", "ability": 4, "targets": ["B"]},
        "resolve",
        *[{"until": "main1", "active": "A"}] * heads,
        {"until": "main1", "active": "B"},
        {"expect": {"A": {"hand_size": heads}, "B": {"hand_size": 1}}},
    ]
    assert failure_of(shared, {"A": {"battlefield": [ral]}, "B": {}}, script) is None


def act(verb, card, **choices):
    return {"by": "A", verb: card, **choices}


def mage_with(loyalty):
    """A board, and the spells that leave the flipping mage with so much loyalty if it wins."""
    spells = loyalty - 2
    mage = {"card": "Ral, Monsoon Mage", "as": "ral"}
    own = {
        "hand": [mage, f"{spells} Shock", "Lightning Strike"],
        "battlefield": [f"{spells + 3} Mountain", "Wind Drake"],
        "library": ["Lava Spike"],
    }
    shock = act("cast", "Shock", targets=["B"])
    script = [*[shock, "resolve"] * (spells - 1), act("cast", "ral"), "resolve", shock, "resolve"]
    return {"A": own, "B": {}}, script


def test_a_lost_flip_hurts(shared, showing):
    showing(FlipCoins, 1)
    board, script = mage_with(3)
    script.append({"expect": {"A": {"life": 19}, "ral": {"types": ["Creature"]}}})
    assert failure_of(shared, board, script) is None


@pytest.mark.parametrize(
    ("loyalty", "steps", "lost", "hand"),
    [
        (3, [{"ability": 1}, act("cast", "Lightning Strike", targets=["B"])], 2 + 3, 0),
        (3, [{"ability": 2, "targets": ["B"]}], 2 + 2, 2),
        (8, [{"ability": 3}, act("cast", "Lava Spike", targets=["B"])], 12 + 3, 1),
    ],
)
def test_a_won_flip_transforms(shared, showing, loyalty, steps, lost, hand):
    showing(FlipCoins, 0)
    board, script = mage_with(loyalty)
    script += [act("choose", True), "resolve_all"]
    script += [{"expect": {"ral": {"counters": {"loyalty": loyalty}}}}]
    script += [act("activate", "ral", **steps[0]), "resolve", *steps[1:], "resolve_all"]
    script += [{"expect": {"A": {"life": 20, "hand_size": hand}, "B": {"life": 20 - lost}}}]
    assert failure_of(shared, board, script) is None


def failure_of(shared, board, script):
    cards = card_pool(shared / "cards" / "today.json")
    return run_scenario(read_scenario({"players": board, "script": script}, cards))
