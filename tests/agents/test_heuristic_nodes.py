"""A new effect or change has to be given a value in the heuristic, even if that value is 0."""

import ast
from pathlib import Path

import pytest

import mtg_agents.heuristic
from mtg_env.language.nodes import changes, effects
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
    ("module", "base", "files"),
    [
        (effects, Effect, ("effects.py", "rare_effects.py")),
        (changes, Change, ("changes.py", "rare_changes.py")),
    ],
    ids=["effects", "changes"],
)
def test_every_node_has_a_reading(module, base, files):
    kinds = [
        each for each in vars(module).values() if isinstance(each, type) and issubclass(each, base)
    ]
    leaves = [kind for kind in kinds if not any(kind in other.__mro__[1:] for other in kinds)]
    read = classes_tested_in(*files)
    assert len(leaves) > 40
    assert [kind.__name__ for kind in leaves if kind.__name__ not in read] == []
