"""Prepares positions, and reads observations by the names of their columns."""

from types import SimpleNamespace

import numpy as np

from mtg_env import cards
from mtg_env.encoding.layout import COLUMNS
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.node_ids import card_id
from mtg_env.language.terms import Step, Zone
from mtg_env.state.match import Board, Match, Placed

NAMES = {card_id(cards.find(name)): name for name in cards.names()}


def put(card, owner=0, zone=Zone.BATTLEFIELD, *, controller=None, **state):
    """`card` is a built-in card's name, or a card."""
    card = cards.find(card) if isinstance(card, str) else card
    return Placed(card, zone, owner, owner if controller is None else controller, **state)


def position(
    *placed,
    lives=(20, 20),
    counters=((), ()),
    active=0,
    step=Step.MAIN1,
    manual=False,
    stop_always=True,
):
    """Each library ends in three Wastes."""
    libraries = [put("Wastes", seat, Zone.LIBRARY) for seat in (0, 1) for _ in range(3)]
    board = Board((*placed, *libraries), lives, counters, active, step)
    match = Match(((), ()), manual, stop_always=stop_always, board=board)
    return game_on(Timeline(match, 0, -1))


def answer(game, *texts):
    """Takes, at each decision in turn, the first option that contains the next text."""
    for text in texts:
        options = [str(option) for option in game.decision.options]
        fitting = [index for index, option in enumerate(options) if text in option]
        assert fitting, f"{game.decision}: no {text!r} in {options}"
        game.step(fitting[0])


def _record(array, row):
    """With whole ids and masks, and the codes of its subtypes and kinds of counter."""
    values = {name: int(value) for name, value in zip(COLUMNS[array], row, strict=True) if name}
    for whole in ("card", "node", "keywords"):
        if f"{whole}_high" in values:
            values[whole] = values[f"{whole}_high"] << 15 | values[f"{whole}_low"]
    for name, value in list(values.items()):
        mask, _, first = name.rpartition("_")
        if first in ("15", "30", "45"):
            values[mask] |= value << int(first)
    if array == "objects":
        values["subtypes"] = {values[f"subtype_{place}"] for place in range(4)} - {0}
    if array in ("objects", "players"):
        kinds = [(values[f"counter_kind_{n}"], values[f"counter_count_{n}"]) for n in range(2)]
        values["kinds"] = {kind: count for kind, count in kinds if kind}
    return SimpleNamespace(**values, name=NAMES.get(values.get("card")))


class Seen:
    """An observation as records, without the rows that are not in use."""

    def __init__(self, observation):
        self.game = _record("game", observation["game"])
        self.players, self.objects, self.options, self.events, self.library, self.decks = (
            [_record(array, row) for row in observation[array] if row.any()]
            for array in ("players", "objects", "options", "events", "library", "decks")
        )

    def at(self, reference):
        assert reference != 0
        return self.objects[reference - 1] if reference > 0 else self.players[-1 - reference]

    def named(self, name, zone=Zone.BATTLEFIELD):
        return [row for row in self.objects if row.name == name and row.zone == zone]

    def one(self, name, zone=Zone.BATTLEFIELD):
        [row] = self.named(name, zone)
        return row

    def count(self, name, zone=Zone.BATTLEFIELD):
        return sum(row.count for row in self.named(name, zone))

    def offered(self):
        """Each option as its act and the name of the card that it points at."""
        return [(row.act, row.subject and self.at(row.subject).name) for row in self.options]


def random_actions(masks, random):
    """A legal action for a mask or for each of many, and 0 where there is none."""
    return (random.random(masks.shape[:-1]) * masks.sum(-1)).astype(np.int64)
