"""A permanent that goes as a card comes."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import movable, permanents
from mtg_env.engine.zones import moves
from mtg_env.engine.zones.entering import card_arrival, commit, prepare
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.trading import Trade
from mtg_env.state.decisions import Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def trade(state: State, effect: Trade, by: GameObject) -> Procedure:
    """What leaves can change how the other enters (614.12), and neither triggers on the other."""
    for leaving in permanents(state, effect.permanent, by)[:1]:
        cards = movable(state, effect.card, by)
        arrivals = [card_arrival(state, card, leaving.controller) for card in cards]
        yield from prepare(state, arrivals)
        moves.sacrifice(state, [leaving] if state.is_permanent(leaving) else [])
        commit(state, arrivals)


HANDLERS: Final[dict[type[Effect], Handler]] = {Trade: trade}
