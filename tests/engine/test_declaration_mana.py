"""Mana that is made once attackers have been declared (508.1i)."""

from dataclasses import replace

from observed import answer, put
from playing import options, pass_until, position_of, state_of

from mtg_env.language.terms import Step
from mtg_env.language.words import BECOMES_TAPPED, gain_life, land, when


def declaring(table, *forests):
    own = [put(name) for name in ("Goblin Clearcutter", "Grizzly Bears", "Grizzly Bears")]
    game = table("duel", *own, *forests, put("Windborn Muse", 1), lives=(20, 20))
    pass_until(game, lambda _: game.decision.kind == "attackers")
    return game


def test_no_mana_is_made_before_the_declaration(table):
    game = declaring(table, put("Forest"))
    assert not any(text.startswith("use ") for text in options(game))


def test_a_forest_makes_its_mana_before_it_is_sacrificed(table):
    """One and three mana pay {2} for each of two attackers."""
    game = declaring(table, put("Forest"))
    answer(game, "Grizzly Bears", "Grizzly Bears")
    while state_of(game).step != Step.MAIN2:
        game.step(0)
    assert state_of(game).players[1].life == 16


def test_a_game_is_cloned_while_an_attack_is_being_paid_for(table):
    forest = replace(land("Grove", when(BECOMES_TAPPED, gain_life(3))), subtypes=("Forest",))
    game = declaring(table, put(forest), put("Llanowar Elves"))
    answer(game, "Grizzly Bears", "Grizzly Bears")
    assert game.decision.kind == "pay_mana"
    twin = game.clone()
    assert position_of(twin) == position_of(game)
    for each in (twin, game):
        while state_of(each).step != Step.MAIN2:
            each.step(0)
        assert [player.life for player in state_of(each).players] == [23, 16]
