"""What cards that the heuristic agent has yet to see are worth, by their number."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.worth import CARD
from mtg_env.language.nodes.queries import (
    Among,
    ControlledBy,
    Filter,
    Reference,
    Role,
    Selector,
    Target,
    Targeted,
    TopCards,
)
from mtg_env.language.terms import Zone

_PICKED: Final = CARD + 10  # a card that was chosen from several
_THEM: Final = Reference(Role.THEM)


def note_unseen(reading: Reading, what: Selector) -> None:
    """After an instruction has made `THEM` the top of its library, or a hand that a spell shows."""
    if isinstance(what, TopCards):
        for owner in reading.named(what.of):
            count = reading.amount(what.count)
            if owner.owner == reading.seat and count + 2 < _library_size(reading):
                reading.unseen = count
                reading.unseen_side = 1
    elif isinstance(what, Filter) and what.zone == Zone.HAND and reading.by.face.script is not None:
        for test in what.tests:
            if isinstance(test, ControlledBy):
                for holder in reading.named(test.player):
                    reading.unseen = len(reading.state.players[holder.owner].hand)
                    reading.unseen_side = reading.side(holder)


def unseen_among(reading: Reading, what: Selector) -> i64:
    """How many of them a selector is expected to name. Half are taken to fit a description."""
    if reading.unseen == 0:
        return 0
    if isinstance(what, Among):
        return unseen_among(reading, what.of) // 2
    return reading.unseen if what == _THEM else i64(0)


def unseen_value(reading: Reading, what: Selector) -> i64:
    """To the agent's player, of their being in their owner's hand."""
    return reading.unseen_side * _PICKED * unseen_among(reading, what)


def milling_value(reading: Reading, top: TopCards) -> i64:
    """Where it has the choice, it mills itself only for the cards in hand that get cheaper."""
    total: i64 = 0
    for owner in reading.named(top.of):
        if owner.owner == reading.seat:
            count = reading.amount(top.count)
            reading.milled += count
            if isinstance(top.of, (Target, Targeted)):
                if is_short_of_cards(reading):
                    return -CARD
                for card in reading.state.players[reading.seat].hand:
                    total += 3 * count * len(card.face.discounts)
    return total


def is_short_of_cards(reading: Reading) -> bool:
    return _library_size(reading) - reading.milled < 10


def _library_size(reading: Reading) -> i64:
    return len(reading.state.players[reading.seat].library)
