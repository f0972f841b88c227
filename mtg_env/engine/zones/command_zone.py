"""Designations and dungeons. Each is an object in the command zone, with its level as counters.

Clones share those objects, so one that gains a level is replaced.
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.events.triggers import ability_object, emit
from mtg_env.engine.layers.conferring import add_to_command_zone
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question
from mtg_env.language.nodes.abilities import Room
from mtg_env.language.terms import LEVEL, Event, Type, Uses, Zone
from mtg_env.state.decisions import Act, Ask, Option, Procedure
from mtg_env.state.faces import Face
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, without
from mtg_env.state.players import Player
from mtg_env.state.state import CEASED, State
from mtg_env.state.traits import designation_of


def give_designation(state: State, player: Player, face: Face) -> None:
    level: i64 = 1
    if (
        len(state.exiled_until_leaves) > 0
        and designation_of(state, player.seat, face.name) is NOTHING
    ):
        for id, _ in state.exiled_until_leaves:
            waiting = state.objects[id]
            is_for_this = waiting.zone == Zone.NOWHERE and waiting.choices.chosen == face.name
            if is_for_this and state.are_opponents(player.seat, waiting.controller):
                state.successors[id] = CEASED
    if face.types & Type.LEGENDARY:
        for other in state.players:
            _remove(state, designation_of(state, other.seat, face.name))
    else:
        had = designation_of(state, player.seat, face.name)
        level += had.count(LEVEL)
        _remove(state, had)
    made = add_to_command_zone(
        state, player.seat, face, 0 if face.types & Type.LEGENDARY else level
    )
    state.record(Happened.DESIGNATED, player.seat, face, level)
    refresh(state)
    emit(state, Event.IS_DESIGNATED, player.avatar, made, level, face.name)


def dungeon_of(state: State, seat: i64) -> GameObject:
    for each in state.off_battlefield_sources:
        if each.types & Type.DUNGEON and each.owner == seat:
            return each
    return NOTHING


def venture(state: State, player: Player, first: Face) -> Procedure:
    """701.49. A dungeon is left as its last room is entered, which no card can tell from 309.6."""
    dungeon = dungeon_of(state, player.seat)
    face = first if dungeon is NOTHING else dungeon.face
    rooms = [ability for ability in face.card.abilities if isinstance(ability, Room)]
    place: i64 = 0
    if dungeon is not NOTHING:
        exits = rooms[dungeon.count(LEVEL) - 1].exits
        options = [Option(Act.MODE, NOTHING, rooms[each], each + 1) for each in exits]
        yield Question(player.seat, Ask.ROOM, dungeon).offer(options)
        place = state.answer.number - 1
        _remove(state, dungeon)
    dungeon = add_to_command_zone(state, player.seat, face, place + 1)
    state.record(Happened.VENTURED, player.seat, face, place + 1)
    state.triggered.append(ability_object(state, dungeon, rooms[place].ability))
    if len(rooms[place].exits) == 0:
        if state.match.uses & Uses.DUNGEONS:
            player.dungeons_completed += 1
        _remove(state, dungeon)


def _remove(state: State, subject: GameObject) -> None:
    if subject is not NOTHING:
        state.successors[subject.id] = CEASED
        sources = list(state.off_battlefield_sources)
        state.off_battlefield_sources = tuple(without(sources, subject))
        state.stale = True
