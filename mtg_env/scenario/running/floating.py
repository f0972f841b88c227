"""Uses mana abilities ahead of a payment, for a step that the payment alone cannot meet."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mtg_env.scenario.reading.steps import Extras
from mtg_env.scenario.running.defaults import is_open, take_defaults
from mtg_env.scenario.running.picking import search
from mtg_env.scenario.running.table import Table
from mtg_env.state.decisions import Act, Ask, Option

_MOST_POSITIONS = 150


def floatings(table: Table, extras: Extras) -> Iterator[tuple[Table, Extras]]:
    """The table with more and more such mana in the pool, and what is then left of `mana`."""
    return islice(_breadth_first(table, extras), _MOST_POSITIONS)


def _breadth_first(table: Table, extras: Extras) -> Iterator[tuple[Table, Extras]]:
    waiting = deque([(table, extras)])
    while waiting:
        table, extras = waiting.popleft()
        question = table.question
        if question is None or table.is_forced or is_open(table):
            continue
        for index, option in enumerate(question.options):
            left = _after_using(table, option, extras)
            for floated in search(table.after(index), _every_answer) if left else ():
                assert left is not None
                waiting.append((floated, left))
                yield floated, left


def _after_using(table: Table, option: Option, extras: Extras) -> Extras | None:
    """None unless the option is such an ability, and `mana` allows its source."""
    source = table.state.objects[option.subject.id]
    floated = [*source.abilities.floated, *source.face.mana_elsewhere]
    if option.act != Act.MAKE_MANA or option.node not in floated:
        return None
    if extras.mana is None:
        return extras
    for place, name in enumerate(extras.mana):
        if table.is_named(source, name):
            return replace(extras, mana=extras.mana[:place] + extras.mana[place + 1 :])
    return None


def _every_answer(table: Table) -> Iterator[Table] | None:
    take_defaults(table)
    question = table.question
    if question is None or question.kind not in (Ask.SPEND, Ask.MANA_TYPE):
        return None
    return (table.after(index) for index in range(len(question.options)))
