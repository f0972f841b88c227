"""Continuous and replacement effects are printed in the words that they were compiled from."""

import pytest

from mtg_env.language.english import card_text, rules_text
from mtg_env.language.nodes.changes import SetToughness
from mtg_env.oracle import Printed, compile_card

OF_A_CREATURE = """
Oxen you control get +1/+1 and have vigilance.
Odd gets -1/-0 for each Swamp you control.
Each other creature you control gets +1/+1 for each Aura attached to it.
During your turn, Odd has first strike and can't be blocked by Walls.
As long as Odd is tapped, it has hexproof.
Odd can't attack or block unless you control an artifact.
Odd can't attack unless defending player controls a Forest.
Odd can block only creatures with flying.
Odd can block an additional two creatures each combat.
Odd doesn't untap during your untap step.
All creatures able to block Odd do so.
Lands you control are 1/1 green Plant creatures in addition to their other types.
Other creatures have "When this creature dies, draw a card" and "{T}: Add {G}."
Odd enters tapped with two stun counters on it.
Each other creature you control enters with an additional +1/+1 counter on it.
As Odd enters, choose a color other than red.
If a red source would deal damage to you, prevent 2 of that damage.
If a source you control would deal damage to an opponent, it deals double that damage instead.
If a creature an opponent controls would die, exile it instead.
If you would draw a card, you may put a charge counter on Odd instead.
During your turn, Odd's toughness is equal to the number of Oxen you control.
Players can't gain life.
Your maximum hand size is reduced by two.
Protection from multicolored
"""
OF_AN_INSTANT = """
Target creature gets +2/+2 until end of turn for each Island you control.
Target creature attacks this turn if able.
Target creature can't be blocked this turn except by Oxen.
Target creature becomes the color of your choice until end of turn.
Target creature gains your choice of flying, haste, or trample until end of turn.
Target creature loses all abilities and becomes a 0/1 white Goat until your next turn.
Target creature doesn't untap during its controller's next untap step.
Switch target creature's power and toughness until end of turn.
Prevent all combat damage that would be dealt to you this turn by attacking creatures.
The next time a red source of your choice would deal damage to you this turn, prevent that damage.
"""


def _creature(text, power="2", toughness="3"):
    return compile_card(
        Printed("Odd", "{G}", types=("Creature",), text=text, power=power, toughness=toughness)
    )


@pytest.mark.parametrize("text", OF_A_CREATURE.strip().splitlines())
def test_static_ability(text):
    assert rules_text(_creature(text)) == text


@pytest.mark.parametrize("text", OF_AN_INSTANT.strip().splitlines())
def test_lasting_effect(text):
    assert rules_text(compile_card(Printed("Odd", "{G}", types=("Instant",), text=text))) == text


@pytest.mark.parametrize(
    ("stats", "power", "toughness"),
    [
        ("power is", "*", "3"),
        ("toughness is", "2", "*"),
        ("power and toughness are each", "*", "*"),
    ],
)
def test_defined_size(stats, power, toughness):
    text = f"Odd's {stats} equal to the number of Oxen you control."
    lines = card_text(_creature(text, power, toughness)).splitlines()
    assert lines[2:] == [text, f"{power}/{toughness}"]


def test_a_toughness_with_a_condition_leaves_power_alone():
    text = "During your turn, Odd's toughness is equal to the number of Oxen you control."
    (ability,) = _creature(text).abilities
    assert [type(change) for change in ability.changes] == [SetToughness]
