"""What one player can see of the hidden zones. Every view of a game is made from this."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64

from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Decision
from mtg_env.state.objects import GameObject, Player
from mtg_env.state.state import State


def own_decision(state: State, seat: i64) -> Decision | None:
    """Another player's question is never shown: that it was asked says what they hold."""
    decision = state.decision
    return decision if decision is not None and decision.player == seat else None


def known_in_hand(state: State, seat: i64, holder: Player) -> list[GameObject]:
    """Another player's are sorted, since their order says when each was drawn."""
    if holder.seat == seat:
        return holder.hand
    known = _known(state, seat, holder, Zone.HAND)
    return sorted(known, key=_card_and_audience(state)) if len(known) > 1 else known


def _card_and_audience(state: State) -> Callable[[GameObject], tuple[int, int]]:
    return lambda card: (card.card.id, state.known[card.id])


def known_in_library(state: State, seat: i64, owner: Player) -> list[tuple[int, GameObject]]:
    """Each known card with its depth, which is 1 for the top card."""
    known = _known(state, seat, owner, Zone.LIBRARY)
    found: list[tuple[int, GameObject]] = [(_depth(owner.library, card), card) for card in known]
    return sorted(found) if len(found) > 1 else found


def _known(state: State, seat: i64, owner: Player, zone: i64) -> list[GameObject]:
    found: list[GameObject] = []
    for id in owner.shown:
        if i64(state.known[id]) & (1 << seat) and state.successors[id] == 0:
            card = state.objects[id]
            if card.zone == zone:
                found.append(card)
    return found


def _depth(library: list[GameObject], card: GameObject) -> int:
    """Known cards are mostly near one end or the other."""
    size: i64 = len(library)
    place: i64 = 0
    while library[place] is not card:
        place += 1
        if library[size - place] is card:
            return place
    return size - place
