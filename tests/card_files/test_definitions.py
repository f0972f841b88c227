import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from invented_cards import MOTH, SPARK, TENDER

from mtg_env import Deck, InputError, cards
from mtg_env.card_files import card_data, card_from_data, card_pool, save_cards
from mtg_env.decks.stored import deck_data, deck_from_data
from mtg_env.language import words as w
from mtg_env.language.nodes.base import key_of


def through_json(data):
    return json.loads(json.dumps(data))


def test_every_built_in_card_survives_being_stored():
    for card in map(cards.find, cards.names()):
        again = card_from_data(through_json(card_data(card)))
        assert (again, key_of(again)) == (card, key_of(card))


def test_a_file_of_version_1_is_read():
    pool = card_pool(Path(__file__).with_name("definitions-v1.json"))
    assert [pool.find(card.name) for card in (MOTH, SPARK, TENDER)] == [MOTH, SPARK, TENDER]


def test_saved_cards_make_a_card_file(tmp_path):
    save_cards([TENDER], tmp_path / "mine.json")
    assert card_pool(tmp_path / "mine.json").find("spark tender") == TENDER


def test_a_saved_card_is_found_by_its_front_face(tmp_path):
    both = w.split(SPARK, w.instant("Second Look", "{U}", w.draw(1)))
    save_cards([both], tmp_path / "mine.json")
    assert card_pool(tmp_path / "mine.json").find("Stray Spark") == both


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([], "no cards"),
        (MOTH, "a list of cards"),
        ("mine.json", "a list of cards"),
        ([MOTH, replace(MOTH, power=3)], "two different definitions of Lantern Moth"),
        ([replace(MOTH, name="Thriving Rhino")], "built in with another definition"),
    ],
)
def test_cards_that_could_not_be_played_from_the_file_are_not_saved(saved, given, cause):
    path = saved(b"as it was")
    with pytest.raises(InputError, match=cause):
        save_cards(given, path)
    assert path.read_bytes() == b"as it was"


def test_a_stored_deck_keeps_the_definitions_that_it_uses():
    deck = Deck({"Mountain": 9, "Spark Tender": 4}, cards=[TENDER, MOTH])
    data = through_json(deck_data(deck))
    assert [each["card"]["name"] for each in data["cards"]] == ["Spark Tender"]
    assert deck_from_data(data) == deck
    assert set(deck_data(Deck({"Mountain": 9}))) == {"name", "main", "sideboard", "commander"}


@pytest.mark.parametrize("data", [[], {"name": "d"}, {"main": {"Forest": 9}, "cards": ["a.json"]}])
def test_damaged_deck_data_is_refused(data):
    with pytest.raises(InputError, match=r"deck's data|card's definition"):
        deck_from_data(data)


def nested(depth):
    card = card_data(SPARK)["card"]["abilities"][0]
    mode = card["script"]["modes"][0]
    for _ in range(depth):
        mode["effect"] = {"node": "OneOf", "effects": [mode["effect"]]}
    return [card]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"node": "Popen"}, "must be Card, not 'Popen'"),
        ({"power": "2"}, "power must be"),
        ({"power": True}, "power must be"),
        ({"power": 2**70}, "power must be"),
        ({"subtypes": [3]}, "subtypes must be"),
        ({"cached_key": 1}, "no part 'cached_key'"),
        ({"cost": {"node": "ManaCost", "text": "red"}}, "not a mana cost"),
        ({"abilities": [{"node": "Ability"}]}, "must be Ability"),
        ({"abilities": [{"node": "ManaCost"}]}, "must be Ability"),
        ({"abilities": [{"node": "Keywords"}]}, "damaged"),
        ({"abilities": nested(0)}, "instant or sorcery"),
        ({"abilities": nested(100)}, "deep"),
        ({"name": " "}, "name of a card"),
    ],
)
def test_a_damaged_definition_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        card_from_data({"version": 1, "card": card_data(MOTH)["card"] | change})


def test_a_later_version_is_refused():
    with pytest.raises(InputError, match="version 2"):
        card_from_data(card_data(MOTH) | {"version": 2})


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_a_changed_definition_is_read_or_refused():
    lots, refused = random.Random(1), 0
    for name in lots.sample(cards.names(), 400):
        data = card_data(cards.find(name))
        (parent, key), (other, other_key) = lots.sample(list(places(data)), 2)
        parent[key] = through_json(lots.choice([other[other_key], None, -1, 99, 2**40, "", []]))
        try:
            card_from_data(data)
        except InputError:
            refused += 1
    assert 0 < refused < 400
