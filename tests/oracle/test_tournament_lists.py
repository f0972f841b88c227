"""The lists of four formats can be played, and each of their cards does all that it says."""

from collections import defaultdict

import pytest
from mutants import unnoticed_in
from today import WRITTEN

from mtg_env.card_files import card_pool
from mtg_env.cards import is_built_in
from mtg_env.decks import load_deck
from mtg_env.decks.obstacles import obstacles_in
from mtg_env.scenario import read_scenario

FORMATS = ("standard", "pioneer", "modern", "legacy")
# Card files leave out the dungeons that these venture into.
NEED_A_DUNGEON = {"Acererak the Archlich", "Nadaar, Selfless Paladin"}
# Each has a part that no scenario can see.
LEFT_TO_CHANCE = {
    "Chaos Defiler",
    "Comet, Stellar Pup",
    "Creative Technique",
    "Ral, Monsoon Mage // Ral, Leyline Prodigy",
    "Ral Zarek, Guest Lecturer",
}
ONLY_LOOK = {
    "Anointed Peacekeeper",
    "Arachne, Psionic Weaver",
    "Lantern of Insight",
    "Sorcerous Spyglass",
    "Urza's Bauble",
}
CHANGE_NOTHING = {"Shape Anew", "The Irencrag"}
UNSEEN = LEFT_TO_CHANCE | ONLY_LOOK | CHANGE_NOTHING
SHARES = 4


@pytest.fixture(scope="module")
def cards(shared):
    return card_pool(shared / "cards" / "today.json")


@pytest.mark.parametrize("format", FORMATS)
def test_nearly_every_list_can_be_played_with_its_sideboard(shared, cards, format):
    found = obstacles_in(shared / "decks" / "tournament" / format, cards)
    stopped = [names for names in found.stopped.values() if set(names) - NEED_A_DUNGEON]
    assert found.unreadable == {}
    assert len(stopped) <= 0.02 * (len(found.playable) + len(found.stopped))
    assert len(found.playable) > 250


@pytest.fixture(scope="module")
def listed(shared, cards):
    folder = shared / "decks" / "tournament"
    decks = [load_deck(path, cards) for each in FORMATS for path in (folder / each).glob("*.txt")]
    every = {name: card for deck in decks for name, card in deck.definitions.items()}
    return [every[name] for name in sorted(every) if not is_built_in(name)]


@pytest.mark.parametrize("share", range(SHARES))
def test_some_scenario_needs_each_part_of_each_card(listed, cards, share):
    by_start = defaultdict(list)
    for written in WRITTEN:
        by_start[written["name"][:3]].append(written)
    unnoticed = []
    for card in listed[share::SHARES]:
        titles = (f"{card.name}: ", f"{card.name.partition(' // ')[0]}: ")
        own = [each for each in by_start[card.name[:3]] if each["name"].startswith(titles)]
        if unnoticed_in(card, [read_scenario(each, cards) for each in own]):
            unnoticed.append(card.name)
    assert len(listed) > 1800
    assert [name for name in unnoticed if name not in UNSEEN] == []
