"""Commander's deck-building rules (903.3 to 903.5)."""

import json
import re

import pytest

from mtg_env import Game, InputError, cards
from mtg_env.decks import Deck, bundled_decks, load_deck
from mtg_env.decks.legality import FORMAT_NAMES, check_deck, commanders_of
from mtg_env.language.identity import color_identity, color_letters
from mtg_env.matches import FORMATS

MELIRA = "Melira, Sylvok Outcast"


def deck(*spells, commander=(MELIRA,), land="Forest", size=100, sideboard=()):
    main = {name: spells.count(name) for name in spells}
    main[land] = size - len(spells) - len(commander)
    return Deck(main, commander=dict.fromkeys(commander, 1), sideboard=dict.fromkeys(sideboard, 1))


def refusal(illegal):
    with pytest.raises(InputError) as caught:
        commanders_of(illegal)
    return str(caught.value)


def rules_in(message):
    return re.findall(r"\(rule (903\.\w+)\)", message)


@pytest.mark.parametrize(
    "legal",
    [
        deck("Sol Ring", "Command Tower", "Birds of Paradise", "Wastes", "Wastes"),
        deck("Urborg, Tomb of Yawgmoth"),  # it has no symbol and no basic land type
        deck("Sol Ring", commander=["Skysovereign, Consul Flagship"], land="Wastes"),
    ],
)
def test_legal_decks(legal):
    assert [card.name for card in commanders_of(legal)] == list(legal.commander)


@pytest.mark.parametrize(
    ("illegal", "rule", "named"),
    [
        (deck(commander=[]), "903.3", "no commander"),
        (deck(commander=[MELIRA, "Pia Nalaar"]), "903.3", "2 commanders"),
        (deck(commander=["Grizzly Bears"]), "903.3", "Grizzly Bears"),
        (deck(commander=["Nissa, Vital Force"]), "903.3", "Nissa"),
        (deck(commander=["Sky Skiff"], land="Wastes"), "903.3", "Sky Skiff"),
        (deck(size=99), "903.5a", "99 cards"),
        (deck(size=101), "903.5a", "101 cards"),
        (deck("Sol Ring", "Sol Ring"), "903.5b", "2 Sol Ring"),
        (deck(MELIRA), "903.5b", f"2 {MELIRA}"),
        (deck("Shock"), "903.5c", "Shock (R)"),
        (deck("Kitchen Finks"), "903.5c", "Kitchen Finks (WG)"),
        (deck("Gut Shot"), "903.5c", "Gut Shot (R)"),
        (deck("Noble Hierarch"), "903.5c", "Noble Hierarch (WUG)"),
        (deck("Bomat Courier"), "903.5c", "Bomat Courier (R)"),
        (deck("Island"), "903.5d", "Island (U)"),
        (deck(sideboard=["Fog"]), "903.5e", "Fog"),
    ],
)
def test_a_fault_names_its_rule(illegal, rule, named):
    message = refusal(illegal)
    assert rules_in(message) == [rule]
    assert named in message


def test_every_fault_is_listed_at_once():
    spells = ["Shock", "Shock", "Terror", "Island", "Sol Rign"]
    message = refusal(deck(*spells, commander=["Grizzly Bears"], size=60, sideboard=["Fog"]))
    assert rules_in(message) == ["903.3", "903.5a", "903.5b", "903.5c", "903.5d", "903.5e"]
    assert "Shock (R), Terror (B)" in message
    assert "did you mean 'Sol Ring'" in message


def test_an_unknown_commander_rules_out_no_colours():
    message = refusal(deck(commander=["Melira, Sylvok Outcats"]))
    assert rules_in(message) == []
    assert f"did you mean {MELIRA!r}" in message


def test_a_game_refuses_an_illegal_deck():
    with pytest.raises(InputError, match=r"903\.5a"):
        Game([deck(), deck(size=99)], format="commander")


@pytest.mark.parametrize("format", ["duel", "free-for-all", "two-headed-giant"])
def test_other_formats_have_no_place_for_a_commander(format):
    with pytest.raises(InputError, match=f"{MELIRA}.*{format}"):
        check_deck(deck(), format)


def test_each_format_has_its_bundled_decks():
    assert tuple(FORMATS) == FORMAT_NAMES
    assert len({commanders_of(load_deck(name)) for name in bundled_decks("commander")}) == 4
    assert bundled_decks("two-headed-giant") == bundled_decks()
    assert not any(load_deck(name).commander for name in bundled_decks())
    with pytest.raises(InputError, match="did you mean 'commander'"):
        bundled_decks("comander")


def test_colour_identity_is_the_symbols_outside_reminder_text(shared):
    pool = json.loads((shared / "cards" / "pool.json").read_text(encoding="utf-8"))
    lands = dict(zip("WUBRG", ["Plains", "Island", "Swamp", "Mountain", "Forest"], strict=True))
    for name in cards.names():
        entry = pool[name]
        text = entry.get("manaCost", "") + re.sub(r"\(.*?\)", "", entry.get("text", ""))
        symbols = "".join(re.findall(r"\{.*?\}", text))
        types = entry.get("subtypes", [])
        expected = "".join(each for each in lands if each in symbols or lands[each] in types)
        assert color_letters(color_identity(cards.find(name))) == expected, name
