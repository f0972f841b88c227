"""Exiling a hand for a new one, where a mulligan could be taken (103.5b)."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.questions import Question, pick_cards
from mtg_env.engine.zones.moves import draw, move
from mtg_env.language.nodes.mulligans import GivesNewHand, NewHand
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.evaluators import TESTS
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.state import State

_NEW_HAND: Final = NewHand()
_GIVES_ONE: Final = Filter(tests=(GivesNewHand(),))


def take_new_hands(state: State, player: Player) -> Procedure:
    while len(player.hand) > 0:
        question = Question(player.seat, Ask.OPENING_HAND, NOTHING, _NEW_HAND)
        shown = yield from pick_cards(state, question, ids_of(player.hand), 0, 1, _GIVES_ONE)
        if len(shown) == 0:
            return
        hand = player.hand.copy()
        player.deck = _less(player.deck, hand)
        move(state, hand, Zone.EXILE)
        for _ in range(len(hand)):
            draw(state, player)


def _less(deck: list[GameObject], exiled: list[GameObject]) -> list[GameObject]:
    """What a later mulligan starts from."""
    left = deck.copy()
    for card in exiled:
        faces = [each.card for each in left]
        left.pop(faces.index(card.card) if card.card in faces else 0)  # blank, in a stored guess
    return left


def _gives_one(state: State, test: GivesNewHand, subject: GameObject, by: GameObject) -> bool:
    return _NEW_HAND in subject.card.card.abilities


TESTS[GivesNewHand] = _gives_one
