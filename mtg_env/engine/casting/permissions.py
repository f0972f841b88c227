"""Whether a spell can be cast or an ability activated, timing apart, and at what cost."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.casting.announcing import can_go_on, values_of_x
from mtg_env.engine.casting.targeting import has_targets
from mtg_env.engine.costs.costs import can_afford, can_pay, cost_change, total_cost
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.language.nodes.abilities import Ability, Activated, AlternativeCost, Morph
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import FREE, NO_MANA, Cost, ManaCost
from mtg_env.language.terms import ANY_MANA, Special, Status, Type, Zone
from mtg_env.state.faces import FACE_DOWN_CREATURE, Face, face_of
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
        assert isinstance(way, AlternativeCost)
        spell.choices.paid = (way.keyword,)
        spell.face = spell.face_up_values = face_for(card, way)
        spell.show_face()


def face_for(card: GameObject, way: AlternativeCost) -> Face:
    """709.3b, 712.11"""
    other = card.card.back if way.transformed else way.face
    return card.card if other is None else face_of(other)


def permissions_for(state: State, seat: i64, card: GameObject) -> list[MayPlay]:
    found: list[MayPlay] = []
    for effect in state.in_force.rules:
        for change in effect.changes:
            is_theirs = state.objects[effect.by].controller == seat
            if isinstance(change, MayPlay) and is_theirs and affects(state, effect, card):
                found.append(change)
    return found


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
    if way is None and (len(card.card.cost.text) == 0 or card.card.is_split):  # 118.6
        return False
    spell = as_spell(card, player.seat, way)
    if spell.types & Type.LAND or has_rule(state, Special.CANT_BE_CAST, spell):
        return False
    if has_rule(state, Special.ONLY_MANA_ABILITIES, player.avatar):
        return False
    if isinstance(way, AlternativeCost) and not is_true(state, way.condition, spell):
        return False
    for condition in spell.face.cast_only:
        if not is_true(state, condition, spell):
            return False
    return can_go_on(state, cost_to_cast(state, player, card, spell))


def has_flash(state: State, card: GameObject, seat: i64, way: Ability | None) -> bool:
    face = card.card
    if isinstance(way, AlternativeCost):
        if way.flash or way.sorcery:
            return way.flash
        face = face_for(card, way)
    if face.instant_speed and not isinstance(way, Morph):
        return True
    granted = state.in_force.special & Special.AS_THOUGH_FLASH != 0
    return granted and has_rule(state, Special.AS_THOUGH_FLASH, as_spell(card, seat, way))


def ways_to_cast(state: State, player: Player, card: GameObject) -> list[Ability | None]:
    """For a card that an effect lets a player cast, wherever it is, paying its costs."""
    ways: list[Ability | None] = [None]
    for alternative in card.card.alternatives:
        if alternative.zone == Zone.HAND or (
            alternative.face is not None and alternative.zone == card.zone
        ):
            ways.append(alternative)
    if card.card.abilities.morph is not None:
        ways.append(card.card.abilities.morph)
    return [way for way in ways if can_cast(state, player, card, way)]


def prepared_copy(permanent: GameObject) -> GameObject:
    """A stand-in for the copy of its spell that a prepared permanent has in exile (722.3c)."""
    face = face_for(permanent, permanent.face.other_faces[0])
    return GameObject(0, face, permanent.controller, Zone.EXILE)


def cost_to_activate(
    state: State, player: Player, source: GameObject, ability: Activated
) -> TotalCost:
    payment = total_cost(state, player, ability.cost, source)
    return payment if ability.x is None else payment.with_x(how_many(state, ability.x, source))


def can_activate(state: State, player: Player, source: GameObject, ability: Activated) -> bool:
    if ability.once and (source.id, key_of(ability)) in state.used:
        return False
    if has_rule(state, Special.ONLY_MANA_ABILITIES, player.avatar):
        return False
    if is_targeting_by_x(source, ability):
        stand_in = source.copy()
        stand_in.choices = StackChoices(ability)
        payment = cost_to_activate(state, player, source, ability)
        values = values_of_x(state, payment, stand_in, ability.script, 0)
        return len(values) > 0 and is_true(state, ability.condition, source)
    if ability.x is None:
        affordable = can_afford(state, player, ability.cost, source)
    else:
        affordable = can_pay(state, cost_to_activate(state, player, source, ability))
    return (
        affordable
        and is_true(state, ability.condition, source)
        and has_targets(state, ability.script, source, 0)
    )


def is_targeting_by_x(source: GameObject, ability: Activated) -> bool:
    return len(source.abilities.targeting_by_x) > 0 and ability in source.abilities.targeting_by_x


def morph_cost(state: State, permanent: GameObject) -> Cost | None:
    """The cost of turning it face up, if it would have a morph ability then (702.37e)."""
    if has_rule(state, Special.CANT_BE_TURNED_UP, permanent):
        return None
    morph = permanent.face_up_values.abilities.morph
    return None if morph is None or permanent.abilities.morph is None else morph.cost
