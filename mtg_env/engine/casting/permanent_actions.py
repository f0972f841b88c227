"""The special actions that a permanent's card allows, whatever abilities it has lost.

They are unlocking a door (709.5e), and turning up what was manifested or cloaked (701.40b).
"""

from __future__ import annotations

from mtg_env.engine.costs.costs import can_afford, can_pay, total_cost
from mtg_env.engine.costs.paying import pay
from mtg_env.engine.costs.spending import reveal_mana_in_hand
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.triggers import ability_object
from mtg_env.language.nodes.abilities import Morph, SpecialAction
from mtg_env.language.terms import Special
from mtg_env.state.decisions import Act, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject
from mtg_env.state.permanent_actions import actions_of
from mtg_env.state.players import Player
from mtg_env.state.queries import has_rule
from mtg_env.state.state import State


def permanent_actions(state: State, player: Player, sorcery_speed: bool) -> list[Option]:
    options: list[Option] = []
    for permanent in state.battlefield:
        if permanent.controller != player.seat:
            continue
        for action in actions_of(permanent):
            if isinstance(action, Morph):
                is_allowed = not has_rule(state, Special.CANT_BE_TURNED_UP, permanent)
                if is_allowed and can_afford(state, player, action.cost, permanent):
                    options.append(Option(Act.TURN_UP, permanent, action))
            elif sorcery_speed and can_afford(state, player, action.cost, permanent):
                options.append(Option(Act.SPECIAL, permanent, action))
    return options


def unlock(state: State, player: Player, room: GameObject, action: SpecialAction) -> Procedure:
    by = ability_object(state, room, action)
    payment = reveal_mana_in_hand(state, total_cost(state, player, action.cost, room), can_pay)
    state.record(Happened.SPECIAL, player.seat, by.face)
    yield from pay(state, payment, by)
    yield from perform(state, action.effect, by)
