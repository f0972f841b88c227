"""How much mana the heuristic agent counts on."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.worth import mana_of
from mtg_env.language.nodes.effects import AddMana
from mtg_env.language.nodes.queries import Fixed
from mtg_env.state.faces import Face
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import amount_of, can_tap
from mtg_env.state.state import State


def mana_available(state: State, player: Player) -> i64:
    mana: i64 = len(player.pool)
    for each in state.battlefield:
        if each.controller == player.seat and len(each.abilities.mana) > 0 and can_tap(each):
            mana += 1 if each.abilities.all_plain else mana_from(state, each)
    return mana


def mana_from(state: State, source: GameObject) -> i64:
    """The most that one of its abilities makes, less what that costs."""
    most: i64 = 0
    for ability in source.abilities.mana:
        amount = ability.amount
        made = (
            amount.value if isinstance(amount, Fixed) else amount_of(state, amount, source, NOTHING)
        )
        most = max(most, made + len(ability.also) - ability.cost.mana.value)
    return most + len(source.abilities.bonus)


def mana_in_colors(state: State, seat: i64, colors: i64) -> i64:
    """How many of a player's untapped sources make one of some colours."""
    count: i64 = 0
    for each in state.battlefield:
        if each.controller == seat and mana_of(each) & colors and can_tap(each):
            count += 1
    return count


def untapped_colors(state: State, seat: i64) -> i64:
    colors: i64 = 0
    for each in state.battlefield:
        if each.controller == seat and can_tap(each):
            colors |= mana_of(each)
    return colors


def ritual_mana(face: Face) -> i64:
    """What a spell makes, if all that it does is to add mana that pays for anything."""
    script = face.script
    if script is not None:
        effect = script.modes[0].effect
        if isinstance(effect, AddMana) and effect.only is None:
            amount = effect.amount
            return amount.value if isinstance(amount, Fixed) else i64(0)
    return 0
