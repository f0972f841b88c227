"""A card whose fields contradict each other is refused, and a card that is only odd is not."""

import pytest
from invented_cards import MOTH, PRINTED, SPARK, mtgjson, scryfall

from mtg_env import InputError
from mtg_env.card_files import card_pool
from mtg_env.card_files.compiling import printings
from mtg_env.card_files.contradictions import contradiction
from mtg_env.card_files.index import cards_from
from mtg_env.card_files.indexing import build_index
from mtg_env.card_files.records import claims_of

SOUND = scryfall("Lantern Moth", cmc=2.0, keywords=["Flying"], color_identity=["R"])
V5 = mtgjson(SOUND, manaValue=2.0, keywords=["Flying"], colorIdentity=["R"])


def without(entry, *keys):
    return {key: value for key, value in entry.items() if key not in keys}


def faced(layout, front, back, **more):
    return {"name": "Lantern Moth // Flit", "layout": layout, "card_faces": [front, back], **more}


FLIT = scryfall("Flit", "{2}{G}", "Sorcery", "Draw a card.")
BACK = scryfall("Flit", "", colors=["G"], color_indicator=["G"])


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (without(SOUND, "mana_cost"), "'cmc' is 2.0, but it has no mana cost"),
        ({**SOUND, "mana_cost": "{R}"}, "'cmc' is 2.0, but its mana cost is {R}"),
        ({**SOUND, "cmc": "many"}, "'cmc' is 'many'"),
        (without(V5, "manaCost"), "'manaValue' is 2.0"),
        ({**V5, "convertedManaCost": 0}, "'convertedManaCost' is 0"),
        (without(SOUND, "mana_cost", "cmc"), "'colors', but no mana cost"),
        (without(V5, "text"), "'Flying', but it has no text"),
        ({**SOUND, "oracle_text": ""}, "'Flying', but it has no text"),
        ({**SOUND, "keywords": ["Flying", "Scry"]}, "'Scry', but its text does not"),
        ({**SOUND, "colors": ["G"]}, "'colors' are G, but its mana cost is {1}{R}"),
        ({**SOUND, "colors": []}, "'colors' are none"),
        ({**SOUND, "color_identity": ["R", "U"]}, "'color_identity' has U"),
        (without(SOUND, "power"), "no 'power'"),
        (without(V5, "toughness"), "no 'toughness'"),
        (
            scryfall("Lantern Moth", line="Planeswalker — Moth", text="+1: Draw a card."),
            "'loyalty'",
        ),
        (scryfall("Lantern Moth", line="Sorcery", text=""), "Sorcery, but has no text"),
        (scryfall("Lantern Moth", "", "Land", "", produced_mana=["R"]), "'produced_mana'"),
        ({**V5, "subtypes": ["Bird"]}, "type line and its lists of types differ"),
        (faced("modal_dfc", without(SOUND, "mana_cost"), FLIT, cmc=2), "'cmc' is 2"),
        (faced("transform", SOUND, {**BACK, "colors": ["U"]}), "colour indicator is G"),
        ({**SOUND, "oracle_text": "Fly\u2063ing"}, "U+2063 invisible separator"),
        ({**SOUND, "name": "Lantern\u200b Moth"}, "name has an invisible character (U+200B"),
    ],
)
def test_a_damaged_card_is_refused_and_the_others_are_not(saved, entry, cause):
    pool = card_pool(saved([entry, PRINTED[1]]))
    with pytest.raises(InputError, match=r"Lantern Moth.* is damaged") as caught:
        pool.find("Lantern Moth")
    assert cause in str(caught.value)
    assert pool.find("Stray Spark") == SPARK


@pytest.mark.parametrize(
    "entry",
    [
        SOUND,
        V5,
        {
            **SOUND,
            "mana_cost": "{X}{R/G}{2/R}",
            "cmc": 3,
            "colors": ["R", "G"],
            "color_identity": [],
        },
        {**SOUND, "mana_cost": "{0}", "cmc": 0},
        {**SOUND, "mana_cost": "", "cmc": 0, "color_indicator": ["R"]},
        {**SOUND, "oracle_text": "Devoid\nFlying", "colors": []},
        {
            **SOUND,
            "oracle_text": "Swampwalk\nForestcycling {2}",
            "keywords": ["Landwalk", "Typecycling"],
        },
        {
            **SOUND,
            "oracle_text": "{U}: Scry 1.",
            "keywords": ["Scry"],
            "color_identity": ["R", "U"],
        },
        faced("transform", SOUND, BACK, cmc=2, color_identity=["R", "G"]),
        faced("modal_dfc", SOUND, FLIT, cmc=2, keywords=["Flying"]),
        faced("split", {**FLIT, "name": "Lantern Moth"}, FLIT, cmc=6),
    ],
)
def test_a_sound_card_is_played(saved, entry):
    assert card_pool(saved([entry])).find("Lantern Moth").name == entry["name"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Moth\u00ad", r"U\+00AD soft hyphen"), ("Moth" * 60, "over 200 characters")],
)
def test_a_file_whose_only_card_is_misnamed(saved, name, cause):
    with pytest.raises(InputError, match=f"the card 'Moth.* is damaged: its name has .*{cause}"):
        card_pool(saved([scryfall(name)]))


def test_a_misnamed_printing_does_not_spoil_a_sound_one(saved):
    assert (
        card_pool(saved([{**SOUND, "name": "Lantern Moth\u200d"}, SOUND])).find("Lantern Moth")
        == MOTH
    )


def test_no_real_card_contradicts_itself(shared):
    for path in [shared / "cards" / "corpus.json", *(shared / "cards" / "samples").iterdir()]:
        for stored in cards_from(build_index(path)):
            claims = [claims_of(each) for each in stored]
            for printed in printings(stored):
                assert contradiction(printed, claims) == "", printed.name
