"""Mistakes that the type checker accepts and that would make a wrong game silently."""

import ast
from pathlib import Path

from mtg_env.engine.effects.handlers import HANDLERS
from mtg_env.language.nodes.abilities import Effect

ENGINE = Path(__file__).resolve().parents[2] / "mtg_env" / "engine"
MODULES = {path.stem: ast.parse(path.read_text()) for path in ENGINE.rglob("*.py")}


def functions(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def asks(function):
    return function.returns and ast.unparse(function.returns).startswith(("Procedure", "Generator"))


PROCEDURES = {
    (module, each.name)
    for module, tree in MODULES.items()
    for each in functions(tree)
    if asks(each)
}


def callee(module, call):
    if isinstance(call.func, ast.Attribute):
        return ast.unparse(call.func.value), call.func.attr
    for node in MODULES[module].body:
        if isinstance(node, ast.ImportFrom) and call.func.id in [each.name for each in node.names]:
            return node.module.rpartition(".")[2], call.func.id
    return module, call.func.id


def test_no_procedure_is_called_and_dropped():
    assert ("performing", "perform") in PROCEDURES
    dropped = [
        f"{module}.py:{node.lineno}"
        for module, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Call)
        and callee(module, node.value) in PROCEDURES
    ]
    assert dropped == []


def test_no_procedure_has_cleanup_that_a_dropped_game_would_skip():
    guarded = [
        function.name
        for tree in MODULES.values()
        for function in functions(tree)
        if asks(function)
        and any(isinstance(each, ast.Try | ast.With) for each in ast.walk(function))
    ]
    assert guarded == []


def test_every_effect_has_a_handler():
    assert set(HANDLERS) == set(Effect.__subclasses__())
