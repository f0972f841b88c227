"""What casting a card gains the heuristic agent, in each of the ways that it can be cast."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.effects import price
from mtg_agents.heuristic.mana import mana_available, untapped_colors
from mtg_agents.heuristic.reading import Reading, is_own_trigger
from mtg_agents.heuristic.targeting import IMPOSSIBLE, script_value
from mtg_agents.heuristic.worth import CARD, POWER, TOUGHNESS, clamp, face_up, lands_at_hand, worth
from mtg_env.engine.casting.permissions import face_for
from mtg_env.language.nodes.abilities import AdditionalCost, AlternativeCost, Script
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import EntersWith, MayPlay
from mtg_env.language.nodes.effects import CopySpell, Counter, PutOntoBattlefield
from mtg_env.language.nodes.queries import Amount, WasPaid
from mtg_env.language.terms import PERMANENT_TYPES, PLUS_ONE, Event, Step, Type, Zone
from mtg_env.state.decisions import Option
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import can_tap
from mtg_env.state.state import State

_MOST_X: Final = 20


def as_played(state: State, seat: i64, option: Option) -> GameObject:
    """The card, showing the face that an option plays or casts."""
    shown = face_up(state, seat, state.objects[option.subject.id])
    way = option.node
    if isinstance(way, AlternativeCost) and (way.face is not None or way.transformed):
        shown = shown.copy()
        shown.face = face_for(shown, way)
        shown.show_face()
    return shown


def spell_value(reading: Reading, card: GameObject) -> i64:
    """Less what it is worth to keep the card for a better moment."""
    face = card.face
    counters = _entering_counters(reading, card) if len(card.abilities.on_entering) else i64(0)
    script = face.script
    if script is not None:
        gain = script_value(reading, script)
        if face.enchant is not None:
            gain += counters + triggers_value(reading, card, Event.ENTERS)
        elif gain > 0 and len(face.triggered_elsewhere) > 0:
            gain *= 1 + _storm_count(reading, face)
        if gain > 0 and face is not card.card:
            gain += _front_value(reading, card)
        return gain - (0 if card.zone != Zone.HAND else 22 if face.instant_speed else 15)
    if not card.types & PERMANENT_TYPES:
        return 0
    if (face.instant_speed or face.works_in & Zone.HAND) and _has_a_better_moment(reading, card):
        return 0
    if card.types & Type.LEGENDARY:
        for each in reading.state.battlefield:
            if each.face is face and each.controller == reading.seat:
                return 0
    triggers = triggers_value(reading, card, Event.ENTERS)
    return worth(card) + counters + 8 * face.mana_value + triggers


def _has_a_better_moment(reading: Reading, card: GameObject) -> bool:
    """Later in this round, when it can counter a spell as it enters, or join an attack."""
    state = reading.state
    if card.zone != Zone.HAND or len(state.stack) > 0 or not state.is_active(reading.seat):
        return False
    for trigger in card.abilities.triggered if card.face.instant_speed else []:
        counters = isinstance(trigger.script.modes[0].effect, Counter)
        if counters and is_own_trigger(trigger, Event.ENTERS):
            return True
    for ability in card.face.activated_elsewhere if state.step == Step.MAIN1 else []:
        effect = ability.script.modes[0].effect
        if isinstance(effect, PutOntoBattlefield) and effect.attacking is not None:
            for each in state.battlefield:
                if each.controller == reading.seat and each.power > 0 and can_tap(each):
                    return True
    return False


def _entering_counters(reading: Reading, card: GameObject) -> i64:
    total: i64 = 0
    for static in card.abilities.on_entering:
        for change in static.changes:
            if isinstance(change, EntersWith) and change.kind == PLUS_ONE:
                count = clamp(reading.amount(change.count), 0, 1000)
                total += (POWER + TOUGHNESS) * count
                if count == 0 and card.power == 0:
                    total -= 2 * CARD  # it is better kept until there is mana for it
    return total


def _front_value(reading: Reading, card: GameObject) -> i64:
    """What becomes of the creature that a card also is, when it is cast as something else."""
    front = GameObject(0, card.card, card.owner, Zone.HAND)
    if not front.types & Type.CREATURE or card.zone == Zone.BATTLEFIELD:
        return 0
    if card.face.enchant is not None:  # bestowed, it stays when its host is gone
        return worth(front) + CARD
    for last in card.face.on_resolving:
        if any(isinstance(node, MayPlay) for node in walk(last)):  # it can still be cast
            spare = mana_available(reading.state, reading.state.players[reading.seat])
            cost = front.face.mana_value
            return CARD + (worth(front) + 8 * cost if spare - reading.mana_owed >= cost else 0)
    is_in_reach = lands_at_hand(reading.state, reading.seat) >= front.face.mana_value
    return -worth(front) // 2 if is_in_reach else i64(0)


def storm_of(face: Face) -> Amount | None:
    """How many times a spell copies itself as it is cast, if that is something counted."""
    for ability in face.triggered_elsewhere:
        if ability.zone == Zone.STACK and isinstance(ability.script.modes[0].effect, CopySpell):
            return ability.x
    return None


def _storm_count(reading: Reading, face: Face) -> i64:
    count = storm_of(face)
    return 0 if count is None else reading.amount(count)


def value_if_paid(reading: Reading, card: GameObject, optional: AdditionalCost) -> i64:
    """Of a spell with one more of its optional costs paid, less the price of that."""
    paid = reading.by.choices.paid
    reading.by.choices.paid = (*paid, optional.keyword)
    gain = spell_value(reading.anew(), card) - price(reading, optional.cost, reading.seat)
    reading.by.choices.paid = paid
    return gain


def best_x(reading: Reading, script: Script, most: i64) -> i64:
    """The least X that gains most."""
    best: i64 = 0
    gain: i64 = IMPOSSIBLE
    for x in range(clamp(most, 0, _MOST_X) + 1):
        reading.by.choices.x = x
        tried = script_value(reading, script)
        if tried > gain:
            best = x
            gain = tried
    return best


def triggers_value(reading: Reading, card: GameObject, event: i64) -> i64:
    """What its own abilities gain when an event happens to it."""
    total: i64 = 0
    for ability in card.abilities.triggered:
        condition = ability.condition
        is_unpaid = isinstance(condition, WasPaid) and not reading.holds(condition)
        if is_own_trigger(ability, event) and not is_unpaid:
            gain = script_value(reading, ability.script)
            total += gain if gain > IMPOSSIBLE else 0
    return total


def more_mana_value(reading: Reading, mana: i64, more: i64, colors: i64) -> i64:
    """The best spell in hand that some more mana would bring within reach, in its main phase."""
    state, seat = reading.state, reading.seat
    in_main_phase = state.step == Step.MAIN1 or state.step == Step.MAIN2
    if not in_main_phase or len(state.stack) > 0:
        return 0
    colors |= untapped_colors(state, seat)
    best: i64 = 0
    for card in state.players[seat].hand:
        face = card.face
        is_in_reach = mana < face.mana_value <= mana + more and not face.cost.colors & ~colors
        if is_in_reach and len(face.additional) + len(face.cast_only) == 0:
            best = max(best, spell_value(Reading(state, seat, card), card))
    return best
