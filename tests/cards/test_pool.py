"""The built-in cards against the card data that they were written from."""

import json
import re

import pytest

from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.decks import load_deck
from mtg_env.language.english import card_text, rules_text, type_line
from mtg_env.language.nodes.abilities import Keywords
from mtg_env.language.terms import Color, Keyword, words_in

TODAY = {"Tribal": "Kindred", "Cephalid": "Octopus", "Hound": "Dog", "Viashino": "Lizard"}
each_card = pytest.mark.parametrize("card", DEFINITIONS, ids=lambda card: card.name)


@pytest.fixture(scope="module")
def pool(shared):
    return json.loads((shared / "cards" / "pool.json").read_text(encoding="utf-8"))


def oracle_text(entry):
    """Without reminder text."""
    return re.sub(r"\(.*?\)", "", entry.get("text", ""))


def keyword_list(entry):
    """The items of the lines that are lists, and not sentences."""
    lines = [line for line in oracle_text(entry).lower().splitlines() if "." not in line]
    items = ",".join(lines).replace(" and from ", ", protection from ")
    return {item.strip() for item in re.split("[,;]", items)}


@each_card
def test_the_printed_facts_match(pool, card):
    entry = pool[card.name]
    assert card.cost.text == entry.get("manaCost", "")
    assert card.cost.value == entry["cmc"]
    assert type_line(card) == " ".join(TODAY.get(word, word) for word in entry["type"].split())
    colors = words_in(card.colors or card.cost.colors, Color)
    assert set(colors) == {color.lower() for color in entry.get("colors", [])}
    assert card.loyalty == int(entry.get("loyalty", 0))
    if "power" in entry:
        assert card_text(card).endswith(f"\n{entry['power']}/{entry['toughness']}")
    else:
        assert (card.power, card.toughness) == (0, 0)


@each_card
def test_the_keywords_match(pool, card):
    words = keyword_list(pool[card.name])
    mask = sum(ability.mask for ability in card.abilities if isinstance(ability, Keywords))
    assert set(words_in(mask, Keyword)) == words & set(words_in(-1, Keyword))


@each_card
def test_the_symbols_in_the_text_match(pool, card):
    def symbols(text):
        return sorted(re.findall(r"\{.*?\}", text))

    ours, theirs = rules_text(card), oracle_text(pool[card.name])
    if "for each" in theirs:  # "{1} less for each" is printed as "{N} less, where N is"
        ours = ours.replace("{N}", "{1}")
    if "{X} less to cast, where X is" in theirs:
        ours = ours.replace("{N} less", "{X} less")
    if "that much damage" in theirs:  # the energy paid is named again
        ours = ours.replace("the amount of {E} paid", "")
    assert symbols(ours) == symbols(theirs)


def test_the_whole_pool_is_built_in(pool):
    assert set(pool) - {card.name for card in DEFINITIONS} == set()


def test_the_published_kaladesh_decks_are_playable(shared):
    files = sorted((shared / "decks" / "official").glob("kld-*.txt"))
    assert [len(load_deck(path).cards()) for path in files] == [60, 60]
