"""Trained policies depend on all of this. To change any of it is to make a new version."""

import math
import re
from pathlib import Path

import numpy as np

from mtg_env import Game
from mtg_env.encoding import floats, layout
from mtg_env.encoding.word_codes import word_code
from mtg_env.language.nodes.base import stable_hash
from mtg_env.language.terms import (
    Color,
    Format,
    Keyword,
    Restriction,
    Status,
    Step,
    Type,
    Zone,
    names_of,
)
from mtg_env.state.decisions import Act, Ask
from mtg_env.state.history import Happened

PINNED = Path(__file__).with_name(f"layout-v{layout.VERSION}.txt")
TERMS = (Ask, Act, Happened, Step, Zone, Type, Color, Keyword, Status, layout.Shown, Restriction)


def described():
    lines = [f"actions {layout.ACTIONS} {layout.PAGE_SIZE}"]
    for array, columns in layout.COLUMNS.items():
        lines.append(f"{array} {layout.SHAPES[array]}")
        lines += [f"{array}[{place}] {name}" for place, name in enumerate(columns) if name]
    for format, name in names_of(Format).items():
        lines.append(f"rows in {name} {[shape[0] for shape in layout.shapes(format).values()]}")
    for terms in TERMS:
        lines += [f"{terms.__name__} {value} {name}" for value, name in names_of(terms).items()]
    return lines


def test_nothing_in_the_pinned_layout_has_moved():
    """A spare column or a free number may be given a meaning, which is then pinned too."""
    assert described() == PINNED.read_text().splitlines()


def test_word_codes_have_not_moved():
    words = ("red", "instant", "Goblin", "Island", "charge")
    assert [word_code(word) for word in words] == [8, 37, 18039, 13224, 29002]


def test_the_float_view_has_not_moved():
    assert (len(floats.NAMES), stable_hash(" ".join(floats.NAMES))) == (1920, 17677079999132311)


def test_an_observation_of_a_duel_takes_at_most_fourteen_kilobytes():
    observation = Game(["red-green-energy", "zombie-amplify"], seed=0).observe(0)
    assert {name: array.shape for name, array in observation.items()} == layout.SHAPES
    assert {array.dtype for array in observation.values()} == {np.dtype(np.int16)}
    assert sum(2 * math.prod(shape) for shape in layout.SHAPES.values()) <= 14 * 1024
    assert floats.to_floats(observation).nbytes <= 8192


def test_the_manual_explains_every_column():
    manual = (Path(__file__).parents[2] / "docs/environments.md").read_text()
    for array, columns in layout.COLUMNS.items():
        section = re.split(f"### .*`{array}`", manual)[1].split("\n#")[0]
        assert [name for name in columns if name and f"`{name}`" not in section] == []
