"""Reads players' designations, their dungeons, and what they have drawn and cast."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.zones.command_zone import dungeon_of
from mtg_env.language.nodes.abilities import Room
from mtg_env.language.nodes.designations import CompletedDungeon, LevelOf
from mtg_env.language.nodes.turns import DRAWN, CastInEarlierTurn, DrawnThisTurn
from mtg_env.language.terms import LEVEL, Type
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS, SELECTORS
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import select
from mtg_env.state.state import State
from mtg_env.state.traits import designation_of


def _level_of(state: State, amount: LevelOf, by: GameObject) -> int:
    total: i64 = 0
    for avatar in select(state, amount.of, by):
        total += designation_of(state, avatar.owner, amount.name).count(LEVEL)
    return total


def _has_completed(state: State, condition: CompletedDungeon, by: GameObject) -> bool:
    """One is counted as its last room is entered, but is complete only after that (309.6).

    To venture again completes it at once (701.49c).
    """
    count = state.players[by.controller].dungeons_completed
    if count > 0 and dungeon_of(state, by.controller) is NOTHING:
        for waiting in state.stack + state.triggered:
            if waiting.controller == by.controller and _is_of_a_last_room(waiting):
                count -= 1
    return count > 0


def _is_of_a_last_room(ability: GameObject) -> bool:
    if ability.face.types & Type.DUNGEON:
        for room in ability.face.card.abilities:
            if isinstance(room, Room) and room.ability == ability.choices.ability:
                return len(room.exits) == 0
    return False


def _was_cast_earlier(state: State, condition: CastInEarlierTurn, by: GameObject) -> bool:
    return by.face.name in state.players[by.controller].names_cast


def _drawn(state: State, selector: DrawnThisTurn, by: GameObject) -> list[GameObject]:
    return [
        card for player in state.players for card in player.hand if (card.id, DRAWN) in state.used
    ]


CONDITIONS[CastInEarlierTurn] = _was_cast_earlier
SELECTORS[DrawnThisTurn] = _drawn
AMOUNTS[LevelOf] = _level_of
CONDITIONS[CompletedDungeon] = _has_completed
