"""The user's modules that an agent's code imports, and the text that it holds, found by reading it.

Nothing is run, so every process finds the same, whatever it has imported so far.
"""

from __future__ import annotations

import ast
import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import Final

OURS: Final = ("mtg_agents", "mtg_env")
SCRIPT: Final = "__main__"

_INSTALLED: Final = {"site-packages", "dist-packages"}
_NEVER_RUN: Final = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")
_SPEC: Final = re.compile(r"([\w.]+):(\w+)(:.*)?")
_WRITING: Final = re.compile(r"save|dump|write")
_WRITING_MODE: Final = re.compile(r"[wax][bt+]*")


class Sources:
    """Installed libraries are left out, but for the packages that `roots` are in."""

    def __init__(self, roots: Iterable[str]) -> None:
        self.files: dict[str, Path] = {}  # by module
        self._packages = {root.partition(".")[0] for root in roots}
        self._statements: list[tuple[str, ast.stmt]] = []

    def add(self, module: str) -> None:
        """With the packages above it, and all that it imports anywhere, even in a function."""
        if module in self.files:
            return
        if parent := module.rpartition(".")[0]:
            self.add(parent)
        if module in self.files or (file := self._own_file(module)) is None:
            return
        self.files[module] = file
        try:
            statements = ast.parse(file.read_bytes()).body if file.suffix == ".py" else []
        except (OSError, SyntaxError, ValueError):  # Whoever imports it will be told.
            return
        package = module if file.stem == "__init__" else parent
        for statement in statements:
            if not (isinstance(statement, ast.If) and ast.unparse(statement.test) in _NEVER_RUN):
                self._statements.append((module, statement))
                for imported in _imports(statement, package):
                    self.add(imported)

    def texts(self, names: Iterable[str], given: Iterable[str]) -> set[str]:
        """`given`, and the strings in the code that these names lead to, less files it writes.

        The module of any that is a spec is added, since the agent may make that agent.
        """
        used, texts, written = set(names), set(given), set[str]()
        followed: set[str] = set()
        while True:
            for text in texts - followed:
                followed.add(text)
                if spec := _SPEC.fullmatch(text):
                    self.add(spec[1])
                used.add(spec[2] if spec else text)
            reached: list[tuple[str, ast.stmt]] = []
            statements, self._statements = self._statements, []
            for each in statements:
                (reached if _is_reached(*each, used) else self._statements).append(each)
            if not reached:
                return texts - written
            for node in (node for _, statement in reached for node in ast.walk(statement)):
                used.update(_names_in(node))
                texts.update(_texts_in(node))
                if isinstance(node, ast.Call) and _writes(node):
                    written.update(text for part in ast.walk(node) for text in _texts_in(part))

    def _own_file(self, module: str) -> Path | None:
        top = module.partition(".")[0]
        if top in OURS or (top in sys.stdlib_module_names and top != SCRIPT):
            return None
        file = module_file(module)
        is_library = file is not None and not _INSTALLED.isdisjoint(file.parts)
        return None if is_library and top not in self._packages else file


def module_file(module: str) -> Path | None:
    """Imports nothing. A notebook has none."""
    if module in sys.modules:
        file = getattr(sys.modules[module], "__file__", None)
    else:
        file = spec.origin if (spec := _spec_of(module)) else None
    return Path(file) if isinstance(file, str) and os.path.isfile(file) else None


def _spec_of(module: str) -> ModuleSpec | None:
    parent, _, name = module.rpartition(".")
    if not parent:
        try:
            return find_spec(name)
        except (ImportError, ValueError):
            return None
    above = _spec_of(parent)
    folders = above and above.submodule_search_locations
    return PathFinder.find_spec(name, list(folders)) if folders else None


def _imports(statement: ast.stmt, package: str) -> Iterator[str]:
    """Some of what it yields are names within modules."""
    for node in ast.walk(statement):
        match node:
            case ast.Import(names):
                yield from (each.name for each in names)
            case ast.ImportFrom(module, names, level) if level <= len(package.split(".")):
                if package or not level:
                    base = resolve_name("." * level + (module or ""), package)
                    yield from (f"{base}.{each.name}" for each in names)
            case ast.Call(args=[ast.Constant(str(module)), *_]):
                if _called(node) in ("import_module", "__import__"):
                    yield package + module if module.startswith(".") else module


def _is_reached(module: str, statement: ast.stmt, used: set[str]) -> bool:
    """A definition is reached by its name. The rest of a script is its experiment."""
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name in used
        case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
            return name in used
    return module != SCRIPT


def _names_in(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name) | ast.Attribute(attr=name) | ast.alias(name, asname=str()):
            return [name]
    return []


def _texts_in(node: ast.AST) -> list[str]:
    """A string, a path that is joined from strings, or the spec of a policy."""
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) else []
    if isinstance(node, ast.Call) and _called(node) == "PPOAgent":
        paths = [*node.args[:1], *(each.value for each in node.keywords if each.arg == "path")]
        return [f"ppo:{text}" for path in paths for text in _texts_in(path)]
    parts: list[ast.expr] = []
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
        parts = [node.left, node.right]
    elif isinstance(node, ast.Call) and _called(node) in ("Path", "join", "joinpath"):
        parts = node.args
    texts = [text for part in parts for text in _texts_in(part)]
    return [os.path.join(*texts)] if texts else []


def _writes(call: ast.Call) -> bool:
    if _called(call) != "open":
        return _WRITING.match(_called(call)) is not None
    arguments = [*call.args, *(each.value for each in call.keywords)]
    return any(_WRITING_MODE.fullmatch(text) for each in arguments for text in _texts_in(each))


def _called(call: ast.Call) -> str:
    return "".join(_names_in(call.func))
