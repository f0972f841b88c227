"""Hides the order in which a spell or ability remembers cards of hands and libraries.

It looked at them as they lay, so that order would say from which places a player picked in secret.
"""

from __future__ import annotations

from mtg_env.language.terms import HIDDEN_ZONES
from mtg_env.state.objects import StackChoices
from mtg_env.state.state import State


def in_neutral_order(state: State, choices: StackChoices) -> StackChoices:
    """A copy, with the hidden cards of each pile in an order that tells nothing new."""
    twin = choices.copy()
    twin.them = tuple(_sorted(state, choices, list(choices.them)))
    piles = {
        number: _sorted(state, choices, [id for pile, id in choices.piles if pile == number])
        for number, _ in choices.piles
    }
    twin.piles = tuple([(pile, piles[pile].pop(0)) for pile, _ in choices.piles])
    return twin


def _sorted(state: State, choices: StackChoices, ids: list[int]) -> list[int]:
    hidden = [id for id in ids if state.objects[id].zone & HIDDEN_ZONES]
    ranks = sorted([(_rank(state, choices, id), id) for id in hidden])
    return [ranks.pop(0)[1] if id in hidden else id for id in ids]


def _rank(state: State, choices: StackChoices, id: int) -> list[int]:
    """By where it is now, or by what it became in a public zone, or else by its piles."""
    card, heir = state.objects[id], int(state.successors[id])
    if heir == 0:
        owner = state.players[card.owner]
        ids = [each.id for each in [*owner.hand, *owner.library[::-1], *owner.outside]]
        return [0, card.owner, ids.index(id) if id in ids else -1]
    if heir > 0 and not state.objects[heir].zone & HIDDEN_ZONES:
        return [1, heir]
    piles = sorted([pile for pile, each in choices.piles if each == id])
    known = int(state.known[heir]) if heir > 0 else 0
    return [2, card.owner, card.zone, known, int(id in choices.them), *piles]
