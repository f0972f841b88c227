"""Puts permanents onto the battlefield, with the effects that change how they enter (614.12)."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.combat.hits import attacked_by
from mtg_env.engine.effects.naming import choose_word
from mtg_env.engine.events.actions import (
    counters_after_replacements,
    lose_life,
    mark,
)
from mtg_env.engine.events.counter_rules import grant_by_counter
from mtg_env.engine.events.replacement import Replacer, replacers, take_next
from mtg_env.engine.events.triggers import confirm, emit_action, join_batch, notice, track
from mtg_env.engine.layers.characteristics import alter
from mtg_env.engine.layers.copy_exceptions import excepted, extra_counters
from mtg_env.engine.layers.layers import preview, refresh
from mtg_env.engine.layers.timestamps import timestamp_order
from mtg_env.engine.layers.turning import put_on_face, with_types
from mtg_env.engine.questions import (
    Question,
    may_agree,
    note_agreement,
    one_word,
    pick,
    pick_cards,
    says_yes,
)
from mtg_env.engine.zones.entering_faces import announce_faces, choose_face
from mtg_env.engine.zones.keeping_out import is_kept_out
from mtg_env.engine.zones.moves import account_for_copy, move, sacrifice, take_out
from mtg_env.engine.zones.phasing import phase_in
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import (
    Amplify,
    CantEnter,
    ChangeCounters,
    Devour,
    EntersAfter,
    EntersAsCopy,
    EntersAttacking,
    EntersChoosing,
    EntersMarked,
    EntersTapped,
    EntersUntapped,
    EntersWith,
)
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.queries import Filter, SharesCreatureType, Whose
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import (
    LOYALTY,
    PERMANENT_TYPES,
    PLUS_ONE,
    Event,
    Layer,
    Special,
    Status,
    Step,
    Type,
    Uses,
    Zone,
)
from mtg_env.state.decisions import FINISHED, NO, YES, Ask, Decision, Procedure, word_option
from mtg_env.state.faces import Face
from mtg_env.state.limits import MAX_PERMANENTS, MAX_REPEATS, LimitError
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.occurrences import Aspect, Occurrence
from mtg_env.state.queries import (
    can_attach,
    checked,
    everything,
    fits,
    has_rule,
    how_many,
    is_true,
    select,
)
from mtg_env.state.state import CEASED, EVERYONE, PHASED, State
from mtg_env.state.statics import Continuous

_YOUR_CREATURES: Final = Filter(types=Type.CREATURE, whose=Whose.YOURS)
_KIN: Final = Filter(tests=(SharesCreatureType(),))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Arrival:
    """A permanent that is about to enter, and the card that it is now, if it is not a token."""

    def __init__(self, origin: GameObject, permanent: GameObject) -> None:
        self.origin = origin
        self.permanent = permanent
        self.changed: Continuous | None = None  # an effect that begins as it enters (611.2e)

    def source(self) -> GameObject:
        return self.permanent if self.origin is NOTHING else self.origin

    def add_counters(self, kind: str, count: i64) -> None:
        self.permanent.set_count(kind, checked(self.permanent.count(kind) + count))


# How the less common `WayToEnter` nodes are followed, given the object whose text each is.
WAYS_TO_ENTER: Final[dict[type, Callable[[State, Any, GameObject, Arrival], Procedure]]] = {}


def card_arrival(state: State, card: GameObject, controller: i64) -> Arrival:
    permanent = state.make(card.card, card.owner, Zone.BATTLEFIELD)
    permanent.controller = permanent.base_controller = controller
    return Arrival(card, permanent)


def spell_arrival(state: State, spell: GameObject) -> Arrival:
    """It keeps what was chosen for it, changes to its text (400.7a) and its face (708.4)."""
    arrival = card_arrival(state, spell, spell.controller)
    permanent = arrival.permanent
    permanent.choices = spell.choices
    permanent.status = spell.status & (Status.FACE_DOWN | Status.TOKEN | Status.DISGUISED)
    if spell.face is not spell.card:
        permanent.face_up_values = spell.face_up_values
        state.show(permanent, i64(state.known[spell.id]))
        put_on_face(state, permanent)
    if len(state.links) > 0:
        state.links = tuple(
            [(int(permanent.id) if by == spell.id else by, id) for by, id in state.links]
        )
    if len(state.effects) > 0:
        _pass_effects_on(state, spell, permanent)
    return arrival


def _pass_effects_on(state: State, spell: GameObject, permanent: GameObject) -> None:
    """400.7a"""
    for old in state.effects:
        if len(old.ids) == 1 and old.ids[0] == spell.id:
            new = Continuous(old.by, old.changes, old.layers, old.timestamp)
            new.ids, new.does, new.duration = (permanent.id,), old.does, old.duration
            new.power, new.toughness, new.shield = old.power, old.toughness, old.shield
            new.counter, new.condition, new.turn = old.counter, old.condition, old.turn
            state.effects = tuple([new if each is old else each for each in state.effects])
            state.stale = True
            refresh(state)


def token_arrival(state: State, face: Face, controller: i64) -> Arrival:
    permanent = state.make(face, controller, Zone.BATTLEFIELD)
    permanent.status = Status.TOKEN
    return Arrival(NOTHING, permanent)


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
            yield from _copy(state, arrival)
        chooses = permanent.face.remembers
        if chooses:
            yield from _choose_words(state, arrival)
        if state.match.uses & Uses.KEEPS_OUT:
            kept_out = yield from is_kept_out(state, arrival.origin, permanent)
            if kept_out:
                continue
        postponed: list[Replacer] = []
        untapping: Change | None = None
        tapped = permanent.status & Status.TAPPED  # by the instruction itself
        permanent.status &= ~Status.TAPPED
        for replacer in replacers(state, Event.ENTERS, permanent):
            by = state.objects[replacer.effect.by]
            if isinstance(replacer.change, EntersUntapped):
                untapping = replacer.change
            elif (yield from _devours_first(state, replacer, arrival)):
                postponed.append(replacer)
            else:
                yield from _apply(state, replacer.change, by, arrival, arrivals)
        for static in permanent.abilities.on_entering:
            if is_true(state, static.condition, permanent):
                for change in static.changes:
                    if not (chooses and isinstance(change, (EntersChoosing, EntersAfter))):
                        yield from _apply(state, change, permanent, arrival, arrivals)
        for replacer in postponed:
            by = state.objects[replacer.effect.by]
            if state.is_permanent(by):
                yield from _apply(state, replacer.change, by, arrival, arrivals)
        if untapping is None:
            permanent.status |= tapped
        elif permanent.status & Status.TAPPED:
            question = Question(
                permanent.controller, Ask.ENTER_UNTAPPED, arrival.source(), untapping
            )
            if (yield from says_yes(state, question)):
                permanent.status &= ~Status.TAPPED
        if permanent.types & Type.PLANESWALKER:
            arrival.add_counters(LOYALTY, permanent.face.card.loyalty)  # 306.5b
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


def _turn_away(state: State, arrivals: list[Arrival]) -> None:
    """A card is judged as it is in its zone, or as the creature that it is face down."""
    for arrival in arrivals.copy():
        card = arrival.origin
        if arrival.permanent.status & Status.FACE_DOWN:
            card = arrival.permanent.copy()
            card.zone = arrival.origin.zone
        if any(isinstance(each.change, CantEnter) for each in replacers(state, Event.ENTERS, card)):
            state.successors[arrival.permanent.id] = CEASED
            arrivals.remove(arrival)


def _foresee(state: State, arrival: Arrival) -> None:
    preview(state, arrival.permanent)
    changed = arrival.changed
    if changed is not None:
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


def _devours_first(
    state: State, replacer: Replacer, arrival: Arrival
) -> Generator[Decision, None, bool]:
    """Devour can take away another creature's effect before it applies (616.1f).

    Nobody is asked whether to do that to an effect that only adds +1/+1 counters.
    """
    permanent, change = arrival.permanent, replacer.change
    by = state.objects[replacer.effect.by]
    is_prey = state.is_permanent(by) and fits(state, _YOUR_CREATURES, by, permanent)
    if is_prey and not (isinstance(change, EntersWith) and change.kind == PLUS_ONE):
        for static in permanent.abilities.on_entering:
            if isinstance(static.changes[0], Devour):
                own = Continuous(arrival.source().id, static.changes, 0, 0)
                both = [replacer, Replacer(own, static.changes[0])]
                first = yield from take_next(state, both, permanent)
                return first is not replacer
    return False


def _copy(state: State, arrival: Arrival) -> Procedure:
    permanent = arrival.permanent
    player = state.players[permanent.controller]
    change = _way_to_copy(state, permanent)
    counters: list[tuple[str, int]] = []  # only the last copy effect gives any (707.9e)
    for _ in range(MAX_REPEATS):  # a copy of one that copied nothing may copy again
        if change is None or not may_agree(state, player.seat):
            break
        question = Question(player.seat, Ask.COPY, arrival.source(), change)
        picked = yield from pick(state, question, _originals(state, change, arrival), 0, 1)
        if len(picked) == 0:
            break
        note_agreement(state, player.seat)
        exceptions = change.exceptions if isinstance(change.exceptions, Exceptions) else None
        copied = with_types(picked[0].copiable(), change.types)
        permanent.face_up_values = excepted(state, copied, exceptions, permanent)
        put_on_face(state, permanent)
        counters = extra_counters(exceptions, permanent.face)
        if change.then is not None:
            permanent.choices = permanent.choices.copy()
            permanent.choices.them = ids_of(picked)
            yield from WAYS_TO_ENTER[type(change.then)](state, change, permanent, arrival)
        if change.tapped:
            permanent.status |= Status.TAPPED
        if change.counters is not None:
            counters.append((PLUS_ONE, how_many(state, change.counters, permanent)))
        preview(state, permanent)
        change = _way_to_copy(state, permanent)
    for kind, count in counters:
        arrival.add_counters(kind, count)


def _originals(state: State, change: EntersAsCopy, arrival: Arrival) -> list[GameObject]:
    return without(everything(state, change.filter, arrival.permanent), arrival.origin)


def _way_to_copy(state: State, permanent: GameObject) -> EntersAsCopy | None:
    for static in permanent.abilities.on_entering:
        for change in static.changes:
            if isinstance(change, EntersAsCopy) and is_true(state, static.condition, permanent):
                return change
    return None


def _choose_words(state: State, arrival: Arrival) -> Procedure:
    """What it chooses may be a type of its own, which other effects look for (616.2)."""
    permanent = arrival.permanent
    for static in permanent.abilities.on_entering:
        for change in static.changes:
            is_first = isinstance(change, (EntersChoosing, EntersAfter))
            if is_first and is_true(state, static.condition, permanent):
                yield from _apply(state, change, permanent, arrival, [])
    permanent.show_face()
    preview(state, permanent)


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


def _apply(
    state: State, change: Change, by: GameObject, arrival: Arrival, arrivals: list[Arrival]
) -> Procedure:
    if isinstance(change, EntersChoosing):
        return _choose_word(state, change, arrival)
    if isinstance(change, EntersTapped) and change.unless_revealed is not None:
        return _tap_unless_revealed(state, change, arrival, arrivals)
    if isinstance(change, EntersTapped) and change.unless_life:
        return _tap_unless_paid(state, change, arrival)
    if isinstance(change, EntersTapped):
        if change.unless is None or not is_true(state, change.unless, by):
            arrival.permanent.status |= Status.TAPPED
    elif isinstance(change, EntersWith):
        arrival.add_counters(change.kind, how_many(state, change.count, by))
    elif isinstance(change, EntersMarked):
        mark(arrival.permanent, change.status)
    elif isinstance(change, EntersAttacking):
        join_attack(state, arrival.permanent, select(state, change.like, by))
    elif isinstance(change, Devour):
        return _devour(state, change, arrival)
    elif isinstance(change, Amplify):
        return _amplify(state, change, arrival, arrivals)
    elif type(change) in WAYS_TO_ENTER:
        return WAYS_TO_ENTER[type(change)](state, change, by, arrival)
    return FINISHED


def join_attack(state: State, creature: GameObject, like: list[GameObject]) -> None:
    """It attacks what one of some attackers does or last did, if that is still there (508.4)."""
    in_combat = Step.ATTACKERS <= state.step <= Step.END_COMBAT
    if not (in_combat and creature.types & Type.CREATURE and state.is_active(creature.controller)):
        return
    for attacker in like[:1]:
        if attacker.status & Status.ATTACKING and attacked_by(state, attacker) is not NOTHING:
            creature.status |= Status.ATTACKING
            creature.combat_target = attacker.combat_target
            creature.defending_player = attacker.defending_player
            state.attackers += (creature.id,)


def _tap_unless_paid(state: State, change: EntersTapped, arrival: Arrival) -> Procedure:
    player = state.players[arrival.permanent.controller]
    question = Question(player.seat, Ask.ENTER_UNTAPPED, arrival.source(), change)
    yield question.offer([NO, YES] if player.life >= change.unless_life else [NO])  # 119.4
    if state.answer is YES:
        lose_life(state, player, change.unless_life)
    else:
        arrival.permanent.status |= Status.TAPPED


def _devour(state: State, devour: Devour, arrival: Arrival) -> Procedure:
    """702.82a. What enters at the same time is not yet there to be devoured."""
    permanent = arrival.permanent
    creatures = everything(state, _YOUR_CREATURES, permanent)
    question = Question(permanent.controller, Ask.DEVOUR, arrival.source(), devour)
    eaten = yield from pick(state, question, creatures, 0, len(creatures))
    sacrifice(state, eaten)
    permanent.devoured += ids_of(eaten)
    arrival.add_counters(PLUS_ONE, devour.counters * len(eaten))


def _amplify(
    state: State, amplify: Amplify, arrival: Arrival, arrivals: list[Arrival]
) -> Procedure:
    """702.38a. A card that enters at the same time cannot be revealed."""
    permanent = arrival.permanent
    hand = _staying_in_hand(state, permanent.controller, arrivals)
    question = Question(permanent.controller, Ask.AMPLIFY, arrival.source(), amplify)
    wanted = _KIN if amplify.filter is None else amplify.filter
    revealed = yield from pick_cards(state, question, hand, 0, len(hand), wanted, permanent)
    arrival.add_counters(PLUS_ONE, amplify.counters * len(revealed))


def _staying_in_hand(state: State, seat: i64, arrivals: list[Arrival]) -> tuple[int, ...]:
    entering = [each.origin for each in arrivals]
    return ids_of([card for card in state.players[seat].hand if card not in entering])


def _tap_unless_revealed(
    state: State, change: EntersTapped, arrival: Arrival, arrivals: list[Arrival]
) -> Procedure:
    permanent = arrival.permanent
    hand = _staying_in_hand(state, permanent.controller, arrivals)
    question = Question(permanent.controller, Ask.REVEAL, arrival.source(), change)
    revealed = yield from pick_cards(state, question, hand, 0, 1, change.unless_revealed, permanent)
    is_excused = change.unless is not None and is_true(state, change.unless, permanent)
    if len(revealed) == 0 and not is_excused:
        permanent.status |= Status.TAPPED


def _choose_word(state: State, change: EntersChoosing, arrival: Arrival) -> Procedure:
    permanent = arrival.permanent
    question = Question(permanent.controller, Ask.NAME, arrival.source(), change)
    if len(change.words) > 0:
        chosen = yield from one_word(state, question, [word_option(each) for each in change.words])
    else:
        chosen = yield from choose_word(state, question, change.naming, [change.but], change.filter)
    permanent.choices = permanent.choices.copy()
    permanent.choices.chosen = chosen


def _find_host(state: State, arrival: Arrival) -> Procedure:
    """For an Aura that was not cast. With nothing to enchant, it does not enter (303.4f-g)."""
    aura = arrival.permanent
    hosts = [player.avatar for player in state.players] + state.battlefield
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
