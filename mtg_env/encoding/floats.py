"""An observation as one vector of floats from -1 to 1, without ids, for stock policies.

A dense network cannot follow a reference or tell rows apart by their contents. So objects are
added up by zone and side, and each option is given the features of the object that it points at.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from mtg_env.encoding.layout import ACTIONS, COLUMNS, KINDS, PLAYER_ROWS
from mtg_env.language.terms import Keyword, Status, Step, Type, Zone, names_of
from mtg_env.state.decisions import Act

__all__ = ["NAMES", "to_floats"]

Floats = NDArray[np.float32]


class _Features:
    """Reads columns of one array. Each feature is a number over its scale, or a test of bits."""

    def __init__(
        self, array: str, scales: Mapping[str, int], bits: Mapping[str, tuple[str, int]]
    ) -> None:
        self.names = (*scales, *bits)
        columns = [*scales, *(column for column, _ in bits.values())]
        self._columns = np.array([COLUMNS[array].index(column) for column in columns])
        self._masks = np.array([-1] * len(scales) + [mask for _, mask in bits.values()], np.int16)
        self._scales = np.array([*scales.values()] + [1] * len(bits), np.float32)

    def __call__(self, rows: NDArray[Any]) -> Floats:
        values: Floats = (rows.take(self._columns, -1) & self._masks) / self._scales
        return values.clip(-1, 1, out=values)


_GAME: Final = _Features(
    "game",
    {"turn": 40, "active": 1, "stack": 5, "over": 1, "picks": 10, "low": 10, "high": 10}
    | {"options": ACTIONS, "page": 10},
    {},
)
_PLAYER: Final = _Features(
    "players",
    {"playing": 1, "ally": 1, "life": 40, "poison": 15, "hand": 10, "library": 100}
    | {"graveyard": 40, "energy": 20, "lands_played": 2, "mulligans": 7}
    | dict.fromkeys(("white", "blue", "black", "red", "green", "colorless"), 10)
    | {"commander_tax": 10}
    | {f"commander_damage_{row}": 21 for row in range(4)},
    {},
)
_OBJECT: Final = _Features(
    "objects",
    {"power": 10, "toughness": 10, "damage": 10, "mana_value": 10, "plus_one": 10, "loyalty": 10},
    {
        "objects": ("count", -1),
        "creature": ("types", Type.CREATURE),
        "land": ("types", Type.LAND),
        "artifact": ("types", Type.ARTIFACT),
        "enchantment": ("types", Type.ENCHANTMENT),
        "planeswalker": ("types", Type.PLANESWALKER),
        "instant": ("types", Type.INSTANT),
        "sorcery": ("types", Type.SORCERY),
        "on_battlefield": ("zone", Zone.BATTLEFIELD),
        "tapped": ("status", Status.TAPPED),
        "sick": ("status", Status.SICK),
        "attacking": ("status", Status.ATTACKING),
        "blocking": ("status", Status.BLOCKING),
        "blocked": ("status", Status.BLOCKED),
        "flying": ("keywords_low", Keyword.FLYING),
        "reach": ("keywords_low", Keyword.REACH),
        "strikes_first": ("keywords_low", Keyword.FIRST_STRIKE | Keyword.DOUBLE_STRIKE),
        "trample": ("keywords_low", Keyword.TRAMPLE),
        "deathtouch": ("keywords_low", Keyword.DEATHTOUCH),
        "lifelink": ("keywords_low", Keyword.LIFELINK),
    },
)
_TOTAL_SCALE: Final = 20
_NUMBER_SCALE: Final = 20
_ZONES: Final = {
    "battlefield": Zone.BATTLEFIELD,
    "hand": Zone.HAND,
    "stack": Zone.STACK,
    "graveyard": Zone.GRAVEYARD,
}
_SHOWN_OF_SUBJECT: Final = (
    *("power", "toughness", "damage", "mana_value", "creature", "land", "artifact"),
    *("planeswalker", "on_battlefield", "tapped", "attacking", "flying"),
)
_SUBJECT: Final = ("player", "opposing", *_SHOWN_OF_SUBJECT)
_ACTS: Final = {
    "stop": (Act.PASS, Act.DONE, Act.NO),
    "yes": (Act.YES,),
    "play": (Act.PLAY,),
    "cast": (Act.CAST,),
    "activate": (Act.ACTIVATE, Act.MAKE_MANA, Act.TURN_UP, Act.SPECIAL),
    "pick": (Act.PICK,),
    "value": (Act.NUMBER, Act.RANGE, Act.MODE, Act.MANA, Act.ZONES, Act.WORD),
    "page": (Act.PAGE,),
}
_OPTION: Final = (*_ACTS, "number", *_SUBJECT)
_ASKS: Final = 64  # that are told apart: any later kind is the last
_STEPS: Final = tuple(name.replace(" ", "_") for name in names_of(Step).values())

NAMES: Final = (
    *(f"game.{name}" for name in _GAME.names),
    *(f"step.{name}" for name in _STEPS),
    *(f"ask.{kind}" for kind in range(_ASKS)),
    *(f"{role}.{name}" for role in ("source", "about") for name in _SUBJECT),
    *(f"players.{row}.{name}" for row in range(PLAYER_ROWS) for name in _PLAYER.names),
    *(
        f"{side}.{zone}.{name}"
        for side in ("own", "opposing")
        for zone in _ZONES
        for name in _OBJECT.names
    ),
    *(f"options.{row}.{name}" for row in range(ACTIONS) for name in _OPTION),
)
"""What each float stands for."""

_PLAYERS, _TOTALS, _OPTIONS = (
    next(place for place, name in enumerate(NAMES) if name.startswith(prefix))
    for prefix in ("players.", "own.", "options.")
)
SECTIONS: Final = {
    "game": slice(0, _PLAYERS),
    "players": slice(_PLAYERS, _TOTALS),
    "objects": slice(_TOTALS, _OPTIONS),
    "options": slice(_OPTIONS, len(NAMES)),
}

_IN_GAME: Final = {name: place for place, name in enumerate(COLUMNS["game"])}
_IN_OBJECTS: Final = {name: place for place, name in enumerate(COLUMNS["objects"])}
_IN_OPTIONS: Final = {name: place for place, name in enumerate(COLUMNS["options"])}
_ALLY: Final = COLUMNS["players"].index("ally")
_SUBJECT_COLUMNS: Final = np.array([_OBJECT.names.index(name) for name in _SHOWN_OF_SUBJECT])
_ZONE_MASKS: Final = np.array([*_ZONES.values()], np.int16)[:, None]
_ACT_ROWS: Final = np.array(
    [[act in group for group in _ACTS.values()] for act in range(KINDS)], np.float32
)


def to_floats(observation: Mapping[str, NDArray[Any]]) -> Floats:
    """The float view of an observation, or of a batch of them with any leading axes."""
    leading = observation["game"].shape[:-1]
    game, players, objects, options = (
        observation[name].reshape(-1, *observation[name].shape[len(leading) :])
        for name in ("game", "players", "objects", "options")
    )
    count = len(game)
    objects = objects[:, : game[:, _IN_GAME["rows"]].max(initial=0)]
    games = np.arange(count)[:, None]
    features = _OBJECT(objects)
    rivals = players[..., _ALLY] == 0
    opposing = rivals[games, objects[..., _IN_OBJECTS["controller"]]]
    subjects = _subjects(features, opposing, rivals)
    parts = (
        _GAME(game),
        game[:, _IN_GAME["step"], None] == np.arange(len(_STEPS)),
        np.minimum(game[:, _IN_GAME["ask"], None], _ASKS - 1) == np.arange(_ASKS),
        subjects[games, game[:, [_IN_GAME["source"], _IN_GAME["about"]]]],
        _PLAYER(players),
        _totals(objects, features, opposing),
        _options(options[:, : game[:, _IN_GAME["options"]].max(initial=0)], subjects),
    )
    floats = np.zeros((count, len(NAMES)), np.float32)
    start = 0
    for part in parts:
        stop = start + part[:1].size
        floats[:, start:stop] = part.reshape(count, stop - start)
        start = stop
    return floats.reshape(*leading, len(NAMES))


def _subjects(features: Floats, opposing: NDArray[np.bool_], rivals: NDArray[np.bool_]) -> Floats:
    """Indexed by reference: nothing, then the objects, and from the end the players."""
    count, rows = opposing.shape
    subjects = np.zeros((count, 1 + rows + PLAYER_ROWS, len(_SUBJECT)), np.float32)
    subjects[:, 1 : rows + 1, 1] = opposing
    subjects[:, 1 : rows + 1, 2:] = features.take(_SUBJECT_COLUMNS, -1)
    subjects[:, rows + 1 :, 0] = 1
    subjects[:, rows + 1 :, 1] = rivals[:, ::-1]
    return subjects


def _totals(objects: NDArray[Any], features: Floats, opposing: NDArray[np.bool_]) -> Floats:
    in_zone = objects[:, None, :, _IN_OBJECTS["zone"]] == _ZONE_MASKS
    counts = in_zone * objects[:, None, :, _IN_OBJECTS["count"]].astype(np.float32)
    theirs = counts * opposing[:, None]
    # These sums are exact in float64, so they do not depend on the batch's shape.
    sides = np.concatenate([counts - theirs, theirs], 1, dtype=float)
    totals: Floats = (sides @ features / _TOTAL_SCALE).astype(np.float32)
    return totals.clip(-1, 1, out=totals)


def _options(options: NDArray[Any], subjects: Floats) -> Floats:
    acts = _ACT_ROWS.take(options[..., _IN_OPTIONS["act"]], 0)
    numbers = (options[..., _IN_OPTIONS["number"], None] / np.float32(_NUMBER_SCALE)).clip(-1, 1)
    pointed_at = subjects[np.arange(len(options))[:, None], options[..., _IN_OPTIONS["subject"]]]
    return np.concatenate([acts, numbers, pointed_at], -1)
