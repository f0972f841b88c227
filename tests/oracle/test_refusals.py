"""A card is compiled in full or refused, and the refusal says where."""

import pickle
from dataclasses import replace

import pytest
from invented import creature, printed, sorcery

from mtg_env.errors import InputError
from mtg_env.oracle import UnsupportedError, compile_card


def refusal(card):
    with pytest.raises(UnsupportedError) as raised:
        compile_card(card)
    return raised.value


def test_it_quotes_the_sentence_in_the_cards_own_words():
    error = refusal(creature("Flying\n{T}: Draw a card. Test Ox yodels (loudly). You gain 1 life."))
    assert error.clause == "Test Ox yodels."
    assert str(error) == 'Test Ox: not understood: "Test Ox yodels."'
    assert isinstance(error, InputError)


def test_it_quotes_the_paragraph_that_the_engine_cannot_run():
    error = refusal(creature("Flying\n{G/P}, {T}: Add {G}{G}."))
    assert error.clause == "{G/P}, {T}: Add {G}{G}."
    assert "a mana ability" in error.reason


def test_like_clauses_are_in_one_group():
    first = refusal(creature("Moo 3"))
    second = refusal(printed("Other", "{1} | Artifact | {T}: Draw a card.\nMoo 12"))
    assert first.group == second.group != refusal(creature("Baa 3")).group


def test_it_survives_a_trip_between_processes():
    error = refusal(creature("Moo 3"))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.clause, copy.group) == (str(error), "Moo 3", error.group)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Draw a card, loudly.", "not understood"),
        ("Draw X cards.", "an X that nothing defines"),
        ("Tap it.", "a reference to nothing"),
        ("That player draws a card.", "a reference to no player"),
        ("Draw that many cards.", "a reference to no number"),
        ("Target creature gets +1/+1.", "an unclear duration"),
        ("Target land becomes a Forest Island until end of turn.", "types that are replaced"),
        ("Destroy target land. Tap it.", "another zone"),
        ("Each creature deals damage equal to its power to you.", "one of several objects"),
        ("Each player may yodel.", "not understood"),
        ("Target player destroy target land.", "for another player"),
        ("Put a rad counter on target land.", "not understood"),
        ("Put a ticket counter on target creature.", "not understood"),
        ("Target player gets two rad counters.", "not understood"),
        ("Destroy target Snark.", "not understood"),
        ("Destroy two target creatures attacking an opponent.", "the same player's"),
        ("If you control an Ox, draw a card. You gain 1 life.", "may depend on a condition"),
        ("Draw a card. You lose 1 life. If you control an Ox, scry 3 instead.", "replacement"),
        ("Tap target land. If you control an Ox, you may untap it instead.", "optional"),
        ("Draw X cards and discard X cards, where X is the number of cards in your hand.", "X"),
        (
            "Kicker {1}\nIf this spell was kicked and you control an Ox, tap target land.",
            "only a kicked spell",
        ),
        ("If this spell was kicked, draw a card.", "a cost that the card does not have"),
        ("Tap all creatures of the chosen type.", "an unclear choice"),
        (
            "As an additional cost to cast this spell, sacrifice an Ox you don't control.\nScry 1.",
            "another's",
        ),
        ("Target Ox fights target Elk. Tap it.", "may have changed zones"),
        ("Tap target Ox. If it's red, it gains haste. Untap it.", "may depend on a condition"),
        ("Counter target spell if {G} was spent to cast it.", "another object"),
        ("Exile target Ox if it was cast from a graveyard.", "another object"),
        ("Search your library for a basic land or Gate card, exile it, then shuffle.", "unclear"),
        (
            "Each player mills two cards and loses 1 life for each card milled this way.",
            "several players",
        ),
        ("Put all Ox cards from your hand on top of your library.", "hidden cards"),
        ("Choose one —\n• Draw a card.\n• You gain 2 life.\nScry 1.", "after the modes"),
        (
            "Test Rite deals 1 damage to target Ox. It deals damage equal to its power to you.",
            "two things",
        ),
    ],
)
def test_a_spell_that_would_be_played_wrongly(text, why):
    assert why in refusal(sorcery(text)).reason


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{T}: Add {W}. Add one mana of any color.", "mana of several types"),
        ("{T}: Draw a card. Add {G}.", "a mana ability"),
        (
            "Whenever you tap an Island for mana, add {G} and draw a card.",
            "a triggered mana ability",
        ),
        ("{T}: Defending player loses 1 life.", "outside an attack"),
        ("Remove a loyalty counter from Test Ox: Draw a card.", "loyalty"),
        ('Oxen have "{T}: Untap Test Ox."', "names its giver"),
        ("Spells that target Test Ox cost {1} less to cast.", "on the stack"),
        ("Cumulative upkeep—Tap an untapped Elk you control.", "multiplied"),
        ("Test Ox's power is equal to your life total.", "not defined"),
        ("Whenever Test Ox attacks, return it from your graveyard to your hand.", "two zones"),
        ('Oxen have "Sacrifice this Aura: Draw a card."', "names its giver"),
        ("Oxen you control have modular 1.", "how a permanent enters"),
        ("Oxen you control have flash.", "flash"),
        ("When Test Ox dies, you gain 1 life for each Aura attached to it.", "has left"),
        ("Sacrifice Test Ox: Draw a card if it's equipped.", "has left"),
        ("This spell costs {1} less to cast for each card in your hand.", "the hand"),
        (
            "Whenever an Ox blocks an Elk for the first time each turn, draw a card.",
            "several objects",
        ),
        ("Madness {1}\nWhenever an Elk enters, if its madness cost was paid, scry 1.", "another"),
    ],
)
def test_an_ability_that_would_be_played_wrongly(text, why):
    assert why in refusal(creature(text)).reason


def test_an_equipment_is_on_nothing_once_its_creature_has_died():
    text = "Whenever equipped creature dies, you gain life equal to equipped creature's power."
    assert "zones" in refusal(printed("Yoke", f"{{1}} | Artifact — Equipment | {text}")).reason


@pytest.mark.parametrize(
    "facts",
    [
        {"layout": "transform"},
        {"supertypes": ("Ongoing",)},
        {"types": ("Battle",)},
        {"types": ()},
        {"types": ("Creature", "Instant")},
        {"subtypes": ("Snark",)},
        {"subtypes": ("Equipment",)},
        {"mana_cost": "{HW}"},
        {"power": "*"},
        {"power": "1.5"},
        {"power": ""},
        {"loyalty": "3"},
        {"mana_cost": "{G}", "colors": ""},
        {"name": " "},
    ],
    ids=str,
)
def test_a_printed_fact_that_is_not_played(facts):
    compile_card(creature(""))
    refusal(replace(creature(""), **facts))


def test_an_older_enchantment_does_not_get_the_rules_of_shield_counters():
    text = "Remove a shield counter from Old Pact: You gain 1 life."
    with pytest.raises(UnsupportedError, match="renamed"):
        compile_card(printed("Old Pact", f"{{W}} | Enchantment | {text}"))
