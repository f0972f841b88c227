"""Before each check of state-based actions: day and night, protectors, and who sees face down.

Only in a match with `Uses.FACES`.
"""

from __future__ import annotations

from mtg_env.engine.layers.daytime import follow_daytime
from mtg_env.engine.questions import Question, pick
from mtg_env.language.nodes.faces import MayBeLookedAt
from mtg_env.language.terms import Status, Type
from mtg_env.state.battles import defending_seat
from mtg_env.state.decisions import FINISHED, Ask, Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects
from mtg_env.state.ranges import within_range
from mtg_env.state.state import State


def due_for_faces(state: State) -> Procedure | None:
    """None if nothing is."""
    if follow_daytime(state):
        return FINISHED
    for card in state.exile if len(state.in_force.rules) > 0 else ():
        if card.status & Status.FACE_DOWN:
            _show_to_those_who_may_look(state, card)
    for each in state.battlefield:
        if each.status & Status.FACE_DOWN and len(state.in_force.rules) > 0:
            _show_to_those_who_may_look(state, each)
        for part in state.by_ids(each.merged):
            if part.status & Status.FACE_DOWN:  # 708.5
                state.show(part, 1 << each.controller)
        if each.types & Type.BATTLE and _needs_a_protector(state, each):
            return _choose_protector(state, each)
    return None


def _show_to_those_who_may_look(state: State, permanent: GameObject) -> None:
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, MayBeLookedAt) and affects(state, effect, permanent):
                state.show(permanent, 1 << state.objects[effect.by].controller)


def _opponents(state: State, battle: GameObject) -> list[GameObject]:
    left = [player for player in state.players if not state.is_out(player.seat)]
    rivals = [each.avatar for each in left if state.are_opponents(each.seat, battle.controller)]
    return within_range(state, battle.controller, rivals)


def _needs_a_protector(state: State, battle: GameObject) -> bool:
    """704.5w-x"""
    seat = defending_seat(state, battle)
    if state.is_out(seat):
        for each in state.battlefield:
            if each.status & Status.ATTACKING and each.combat_target == battle.id:
                return False
    elif state.are_opponents(seat, battle.controller):
        return False
    return len(_opponents(state, battle)) > 0


def _choose_protector(state: State, battle: GameObject) -> Procedure:
    question = Question(battle.controller, Ask.OPPONENT, battle)
    picked = yield from pick(state, question, _opponents(state, battle), 1, 1)
    battle.choices = battle.choices.copy()
    battle.choices.player = picked[0].id
