"""An object has its own row when something tells it from its twins."""

from observed import Seen, answer, position, put
from playing import resolve_all

from mtg_env.language import words as w
from mtg_env.language.terms import Status, Zone


def buried(name):
    return [put(name, 0, Zone.GRAVEYARD)] * 3


def test_a_targeted_card_in_a_graveyard():
    game = position(put("Withered Wretch"), *[put("Swamp")] * 2, *buried("Shock"))
    answer(game, "activate Withered", "Shock", "activate Withered")
    seen = Seen(game.observe(0))
    rows = [seen.at(option.subject) for option in seen.options]
    assert sorted((row.count, row.targeted_by > 0) for row in rows) == [
        (1, True),
        *[(2, False)] * 2,
    ]


def test_a_card_in_a_graveyard_whose_ability_is_on_the_stack():
    game = position(*[put("Swamp")] * 4, *buried("Rotting Rats"))
    answer(game, "Unearth")
    seen = Seen(game.observe(0))
    assert seen.at(seen.one("Rotting Rats", Zone.STACK).source).count == 1
    assert seen.count("Rotting Rats", Zone.GRAVEYARD) == 3


def test_a_token_that_is_about_to_enter():
    whelp = w.creature("Whelp", "{0}", "Dragon", 1, 1, w.devour(1))
    hatch = w.sorcery("Hatch", "{0}", w.create(whelp))
    game = position(put(hatch, 0, Zone.HAND), put(whelp, status=Status.TOKEN))
    answer(game, "cast")
    resolve_all(game)
    seen = Seen(game.observe(0))
    meal = seen.options[1].subject
    assert game.decision.kind == "devour"
    assert meal != seen.game.source
    assert seen.at(meal).count == 1
