"""The owner orders the cards that reach a graveyard together (404.3), where any card reads that."""

from __future__ import annotations

from mtg_env.engine.questions import Question, order_cards
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.queries import fits
from mtg_env.state.state import State


def order_graveyards(state: State) -> Procedure:
    batches, state.unordered = state.unordered, ()
    for batch in batches:
        for player in state.in_turn_order():
            graveyard = player.graveyard
            places = [
                place
                for place in range(len(graveyard))
                if graveyard[place].id in batch and _matters(state, graveyard[place])
            ]
            cards = [graveyard[place] for place in places]
            if any(card.face is not cards[0].face for card in cards):
                question = Question(player.seat, Ask.ORDER_GRAVEYARD, NOTHING)
                ordered = yield from order_cards(state, question, ids_of(cards))
                for id in ordered:
                    graveyard[places.pop()] = state.objects[id]


def _matters(state: State, card: GameObject) -> bool:
    return any(fits(state, wanted, card, card) for wanted in state.match.graveyard_orders)
