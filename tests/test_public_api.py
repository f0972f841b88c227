"""The public API is a promise: nothing in it comes or goes unnoticed, and the manual shows it.

After adding to it, `python tests/test_public_api.py` writes the list again.
"""

import argparse
import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from mtg_env.cli import _parser

DOCS = Path(__file__).resolve().parents[1] / "docs"
PROMISED = Path(__file__).with_name("public_api.txt")
PACKAGES = """
    mtg_agents mtg_agents.ppo mtg_agents.text mtg_agents.training mtg_agents.training.evaluation
    mtg_env mtg_env.card_files mtg_env.cards mtg_env.decks mtg_env.encoding.features
    mtg_env.encoding.floats mtg_env.encoding.packed mtg_env.encoding.word_codes
    mtg_env.envs.policy mtg_env.envs.sb3 mtg_env.fastpath.kernel
    mtg_env.oracle mtg_env.puzzles mtg_env.replay mtg_env.scenario mtg_env.tournament
""".split()
# Users reach these through `gymnasium.make`, `make_vec` and `mtg_env.env`.
ENVIRONMENTS = ("mtg_env.envs.single", "mtg_env.envs.vector", "mtg_env.envs.aec")
# Users are handed these classes' objects, and never make one.
HANDED_OVER = "CombatScores Decision Option View Replay StorageError UnsupportedError".split()
INTERNAL = {
    *(f"{name}.__init__" for name in HANDED_OVER),
    *"CardPool.own CardPool.files CardPool.look_up CardPool.names_near Results.samples".split(),
    *"Scenario.layout Scenario.steps Scenario.step_text Record.paired Record.variance".split(),
}


def definitions(module):
    """From the source, since a compiled function has no signature."""
    path = Path(import_module(module.partition(".")[0]).__file__).parents[1]
    path = path.joinpath(*module.split("."))
    source = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text("utf-8")
    return {node.name: node for node in ast.parse(source).body if hasattr(node, "name")}


def described(name, node):
    if ".".join(name.split(".")[-2:]) in INTERNAL:
        return
    if isinstance(node, ast.FunctionDef):
        for each in ast.walk(node.args):
            if isinstance(each, ast.arg):
                each.annotation = None
        is_property = any("property" in ast.unparse(each) for each in node.decorator_list)
        parameters = re.sub(r"^(self|cls)(, |$)", "", ast.unparse(node.args))
        yield name if is_property else f"{name}({parameters})"
        return
    yield name
    for each in node.body if node else ():
        if isinstance(each, ast.AnnAssign) and not each.target.id.startswith("_"):
            yield from described(f"{name}.{each.target.id}", None)
        elif isinstance(each, ast.FunctionDef) and not re.match(r"_(?!_init__)", each.name):
            yield from described(f"{name}.{each.name}", each)


def calls():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            home = getattr(getattr(package, name), "__module__", "")
            node = definitions(home).get(name) if home.startswith("mtg_") else None
            yield from described(f"{package.__name__}.{name}", node)
    for module in map(import_module, ENVIRONMENTS):
        for name, node in definitions(module.__name__).items():
            if name.endswith("Env"):
                yield from described(f"{module.__name__}.{name}", node)


def flags(parser):
    words = [word for each in parser._actions for word in each.option_strings]
    yield " ".join([parser.prog, *(word for word in words if word not in ("-h", "--help"))])
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from flags(command)


def test_the_calls_and_flags_are_those_promised():
    pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")
    assert [*calls(), *flags(_parser())] == PROMISED.read_text("utf-8").splitlines()


@pytest.mark.parametrize("package", PACKAGES)
def test_each_name_is_in_the_manual(package):
    if package.endswith("sb3"):
        pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", manual))
    assert set(import_module(package).__all__) - set(re.findall(r"\w+", code)) == set()


if __name__ == "__main__":
    PROMISED.write_text("".join(f"{line}\n" for line in (*calls(), *flags(_parser()))), "utf-8")
