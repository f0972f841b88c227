"""Whether a spell can be cast or an ability activated, timing apart, and at what cost."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.casting.targeting import has_targets, has_targets_as_chosen, open_modes
from mtg_env.engine.costs.costs import can_afford, can_pay, cost_change, total_cost
from mtg_env.engine.costs.mana import TotalCost
from mtg_env.language.nodes.abilities import Ability, Activated, AlternativeCost, Morph, Script
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import Gives, MayPlay
from mtg_env.language.nodes.costs import FREE, NO_MANA, X_OBJECTS, Cost, ManaCost
from mtg_env.language.terms import ANY_MANA, Special, Status, Type, Zone
from mtg_env.state.faces import FACE_DOWN_CREATURE, Face, face_of
from mtg_env.state.limits import MAX_MANA, LimitError
from mtg_env.state.objects import GameObject, StackChoices
from mtg_env.state.players import Player
from mtg_env.state.queries import affects, has_rule, how_many, is_true
from mtg_env.state.state import State

WITHOUT_PAYING: Final = AlternativeCost(FREE, "without paying its mana cost")
MORPH_MANA: Final = 3
_MORPH_COST: Final = Cost(ManaCost(f"{{{MORPH_MANA}}}"))

# A way to cast a card is None for its mana cost, an `AlternativeCost`, or its `Morph` ability.


def as_spell(card: GameObject, seat: i64, way: Ability | None) -> GameObject:
    """A stand-in for the spell that a card would be, with the card's id."""
    spell = GameObject(card.id, card.card, card.owner, Zone.STACK)
    shape_spell(spell, card, seat, way)
    return spell


def shape_spell(spell: GameObject, card: GameObject, seat: i64, way: Ability | None) -> None:
    """Makes a new object what a card is when cast in some way (601.2a, 708.4)."""
    spell.controller = seat
    spell.choices = StackChoices(way)
    spell.choices.cast_from = card.zone
    if isinstance(way, Morph):
        spell.status |= Status.FACE_DOWN
        spell.face = FACE_DOWN_CREATURE
        spell.show_face()
    elif way is not None:
        show_half(spell, way)


def show_half(spell: GameObject, way: Ability) -> None:
    """709.3b"""
    if isinstance(way, AlternativeCost) and way.half is not None:
        spell.face = spell.face_up_values = face_of(way.half)
        spell.show_face()


def is_open_from(card: GameObject, way: AlternativeCost) -> bool:
    """For a card that an effect lets a player cast, wherever it is (702.102a, 702.127a)."""
    if way.half is not None and (way.zone != Zone.HAND or way.keyword == "fuse"):
        return way.zone == card.zone
    return way.zone == Zone.HAND


def permissions_for(state: State, seat: i64, card: GameObject) -> list[MayPlay]:
    found: list[MayPlay] = []
    for effect in state.in_force.rules:
        for change in effect.changes:
            is_theirs = state.objects[effect.by].controller == seat
            if isinstance(change, MayPlay) and is_theirs and affects(state, effect, card):
                found.append(change)
    return found


def given_to(state: State, subject: GameObject) -> list[Ability]:
    given: list[Ability] = []
    if state.in_force.permits:
        for effect in state.in_force.rules:
            for change in effect.changes:
                if isinstance(change, Gives) and affects(state, effect, subject):
                    given.append(change.ability)
    return given


def cost_of_spell(state: State, player: Player, spell: GameObject) -> TotalCost:
    """The cost of a stand-in or spell, before its optional costs and X."""
    way = spell.choices.ability
    cost = _MORPH_COST if isinstance(way, Morph) else spell.face.casting_cost
    if isinstance(way, AlternativeCost):
        cost = _alternative_total(spell.face, way)
    payment = total_cost(state, player, cost, spell, spell)
    payment.less_spent = isinstance(way, AlternativeCost) and way.less_spent
    payment.generic += cost_change(state, spell)
    return payment


_TOTALS: Final[dict[tuple[int, int], Cost]] = {}


def _alternative_total(face: Face, way: AlternativeCost) -> Cost:
    key = (int(face.number), int(key_of(way)))
    if key not in _TOTALS:
        extras = replace(face.casting_cost, mana=NO_MANA)
        for additional in face.additional:
            if len(additional.keyword) == 0:
                extras += Cost(additional.cost.mana)
        _TOTALS[key] = way.cost + (face.casting_cost if way.plus_mana_cost else extras)
    return _TOTALS[key]


def cost_to_cast(state: State, player: Player, card: GameObject, spell: GameObject) -> TotalCost:
    payment = cost_of_spell(state, player, spell)
    if card.zone == Zone.COMMAND:
        payment.generic += player.commander_tax
    permitted = state.in_force.permits and card.zone == Zone.EXILE
    if permitted and any(each.any_mana for each in permissions_for(state, player.seat, card)):
        payment.allow(ANY_MANA)
        payment.pips = tuple([pip | payment.also for pip in payment.pips])  # {C} too (118.14)
    return payment


def can_cast(state: State, player: Player, card: GameObject, way: Ability | None) -> bool:
    if card.card.types & Type.LAND and not isinstance(way, Morph):
        return False
    if way is None and (len(card.card.cost.text) == 0 or len(card.card.free_halves) > 0):  # 118.6
        return False
    spell = as_spell(card, player.seat, way)
    if has_rule(state, Special.CANT_BE_CAST, spell):
        return False
    for condition in spell.face.cast_only:
        if not is_true(state, condition, spell):
            return False
    payment = cost_to_cast(state, player, card, spell)
    script = spell.face.script
    if script is not None and spell.face.targets_depend_on_x:
        return len(values_of_x(state, payment, spell, script)) > 0
    return can_pay(state, payment) and (
        script is None or has_targets(state, script, spell, spell.id)
    )


def has_flash(state: State, card: GameObject, seat: i64, way: Ability | None) -> bool:
    face = card.card
    if isinstance(way, AlternativeCost) and way.half is not None:
        face = face_of(way.half)
    if face.instant_speed and not isinstance(way, Morph):
        return True
    granted = state.in_force.special & Special.AS_THOUGH_FLASH != 0
    return granted and has_rule(state, Special.AS_THOUGH_FLASH, as_spell(card, seat, way))


def ways_to_cast(state: State, player: Player, card: GameObject) -> list[Ability | None]:
    """For a card that an effect lets a player cast, wherever it is, paying its costs."""
    ways: list[Ability | None] = [None]
    for alternative in card.card.alternatives:
        if is_open_from(card, alternative):
            ways.append(alternative)
    if card.card.abilities.morph is not None:
        ways.append(card.card.abilities.morph)
    return [way for way in ways if can_cast(state, player, card, way)]


def uses_x(cost: Cost) -> bool:
    if cost.mana.xs:
        return True
    return any(spend.count == X_OBJECTS for spend in cost.spends)


def most_x(state: State, payment: TotalCost) -> i64:
    """The greatest X that can be paid, or -1."""
    if not uses_x(payment.cost):
        return i64(0) if can_pay(state, payment) else i64(-1)
    most: i64 = -1
    while can_pay(state, payment.with_x(most + 1)):
        most += 1
        if most > MAX_MANA:
            raise LimitError(f"X could be more than {MAX_MANA}")
    return most


def can_go_on(state: State, payment: TotalCost) -> bool:
    """Whether the total cost of a spell can be paid with some X that leaves it enough targets."""
    spell = payment.spell
    script = spell.face.script
    if script is not None and spell.face.targets_depend_on_x:
        return len(values_of_x(state, payment, spell, script)) > 0
    return can_pay(state, payment)


def values_of_x(state: State, payment: TotalCost, by: GameObject, script: Script) -> list[int]:
    """Those that can be paid and that leave enough targets."""
    stand_in = by.copy()
    stand_in.choices = by.choices.copy()
    values: list[int] = []
    for x in range(most_x(state, payment) + 1):
        stand_in.choices.x = x
        if has_targets_as_chosen(state, script, stand_in, by.id):
            values.append(x)
    return values


def modes_by_x(state: State, payment: TotalCost, script: Script) -> list[list[int]]:
    """For each X that a spell can be cast with, the modes that have enough targets."""
    stand_in = payment.spell.copy()
    ways: list[list[int]] = []
    for x in values_of_x(state, payment, payment.spell, script):
        stand_in.choices.x = x
        ways.append(open_modes(state, script, stand_in))
    return ways


def cost_to_activate(
    state: State, player: Player, source: GameObject, ability: Activated
) -> TotalCost:
    payment = total_cost(state, player, ability.cost, source)
    return payment if ability.x is None else payment.with_x(how_many(state, ability.x, source))


def can_activate(state: State, player: Player, source: GameObject, ability: Activated) -> bool:
    if ability.once and (source.id, key_of(ability)) in state.used:
        return False
    if ability.x is None:
        affordable = can_afford(state, player, ability.cost, source)
    else:
        affordable = can_pay(state, cost_to_activate(state, player, source, ability))
    return (
        affordable
        and is_true(state, ability.condition, source)
        and has_targets(state, ability.script, source, 0)
    )


def morph_cost(state: State, permanent: GameObject) -> Cost | None:
    """The cost of turning it face up, if it would have a morph ability then (702.37e)."""
    morph = permanent.face_up_values.abilities.morph
    return None if morph is None or permanent.abilities.morph is None else morph.cost
