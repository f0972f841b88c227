"""Finds scenario files and reads their YAML, within stated limits."""

from __future__ import annotations

import codecs
import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from mtg_env.errors import InputError
from mtg_env.scenario.reading import values

VERSION = 1
MAX_BYTES = 2_000_000
MAX_DEPTH = 30
MAX_VALUES = 500_000  # in one file, with each alias counted as what it stands for
_SUFFIXES = (".yaml", ".yml")
_MERGE = "tag:yaml.org,2002:merge"

_Path: TypeAlias = str | os.PathLike[str]


def find_files(paths: _Path | Iterable[_Path]) -> list[Path]:
    """The files named, and the YAML files under the folders named, each once."""
    found: dict[Path, Path] = {}
    for path in map(_as_path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        try:
            files = _under(path) if path.is_dir() else [path]
            if not path.exists():
                raise InputError(f"{path}: there is no such file or folder")
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        if not files:
            raise InputError(f"{path}: this folder has no {' or '.join(_SUFFIXES)} file")
        for file in files:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise values.wrong("the path of a scenario", "text or a Path", path)
    return Path(os.path.expanduser(path))


def _under(folder: Path) -> list[Path]:
    return sorted(
        each
        for each in folder.rglob("*")
        if each.suffix.lower() in _SUFFIXES and not each.name.startswith(".") and each.is_file()
    )


def read_file(path: _Path) -> list[tuple[int, object]]:
    """Each scenario of a file as plain values, not yet checked, with the line where it starts."""
    path = _as_path(path)
    with values.within(str(path)):
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise InputError(str(error.strerror)) from None
        if len(data) > MAX_BYTES:
            raise InputError(f"a file holds at most {MAX_BYTES:,} bytes")
        return read_text(_decoded(data))


def _decoded(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not UTF-8 text; save the file as UTF-8") from None


def read_text(text: str) -> list[tuple[int, object]]:
    found: list[tuple[int, object]] = []
    try:
        loader = _Loader(text)
        while loader.check_node():
            node = loader.get_node()
            assert node is not None
            loader.measure(node, 1)
            found += _scenarios(node, loader.construct_document(node))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        where = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
        cause = ", ".join(filter(None, (error.context, error.problem)))
        if mark and "\N{NO-BREAK SPACE}" in "".join(text.splitlines()[: mark.line + 1][-2:]):
            cause += "; replace the no-break spaces here with ordinary ones"
        raise InputError(f"{where}not valid YAML: {cause}") from None
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML: {str(error).splitlines()[0]}") from None
    if not found:
        raise InputError("there is no scenario in it")
    return found


def _scenarios(node: yaml.Node, document: object) -> list[tuple[int, object]]:
    if isinstance(document, dict) and ("scenarios" in document or "version" in document):
        values.mapping(document, "the file", ("version", "scenarios"))
        version = values.whole(document.get("version", VERSION), "version", 1)
        if version > VERSION:
            raise InputError(f"it needs format version {version}; this release reads {VERSION}")
        inner = [value for key, value in node.value if key.value == "scenarios"]
        return _scenarios(inner[-1], document["scenarios"]) if inner else []
    if isinstance(document, dict):
        return [(node.start_mark.line + 1, document)]
    if document is None:
        return []
    if not isinstance(node, yaml.SequenceNode) or not isinstance(document, list):
        raise values.wrong("a file", "a list of scenarios", document)
    lines = [each.start_mark.line + 1 for each in node.value]
    return list(zip(lines, document, strict=True))


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, which YAML readers drop silently, and anything past the limits."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.depth = 0
        self.values = 0

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self._too_deep(self.line)
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node

    def measure(self, node: yaml.Node, depth: int) -> None:
        """Aliases can make a short file large, deep or endless."""
        self.values += 1
        if depth > MAX_DEPTH:
            raise self._too_deep(node.start_mark.line)
        if self.values > MAX_VALUES:
            raise InputError(f"a file holds at most {MAX_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            for member in node.value:
                self.measure(member, depth + 1)
        elif isinstance(node, yaml.MappingNode):
            keys: set[Hashable] = set()
            for key, value in node.value:
                if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE:
                    if key.value in keys:
                        line = key.start_mark.line + 1
                        raise InputError(f"line {line}: the key {key.value[:80]!r} is repeated")
                    keys.add(key.value)
                self.measure(key, depth + 1)
                self.measure(value, depth + 1)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError):
            # PyYAML lets these out for a date with no such day, or a value unlike its `!!tag`.
            line = node.start_mark.line + 1
            raise InputError(f"line {line}: cannot read {str(node.value)[:80]!r}") from None

    @staticmethod
    def _too_deep(line: int) -> InputError:
        return InputError(f"line {line + 1}: values are nested more than {MAX_DEPTH} deep")
