"""What it is worth to trade a permanent for a card."""

from __future__ import annotations

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES
from mtg_agents.heuristic.worth import worth
from mtg_env.language.nodes.trading import Trade


def _trade(reading: Reading, effect: Trade) -> int:
    coming = sum([int(reading.side(each) * worth(each)) for each in reading.named(effect.card)])
    going = [int(reading.side(each) * worth(each)) for each in reading.named(effect.permanent)]
    return coming - sum(going)


EFFECT_VALUES[Trade] = _trade
