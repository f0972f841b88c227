"""Puts permanents onto the battlefield, with the effects that change how they enter (614.12)."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.events.actions import (
    counters_after_replacements,
)
from mtg_env.engine.events.counter_rules import grant_by_counter
from mtg_env.engine.events.replacement import Replacer, replacers
from mtg_env.engine.events.triggers import confirm, emit_action, join_batch, notice, track
from mtg_env.engine.layers.characteristics import alter
from mtg_env.engine.layers.layers import preview, refresh
from mtg_env.engine.layers.timestamps import timestamp_order
from mtg_env.engine.questions import (
    Question,
    pick,
    says_yes,
)
from mtg_env.engine.zones.arrivals import Arrival as Arrival
from mtg_env.engine.zones.arrivals import card_arrival as card_arrival
from mtg_env.engine.zones.arrivals import spell_arrival as spell_arrival
from mtg_env.engine.zones.arrivals import token_arrival as token_arrival
from mtg_env.engine.zones.entering_faces import announce_faces, choose_face
from mtg_env.engine.zones.keeping_out import keeps_out
from mtg_env.engine.zones.moves import account_for_copy, move, take_out
from mtg_env.engine.zones.phasing import phase_in
from mtg_env.engine.zones.ways_to_enter import choose_words, devours_first, enter_as_copy, follow
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.casting import Compleated
from mtg_env.language.nodes.changes import (
    CantEnter,
    ChangeCounters,
    EntersAfter,
    EntersChoosing,
    EntersUntapped,
)
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import (
    LOYALTY,
    PERMANENT_TYPES,
    Event,
    Layer,
    Special,
    Status,
    Type,
    Uses,
    Zone,
)
from mtg_env.state.decisions import FINISHED, Ask, Procedure
from mtg_env.state.limits import MAX_PERMANENTS, LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Aspect, Occurrence
from mtg_env.state.queries import (
    can_attach,
    everything,
    has_rule,
    is_true,
)
from mtg_env.state.refacing import with_changes
from mtg_env.state.state import CEASED, EVERYONE, PHASED, State


def check_room(state: State, more: i64) -> None:
    if len(state.battlefield) + more > MAX_PERMANENTS:
        raise LimitError(f"the battlefield would hold more than {MAX_PERMANENTS} permanents")


def enter(state: State, arrivals: list[Arrival]) -> Procedure:
    """They enter together. Afterwards `State.is_permanent` says which of them did."""
    for arrival in arrivals:
        permanent = arrival.permanent
        if (
            len(permanent.abilities.on_entering) > 0
            or permanent.types & (Type.PLANESWALKER | Type.ENCHANTMENT)
            or state.match.uses & Uses.FACES
            or state.in_force.replacing & (Event.ENTERS | Event.GETS_COUNTERS)
            or (permanent.has_counters() and len(permanent.abilities.statics) > 0)
        ):
            return _enter_with_replacements(state, arrivals)
    if len(arrivals) > 1 and any(len(each.permanent.abilities.statics) > 0 for each in arrivals):
        return _enter_with_replacements(state, arrivals)
    commit(state, arrivals)
    return FINISHED


def _enter_with_replacements(state: State, arrivals: list[Arrival]) -> Procedure:
    yield from prepare(state, arrivals)
    commit(state, arrivals)


def prepare(state: State, arrivals: list[Arrival]) -> Procedure:
    """Settles how each will enter. Copying and choosing change what else applies, so go first."""
    if state.in_force.replacing & Event.ENTERS:
        _turn_away(state, arrivals)
    for arrival in arrivals:  # all are seen before any asks, so that none is dealt again
        origin = arrival.origin
        if origin.zone == Zone.HAND:
            account_for_copy(state, state.players[origin.owner], origin)
        if not arrival.permanent.status & Status.FACE_DOWN:
            state.show(arrival.source(), EVERYONE)
            state.note_shown(arrival.source())
    for arrival in arrivals:
        permanent = arrival.permanent
        if state.match.uses & Uses.FACES:
            choose_face(state, permanent)
        _foresee(state, arrival)
        if len(permanent.abilities.on_entering) > 0:
            yield from enter_as_copy(state, arrival)
        chooses = permanent.face.remembers
        own = permanent.abilities.on_entering  # a land type that it chooses may take these away
        if state.match.uses & Uses.KEEPS_OUT:
            kept_out = yield from keeps_out(state, arrival, arrivals)
            if kept_out:
                continue
        if chooses:
            yield from choose_words(state, arrival)
        postponed: list[Replacer] = []
        untapping: Change | None = None
        tapped = permanent.status & Status.TAPPED  # by the instruction itself
        permanent.status &= ~Status.TAPPED
        for replacer in replacers(state, Event.ENTERS, permanent):
            by = state.objects[replacer.effect.by]
            if isinstance(replacer.change, EntersUntapped):
                untapping = replacer.change
            elif (yield from devours_first(state, replacer, arrival)):
                postponed.append(replacer)
            else:
                yield from follow(state, replacer.change, by, arrival, arrivals)
        for static in own:
            if is_true(state, static.condition, permanent):
                for change in static.changes:
                    if not (chooses and isinstance(change, (EntersChoosing, EntersAfter))):
                        yield from follow(state, change, permanent, arrival, arrivals)
        for replacer in postponed:
            by = state.objects[replacer.effect.by]
            if state.is_permanent(by):
                yield from follow(state, replacer.change, by, arrival, arrivals)
        if untapping is None:
            permanent.status |= tapped
        elif permanent.status & Status.TAPPED:
            question = Question(
                permanent.controller, Ask.ENTER_UNTAPPED, arrival.source(), untapping
            )
            if (yield from says_yes(state, question)):
                permanent.status &= ~Status.TAPPED
        if permanent.types & Type.PLANESWALKER:
            arrival.add_counters(LOYALTY, _starting_loyalty(permanent))
        if permanent.has_counters():
            _refuse_counters(state, permanent)
        if state.in_force.replacing & Event.GETS_COUNTERS:
            for kind in list(permanent.counters.by_kind):
                count = yield from counters_after_replacements(
                    state, permanent, kind, permanent.count(kind), True
                )
                permanent.set_count(kind, count)
        if permanent.face.enchant is not None and not permanent.attached_to:
            yield from _find_host(state, arrival)
        permanent.show_face()
    if len(arrivals) > 1:
        yield from _order(state, arrivals)


def _starting_loyalty(permanent: GameObject) -> i64:
    """306.5b, 702.150"""
    card, choices = permanent.face.card, permanent.choices
    if len(choices.paid) > 0 and choices.cast_from and Compleated() in card.abilities:
        return max(i64(0), card.loyalty - 2 * choices.paid.count("life"))
    return card.loyalty


def cant_enter(state: State, card: GameObject) -> bool:
    return any(isinstance(each.change, CantEnter) for each in replacers(state, Event.ENTERS, card))


def _turn_away(state: State, arrivals: list[Arrival]) -> None:
    """A card is judged as it is in its zone, or as the creature that it is face down."""
    for arrival in arrivals.copy():
        card = arrival.origin
        if arrival.permanent.status & Status.FACE_DOWN:
            card = arrival.permanent.copy()
            card.zone = arrival.origin.zone
        if cant_enter(state, card):
            state.successors[arrival.permanent.id] = CEASED
            arrivals.remove(arrival)


def _foresee(state: State, arrival: Arrival) -> None:
    preview(state, arrival.permanent)
    changed = arrival.changed
    if changed is not None:
        arrival.permanent.face = with_changes(arrival.permanent.face, changed.changes)
        alter(state, changed, Layer.TYPE, arrival.permanent)
        alter(state, changed, Layer.COLOR, arrival.permanent)
        alter(state, changed, Layer.ABILITY, arrival.permanent)


def _order(state: State, arrivals: list[Arrival]) -> Procedure:
    """Leaves those that are still to enter in the order of their timestamps."""
    coming = [each for each in arrivals if state.is_present(each.permanent)]
    permanents = [each.permanent for each in coming]
    order = yield from timestamp_order(state, permanents, [each.source() for each in coming])
    arrivals.clear()
    arrivals.extend([coming[place] for place in order])


def _refuse_counters(state: State, permanent: GameObject) -> None:
    """If it says itself that it can't have some, it enters without them (614.17d)."""
    for static in permanent.abilities.statics:
        for change in static.ability.changes:
            if not (static.own and isinstance(change, ChangeCounters) and change.factor == 0):
                continue
            if is_true(state, static.ability.condition, permanent):
                for kind in list(permanent.counters.by_kind):
                    if change.kind in ("", kind):
                        permanent.set_count(kind, 0)


def _find_host(state: State, arrival: Arrival) -> Procedure:
    """For an Aura that was not cast. With nothing to enchant, it does not enter (303.4f-g)."""
    aura = arrival.permanent
    hosts = [player.avatar for player in state.players] + state.battlefield
    enchant = aura.face.enchant
    if enchant is not None and enchant.zone & Zone.GRAVEYARD:
        hosts = everything(state, enchant, aura)
    hosts = [each for each in hosts if can_attach(state, aura, each)]
    question = Question(aura.controller, Ask.ENCHANT, arrival.source())
    picked = yield from pick(state, question, hosts, 1, 1)
    if len(picked) > 0:
        aura.attached_to = picked[0].id
        state.single_out(picked[0])
        return
    state.successors[aura.id] = CEASED
    if arrival.origin.zone == Zone.STACK:
        move(state, [arrival.origin], Zone.GRAVEYARD)


def commit(state: State, arrivals: list[Arrival]) -> None:
    check_room(state, len(arrivals))
    waiting = len(state.triggered)
    for arrival in arrivals:
        permanent = arrival.permanent
        if state.out and state.players[permanent.controller].lost:  # 800.4b
            state.successors[permanent.id] = CEASED
        if state.is_present(permanent):
            if arrival.origin is not NOTHING:
                take_out(state, arrival.origin, permanent)
            permanent.status |= Status.SICK
            place(state, permanent)
    refresh(state)
    if len(state.triggered) > waiting:
        confirm(state, waiting)
    if state.match.uses & Uses.FACES:
        announce_faces(state, [each.permanent for each in arrivals])
    if state.in_force.listening & (Event.ENTERS | Event.GETS_COUNTERS | Event.ACTS):
        for arrival in arrivals:
            if arrival.permanent.serial:
                _announce(state, arrival)
    join_batch(state, waiting)


def _announce(state: State, arrival: Arrival) -> None:
    permanent = arrival.permanent
    player = state.players[permanent.controller].avatar
    if permanent.status & Status.TOKEN and arrival.origin is NOTHING:
        emit_action(state, Action.CREATE, permanent, state.players[permanent.owner].avatar)
    if permanent.attached_to:
        emit_action(state, "become attached", permanent, state.objects[permanent.attached_to])
    occurrences = [Occurrence(Event.ENTERS, permanent, arrival.origin, 0, "")]
    if permanent.has_counters():
        for kind, count in permanent.counters.by_kind.items():  # 122.6
            occurrences.append(
                Occurrence(Event.GETS_COUNTERS, permanent, player, count, kind, Aspect.ON_ENTERING)
            )
    waiting = len(state.triggered)
    for occurrence in occurrences:
        if has_rule(state, Special.ENTERS_UNNOTICED, permanent):
            track(state, occurrence)
        else:
            notice(state, occurrence)
    confirm(state, waiting)


def place(state: State, permanent: GameObject) -> None:
    permanent.serial = state.next_serial()
    permanent.timestamp = state.next_timestamp()
    state.battlefield.append(permanent)
    state.note_passage(permanent)
    if permanent.status & Status.SINGLED_OUT:  # an effect is on it already
        state.stale = True
    if permanent.has_counters():
        for kind in permanent.counters.by_kind:
            grant_by_counter(state, permanent, kind)


def is_any_due_back(state: State) -> bool:
    return any(_has_left(state, source) for source, _ in state.exiled_until_leaves)


def _has_left(state: State, id: i64) -> bool:
    return state.successors[id] != 0 and state.successors[id] != PHASED


def by_turn_order(state: State, arrivals: list[Arrival]) -> list[Arrival]:
    """The order of their controllers' choices (101.4)."""
    if len(arrivals) < 2:
        return arrivals
    return [
        each
        for player in state.in_turn_order()
        for each in arrivals
        if each.permanent.controller == player.seat
    ]


def return_from_exile(state: State) -> Procedure:
    """Brings back what was exiled or phased out until a permanent left, now that it has (610)."""
    arrivals: list[Arrival] = []
    phased: list[GameObject] = []
    held: list[GameObject] = []
    waiting: list[tuple[int, int]] = []
    for source, id in state.exiled_until_leaves:
        card = state.objects[id]
        if not _has_left(state, source):
            waiting.append((source, id))
        elif state.successors[id] == PHASED:
            phased.append(card)
        elif state.is_present(card) and card.status & Status.RETURNS_TO_HAND:
            held.append(card)
        elif state.is_present(card) and card.types & PERMANENT_TYPES:
            arrivals.append(card_arrival(state, card, card.owner))
    state.exiled_until_leaves = tuple(waiting)
    if len(held) > 0:
        move(state, held, Zone.HAND)
    if len(phased) > 0:
        phase_in(state, phased)
    return enter(state, by_turn_order(state, arrivals))
