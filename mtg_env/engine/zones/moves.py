"""Moves objects to any zone but the battlefield, and keeps track of who knows which card."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i32, i64

from mtg_env.engine.events.actions import tap
from mtg_env.engine.events.announcements import announce_moves, announce_token_in_graveyard
from mtg_env.engine.events.replacement import Replacer, use_up
from mtg_env.engine.events.triggers import confirm, emit, emit_with_own, join_batch, notice
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.queries.measures import note_base_stats
from mtg_env.engine.zones.diverting import diverted_to, open_zones
from mtg_env.engine.zones.library_top import TOP_IS_SEEN, show_top_cards
from mtg_env.engine.zones.redirecting import notice_other_zones
from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.nodes.changes import Regenerate
from mtg_env.language.nodes.triggering import ZONE_NAMES
from mtg_env.language.terms import HIDDEN_ZONES, Event, Special, Status, Type, Uses, Zone
from mtg_env.state.faces import FACE_DOWN_CARD
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.players import Player
from mtg_env.state.queries import has_rule
from mtg_env.state.state import CEASED, EVERYONE, State
from mtg_env.state.traits import note_what_is_borne


def move(
    state: State, objects: list[GameObject], zone: i64, bottom: bool = False
) -> list[GameObject]:
    """Moves objects as one event. Returns the new objects, which leaves out tokens and abilities.

    In a library the objects lie in the order given, top first. `NOWHERE` is out of the game.
    """
    if state.match.uses & Uses.BASE_STATS:
        note_base_stats(state, objects)
    if state.match.uses & Uses.ATTACHMENTS:
        note_what_is_borne(state, objects)
        for each in objects:
            if each.zone == Zone.BATTLEFIELD:
                each.attachments = ids_of(
                    [e for e in state.battlefield if e.attached_to == each.id]
                )
    destinations = vec[i64]([_destination(state, each, zone) for each in objects])
    waiting = len(state.triggered)
    arrived: list[GameObject] = []
    for place in range(len(objects)):
        if zone == Zone.LIBRARY and not bottom:
            place = len(objects) - 1 - place
        card = _relocate(state, objects[place], destinations[place], bottom)
        if card is not NOTHING and (card.zone == zone or not card.zone & HIDDEN_ZONES):
            arrived.append(card)
        if len(objects[place].merged) > 0 and zone != Zone.NOWHERE:
            arrived.extend(_come_apart(state, objects[place], destinations[place], bottom))
    for place in range(len(objects)):
        if objects[place].zone == Zone.BATTLEFIELD:
            _notice_leaving(state, objects[place], destinations[place])
    refresh(state)
    if len(state.triggered) > waiting:
        confirm(state, waiting)
    if state.in_force.listening & Event.IS_MOVED:
        announce_moves(state, objects)
    if len(state.triggered) > waiting:
        join_batch(state, waiting)
    if len(arrived) > 1 and zone == Zone.GRAVEYARD and len(state.match.graveyard_orders) > 0:
        state.unordered += (ids_of(arrived),)
        state.changed = True
    return arrived


def sacrifice(state: State, permanents: list[GameObject]) -> list[GameObject]:
    for permanent in permanents:
        permanent.status |= Status.SACRIFICED
    return move(state, permanents, Zone.GRAVEYARD)


def leave_stack(state: State, subject: GameObject) -> None:
    """As the last part of resolving, or of failing to."""
    _relocate(state, subject, _destination(state, subject, Zone.GRAVEYARD), False)
    if state.in_force.listening & Event.IS_MOVED or subject.card.works_in & Zone.GRAVEYARD:
        announce_moves(state, [subject])


def _destination(state: State, subject: GameObject, zone: i64) -> i64:
    may_be_replaced = (
        state.in_force.replacing & (Event.GOES_TO_GRAVEYARD | Event.LEAVES) != 0
        or subject.face.never_in_graveyard
        or isinstance(subject.choices.ability, AlternativeCost)
    )
    return diverted_to(state, subject, zone) if may_be_replaced and zone != Zone.NOWHERE else zone


def _notice_leaving(state: State, permanent: GameObject, destination: i64) -> None:
    event: i64 = Event.LEAVES | (Event.IS_SACRIFICED if permanent.status & Status.SACRIFICED else 0)
    if destination == Zone.GRAVEYARD:
        event |= Event.DIES
        state.record(Happened.DIED, permanent.controller, permanent.face)
    if state.in_force.listening & event:
        notice(state, Occurrence(event, permanent, NOTHING, 0, ZONE_NAMES[destination]))
        if destination == Zone.EXILE and len(state.owed) > 0:
            notice_other_zones(state, permanent, open_zones(state, permanent))


def _relocate(state: State, subject: GameObject, zone: i64, bottom: bool) -> GameObject:
    if subject.status & Status.FACE_DOWN and subject.zone != Zone.EXILE:
        state.record(Happened.REVEALED, subject.owner, subject.card)  # 708.9
        state.show(subject, EVERYONE)
    if subject.status & Status.TOKEN or subject.types & Type.ABILITY or zone == Zone.NOWHERE:
        # Nothing can happen to a token between leaving and ceasing to exist (111.7, 111.8).
        take_out(state, subject, NOTHING)
        if subject.card.works_in & zone & Zone.GRAVEYARD and not subject.types & Type.ABILITY:
            announce_token_in_graveyard(state, subject)
        return NOTHING
    card = state.make(subject.card, subject.owner, zone)
    owner = state.players[card.owner]
    if zone & HIDDEN_ZONES:
        if subject.zone == Zone.HAND and len(owner.hand) > 1:
            lose_track(state, owner.hand, state.allies(owner.seat))
        face_down = subject.zone == Zone.EXILE and subject.status & Status.FACE_DOWN != 0
        hidden = subject.zone & HIDDEN_ZONES != 0 or face_down
        state.set_known(card, i64(state.known[subject.id]) if hidden else i64(EVERYONE))
    take_out(state, subject, card)
    _lay_down(state, card, subject.zone, bottom)
    return card


def _lay_down(state: State, card: GameObject, origin: i64, bottom: bool) -> None:
    if state.is_commander(card) and card.zone != Zone.COMMAND and card.zone != origin:
        state.commanders_to_return += (card.id,)
    if card.zone == Zone.LIBRARY and bottom:
        state.players[card.owner].library.insert(0, card)
    else:
        put_in(state, card)


def _come_apart(state: State, permanent: GameObject, zone: i64, bottom: bool) -> list[GameObject]:
    """The other cards of a melded or merged permanent go where its first does (712.21)."""
    parts = [each for each in state.by_ids(permanent.merged[1:]) if not each.status & Status.TOKEN]
    is_token = permanent.status & Status.TOKEN != 0
    stand_ins = [state.make(part.card, part.owner, Zone.STACK) for part in parts if is_token]
    if len(stand_ins) > 0 and zone == Zone.GRAVEYARD:  # 730.3e: they are cards, and no permanent
        zone = _destination(state, stand_ins[0], zone)
    cards = [state.make(part.card, part.owner, zone) for part in parts]
    for place in range(len(stand_ins)):
        state.successors[stand_ins[place].id] = i32(cards[place].id)
        state.successors[permanent.id] = i32(cards[0].id)
    for card in cards:
        if zone & HIDDEN_ZONES:
            state.set_known(card, EVERYONE)
        _lay_down(state, card, Zone.BATTLEFIELD, bottom)
    return cards


def exile_face_down(state: State, card: GameObject, seat: i64) -> GameObject:
    """Only `seat` knows it afterwards, and only if they did before (406.3)."""
    exiled = state.make(card.card, card.owner, Zone.EXILE)
    turn_down_in_exile(exiled)
    seen = not card.zone & HIDDEN_ZONES or state.knows(seat, card)
    state.show(exiled, 1 << seat if seen else i64(0))
    if card.zone == Zone.HAND:
        lose_track(state, state.players[card.owner].hand, state.allies(card.owner))
    if state.is_commander(exiled):
        state.show(exiled, EVERYONE)
        state.commanders_to_return += (exiled.id,)
    take_out(state, card, exiled)
    put_in(state, exiled)
    if state.in_force.listening & Event.IS_MOVED:
        announce_moves(state, [card])
    return exiled


def turn_down_in_exile(card: GameObject) -> None:
    card.status = Status.FACE_DOWN
    card.face = FACE_DOWN_CARD
    card.show_face()


def put_in(state: State, card: GameObject) -> None:
    """Adds a new object to its zone, which is not the battlefield or the stack."""
    owner = state.players[card.owner]
    if card.zone == Zone.HAND:
        owner.hand.append(card)
        state.show(card, state.allies(card.owner))
    elif card.zone == Zone.LIBRARY:
        owner.library.append(card)
    elif card.zone == Zone.EXILE:
        state.exile += (card,)
    elif card.zone == Zone.OUTSIDE:
        owner.outside += (card,)
    elif card.zone == Zone.COMMAND and state.is_commander(card):
        owner.command += (card,)
    else:
        if card.zone == Zone.GRAVEYARD:
            owner.graveyard.append(card)
        if card.zone == Zone.COMMAND or card.card.works_in & Zone.GRAVEYARD:
            if card.face.statics_in:
                card.timestamp = state.next_timestamp()  # 613.7a
            state.off_battlefield_sources += (card,)
            state.stale = True


def take_out(state: State, subject: GameObject, successor: GameObject) -> None:
    """Removes an object from its zone. From now on it is last known information."""
    if state.witness is not None and is_seen(successor):
        state.witness.saw(subject)
    state.successors[subject.id] = CEASED if successor is NOTHING else i32(successor.id)
    owner = state.players[subject.owner]
    zone = subject.zone
    if zone == Zone.STACK:
        _remove(state.stack, subject)
        if subject.face.statics_in:
            state.stale = True
    elif zone == Zone.HAND:
        _remove(owner.hand, subject)
        if successor.status & Status.FACE_DOWN:
            _leave_hand_face_down(state, owner, subject, successor)
        else:
            account_for_copy(state, owner, subject)
    elif zone == Zone.BATTLEFIELD:
        _remove(state.battlefield, subject)
        state.note_passage(subject)
    elif zone == Zone.LIBRARY:
        _remove(owner.library, subject)
    elif zone == Zone.EXILE:
        state.exile = tuple(without(list(state.exile), subject))
        if subject.attached_to or subject.has_counters():
            _stop_working(state, subject)
    elif zone == Zone.OUTSIDE:
        owner.outside = tuple(without(list(owner.outside), subject))
    elif zone == Zone.COMMAND:
        owner.command = tuple(without(list(owner.command), subject))
    else:
        _remove(owner.graveyard, subject)
        if subject.card.works_in & Zone.GRAVEYARD:
            _stop_working(state, subject)
        if state.in_force.listening & Event.LEAVES_GRAVEYARD:
            notice(state, Occurrence(Event.LEAVES_GRAVEYARD, subject, NOTHING, 0, ""))


def is_seen(subject: GameObject) -> bool:
    """Whether it is face up in a public zone."""
    is_hidden = subject.zone & HIDDEN_ZONES or subject.status & Status.FACE_DOWN
    return subject is not NOTHING and not is_hidden


def _stop_working(state: State, card: GameObject) -> None:
    state.off_battlefield_sources = tuple(without(list(state.off_battlefield_sources), card))
    state.stale = True


def _leave_hand_face_down(state: State, owner: Player, gone: GameObject, now: GameObject) -> None:
    """Those who knew the whole hand know the spell, if it held no other kind of morph."""
    morphs = [card for card in owner.hand if card.abilities.morph]
    sure: i64 = 0
    if now.zone == Zone.STACK and all(card.card is gone.card for card in morphs):
        sure = i64(state.known[gone.id]) & knowing_all(state, owner.hand)
        state.show(now, sure)
    lose_track(state, morphs, state.allies(owner.seat) | sure)


def knowing_all(state: State, cards: list[GameObject]) -> i64:
    """The mask of the seats that know every one of these cards."""
    seats: i64 = EVERYONE
    for card in cards:
        seats &= i64(state.known[card.id])
    return seats


def _remove(zone: list[GameObject], subject: GameObject) -> None:
    place: i64 = len(zone) - 1
    while zone[place] is not subject:
        place -= 1
    zone.pop(place)


def account_for_copy(state: State, owner: Player, gone: GameObject) -> None:
    """A player who knew one copy in a hand takes it to be the copy that is leaving."""
    if len(owner.shown) == 0:
        return
    unaware = ~state.known[gone.id]
    for card in owner.hand:
        if card.card is gone.card:
            knowing = state.known[card.id] & unaware
            state.known[card.id] &= ~knowing
            unaware &= ~knowing


def lose_track(state: State, cards: list[GameObject], but: i64) -> None:
    """Nobody outside a mask of seats knows any longer where any of these cards is."""
    for card in cards:
        state.known[card.id] &= i32(but)


def rearrange(state: State, owner: Player, top: tuple[int, ...], bottom: tuple[int, ...]) -> None:
    """Puts the cards from the top of a library back in it, each part in order from the top."""
    cards = state.by_ids(top + bottom)
    if len(cards) > 1:
        lose_track(state, cards, 1 << owner.seat)
    state.picks = tuple([pick for pick in state.picks if pick.picked not in top + bottom])
    rest = owner.library[: len(owner.library) - len(cards)]
    owner.library = state.by_ids(bottom[::-1]) + rest + state.by_ids(top[::-1])


def draw(state: State, player: Player) -> bool:
    """Whether a card was drawn."""
    if has_rule(state, Special.CANT_DRAW, player.avatar):
        return False
    if len(player.library) == 0:
        player.drew_from_nothing = True
        return False
    if state.in_force.special & TOP_IS_SEEN:
        show_top_cards(state)
    _relocate(state, player.library[-1], Zone.HAND, False)
    emit(state, Event.DRAWS, player.avatar)
    return True


def shuffle(state: State, player: Player) -> None:
    for id in player.shown:
        if state.objects[id].zone == Zone.LIBRARY:
            state.known[id] = 0
    state.random.shuffle(player.library)
    if state.witness is not None:
        state.witness.shuffled()
    emit(state, Event.SHUFFLES, player.avatar)


def discard(state: State, cards: list[GameObject]) -> list[GameObject]:
    waiting = len(state.triggered)
    for card in cards:
        state.record(Happened.DISCARDED, card.owner, card.card)
    mad = [card for card in cards if card.face.exiled_if_discarded]  # 702.35a
    if len(mad) == 0:
        arrived = move(state, cards, Zone.GRAVEYARD)
    else:
        arrived = move(state, [card for card in cards if card not in mad], Zone.GRAVEYARD)
        arrived += move(state, mad, Zone.EXILE)
    for card in cards:
        emit_with_own(state, Event.IS_DISCARDED, card)
    join_batch(state, waiting)
    return arrived


def regenerate(state: State, permanent: GameObject, replacers: list[Replacer]) -> None:
    """701.19a. A shield is used up only if no static ability would do it."""
    tap(state, permanent)
    permanent.damage = 0
    permanent.leave_combat()
    shields = [each for each in replacers if isinstance(each.change, Regenerate)]
    if all(each.effect.static is None for each in shields):
        use_up(state, shields[0].effect, permanent)
        refresh(state)
