"""The built-in cards, and the tokens that they make, against the facts in today's card data."""

import json
import re

import pytest

from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.decks import load_deck
from mtg_env.language.english import card_text, rules_text, type_line
from mtg_env.language.identity import color_identity
from mtg_env.language.nodes.abilities import Card, Keywords
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import mana_mask
from mtg_env.language.terms import Color, Keyword, Type, words_in

each_card = pytest.mark.parametrize("card", DEFINITIONS, ids=lambda card: card.name)
TOKEN = re.compile(r"[\dX]+/[\dX]+ [a-z ]+? [A-Z][\w ]*? creature token")


def keyword_list(entry):
    """The items of the lines that are lists, and not sentences."""
    lines = [line for line in entry["text"].lower().splitlines() if "." not in line]
    items = ",".join(lines).replace(" and from ", ", protection from ")
    return {item.strip() for item in re.split("[,;]", items)}


@each_card
def test_the_printed_facts_match(today, card):
    entry = today[card.name]
    assert card.cost.text == entry["mana_cost"]
    assert card.cost.value == entry["cmc"]
    assert type_line(card) == entry["type_line"]
    assert (card.colors or card.cost.colors) == mana_mask("".join(entry["colors"]))
    assert color_identity(card) == mana_mask("".join(entry["color_identity"]))
    assert card.loyalty == int(entry.get("loyalty", 0))
    if "power" in entry:
        assert card_text(card).endswith(f"\n{entry['power']}/{entry['toughness']}")
    else:
        assert (card.power, card.toughness) == (0, 0)


@each_card
def test_the_tokens_match(today, card):
    """With reminder text, which is where a keyword's token is described."""
    tokens = [
        node for node in walk(card) if isinstance(node, Card) and node.name.endswith(" Token")
    ]
    described = TOKEN.findall(today[card.name]["oracle_text"])
    assert {description(token) for token in tokens} == {
        each.replace("X/X", "0/0") for each in described
    }


def description(token):
    colors = " and ".join(words_in(token.colors, Color)) or "colorless"
    types = "artifact creature" if token.types & Type.ARTIFACT else "creature"
    return f"{token.power}/{token.toughness} {colors} {' '.join(token.subtypes)} {types} token"


@each_card
def test_the_keywords_match(today, card):
    words = keyword_list(today[card.name])
    mask = sum(ability.mask for ability in card.abilities if isinstance(ability, Keywords))
    assert set(words_in(mask, Keyword)) == words & set(words_in(-1, Keyword))


@each_card
def test_the_symbols_in_the_text_match(today, card):
    def symbols(text):
        for word, count in (("six", 6), ("seven", 7), ("eight", 8)):
            text = re.sub(rf"{word} (\{{.\}})", r"\1" * count, text)
        return sorted(re.findall(r"\{.*?\}", text))

    ours, theirs = rules_text(card), today[card.name]["text"].replace("{H}", "{P}")
    if "Affinity for" in theirs:  # it is printed as the discount that it stands for
        theirs += "{1}"
    if "that much damage" in theirs:  # the energy paid is named again
        ours = ours.replace("the amount of {E} paid", "")
    assert symbols(ours) == symbols(theirs)


def test_the_whole_pool_is_built_in(shared):
    pool = json.loads((shared / "cards" / "pool.json").read_text(encoding="utf-8"))
    assert set(pool) - {card.name for card in DEFINITIONS} == set()


def test_the_published_kaladesh_decks_are_playable(shared):
    files = sorted((shared / "decks" / "official").glob("kld-*.txt"))
    assert [len(load_deck(path).cards()) for path in files] == [60, 60]
