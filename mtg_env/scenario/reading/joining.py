"""Finds the `attack` or `block` steps in a row that are several players' parts of one declaration.

The first of them makes it all, so they may come in any order. An `illegal` one among or after them
is tried with the parts before it.
"""

from __future__ import annotations

from dataclasses import replace

from mtg_env.scenario.reading.board import Layout
from mtg_env.scenario.reading.steps import Declare, Expect, Illegal, Step


def join_declarations(steps: list[Step], layout: Layout) -> tuple[Step, ...]:
    joined: list[Step] = []
    parts: list[Declare] = []
    first = 0
    for step in steps:
        action = step.action if isinstance(step, Illegal) else step
        if isinstance(action, Declare) and _belongs(action, parts, layout):
            later = replace(action, others=tuple(parts), is_first=False)
            joined.append(Illegal(later) if isinstance(step, Illegal) else later)
            if not isinstance(step, Illegal):
                parts.append(action)
                joined[first] = replace(parts[0], others=tuple(parts[1:]))
            continue
        if not isinstance(step, Illegal | Expect):
            parts = [step] if isinstance(step, Declare) else []
            first = len(joined)
        joined.append(step)
    return tuple(joined)


def _belongs(step: Declare, parts: list[Declare], layout: Layout) -> bool:
    if not parts or step.attacks != parts[0].attacks or any(step.by == each.by for each in parts):
        return False
    return not step.attacks or step.by in layout.team_of(parts[0].by)
