import ast
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from invented_cards import MOTH, SPARK, TENDER

from mtg_env import Deck, InputError, cards
from mtg_env.card_files import card_data, card_from_data, card_pool, save_cards, shapes
from mtg_env.card_files.shapes import MEMBERS
from mtg_env.decks.stored import deck_data, deck_from_data
from mtg_env.language import nodes
from mtg_env.language import words as w
from mtg_env.language.nodes.base import key_of
from mtg_env.language.terms import Layout

LOOK = w.sorcery("Second Look", "{U}", w.draw(1))
OF_VERSION_1 = [
    w.split(SPARK, LOOK),
    w.split(replace(SPARK, name="Flint"), replace(LOOK, name="Tinder"), fuse=True),
    w.split(replace(SPARK, name="Flare"), replace(LOOK, name="Fade"), aftermath=True),
    w.double_faced(
        w.creature("Attic Grub", "{R}", "Insect", 0, 1, w.cycling("{2}")),
        w.creature("Attic Moth", "", "Insect", 2, 2, w.FLYING),
    ),
]
OF_VERSION_2 = [
    *OF_VERSION_1,
    w.adventurer(MOTH, replace(SPARK, subtypes=("Adventure",))),
    w.double_faced(LOOK, w.land("Dusty Attic"), modal=True),
    TENDER,
]


def through_json(data):
    return json.loads(json.dumps(data))


def test_every_built_in_card_survives_being_stored():
    for card in map(cards.find, cards.names()):
        again = card_from_data(through_json(card_data(card)))
        assert (again, key_of(again)) == (card, key_of(card))


def test_a_file_of_version_1_is_read():
    pool = card_pool(Path(__file__).with_name("definitions-v1.json"))
    assert [pool.find(card.name) for card in (MOTH, SPARK, TENDER)] == [MOTH, SPARK, TENDER]


@pytest.mark.parametrize(
    ("name", "stored"),
    [("definitions-v1-faces.json", OF_VERSION_1), ("definitions-v2.json", OF_VERSION_2)],
)
def test_stored_faces_and_cycling_are_read_as_they_are_written_today(name, stored):
    pool = card_pool(Path(__file__).with_name(name))
    assert [pool.find(card.name) for card in stored] == stored


def test_a_stored_card_keeps_a_kind_of_counter_that_a_new_one_may_not_have():
    data = card_data(TENDER)
    data = json.loads(json.dumps(data).replace('"kind": "energy"', '"kind": "rad"'))
    card = card_from_data(data | {"version": 1})
    assert card_data(card) == data != card_data(TENDER)
    with pytest.raises(InputError, match="rad counters"):
        card_pool(card)


def test_the_members_of_each_tuple_are_those_that_the_source_declares():
    declared = {
        (each.target.id, ast.unparse(each.annotation))
        for path in Path(nodes.__file__).parent.rglob("*.py")
        for kind in ast.parse(path.read_bytes()).body
        if isinstance(kind, ast.ClassDef)
        for each in kind.body
        if isinstance(each, ast.AnnAssign)
        and "tuple" in ast.unparse(each.annotation)
        and "init=False" not in ast.unparse(each)
    }
    listed = {(name, f"tuple[{kind.__name__}, ...]") for name, kind in MEMBERS.items()}
    assert listed == {(name, annotation) for name, annotation in declared if name in MEMBERS}


def test_a_tuple_needs_no_listing_to_be_read(monkeypatch):
    monkeypatch.setattr(shapes, "MEMBERS", {})
    monkeypatch.setattr(shapes, "_shapes", shapes._shapes.__wrapped__)
    for card in (MOTH, TENDER):
        assert card_from_data(through_json(card_data(card))) == card
    for change in ({"subtypes": [3]}, {"abilities": ["flying"]}):
        with pytest.raises(InputError, match="Lantern Moth"):
            card_from_data({"version": 2, "card": card_data(MOTH)["card"] | change})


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
        ({"node": "Popen"}, "Invalid value 'Popen'"),
        ({"power": "2"}, "got `str` - at `..power"),
        ({"power": True}, "got `bool` - at `..power"),
        ({"power": 2**70}, "<= 9223372036854775807 - at `..power"),
        ({"subtypes": [3]}, "got `int` - at `..subtypes"),
        ({"cached_key": 1}, "unknown field `cached_key`"),
        ({"cost": {"node": "ManaCost", "text": "red"}}, "not a mana cost"),
        ({"abilities": [{"node": "Ability"}]}, "'Ability' - at `..abilities"),
        ({"abilities": [{"node": "ManaCost"}]}, "'ManaCost' - at `..abilities"),
        ({"abilities": [{"node": "Keywords"}]}, "damaged"),
        ({"abilities": nested(0)}, "instant or sorcery"),
        ({"abilities": nested(100)}, "deep"),
        ({"abilities": [{"node": "BackFace"}]}, "'BackFace' - at `..abilities"),
        ({"abilities": [{"node": "Activated", "condition": 3}]}, "got `int`"),
        ({"layout": Layout.SPLIT}, "do not fit its layout"),
        ({"name": " "}, "name of a card"),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_definition_is_refused(change, cause, version):
    with pytest.raises(InputError, match=cause):
        card_from_data({"version": version, "card": card_data(MOTH)["card"] | change})


def test_a_later_version_is_refused():
    with pytest.raises(InputError, match="version 3"):
        card_from_data(card_data(MOTH) | {"version": 3})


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
