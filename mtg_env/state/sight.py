"""What one player can see of the hidden zones. Every view of a game is made from this."""

from __future__ import annotations

from mypy_extensions import i64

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
    known = [card for card in holder.hand if state.knows(seat, card)]
    return sorted(known, key=_card_id) if len(known) > 1 else known


def _card_id(card: GameObject) -> int:
    return card.card.id


def known_in_library(state: State, seat: i64, owner: Player) -> list[tuple[int, GameObject]]:
    """Each known card with its depth, which is 1 for the top card."""
    found: list[tuple[int, GameObject]] = []
    if owner.library_seen_by & (1 << seat):
        size: i64 = len(owner.library)
        for depth in range(1, size + 1):
            card = owner.library[size - depth]
            if state.knows(seat, card):
                found.append((depth, card))
    return found
