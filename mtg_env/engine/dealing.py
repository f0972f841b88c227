"""Deals again all that one player cannot know, for search under hidden information."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.flow import ask_again
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.random import Random
from mtg_env.state.state import State


def deal_again(state: State, seat: i64, seed: i64) -> None:
    """The cards are sorted before they are shuffled, so the deal tells nothing of the old one."""
    state.random = Random(seed, 1)
    for player in state.players:
        unknown = [card for card in player.hand + player.library if not state.knows(seat, card)]
        faces = sorted([card.card for card in unknown], key=_id_of)
        state.random.shuffle(faces)
        for place in range(len(unknown)):
            old = unknown[place]
            state.objects[old.id] = GameObject(old.id, faces[place], old.owner, old.zone)
        player.hand = [state.objects[card.id] for card in player.hand]
        player.library = [state.objects[card.id] for card in player.library]
    state.forget_options()
    ask_again(state)


def _id_of(face: Face) -> int:
    return face.id
