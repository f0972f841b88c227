"""Making an agent from a spec such as "heuristic", "name:key=value" or "my.module:Class"."""

from __future__ import annotations

import ast
import importlib
import inspect
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple, SupportsIndex

from mtg_agents.heuristic.agent import HeuristicAgent
from mtg_agents.random_agent import RandomAgent
from mtg_agents.search.mcts import DEFAULT_SIMULATIONS, MCTSAgent
from mtg_env.errors import MAX_SEED, InputError, unknown, whole_number
from mtg_env.game import Agent

_ENTRY_POINTS: Final = "mtg_env.agents"
_PPO: Final = "ppo"
# What may follow a path. A value has no slash, so "runs/a,rate=1/best" is all path.
_AFTER_PATH: Final = re.compile(r"(?:^|[:,])((?:\s*\w+\s*=[^,:/\\]*(?:,|$))+)$")
_LONGEST_SPEC: Final = 4096


def _random(seed: int) -> Agent:
    return RandomAgent(seed)


def _heuristic() -> Agent:
    return HeuristicAgent()


def _mcts(seed: int, simulations: int = DEFAULT_SIMULATIONS) -> Agent:
    return MCTSAgent(seed, simulations)


# The parameters of these functions are the agents' options: a compiled class has no signature.
_BUILT_IN: Final[dict[str, Callable[..., Agent]]] = {
    "random": _random,
    "heuristic": _heuristic,
    "mcts": _mcts,
}


class _Recipe(NamedTuple):
    build: Callable[..., Any]
    options: dict[str, object]
    seeded: bool


def names() -> list[str]:
    """The names of the built-in agents."""
    return [*_BUILT_IN, _PPO]


def make(spec: str, seed: SupportsIndex = 0) -> Agent:
    """A new agent, from a name, `ppo:PATH` or `my.module:Class`, then perhaps `:key=value,...`.

    A name is built in, or an entry point of the group `mtg_env.agents`. A class of your own is
    given `seed` if it has a parameter of that name.
    """
    _check(spec)
    number = whole_number(seed, "seed", 0, MAX_SEED)
    build, options, seeded = _recipe(spec)
    try:
        agent: Agent = build(seed=number, **options) if seeded else build(**options)
    except Exception as error:
        raise InputError(f"cannot make agent {spec!r}: {_cause(error)}") from error
    if not callable(getattr(agent, "act", None)):
        raise InputError(f"agent {spec!r} has no method act(view)")
    return agent


def builder_of(spec: str) -> Callable[..., Any]:
    """The class or function that makes the agent, looked up again in case it was redefined."""
    _check(spec)
    _recipe.cache_clear()
    return _recipe(spec).build


def options_of(spec: str) -> dict[str, object]:
    """What it is called with, defaults included."""
    build, options, _ = _recipe(spec)
    return {name: each.default for name, each in (_parameters(build) or {}).items()} | options


def _check(spec: object) -> None:
    if not isinstance(spec, str):
        raise InputError(f"an agent is named by a string such as 'random', not {spec!r:.80}")
    if len(spec) > _LONGEST_SPEC:
        raise InputError(f"agent {spec!r:.80}: a spec has at most {_LONGEST_SPEC} characters")


@lru_cache(maxsize=256)
def _recipe(spec: str) -> _Recipe:
    name, _, rest = (part.strip() for part in spec.partition(":"))
    attribute, _, after = (part.strip() for part in rest.partition(":"))
    path = ""
    if name in _BUILT_IN:
        build = _BUILT_IN[name]
    elif name == _PPO:
        build = _imported(spec, "mtg_agents.ppo", "PPOAgent")
        path, rest = _path_and_options(rest)
    elif attribute and "=" not in attribute:
        build, rest = _imported(spec, name, attribute), after
    else:
        build = _installed(spec, name)
    options = _options(spec, rest)
    if path and options.setdefault("path", path) != path:
        raise InputError(f"agent {spec!r}: the path is given twice")
    parameters = _parameters(build)
    if parameters is None:
        return _Recipe(build, options, seeded=False)
    if all(each.kind != each.VAR_KEYWORD for each in parameters.values()):
        known = [key for key in parameters if key != "seed"]
        for key in options:
            if not known:
                raise InputError(f"agent {spec!r}: unknown option {key!r}; this agent has none")
            if key not in known:
                raise InputError(f"agent {spec!r}: {unknown('option', key, known)}")
    return _Recipe(build, options, "seed" in parameters)


def _path_and_options(text: str) -> tuple[str, str]:
    if text.startswith("path="):
        return "", text
    found = _AFTER_PATH.search(text)
    return (text, "") if found is None else (text[: found.start()].strip(), found[1])


def _installed(spec: str, name: str) -> Callable[..., Any]:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    installed = entry_points(group=_ENTRY_POINTS)
    points = {point.value: point for point in installed.select(name=name)}
    if not points and "." in name:
        raise InputError(f"unknown agent {spec!r:.80}; name one of your own as my.module:Class")
    if not points:
        refusal = unknown("agent", name, dict.fromkeys([*names(), *sorted(installed.names)]))
        raise InputError(f"{refusal} (one of your own is named as my.module:Class)")
    if len(points) > 1:
        raise InputError(
            f"several packages install an agent called {name!r}; "
            f"name one as {' or '.join(sorted(points))}"
        )
    [(value, point)] = points.items()
    try:
        found: object = point.load()
    except (Exception, SystemExit) as error:
        raise InputError(
            f"agent {spec!r}: cannot load its entry point {value!r}: {_cause(error)}"
        ) from error
    if not callable(found):
        raise InputError(f"agent {spec!r}: its entry point {value!r} is not a class or function")
    return found


def _imported(spec: str, module_name: str, attribute: str) -> Callable[..., Any]:
    if module_name.endswith(".py") or not all(map(str.isidentifier, module_name.split("."))):
        raise InputError(
            f"agent {spec!r:.80}: give a module as you would import it, as in my.module:Class"
        )
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"agent {spec!r}: cannot import {module_name!r}: {_cause(error)}"
        ) from error
    found: object = getattr(module, attribute, None)
    if not callable(found):
        classes = [key for key, value in vars(module).items() if hasattr(value, "act")]
        # The module's file is shown, since an installed one may be hiding the user's own.
        if not classes:
            raise InputError(f"agent {spec!r}: {module!r} has no class {attribute!r}")
        raise InputError(f"agent {spec!r}: in {module!r}, {unknown('class', attribute, classes)}")
    return found


def _options(spec: str, text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for item in text.split(",") if text else ():
        key, _, value = (part.strip() for part in item.partition("="))
        if not key.isidentifier() or not value:
            raise InputError(f"agent {spec!r:.80}: write an option as key=value, not {item!r:.80}")
        if key in options:
            raise InputError(f"agent {spec!r}: option {key!r} is given twice")
        if key == "seed":
            raise InputError(f"agent {spec!r}: the seed is not an option; it is given separately")
        options[key] = _value(value)
    return options


def _value(text: str) -> object:
    """A number, true, false or None where the text is one, and otherwise a string."""
    if text in ("true", "false"):
        return text == "true"
    try:
        value = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
    return value if value is None or isinstance(value, int | float | str) else text


def _parameters(build: Callable[..., Any]) -> Mapping[str, inspect.Parameter] | None:
    try:
        return inspect.signature(build).parameters
    except (TypeError, ValueError):
        return None


def _cause(error: BaseException) -> str:
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
