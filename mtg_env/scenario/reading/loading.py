"""Turns the values of a scenario into a checked `Scenario`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from mtg_env.card_files import CardsSpec, card_pool
from mtg_env.errors import InputError
from mtg_env.scenario.reading import values
from mtg_env.scenario.reading.board import BOARD_KEYS, Layout, read_layout
from mtg_env.scenario.reading.joining import join_declarations
from mtg_env.scenario.reading.names import Names
from mtg_env.scenario.reading.steps import Expect, Illegal, Step, read_step

MAX_STEPS = 1_000
_KEYS = ("name", "covers", "rules", "puzzle", *BOARD_KEYS, "script")
DIFFICULTIES = ("easy", "medium", "hard")
UNGRADED = "ungraded"
_LONGEST_STEP = 120


@dataclass(frozen=True)
class Scenario:
    name: str
    covers: tuple[str, ...]
    rules: tuple[str, ...]
    layout: Layout
    steps: tuple[Step, ...]
    written: tuple[object, ...]  # the steps as they are in the file

    def step_text(self, index: int) -> str:
        return _step_text(index, self.written[index])


def name_of(written: object) -> str:
    """The name of a scenario that may be malformed."""
    name = written.get("name") if isinstance(written, dict) else None
    return "(no name)" if name is None else " ".join(str(name).split())[:200]


def difficulty_of(written: Mapping[str, object]) -> str | None:
    """None unless the scenario is a puzzle."""
    mark = written.get("puzzle", False)
    if isinstance(mark, bool):
        return UNGRADED if mark else None
    if mark not in DIFFICULTIES:
        raise values.wrong("puzzle", f"true, false or one of {', '.join(DIFFICULTIES)}", mark)
    return str(mark)


def checked_keys(written: object) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise values.wrong("a scenario", "a map", written)
    return values.mapping(written, "a scenario", _KEYS)


def read_scenario(written: object, cards: CardsSpec | None = None) -> Scenario:
    """From the map that a scenario's YAML holds. Raises `InputError` if it cannot be run."""
    written = checked_keys(written)
    difficulty_of(written)
    layout = read_layout(written, card_pool(cards))
    script = written.get("script") or []
    if not isinstance(script, list):
        raise values.wrong("script", "a list of steps", script)
    if len(script) > MAX_STEPS:
        raise InputError(f"a script has at most {MAX_STEPS:,} steps")
    names = Names(layout)
    steps: list[Step] = []
    for index, step in enumerate(script):
        try:
            steps.append(read_step(step, names))
        except InputError as error:
            raise InputError(f"{_step_text(index, step)}: {error}") from None
    if not any(isinstance(step, Expect | Illegal) for step in steps):
        raise InputError("it checks nothing: its script needs an `expect` or `illegal` step")
    joined = join_declarations(steps, layout)
    covers, rules = (
        tuple(map(str, values.listed(written.get(key)))) for key in ("covers", "rules")
    )
    return Scenario(name_of(written), covers, rules, layout, joined, tuple(script))


def _step_text(index: int, step: object) -> str:
    if isinstance(step, dict) and list(step) == ["expect"]:
        return f"step {index + 1}, expect"
    flow = yaml.safe_dump([step], default_flow_style=True, sort_keys=False, allow_unicode=True)
    text = " ".join(flow.split())[1:-1]
    if len(text) > _LONGEST_STEP:
        text = text[:_LONGEST_STEP] + "..."
    return f"step {index + 1}, {text}"
