"""Keywords, keyword actions and triggers are printed as a card would word them."""

import subprocess
import sys
from dataclasses import replace

import pytest

from mtg_env.language import words as w
from mtg_env.language.english import describe, rules_text
from mtg_env.mechanics.vanishing import vanishing
from mtg_env.oracle import Printed, compile_card


@pytest.mark.parametrize(
    "text",
    [
        "Vanishing 7",
        "Reach, toxic 5",
        "Echo—Pay 6 life.",
        "Cumulative upkeep {5}",
        "Champion an Ox",
        "Oxcycling {7}",
        "Backup 4\nReach",
        "Partner with Other Ox",
        "Max speed — When Ab dies, scry 7.",
        "You may exert Ab as it attacks. When you do, scry 7.",
        "{7}: Monstrosity 9.",
        "{7}: Amass Oxen 9.",
        "{7}: Target Ox explores. Surveil 9.",
        "{7}: Manifest dread. The Ring tempts you.",
        "Whenever you cast your fifth spell each turn, scry 7.",
        "Whenever you attack with four or more Oxen, scry 7.",
        "Whenever one or more Oxen you control die, scry 7. "
        "This ability triggers only once each turn.",
        "Whenever Ab deals damage to a permanent, scry 7.",
        "{7}: Tap target Ox at the beginning of the next end step.",
        "{7}: You may pay {6}. When you do, tap target Ox.",
    ],
)
def test_it_is_printed_as_it_was_written(text):
    printed = Printed("Ab", "{1}", types=("Creature",), text=text, power="1", toughness="1")
    assert rules_text(compile_card(printed)) == text


def test_what_differs_from_a_keyword_is_spelled_out():
    enters, upkeep, last = vanishing(7)
    card = w.token(1, 1, "", "Ox", enters, upkeep, replace(last, script=w.script(w.draw())))
    assert "Vanishing" not in rules_text(card)
    assert (
        "surveil" not in describe(w.do(w.look_at(w.top_cards(2)), w.to_graveyard(w.THEM))).lower()
    )


def test_importing_the_package_does_not_load_the_printer():
    code = "import sys, mtg_env; sys.exit('mtg_env.language.english' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
