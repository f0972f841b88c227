"""What a chosen word matches."""

from observed import answer, position, put
from playing import resolve_all

from mtg_env.language.terms import Zone
from mtg_env.oracle import Printed, compile_card


def test_a_card_name_that_is_also_a_creature_type_names_only_that_card():
    def creature(name):
        stats = {"power": "1", "toughness": "1"}
        return compile_card(Printed(name, "{1}", (), ("Creature",), ("Atog",), **stats))

    game = position(
        put("Lost Legacy", 0, Zone.HAND),
        *[put("Swamp")] * 3,
        *[put(creature(name), 1, Zone.GRAVEYARD) for name in ("Atog", "Cousin")],
    )
    answer(game, "cast", "player_1")
    resolve_all(game)
    answer(game, "Atog")
    assert not any("Cousin" in str(option) for option in game.decision.options)
