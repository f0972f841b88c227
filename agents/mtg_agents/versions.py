"""Holding a run to one version of each agent, in every process and when it resumes."""

from __future__ import annotations

import hashlib
import inspect
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from types import CodeType
from typing import Any, Final, NamedTuple

from mtg_agents.sources import OURS, Sources, module_file
from mtg_agents.specs import builder_of, make, options_of
from mtg_env.errors import InputError, RunError

_WEIGHTS: Final = tuple(
    ".safetensors .pt .pth .ckpt .onnx .npy .npz .zip .pkl .pickle .joblib .h5 .keras .msgpack "
    ".bin".split()
)
_SETTINGS: Final = (".json", ".yaml", ".yml", ".toml")
_JOIN: Final = "+"
_FIRST_SEEN: Final[dict[str, tuple[object, str]]] = {}  # by module: its spec, and its checksum


class Policy(NamedTuple):
    file: Path
    digest: str
    weights: dict[str, Any]


POLICIES: Final[ContextVar[dict[str, Policy] | None]] = ContextVar("policies", default=None)
"""Within a run, those that it has read, by their paths as given. None is read twice."""


class AgentChangedError(RunError):
    """An agent is no longer the one that its run began with."""


class _Entry(NamedTuple):
    version: str
    digests: list[str]
    files: list[Path]
    unread: dict[Path, str]  # the checksums of those that the agent may yet read
    stale: list[str]  # the modules that this process imported before their last edit


class RunAgents:
    """The agents of one run. Make them within `pinned`, and `check` before counting their games."""

    def __init__(self) -> None:
        self.policies: dict[str, Policy] = {}
        self._entries: dict[str, _Entry] = {}
        self._stamps: dict[Path, tuple[int, ...]] = {}

    @contextmanager
    def pinned(self) -> Iterator[None]:
        token = POLICIES.set(self.policies)
        try:
            yield
        finally:
            POLICIES.reset(token)

    def version(self, spec: str) -> str:
        """A digest of the agent as it was first made here. It is empty for most built-in ones."""
        if not isinstance(spec, str) or spec not in self._entries:
            with self.pinned():
                self._entries[spec] = _entry(spec)
        return self._entries[spec].version

    def require(self, versions: Mapping[str, str], policies: Mapping[str, Policy]) -> None:
        """A worker takes the policies that its run began with, and must find the same versions."""
        self.policies.update(policies)
        for spec, version in versions.items():
            if self.version(spec) != version:
                raise _changed(spec, "a worker found other code or weights")

    def check(self, specs: Iterable[str]) -> None:
        """Raises if games since the last check may have been played by other versions of these."""
        for spec in specs:
            entry = self._entries[spec]
            if entry.stale:
                raise _changed(spec, f"{entry.stale[0]} was edited after its import; reload it")
            for file, checksum in entry.unread.items():
                if self._stamps.get(file) != (stamp := _stamp(file)):
                    if _checksum(file) != checksum:
                        raise _changed(spec, f"{file} has changed")
                    self._stamps[file] = stamp
            if any(entry.digests):
                try:
                    with self.pinned():
                        digests = _digests(make(spec))
                except InputError as error:
                    raise _changed(spec, str(error)) from error
                if digests != entry.digests:
                    raise _changed(spec, "its digest has changed")


def is_as_saved(spec: str, version: str, saved: str | None, file: Path) -> bool:
    """Whether an agent is the one whose version a run saved in this file.

    The first release saved part of a version, or none. The rest then goes by the files' dates.
    """
    if saved == version:
        return True
    if saved not in (None, version.partition(_JOIN)[0]):
        return False
    agents = RunAgents()
    agents.version(spec)
    files = [*agents._entries[spec].files, *(each.file for each in agents.policies.values())]
    return all(_stamp(each)[:1] <= _stamp(file)[:1] for each in files)


def _changed(spec: str, how: str) -> AgentChangedError:
    return AgentChangedError(f"agent {spec!r} is not the one that the run began with: {how}")


def _entry(spec: str) -> _Entry:
    """The version has a part for the agent's own files and digest, and one for all that it uses."""
    builder, agent = builder_of(spec), make(spec)
    homes = sorted({type(agent).__module__, str(getattr(builder, "__module__", ""))})
    homes = [each for each in homes if each.partition(".")[0] not in OURS]
    digests = _digests(agent)
    own = b"".join(_source(file) for file in map(module_file, homes) if file) + digests[0].encode()
    if not homes:
        return _Entry(_short(own), [], [], {}, [])
    named = [builder, *(kind for each in _agents_in(agent) for kind in type(each).__mro__)]
    sources = Sources([*homes, spec.partition(":")[0]])
    for each in named:
        sources.add(str(getattr(each, "__module__", "")))
    options = [each for each in options_of(spec).values() if isinstance(each, str)]
    texts = sources.texts((getattr(each, "__name__", "") for each in named), [spec, *options])
    data = [] if digests[0] else _data_files(texts, options, sources.files.values())
    helpers = [file for module, file in sorted(sources.files.items()) if module not in homes]
    waiting = [file for module, file in sources.files.items() if module not in sys.modules]
    checksums = {file: _checksum(file) for file in (*helpers, *data)}
    kept = [each for module in sources.files for each in _agents_kept(module)]
    used = [
        *sorted(checksums.values()),
        *sorted({*digests[1:], *map(_digest, kept), *_policies_named(texts)} - {"", digests[0]}),
        *sorted(_notebook_code(named)),
    ]
    version = _short(own) + (_JOIN + _short(" ".join(used).encode()) if used else "")
    unread = {file: checksums[file] for file in (*waiting, *data)}
    stale = [module for module, file in sources.files.items() if _is_stale(module, file)]
    return _Entry(version, digests, [*sources.files.values(), *data], unread, stale)


def _is_stale(module: str, file: Path) -> bool:
    """A module gets a new spec whenever it is imported or reloaded."""
    imported, checksum = getattr(sys.modules.get(module), "__spec__", None), _checksum(file)
    if module not in _FIRST_SEEN or _FIRST_SEEN[module][0] is not imported:
        _FIRST_SEEN[module] = imported, checksum
    return imported is not None and _FIRST_SEEN[module][1] != checksum


def _digest(agent: object) -> str:
    return str(getattr(agent, "digest", ""))


def _digests(agent: object) -> list[str]:
    """Its own comes first."""
    return list(map(_digest, _agents_in(agent)))


def _agents_in(agent: object) -> list[object]:
    """It, and the agents that it holds."""
    found = [agent]
    for holder in found:
        for value in getattr(holder, "__dict__", {}).values():
            values = value.values() if isinstance(value, dict) else value
            for each in values if isinstance(value, dict | list | tuple) else [value]:
                if _is_agent(each) and all(each is not known for known in found):
                    found.append(each)
    return found


def _agents_kept(module: str) -> list[object]:
    return list(filter(_is_agent, getattr(sys.modules.get(module), "__dict__", {}).values()))


def _is_agent(value: object) -> bool:
    return callable(getattr(type(value), "act", None))


def _policies_named(texts: Iterable[str]) -> Iterator[str]:
    """Making them pins them, though the agent itself may make them only in a game."""
    for text in texts:
        if text.startswith("ppo:"):
            with suppress(InputError):
                yield _digest(make(text))


def _data_files(texts: Iterable[str], options: list[str], modules: Iterable[Path]) -> list[Path]:
    """Those that exist, in the working folder or beside the code."""
    folders = {Path.cwd(), *(file.parent for file in modules)}
    names = [
        each for each in texts if each.endswith(_WEIGHTS + (_SETTINGS if each in options else ()))
    ]
    paths = (folder / os.path.expanduser(name) for folder in folders for name in names)
    return sorted({path.resolve() for path in paths if os.path.isfile(path)})


def _notebook_code(named: list[Any]) -> Iterator[str]:
    """For what has no file: its functions' code, and that of the functions that they call."""
    found = [each for each in named if _is_in_notebook(each)]
    for each in found:
        if inspect.isclass(each):
            parts = [getattr(part, "__func__", part) for part in vars(each).values()]
        else:
            codes = list(_codes(each.__code__))
            parts = [each.__globals__.get(name) for code in codes for name in code.co_names]
            yield from (f"{code.co_code.hex()} {code.co_names}" for code in codes)
            parts += [*(each.__defaults__ or ()), *(c for code in codes for c in code.co_consts)]
        yield repr([part for part in parts if isinstance(part, int | float | str)])
        found += [part for part in parts if _is_in_notebook(part) and part not in found]


def _is_in_notebook(value: object) -> bool:
    is_code = inspect.isclass(value) or inspect.isfunction(value)
    return is_code and value.__module__ == "__main__" and module_file("__main__") is None


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _source(file: Path) -> bytes:
    return file.read_bytes().replace(b"\r\n", b"\n")


def _checksum(file: Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        if file.suffix == ".py":
            return hashlib.sha256(_source(file)).hexdigest()
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return ""


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ino, status.st_size


def _short(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16] if content else ""
