"""A new effect or change has to be given a value in the heuristic, even if that value is 0."""

import ast
from pathlib import Path

import pytest

import mtg_agents.heuristic.agent
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES
from mtg_env.card_files.shapes import CLASSES
from mtg_env.language.nodes.abilities import Change, Effect

FOLDER = Path(mtg_agents.heuristic.__file__).parent


def classes_tested_in(*files):
    trees = [ast.parse((FOLDER / file).read_text(encoding="utf-8")) for file in files]
    return {
        name.id
        for tree in trees
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "isinstance"
        for name in ast.walk(call.args[1])
        if isinstance(name, ast.Name)
    }


@pytest.mark.parametrize(
    ("base", "files", "table"),
    [
        (Effect, ("effects.py", "rare_effects.py"), EFFECT_VALUES),
        (Change, ("changes.py", "rare_changes.py"), CHANGE_VALUES),
    ],
    ids=["effects", "changes"],
)
def test_every_node_has_a_reading(base, files, table):
    leaves = [kind for kind in CLASSES.values() if issubclass(kind, base)]
    read = classes_tested_in(*files) | {kind.__name__ for kind in table}
    assert len(leaves) > 40
    assert [kind.__name__ for kind in leaves if kind.__name__ not in read] == []
