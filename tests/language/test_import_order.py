"""The same tree prints the same, whatever a process imported first."""

import subprocess
import sys

# Imports the mechanics in one order, then shows the printer's tables and what some cards print as.
PROGRAM = """
import importlib, pkgutil, sys
import mtg_env.mechanics
found = [each.name for each in pkgutil.iter_modules(mtg_env.mechanics.__path__)]
for name in sorted(found, reverse=sys.argv[1] == "backwards"):
    importlib.import_module(f"mtg_env.mechanics.{name}")

from mtg_env.language.english import keywords, own_names, rules_text, runs_of_abilities
from mtg_env.language.english.continuous import whole_rules
from mtg_env.language.english.precedence import place
from mtg_env.language.vocabulary.expansions import EXPANSIONS
from mtg_env.oracle import Printed, compile_card

for table in (runs_of_abilities._RECOGNISERS, own_names._NAMERS, whole_rules._WORDINGS):
    print(sorted((kind.__name__, list(map(place, each))) for kind, each in table.items()))
print([[each.wording for each in alike] for alike in keywords._by_shape(len(EXPANSIONS)).values()])
for text in sys.argv[2:]:
    print(rules_text(compile_card(Printed("Rite", "{U}", types=("Sorcery",), text=text))))
"""
TEXTS = ["Incubate 2.", "Detain each artifact.", "Ascend\nBuyback {2}\nDraw a card."]


def output(order):
    command = [sys.executable, "-c", PROGRAM, order, *TEXTS]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_order_in_which_mechanics_are_imported_changes_nothing():
    forwards = output("forwards")
    assert forwards == output("backwards")
    assert forwards.endswith("\n".join(TEXTS) + "\n")
