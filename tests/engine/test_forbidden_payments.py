"""A cost is paid in full, and only with what may pay it."""

from observed import answer, position, put
from playing import names, options, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.terms import Status, Zone


def is_offered(game, text):
    return any(text in option for option in options(game))


def after_geosurge(mountains):
    game = position(
        put("Geosurge", 0, Zone.HAND),
        put("Grizzly Bears", 0, Zone.HAND),
        *[put("Mountain")] * mountains,
        put("Prophetic Prism"),
    )
    answer(game, "Geosurge", "automatically")
    resolve_all(game)
    return game


def test_mana_for_creature_spells_does_not_pay_for_a_mana_ability():
    """106.6"""
    assert not is_offered(after_geosurge(4), "Grizzly Bears")


def test_a_land_pays_for_the_mana_ability_beside_such_mana():
    game = after_geosurge(5)
    answer(game, "Grizzly Bears")
    assert all(each.status & Status.TAPPED for each in state_of(game).battlefield)
    assert names(state_of(game).stack) == ["Grizzly Bears"]
    assert len(state_of(game).players[0].pool) == 6


def test_a_counter_that_cannot_be_put_on_is_no_payment():
    """614.17b"""
    mule = w.creature("Mule", "{G}", "Ox", 0, 2, w.activated(w.removing(w.MINUS_ONE, -1), w.draw()))
    assert is_offered(position(put(mule)), "Mule")
    assert not is_offered(position(put(mule), put("Melira, Sylvok Outcast")), "Mule")


def test_a_land_that_sacrifices_itself_for_mana_cannot_be_sacrificed_for_the_cost_too():
    """601.2g-h"""
    spent = w.if_(w.at_most(0, w.counters_on(w.THIS, "charge")), w.sacrifice(w.THIS))
    seam = w.land("Seam", w.taps_for("G", cost=w.TAP + w.removing("charge"), then=spent))
    rite = w.sorcery("Rite", "{G}", w.additional_cost(w.sacrificing(w.LAND)), w.draw())
    for charges in (1, 2):
        game = position(put(rite, 0, Zone.HAND), put(seam, counters=(("charge", charges),)))
        assert is_offered(game, "Rite") == (charges == 2)


def test_mana_of_any_type_pays_for_a_colourless_symbol():
    """118.14"""
    hulk = w.creature("Hulk", "{C}", "Ox", 1, 1)
    game = position(
        put("Gonti, Lord of Luxury", 0, Zone.HAND), *[put("Swamp")] * 5, put(hulk, 1, Zone.LIBRARY)
    )
    answer(game, "Gonti")
    resolve_all(game)
    answer(game, "Hulk")
    assert is_offered(game, "Hulk")
