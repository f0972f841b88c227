"""Automatic payment keeps the mana for each way in which a card can still be played."""

import pytest
from invented import printed
from observed import answer, position, put
from playing import every_outcome, options, state_of

from mtg_env.language.terms import Status, Zone
from mtg_env.oracle import compile_card


def card(name, written):
    return compile_card(printed(name, written))


def untapped_after(game):
    """The lands that some way to pay leaves."""
    return {
        permanent.face.name
        for outcome in every_outcome(game, {"pay_mana"})
        for permanent in state_of(outcome).battlefield
        if permanent.face.name in LANDS.values() and not permanent.status & Status.TAPPED
    }


THREE = ("Plains", "Island", "Mountain")
LANDS = {"{U}": "Island", "{R}": "Mountain"}
FIRST = ("First", "{1}{W} | Sorcery | You gain 1 life.", 0, Zone.HAND)
BEAST = "{9} | Creature — Beast | %s | 1/1"
BURIED = ("Buried", "# | Instant | Scry 1.", 0, Zone.GRAVEYARD)
WAYS = {
    "warp": [FIRST, ("Later", BEAST % "Warp #", 0, Zone.HAND)],
    "suspend": [FIRST, ("Later", BEAST % "Suspend 2—#", 0, Zone.HAND)],
    "plot": [FIRST, ("Later", BEAST % "Plot #", 0, Zone.HAND)],
    "harmonize": [FIRST, ("Later", "{9} | Sorcery | Scry 1.\nHarmonize #", 0, Zone.GRAVEYARD)],
    "miracle": [FIRST, ("Later", "{9} | Sorcery | Scry 1.\nMiracle #", 0, Zone.HAND)],
    "another player's ability": [
        FIRST,
        ("Later", "{9} | Artifact | #: Scry 1. Any player may activate this ability.", 1),
    ],
    "an ability given in a graveyard": [
        FIRST,
        ("Giver", "{9} | Artifact | Each creature card in your graveyard has unearth #.", 0),
        ("Later", BEAST % "Trample", 0, Zone.GRAVEYARD),
    ],
    "flashback that the spell will give": [
        (
            "First",
            "{1}{W} | Sorcery | Each instant and sorcery card in your graveyard gains flashback "
            "until end of turn. The flashback cost is equal to its mana cost.",
            0,
            Zone.HAND,
        ),
        BURIED,
    ],
    "a permission that a permanent can give": [
        FIRST,
        (
            "Giver",
            "{9} | Artifact | {T}: You may cast target instant card from your graveyard this turn.",
            0,
        ),
        BURIED,
    ],
}


@pytest.mark.parametrize("color", LANDS)
@pytest.mark.parametrize("way", WAYS)
def test_the_land_for_a_later_play_is_kept(way, color):
    placed = [put(card(name, text.replace("#", color)), *at) for name, text, *at in WAYS[way]]
    game = position(*placed, *map(put, THREE))
    answer(game, "cast First")
    assert untapped_after(game) == {LANDS[color]}


TWO_FACES = {
    "adventure": ("# | Creature — Beast | Trample | 1/1", "{1}{W} | Sorcery — Adventure | Scry 1."),
    "split": (
        "# | Enchantment — Room | Creatures you control have trample.",
        "{1}{W} | Enchantment — Room | Creatures you control have reach.",
    ),
}


@pytest.mark.parametrize("color", LANDS)
@pytest.mark.parametrize("layout", TWO_FACES)
def test_the_land_for_the_spells_other_face_is_kept(layout, color):
    faces = [line.replace("#", color) for line in TWO_FACES[layout]]
    game = position(put(card("Later // First", {layout: faces}), 0, Zone.HAND), *map(put, THREE))
    (option,) = [each for each in options(game) if each.startswith("cast") and "{1}{W}" in each]
    answer(game, option)
    assert untapped_after(game) == {LANDS[color]}


@pytest.mark.parametrize("color", LANDS)
def test_the_land_for_turning_the_spell_face_up_is_kept(color):
    hidden = put(card("First", BEAST % f"Disguise {color}"), 0, Zone.HAND)
    game = position(hidden, *map(put, (*THREE, "Plains")))
    answer(game, "cast First")
    assert untapped_after(game) == {LANDS[color]}
