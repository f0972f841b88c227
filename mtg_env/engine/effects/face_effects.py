"""Instructions that manifest, transform and flip, and those for doors, levels, day and night."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.card_effects import looked_at
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import movable, permanents, remember
from mtg_env.engine.effects.turning_up import as_it_turns, finish_turning_up
from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers import doors, turning
from mtg_env.engine.layers.daytime import set_daytime
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question
from mtg_env.engine.zones.entering import card_arrival, commit, enter, prepare
from mtg_env.engine.zones.moves import knowing_all, lose_track, take_out
from mtg_env.language.layouts import DOORS
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    ChooseDoor,
    Flip,
    GainLevel,
    Harness,
    Manifest,
    Meld,
    SetDaytime,
    SetDoor,
    Solve,
    Transform,
    TurnFaceUp,
    TurnUpInExile,
)
from mtg_env.language.nodes.faces import SOLVES, becomes_level
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import HIDDEN_ZONES, Daytime, Event, Status, Zone
from mtg_env.state.decisions import Act, Ask, Option, Procedure
from mtg_env.state.faces import face_of
from mtg_env.state.history import Happened
from mtg_env.state.merged import is_melded, take_on_parts
from mtg_env.state.objects import GameObject, holds, ids_of
from mtg_env.state.state import EVERYONE, State

_THIS: Final = Reference(Role.THIS)
_LEVELS: Final[i64] = Status.LEVEL_2 | Status.LEVEL_3


def manifest(state: State, effect: Manifest, by: GameObject) -> Procedure:
    """Cards are held by id, since they may be dealt again while a question is open."""
    cards = [card for card in movable(state, effect.what, by) if card.zone != Zone.BATTLEFIELD]
    if effect.shuffled:
        state.random.shuffle(cards)
    ids = ids_of([card for card in cards if not card.status & Status.TOKEN])
    entered: list[GameObject] = []
    for id in ids:
        seat = state.objects[id].owner if effect.bare else by.controller
        arrival = card_arrival(state, state.objects[id], seat)
        permanent = arrival.permanent
        permanent.status = Status.FACE_DOWN
        if not effect.bare:
            permanent.status |= Status.MANIFESTED
        if effect.cloak:
            permanent.status |= Status.DISGUISED
        turning.put_on_face(state, permanent)
        arrivals = [arrival]
        yield from prepare(state, arrivals)
        card = arrival.origin = state.objects[id]
        permanent.card = permanent.face_up_values = card.card
        is_lost = effect.shuffled and len(ids) > 1 and not state.is_commander(card)
        state.show(permanent, (i64(0) if is_lost else _following(state, card, by)) | 1 << seat)
        commit(state, arrivals)
        if state.is_permanent(permanent):
            entered.append(permanent)
    remember(by, entered, len(entered))


def _following(state: State, card: GameObject, by: GameObject) -> i64:
    """The seats that can tell which card it is, as it goes face down. The rest lose track."""
    is_hidden = card.zone & HIDDEN_ZONES != 0 or card.status & Status.FACE_DOWN != 0
    if not is_hidden or state.is_commander(card):
        return EVERYONE
    among = state.players[card.owner].hand if card.zone == Zone.HAND else looked_at(state, by)
    if len(among) < 2 or not holds(among, card):
        return i64(state.known[card.id])
    seats = state.allies(card.owner) if card.zone == Zone.HAND else 1 << by.controller
    if all(each.card is card.card for each in among):
        seats |= knowing_all(state, among)
    lose_track(state, among, seats)
    return seats


def transform(state: State, effect: Transform, by: GameObject) -> Procedure:
    turned = turning.transformable(state, permanents(state, effect.what, by), by)
    turning.turn_all_over(state, turned)
    for permanent in turned:
        yield from as_it_turns(state, permanent, Event.TRANSFORMS)
    turning.announce_transforming(state, turned)


def turn_face_up(state: State, effect: TurnFaceUp, by: GameObject) -> Procedure:
    for permanent in permanents(state, effect.what, by):
        if turning.try_to_turn_up(state, permanent):
            yield from finish_turning_up(state, permanent, by.controller)


def turn_up_in_exile(state: State, effect: TurnUpInExile, by: GameObject) -> None:
    """Clones share cards in exile, so each is replaced."""
    for card in movable(state, effect.what, by):
        if card.zone == Zone.EXILE and card.status & Status.FACE_DOWN:
            state.show(card, EVERYONE)
            state.record(Happened.REVEALED, card.owner, card.card)
            twin = state.objects[card.id] = card.copy()
            twin.status &= ~(Status.FACE_DOWN | Status.FORETOLD)
            twin.face = twin.card
            twin.show_face()
    state.exile = tuple([state.objects[card.id] for card in state.exile])
    state.stale = True


def meld(state: State, effect: Meld, by: GameObject) -> Procedure:
    """701.42. A commander is the card that stands for both."""
    cards = [card for card in movable(state, effect.what, by) if card.zone == Zone.EXILE]
    remember(by, [], 0)
    if sorted([card.card.name for card in cards]) != sorted(effect.pair):
        return
    if state.is_commander(cards[1]):
        cards.reverse()
    arrival = card_arrival(state, cards[0], by.controller)
    permanent = arrival.permanent
    permanent.merged = ids_of(cards)
    permanent.face_up_values = face_of(effect.into)
    turning.put_on_face(state, permanent)
    yield from enter(state, [arrival])
    if state.is_permanent(permanent):
        take_out(state, cards[1], permanent)
        remember(by, [permanent], 1)


def flip(state: State, effect: Flip, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        permanent.status |= Status.FLIPPED
        if len(permanent.merged) > 0 and not is_melded(state, permanent):
            take_on_parts(state, permanent)
        turning.put_on_face(state, permanent)


def gain_level(state: State, effect: GainLevel, by: GameObject) -> None:
    status = _LEVELS if effect.level == 3 else i64(Status.LEVEL_2)
    for permanent in permanents(state, effect.what, by):
        if permanent.status & _LEVELS != status:
            permanent.status = permanent.status & ~_LEVELS | status
            _announce(state, permanent, becomes_level(effect.level))


def harness(state: State, effect: Harness, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        permanent.status |= Status.HARNESSED
    state.stale = True


def solve(state: State, effect: Solve, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        if not permanent.status & Status.SOLVED:
            permanent.status |= Status.SOLVED
            _announce(state, permanent, SOLVES)


def _announce(state: State, permanent: GameObject, what: str) -> None:
    state.stale = True
    refresh(state)
    emit(state, Event.ACTS, permanent, counter=what)


def set_door(state: State, effect: SetDoor, by: GameObject) -> None:
    for room in permanents(state, effect.what, by):
        doors.set_door(state, room, effect.door, effect.locked)


def choose_door(state: State, effect: ChooseDoor, by: GameObject) -> Procedure:
    options = [
        Option(Act.MODE, room, SetDoor(_THIS, door, room.status & door != 0), place + 1)
        for room in permanents(state, effect.among, by)
        for place, door in enumerate(DOORS)
        if doors.has_doors(room) and (effect.may_lock or room.status & door == 0)
    ]
    if len(options) > 0:
        yield Question(by.controller, Ask.ONE_OF, by, effect).offer(options)
        chosen = state.answer.node
        assert isinstance(chosen, SetDoor)
        doors.set_door(state, state.objects[state.answer.subject.id], chosen.door, chosen.locked)


def become_day_or_night(state: State, effect: SetDaytime, by: GameObject) -> None:
    set_daytime(state, i64(Daytime.NIGHT) if effect.night else i64(Daytime.DAY))


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Manifest: manifest,
    Transform: transform,
    TurnFaceUp: turn_face_up,
    TurnUpInExile: turn_up_in_exile,
    Meld: meld,
    Flip: flip,
    GainLevel: gain_level,
    Solve: solve,
    Harness: harness,
    SetDoor: set_door,
    ChooseDoor: choose_door,
    SetDaytime: become_day_or_night,
}
