"""The network, written once for NumPy and PyTorch.

Each object is encoded from its row and its card's features. Their sums by zone and side, with the
game's numbers, make one vector for the position, which gives its value. Each option is scored from
that vector, its own numbers, its ability's features and the object that it points at.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Final, NamedTuple

import numpy as np

from mtg_agents.ppo.cards import Cards, cards_for
from mtg_agents.ppo.inputs import GROUPS, KINDS, Inputs, inputs_for
from mtg_agents.ppo.packed import Array, pack, sums
from mtg_env.encoding.layout import ACTIONS, SHAPES
from mtg_env.encoding.packed import Packed

Weights = Mapping[str, Any]

MASKED: Final = -1e9  # the score of an action that is not legal
# Their rows start at 0, so that a feature or a kind that training never met has no effect.
TABLES: Final = ("card", "ask", "moment", "act")
_FIRST_SCALES: Final = {"gate": 0.3, "value": 0.1, "score": 0.1}


class Backend(NamedTuple):
    """What the two libraries spell differently. Indexes are NumPy's for both."""

    floats: Callable[[Array], Any]
    take: Callable[[Any, Array], Any]
    sums: Callable[[Array, Any, int], Any]
    join: Callable[[Sequence[Any]], Any]
    affine: Callable[[Any, Any, Any], Any]  # a bias, plus rows times a matrix
    relu: Callable[[Any], Any]
    full: Callable[[tuple[int, int], float], Any]


NUMPY: Final = Backend(
    floats=lambda array: array,
    take=lambda rows, indexes: rows.take(indexes, 0),
    sums=sums,
    join=lambda parts: np.concatenate(parts, 1),
    affine=lambda bias, rows, matrix: rows @ matrix + bias,
    relu=lambda rows: np.maximum(rows, 0),
    full=lambda shape, value: np.full(shape, value, np.float32),
)


class Reading(NamedTuple):
    """What the network makes of some observations, short of scoring their options."""

    options: Any  # a row for each legal action
    values: Any  # for each observation, the viewer's expected reward
    places: tuple[Array, Array]  # of each option: its observation, and its action

    def scores(self, head: Any, on: Backend) -> Any:
        """For each observation, what a column of weights makes of each action."""
        spread = on.full((len(self.values), ACTIONS), MASKED)
        spread[self.places] = (self.options @ head)[:, 0]
        return spread


def run(weights: Weights, packed: Packed, cards: Cards, on: Backend = NUMPY) -> tuple[Any, Any]:
    """For each observation, a score for each action, and the viewer's expected reward."""
    reading = read(weights, packed, cards, on)
    return reading.scores(weights["score"], on), reading.values


def read(weights: Weights, packed: Packed, cards: Cards, on: Backend) -> Reading:
    given = inputs_for(packed, cards, len(weights["card"]))
    count = len(given.games)

    def layer(name: str, *parts: Any) -> Any:
        rows = parts[0] if len(parts) == 1 else on.join(parts)
        return on.affine(weights[f"{name}.bias"], rows, weights[name])

    card = on.floats(given.cards) @ on.take(weights["card"], given.card_columns)
    row = on.relu(layer("row", on.floats(given.rows)) + on.take(card, given.row_card))
    zones = on.sums(given.row_group, row * on.floats(given.row_weight), count * GROUPS)
    asking = on.take(row, given.source_row), on.take(row, given.about_row)
    numbers = on.floats(given.games), on.take(card, given.game_card)
    game = layer("game", zones.reshape(count, -1), *asking, *numbers)
    game = game + on.take(weights["ask"], given.ask) + on.take(weights["moment"], given.moment)
    game = on.relu(game)
    game = game + on.relu(layer("deeper", game))
    values = layer("value", on.relu(layer("critic", game)))[:, 0]

    subject = on.take(row, given.option_row), on.take(card, given.option_card)
    option = layer("option", *subject, on.floats(given.options))
    option = option + on.take(weights["act"], given.act)
    option = option * on.take(1 + layer("gate", game), given.option_game)
    option = on.relu(option + on.take(layer("context", game), given.option_game))
    places = given.option_game, given.option_place
    return Reading(on.relu(layer("actor", option)), values, places)


def choose(scores: Array, temperature: float, random: np.random.Generator) -> Array:
    """For each row, an index drawn from the softmax of its scores over the temperature."""
    legal = scores > MASKED
    noisy = scores.astype(float)
    noisy[legal] += temperature * random.gumbel(size=np.count_nonzero(legal))
    chosen: Array = noisy.argmax(1)
    return chosen


def shapes(width: int, card_width: int) -> dict[str, tuple[int, ...]]:
    """Of every weight, where `width` numbers stand for an object."""
    blank, wide, medium = _blank_inputs(), 2 * width, width * 3 // 2
    layers = {
        "row": (blank.rows.shape[1], width),
        "game": ((GROUPS + 3) * width + blank.games.shape[1], wide),
        "deeper": (wide, wide),
        "critic": (wide, width),
        "value": (width, 1),
        "option": (2 * width + blank.options.shape[1], medium),
        "gate": (wide, medium),
        "context": (wide, medium),
        "actor": (medium, width),
    }
    tables = ((card_width, width), (KINDS, wide), (KINDS, wide), (KINDS, medium))
    biases = {f"{name}.bias": shape[1:] for name, shape in layers.items()}
    return {**layers, **biases, "score": (width, 1), **dict(zip(TABLES, tables, strict=True))}


def new_weights(width: int, card_width: int, random: np.random.Generator) -> dict[str, Array]:
    weights = {}
    for name, shape in shapes(width, card_width).items():
        scale = 0 if name in TABLES or len(shape) == 1 else _FIRST_SCALES.get(name, 1)
        weights[name] = (random.normal(size=shape) * scale / shape[0] ** 0.5).astype(np.float32)
    return weights


@cache
def _blank_inputs() -> Inputs:
    blank = {name: np.zeros((1, *shape), np.int16) for name, shape in SHAPES.items()}
    return inputs_for(pack(blank), cards_for(frozenset()), 0)
