"""The order of the cards of a melded or merged permanent that has gone to a library (730.3a)."""

from __future__ import annotations

from mtg_env.engine.questions import Question, order_cards
from mtg_env.engine.zones.moves import lose_track
from mtg_env.language.nodes.effects import Move
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.merged import cards_it_became
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.state import State


def order_parts(state: State, permanent: GameObject, effect: Move, by: GameObject) -> Procedure:
    """Its owner arranges them unseen, in the places where they lie."""
    cards = [card for card in cards_it_became(state, permanent) if card.zone == Zone.LIBRARY]
    if len(cards) < 2:
        return
    seat = permanent.owner
    if effect.random:
        state.random.shuffle(cards)
        ordered = ids_of(cards)
    else:
        question = Question(seat, Ask.ORDER_CARDS, by, effect)
        ordered = yield from order_cards(state, question, ids_of(cards))
    library = state.players[seat].library
    places = [place for place in range(len(library)) if library[place].id in ordered]
    for id in ordered:
        library[places.pop()] = state.objects[id]
    state.picks = tuple([pick for pick in state.picks if pick.picked not in ordered])
    lose_track(state, state.by_ids(ordered), 1 << seat)
