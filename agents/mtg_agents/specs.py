"""Making an agent from a spec such as "heuristic", "name:key=value" or "my.module:Class"."""

from __future__ import annotations

import ast
import importlib
import inspect
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple, SupportsIndex

from mtg_agents.heuristic import HeuristicAgent
from mtg_agents.random_agent import RandomAgent
from mtg_env.errors import InputError, unknown
from mtg_env.game import Agent
from mtg_env.matches import MAX_SEED, whole_number


def _random(seed: int) -> Agent:
    return RandomAgent(seed)


def _heuristic() -> Agent:
    return HeuristicAgent()


# The parameters of these functions are the agents' options: a compiled class has no signature.
_BUILT_IN: Final[dict[str, Callable[..., Agent]]] = {"random": _random, "heuristic": _heuristic}


class _Recipe(NamedTuple):
    build: Callable[..., Any]
    options: dict[str, object]
    seeded: bool


def names() -> list[str]:
    """The names of the built-in agents."""
    return list(_BUILT_IN)


def make(spec: str, seed: SupportsIndex = 0) -> Agent:
    """A new agent, from a built-in name or `my.module:Class`, then perhaps `:key=value,...`.

    A class of your own is given `seed` if it has a parameter of that name.
    """
    if not isinstance(spec, str):
        raise InputError(f"an agent is named by a string such as 'random', not {spec!r:.80}")
    number = whole_number(seed, "seed", 0, MAX_SEED)
    build, options, seeded = _recipe(spec)
    try:
        agent: Agent = build(seed=number, **options) if seeded else build(**options)
    except Exception as error:
        raise InputError(f"cannot make agent {spec!r}: {_cause(error)}") from error
    if not callable(getattr(agent, "act", None)):
        raise InputError(f"agent {spec!r} has no method act(view)")
    return agent


@lru_cache(maxsize=256)
def _recipe(spec: str) -> _Recipe:
    name, _, rest = (part.strip() for part in spec.partition(":"))
    attribute, _, after = (part.strip() for part in rest.partition(":"))
    if name in _BUILT_IN:
        build = _BUILT_IN[name]
    elif attribute and "=" not in attribute:
        build, rest = _imported(spec, name, attribute), after
    elif "." in name:
        raise InputError(f"unknown agent {spec!r:.80}; name one of your own as my.module:Class")
    else:
        raise unknown("agent", name, _BUILT_IN)
    options = _options(spec, rest)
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
        if not classes:
            raise InputError(f"agent {spec!r}: {module_name!r} has no class {attribute!r}")
        raise InputError(f"agent {spec!r}: {unknown('class', attribute, classes)}")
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
    return f"{type(error).__name__}: {error}"
