"""Who defends a player, a planeswalker or a battle (508.5, 310.8)."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.terms import Type
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def defending_seat(state: State, defender: GameObject) -> i64:
    """A battle keeps its protector among its choices. Until it has one, this is its controller."""
    if defender.types & Type.BATTLE and defender.choices.player:
        return state.objects[defender.choices.player].owner
    return defender.controller
