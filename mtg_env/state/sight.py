"""What one player can see of the hidden zones. Every view of a game is made from this."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.terms import Status, Zone
from mtg_env.state.decisions import Decision
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State


def own_decision(state: State, seat: i64) -> Decision | None:
    """Another player's question is never shown: that it was asked says what they hold."""
    decision = state.decision
    return decision if decision is not None and decision.player == seat else None


def seen_face(state: State, seat: i64, subject: GameObject) -> Face:
    """What a face-down card is, if the player knows, and otherwise its face."""
    looks = subject.status & Status.FACE_DOWN != 0 and state.knows(seat, subject)
    return subject.face_up_values if looks else subject.face


def known_in_hand(state: State, seat: i64, holder: Player) -> list[GameObject]:
    """In another player's hand. They are sorted, since their order says when each was drawn."""
    known = _known(state, seat, holder, Zone.HAND)
    if len(known) < 2:
        return known
    keys = [(card.card.id, state.known[card.id], card.id) for card in known]
    return [state.objects[key[2]] for key in sorted(keys)]


def known_in_library(state: State, seat: i64, owner: Player) -> list[GameObject]:
    """From the top down."""
    known = _known(state, seat, owner, Zone.LIBRARY)
    for start in range(i64(1), len(known)):
        card = known[start]
        depth = depth_of(owner.library, card)
        place = start
        while place > 0 and depth_of(owner.library, known[place - 1]) > depth:
            known[place] = known[place - 1]
            place -= 1
        known[place] = card
    return known


def _known(state: State, seat: i64, owner: Player, zone: i64) -> list[GameObject]:
    found: list[GameObject] = []
    for id in owner.shown:
        if i64(state.known[id]) & (1 << seat) and state.successors[id] == 0:
            card = state.objects[id]
            if card.zone == zone:
                found.append(card)
    return found


def depth_of(library: list[GameObject], card: GameObject) -> i64:
    """1 for the top card. Known cards are mostly near one end or the other."""
    size: i64 = len(library)
    place: i64 = 0
    while library[place] is not card:
        place += 1
        if library[size - place] is card:
            return place
    return size - place


def known_outside(state: State, seat: i64, player: Player) -> list[GameObject]:
    """Of a player's cards outside the game, others know only a companion."""
    return [card for card in player.outside if player.seat == seat or state.knows(seat, card)]
