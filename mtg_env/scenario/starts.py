"""Scenarios as the starts of games: finding them by name or path, and setting them up."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Final, SupportsIndex, TypeAlias

from mtg_env.build import warn_if_interpreted
from mtg_env.card_files import CardPool, CardsSpec, card_pool
from mtg_env.cards import fold
from mtg_env.deadline import THIS_TURN
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import InputError, nearest, unknown
from mtg_env.game import Game, game_on
from mtg_env.matches import checked_seed, is_manual, turn_limit
from mtg_env.resources import scenarios_folder
from mtg_env.scenario.reading import values
from mtg_env.scenario.reading.board import Layout, read_layout
from mtg_env.scenario.reading.files import find_files, read_file
from mtg_env.scenario.reading.loading import DIFFICULTIES, checked_keys, difficulty_of, name_of
from mtg_env.state.match import Match

_OneSpec: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
ScenarioSpec: TypeAlias = _OneSpec | Sequence[_OneSpec]
"""A bundled puzzle or group, a path, `PATH::NAME`, a scenario's map, or a list of these."""

_IN_FILE: Final = "::"


@dataclass(frozen=True)
class Start:
    """A scenario whose board has been checked. Its script is not read."""

    name: str
    group: str  # the name of its file, without the suffix
    difficulty: str | None  # None unless it is a puzzle
    layout: Layout
    written: Mapping[str, Any]

    def match(
        self, mana: object = "auto", max_turns: object = None, stop_always: bool = False
    ) -> Match:
        """`max_turns` counts from the board's own turn."""
        layout = self.layout
        if self.difficulty is None:
            turns = layout.turns_before + turn_limit(max_turns, layout.format, len(layout.seats))
        elif max_turns is not None:
            raise InputError(f"puzzle {self.name!r} lasts one turn, so it takes no max_turns")
        elif layout.turns_before == 0:
            raise InputError(f"puzzle {self.name!r} must start in a turn, not at the opening")
        else:
            turns = THIS_TURN
        return layout.match(is_manual(mana), stop_always, turns)


def game_from(
    scenario: ScenarioSpec,
    seed: SupportsIndex | None = 0,
    *,
    mana: str = "auto",
    max_turns: SupportsIndex | None = None,
    stop_always: bool = False,
    cards: CardsSpec | None = None,
) -> Game:
    """A game at the board of one scenario. Its script is not read.

    Like any game it runs on to the first decision with two options, unless `stop_always` makes
    it ask at every priority. In a puzzle, seat 0 loses unless it wins before the turn ends.
    """
    match = only_start(scenario, cards).match(mana, max_turns, stop_always)
    warn_if_interpreted()
    return game_on(Timeline(match, checked_seed(seed), -1))


def only_start(scenario: ScenarioSpec, cards: CardsSpec | None = None) -> Start:
    first, *others = find_starts(scenario, cards)
    if others:
        raise InputError(
            f"{scenario!s:.200} stands for {len(others) + 1} scenarios; name one, such as "
            f"{first.name!r}, and for one in a file write PATH{_IN_FILE}NAME"
        )
    return first


def find_starts(scenario: ScenarioSpec, cards: CardsSpec | None = None) -> list[Start]:
    """At least one, in the order given."""
    specs = scenario if isinstance(scenario, list | tuple) else [scenario]
    if not specs:
        raise InputError("the list of scenarios is empty")
    pool = card_pool(cards)
    return [start for spec in specs for start in _find(spec, pool)]


def _find(spec: object, pool: CardPool) -> Sequence[Start]:
    if isinstance(spec, Mapping):
        return [_read(dict(spec), "", pool)]
    if isinstance(spec, os.PathLike):
        return _under(Path(spec), None, pool)
    if not isinstance(spec, str) or not spec.strip():
        raise values.wrong("a scenario", "a puzzle's name, a path or a map", spec)
    if os.path.exists(spec):
        return _under(Path(spec), None, pool)
    path, marked, name = spec.partition(_IN_FILE)
    if marked or re.search(r"[/\\]|\.ya?ml$", spec):
        return _under(Path(path), name if marked else None, pool)
    return _bundled_by(spec)


def _bundled_by(name: str) -> list[Start]:
    puzzles, wanted = _bundled(), _folded(name)
    found = [
        each
        for each in puzzles
        if wanted in ("all", _folded(each.name), _folded(each.group), each.difficulty)
    ]
    if found:
        return found
    groups = ["all", *DIFFICULTIES, *sorted({each.group for each in puzzles})]
    known = [*groups, *(each.name for each in puzzles)]
    if nearest(name, known):
        raise unknown("puzzle", name, known)
    raise InputError(
        f"{name!r:.80} is not a file, a puzzle that `mtg-env puzzles --list` names, "
        f"or one of {', '.join(groups)}"
    )


@cache
def _bundled() -> tuple[Start, ...]:
    return tuple(_under(scenarios_folder() / "puzzles", None, CardPool()))


def _under(path: Path, name: str | None, pool: CardPool) -> list[Start]:
    """Only the scenarios that are wanted need be sound."""
    entries = [(file, *entry) for file in find_files([path]) for entry in read_file(file)]
    if name is not None:
        names = [name_of(written) for _, _, written in entries]
        entries = [each for each in entries if _folded(name_of(each[2])) == _folded(name)]
        if not entries:
            raise InputError(f"{path}: {unknown('scenario', name, names)}")
    found = []
    for file, line, written in entries:
        with values.within(f"{file}:{line}"):
            found.append(_read(written, file.stem, pool))
    return found


def _read(written: object, group: str, pool: CardPool) -> Start:
    written = checked_keys(written)
    difficulty = difficulty_of(written)
    return Start(name_of(written), group, difficulty, read_layout(written, pool), written)


def _folded(name: str) -> str:
    """Its letters and digits, so that `first-blood` finds "First blood"."""
    return re.sub(r"[\W_]+", "", fold(name))
