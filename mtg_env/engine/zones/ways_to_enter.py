"""Follows each of the ways in which a permanent can be told to enter (614.12)."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.combat.hits import attacked_by
from mtg_env.engine.effects.naming import A_HIGHER_NUMBER, choose_word
from mtg_env.engine.events.actions import (
    lose_life,
    mark,
)
from mtg_env.engine.events.replacement import Replacer, take_next
from mtg_env.engine.layers.copy_exceptions import excepted, extra_counters
from mtg_env.engine.layers.layers import preview
from mtg_env.engine.layers.turning import put_on_face, with_types
from mtg_env.engine.questions import (
    Question,
    may_agree,
    note_agreement,
    number,
    one_word,
    pick,
    pick_cards,
)
from mtg_env.engine.zones.arrivals import WAYS_TO_ENTER, Arrival
from mtg_env.engine.zones.moves import sacrifice
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import (
    Amplify,
    Devour,
    EntersAfter,
    EntersAsCopy,
    EntersAttacking,
    EntersChoosing,
    EntersMarked,
    EntersTapped,
    EntersWith,
)
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.queries import Filter, SharesCreatureType, Whose
from mtg_env.language.terms import (
    PLUS_ONE,
    Status,
    Step,
    Type,
)
from mtg_env.state.decisions import FINISHED, NO, YES, Ask, Decision, Procedure, word_option
from mtg_env.state.limits import MAX_NUMBER, MAX_REPEATS
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.queries import (
    everything,
    fits,
    how_many,
    is_true,
    select,
)
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_YOUR_CREATURES: Final = Filter(types=Type.CREATURE, whose=Whose.YOURS)
_KIN: Final = Filter(tests=(SharesCreatureType(),))


def devours_first(
    state: State, replacer: Replacer, arrival: Arrival
) -> Generator[Decision, None, bool]:
    """Devour can take away another creature's effect before it applies (616.1f)."""
    permanent = arrival.permanent
    by = state.objects[replacer.effect.by]
    if state.is_permanent(by) and fits(state, _YOUR_CREATURES, by, permanent):
        for static in permanent.abilities.on_entering:
            if isinstance(static.changes[0], Devour):
                own = Continuous(arrival.source().id, static.changes, 0, 0)
                both = [replacer, Replacer(own, static.changes[0])]
                first = yield from take_next(state, both, permanent)
                return first is not replacer
    return False


def enter_as_copy(state: State, arrival: Arrival) -> Procedure:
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


def choose_words(state: State, arrival: Arrival) -> Procedure:
    """What it chooses may be a type of its own, which other effects look for (616.2)."""
    permanent = arrival.permanent
    for static in permanent.abilities.on_entering:
        for change in static.changes:
            is_first = isinstance(change, (EntersChoosing, EntersAfter))
            if is_first and is_true(state, static.condition, permanent):
                yield from follow(state, change, permanent, arrival, [])
    permanent.show_face()
    preview(state, permanent)


def follow(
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
    may_be_one = creature.types & Type.CREATURE != 0 or len(creature.abilities.statics) > 0
    if not (in_combat and may_be_one and state.is_active(creature.controller)):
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
    yield question.offer([NO, YES] if player.life_to_pay() >= change.unless_life else [NO])  # 119.4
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
        words = [*change.words, A_HIGHER_NUMBER] if change.or_higher else list(change.words)
        chosen = yield from one_word(state, question, [word_option(each) for each in words])
        if change.or_higher and chosen == A_HIGHER_NUMBER:
            question = Question(permanent.controller, Ask.NUMBER, arrival.source(), change)
            higher = yield from number(state, question, int(change.words[-1]) + 1, MAX_NUMBER)
            chosen = str(higher)
    else:
        chosen = yield from choose_word(state, question, change.naming, [change.but], change.filter)
    permanent.choices = permanent.choices.copy()
    permanent.choices.chosen = chosen
