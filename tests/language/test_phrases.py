"""Descriptions, amounts and conditions are printed in the words that they were read from."""

from dataclasses import replace

import pytest

from mtg_env.language.english import describe
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.effects import Destroy, GainLife, If, Sequence
from mtg_env.language.nodes.queries import Target, Targeted
from mtg_env.oracle import Printed, UnsupportedError, compile_card

TARGETS = """
    target nonblack creature
    target tapped attacking creature
    target artifact or Vehicle you control
    target artifact or tapped creature
    target artifact, enchantment, or creature with flying
    target artifact, enchantment, or tapped creature
    target Eldrazi Spawn creature
    target attacking creature token
    target unblocked creature
    target enchanted or equipped creature
    target multicolored creature an opponent controls
    target 1/1 creature
    target outlaw you don't control
    target creature that's both black and green
    target permanent that's one or more colors
    target land with a basic land type
    target creature with power 4 or greater
    target creature with mana value 3
    target creature with power or toughness 1 or less
    target creature with toughness greater than its power
    target creature with greater power than Dune Ox
    target creature with base power and toughness 2/2
    target creature with mana value less than or equal to the number of Islands you control
    target creature with a +1/+1 counter on it
    target creature with no counters on it
    target creature with three or more +1/+1 counters on it
    target creature with an odd mana value
    target creature whose power and toughness aren't equal
    target creature you control but don't own
    target permanent you own or control
    target creature not named Dune Ox
    target creature that isn't enchanted
    target creature blocking Dune Ox
    target creature blocking or blocked by Dune Ox
    target creature attacking you
    target creature that's attacking alone
    target creature that attacked or blocked this turn
    target creature that was dealt damage this turn
    target creature that dealt damage to you this turn
    target creature that entered this turn
    target creature that didn't enter this turn
    target creature dealt damage by Dune Ox this turn
    target creature that crewed Dune Ox this turn
    target creature that shares a color with Dune Ox
    target creature enchanted by an Aura you control
    target Aura attached to a creature
    target creature whose controller controls an Island
    target creature of an opponent's choice
    up to two target creatures your opponents control
    one or two target creatures an opponent controls
    any number of target artifacts and/or lands
    two target creatures controlled by different players
    target creature card with mana value 3 or less in your graveyard
    target permanent card in your graveyard that was put there from anywhere this turn
    target instant or sorcery card in an opponent's graveyard
    target creature card exiled with Dune Ox
    target card you own in exile
    up to three target cards from a single graveyard
    target land card in your graveyard other than a basic land card
"""
AMOUNTS = """
    the number of cards in your hand
    the number of cards in target opponent's hand
    the number of instant and sorcery cards in your graveyard
    the number of creatures your opponents control
    the number of creature cards in graveyards
    the number of cards exiled with Dune Ox
    the number of opponents you have
    the number of opponents who lost life this turn
    the number of experience counters you have
    the number of +1/+1 counters on creatures you control
    the number of creatures that died this turn
    the number of creatures that died under your control this turn
    the number of creatures that attacked this turn
    the number of spells you've cast this turn
    the number of cards you've drawn this turn
    the number of cards you've discarded this turn
    the number of times you descended this turn
    the number of card types among cards in your graveyard
    the number of differently named lands you control
    the number of colors of mana spent to cast Dune Ox
    the number of creatures in your party
    your devotion to black and green
    the amount of life you gained this turn
    the amount of mana spent to cast Dune Ox
    the damage dealt to you this turn
    the greatest power among creatures you control
    the greatest number of artifacts an opponent controls
    the highest life total among all players
    the total toughness of other creatures you control
    the difference between Dune Ox's power and toughness
    half your life total, rounded up
    twice the number of Oxen you control
    7 minus the number of cards in your hand
"""
CONDITIONS = """
    you control another Ox
    you control no artifacts
    you control an artifact and an enchantment
    you control a Plains or an Island
    you control three or more tapped creatures
    you control exactly one creature
    you control more lands than an opponent
    you have 10 or less life
    you have no cards in hand
    you have more cards in hand than each opponent
    you have the most life or are tied for most life
    you have a full party
    you gained life this turn
    you gained 3 or more life this turn
    you attacked this turn
    you descended this turn
    you've attacked with two or more creatures this turn
    you've cast another instant or sorcery spell this turn
    you haven't cast a spell from your hand this turn
    you've drawn two or more cards this turn
    you've sacrificed an artifact this turn
    you've committed a crime this turn
    you're the monarch
    you have the city's blessing
    you have max speed
    an opponent controls a Swamp
    an opponent controls more lands than you
    an opponent has three or more poison counters
    an opponent has eight or more cards in their graveyard
    an opponent lost life this turn
    an opponent was dealt damage this turn
    an opponent has cast a blue spell this turn
    an opponent is the monarch
    no opponent controls a Wall
    each opponent has 10 or less life
    a player has no cards in hand
    your opponents control four or more creatures
    there is no monarch
    there is a land card in your graveyard
    there are seven or more cards in your graveyard
    there are four or more card types among cards in your graveyard
    there are no creatures on the battlefield
    a creature died this turn
    a permanent left the battlefield under your control this turn
    two or more nonland permanents entered the battlefield under your control this turn
    a creature card was put into your graveyard from anywhere this turn
    a card left your graveyard this turn
    a +1/+1 counter was put on Dune Ox this turn
    a card is exiled with Dune Ox
    creatures you control have total power 8 or greater
    no spells were cast last turn
    a player cast two or more spells last turn
    it's your turn
    it's not your turn
    it's your main phase
    it's the first combat phase of the turn
    Dune Ox is tapped
    Dune Ox isn't a token
    Dune Ox is equipped
    Dune Ox is monstrous
    Dune Ox is on the battlefield
    Dune Ox has flying
    Dune Ox has a time counter on it
    Dune Ox has no time counters on it
    Dune Ox attacked this turn
    Dune Ox didn't attack this turn
    Dune Ox entered this turn
    Dune Ox was cast from your hand
    you didn't cast Dune Ox from your hand
    Dune Ox's power is 4 or greater
    five or more mana was spent to cast Dune Ox
    {G} wasn't spent to cast Dune Ox
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


def first(kind, instruction):
    """The first such node of a creature's ability with this instruction."""
    printed = Printed(
        "Dune Ox",
        "{1}",
        types=("Creature",),
        text=f"{{T}}: {instruction}",
        power="1",
        toughness="1",
    )
    if "exiled with" in instruction:
        printed = replace(printed, text=f"{printed.text}\n{{1}}: Exile target land.")
    return next(node for node in walk(compile_card(printed)) if isinstance(node, kind))


@pytest.mark.parametrize("words", lines(TARGETS))
def test_target(words):
    verb = "Put {} on the bottom of its owner's library." if " card" in words else "Tap {}."
    assert describe(first(Target, verb.format(words)), "Dune Ox") == words


@pytest.mark.parametrize("words", lines(AMOUNTS))
def test_amount(words):
    assert describe(first(GainLife, f"You gain life equal to {words}.").amount, "Dune Ox") == words


@pytest.mark.parametrize("words", lines(CONDITIONS))
def test_condition(words):
    assert describe(first(If, f"If {words}, draw a card.").condition, "Dune Ox") == words


def test_a_target_can_be_named_by_its_place():
    text = "Tap target creature. Untap target creature. Destroy the first target."
    assert first(Destroy, text).what == Targeted(0)


@pytest.mark.parametrize(
    "text",
    ["Exile target card from each graveyard.", "Tap target creature each opponent controls."],
)
def test_a_target_for_each_player_is_not_taken_for_one_target(text):
    with pytest.raises(UnsupportedError):
        first(Target, text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Tap target land. Tap each land other than Dune Ox.", "lands other than Dune Ox"),
        ("Tap target land. Tap each other land.", "other lands"),
    ],
)
def test_other_says_which_permanent_is_left_out(text, words):
    assert words in describe(first(Sequence, text), "Dune Ox")
