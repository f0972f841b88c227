"""A card is found by any name that it is printed under, and no such name hides another card."""

import pytest
from invented_cards import MOTH, PRINTED, SPARK, mtgjson, scryfall

from mtg_env import Deck, InputError, cards, load_deck
from mtg_env.card_files import card_pool
from mtg_env.card_files.coverage import coverage

PLAIN = PRINTED[0]
WHOLE = "Lantern Moth // Flit"
FLIT = scryfall("Flit", "{2}{R}", "Sorcery", "Draw a card.")


def two_faces(layout, front=PLAIN, back=FLIT):
    return {
        "name": f"{front['name']} // {back['name']}",
        "layout": layout,
        "card_faces": [front, back],
    }


def reversible(name, *faces):
    return {"name": name, "layout": "reversible_card", "card_faces": list(faces)}


@pytest.mark.parametrize(
    "entry",
    [
        {**PLAIN, "printed_name": "Fälterchen", "lang": "de"},
        {**PLAIN, "printed_name": "Fälterchen"},
        {**PLAIN, "flavor_name": "Fälterchen"},
        reversible("Lantern Moth // Lantern Moth", PLAIN, {**PLAIN, "flavor_name": "Fälterchen"}),
        mtgjson(PLAIN, flavorName="Fälterchen"),
        mtgjson(PLAIN, printedName="Fälterchen"),
        mtgjson(
            PLAIN, foreignData=[{"identifiers": {"id": 1}, "text": None, "name": "Fälterchen"}]
        ),
        mtgjson(PLAIN, 3, foreignNames=[{"name": "蛾"}, {"name": "Fälterchen"}]),
    ],
)
def test_a_printed_name(saved, entry):
    for entries in ([entry], [PLAIN, entry], [entry, PLAIN]):
        path = saved(entries)
        assert card_pool(path).find("falterchen") == MOTH
        assert card_pool(path).names().count("Lantern Moth") == 1
        deck = load_deck(saved("3 Fälterchen\n1 Lantern Moth".encode(), "deck"), cards=path)
        assert deck.main == {"Lantern Moth": 4}
    assert "Fälterchen" not in coverage(path).supported


def test_a_translated_name_of_a_built_in_card(saved):
    path = saved([mtgjson(scryfall("Shock"), foreignData=[{"name": "ショック"}])])
    assert card_pool(path).find("ショック") is cards.find("Shock")


@pytest.mark.parametrize("name", ["Lantern Moth", "Lantern Moth // Lantern Moth"])
def test_a_reversible_printing_alone(saved, name):
    for entry in (
        mtgjson(PLAIN, name=name, layout="reversible_card"),
        reversible(name, PLAIN, PLAIN),
    ):
        assert card_pool(saved([entry])).find("Lantern Moth") == MOTH


def test_a_reversible_printing_of_a_card_with_two_faces(saved):
    name = f"{WHOLE} // Lantern Moth"
    path = saved([reversible(name, PLAIN, FLIT), two_faces("modal_dfc")])
    assert card_pool(path).find(name).name == WHOLE
    listed = saved(f"2 {WHOLE} // {WHOLE}".encode(), "deck")
    assert load_deck(listed, cards=path).main == {WHOLE: 2}


@pytest.mark.parametrize("name", ["Flit", "Motte", "Husch", "Motte // Husch"])
def test_each_face_in_each_language(saved, name):
    faces = {**PLAIN, "printed_name": "Motte"}, {**FLIT, "printed_name": "Husch"}
    whole = {"name": WHOLE, "layout": "modal_dfc", "foreignData": [{"name": "Motte // Husch"}]}
    by_face = [mtgjson(face, faceName=face["name"], **whole) for face in faces]
    for entries in ([two_faces("modal_dfc", *faces)], by_face):
        assert card_pool(saved(entries)).find(name).name == WHOLE


def test_the_back_face_of_a_definition(saved):
    card = card_pool(saved([two_faces("modal_dfc")])).find(WHOLE)
    assert Deck({"Flit": 1}, cards=[card]).main == {WHOLE: 1}


def test_a_prepared_spell_is_named_after_some_other_card(saved):
    assert not card_pool(saved([two_faces("prepare")])).has("Flit")


@pytest.mark.parametrize(
    "borrower",
    [
        {**PLAIN, "flavor_name": "Stray Spark"},
        mtgjson(PLAIN, foreignData=[{"name": "Stray Spark"}]),
        two_faces("modal_dfc", back={**FLIT, "name": "Stray Spark"}),
    ],
)
def test_a_cards_own_name_comes_first(saved, borrower):
    spark = {**PRINTED[1], "set_type": "funny"}
    for spec in (
        saved([borrower, spark], "one"),
        saved([spark, borrower], "two"),
        [saved([borrower], "first"), saved([spark], "second")],
        [saved([borrower], "first"), SPARK],
    ):
        assert card_pool(spec).find("Stray Spark") == SPARK


def test_a_name_that_two_cards_are_printed_under(saved):
    moth, spark = ({**each, "printed_name": "Funke"} for each in PRINTED[:2])
    for spec in (saved([moth, spark]), [saved([moth], "one"), saved([spark], "two")]):
        with pytest.raises(InputError, match="Lantern Moth and Stray Spark are printed under"):
            card_pool(spec).find("Funke")
    rebalanced = {**moth, "name": "A-Lantern Moth", "promo_types": ["rebalanced"]}
    assert card_pool(saved([rebalanced, moth])).find("Funke") == MOTH
