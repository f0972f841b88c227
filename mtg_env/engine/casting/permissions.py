"""Whether a spell can be cast or an ability activated, timing apart, and at what cost."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.casting.announcing import can_go_on, with_x_settled
from mtg_env.engine.casting.permits import Permit, as_face, forbids_lands, is_forbidden
from mtg_env.engine.costs.announced_costs import payable_xs
from mtg_env.engine.costs.cost_changes import change_cost
from mtg_env.engine.costs.costs import total_cost
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.language import vocabulary as w
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Morph
from mtg_env.language.nodes.base import Node, key_of, rewrite
from mtg_env.language.nodes.casting import FROM_HAND_ONLY, GIVEN, WITH_FLASH
from mtg_env.language.nodes.changes import Gives, MayPlay
from mtg_env.language.nodes.costs import FREE, NO_MANA, Cost, ManaCost
from mtg_env.language.nodes.queries import Fixed, Named, Variable
from mtg_env.language.terms import ANY_MANA, PERMANENT_TYPES, Special, Status, Type, Zone
from mtg_env.state.faces import DISGUISED_CREATURE, FACE_DOWN_CREATURE, Face, face_of
from mtg_env.state.objects import GameObject, StackChoices
from mtg_env.state.players import Player
from mtg_env.state.queries import affects, count_rules, fits, has_rule, is_true
from mtg_env.state.state import State

WITHOUT_PAYING: Final = AlternativeCost(FREE, "without paying its mana cost")
_X: Final = Named(Variable.X)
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
        spell.status |= Status.FACE_DOWN | Status.DISGUISED if way.disguise else Status.FACE_DOWN
        spell.face = DISGUISED_CREATURE if way.disguise else FACE_DOWN_CREATURE
        spell.show_face()
    elif way is not None:
        assert isinstance(way, AlternativeCost)
        spell.choices.paid = (way.keyword,)
        spell.choices.x = way.x
        spell.face = spell.face_up_values = face_for(card, way)
        spell.show_face()


def face_for(card: GameObject, way: AlternativeCost) -> Face:
    """709.3b, 712.11"""
    other = card.card.back if way.transformed else way.face
    return card.card if other is None else face_of(other)


def cost_of_spell(state: State, player: Player, spell: GameObject) -> TotalCost:
    """The cost of a stand-in or spell, before its optional costs and X."""
    way = spell.choices.ability
    cost = _MORPH_COST if isinstance(way, Morph) else spell.face.casting_cost
    if isinstance(way, AlternativeCost):
        cost = _alternative_total(spell.face, way)
    payment = total_cost(state, player, cost, spell, spell)
    payment.less_spent = isinstance(way, AlternativeCost) and way.less_spent
    change_cost(state, payment)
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


def cost_to_cast(
    state: State, player: Player, card: GameObject, spell: GameObject, permit: Permit | None = None
) -> TotalCost:
    payment = cost_of_spell(state, player, spell)
    if card.zone == Zone.COMMAND:
        payment.generic += state.commander_tax(card)
    if permit is not None:
        terms = permit.terms
        if terms.extra is not None:
            payment = payment.with_cost(terms.extra)
        if terms.any_mana or terms.any_color:
            payment.allow(ANY_MANA)
        if terms.any_mana:
            payment.pips = tuple([pip | payment.also for pip in payment.pips])  # {C} too (118.14)
    return payment


def can_cast(
    state: State,
    player: Player,
    card: GameObject,
    way: Ability | None,
    permit: Permit | None = None,
) -> bool:
    pays_its_own = way is None or (isinstance(way, AlternativeCost) and way.plus_mana_cost)
    spell = as_spell(card, player.seat, way)
    if pays_its_own and (len(spell.face.cost.text) == 0 or spell.face.is_split):  # 118.6
        return False
    if spell.types & Type.LAND or has_rule(state, Special.ONLY_MANA_ABILITIES, player.avatar):
        return False
    if isinstance(way, AlternativeCost) and not is_true(state, way.condition, spell):
        return False
    for condition in spell.face.cast_only:
        if not is_true(state, condition, spell):
            return False
    payment = cost_to_cast(state, player, card, spell, permit)
    if permit is None and not state.in_force.changes_costs:
        return can_go_on(state, payment)
    values = limited_x(state, payment, permit)
    if values is None:
        return is_allowed(state, spell, permit) and can_go_on(state, payment)
    return len(payable_x(values, state, payment)) > 0


def is_allowed(state: State, spell: GameObject, permit: Permit | None) -> bool:
    wanted = None if permit is None else permit.terms.spell
    if permit is not None and wanted is not None and not fits(state, wanted, spell, permit.by):
        return False
    return not is_forbidden(state, spell)


def limited_x(state: State, payment: TotalCost, permit: Permit | None) -> list[int] | None:
    """The values of X that leave a spell allowed, unless its mana value is of no account."""
    spell = payment.spell
    if not (spell.face.cost.xs and payment.cost.mana.xs):
        return None
    payable = payable_xs(state, payment) or [0]
    values: list[int] = []
    for x in payable:
        spell.choices.x = x
        if is_allowed(state, spell, permit):
            values.append(x)
    spell.choices.x = 0
    return None if len(values) == len(payable) else values


def payable_x(values: list[int], state: State, payment: TotalCost) -> list[int]:
    found: list[int] = []
    for x in values:
        payment.spell.choices.x = x
        if can_go_on(state, with_x_settled(payment, x)):
            found.append(x)
    payment.spell.choices.x = 0
    return found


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


_WITH_OWN_FLASH: Final[dict[tuple[int, int], AlternativeCost]] = {}


def with_own_flash(card: GameObject, way: Ability | None) -> AlternativeCost | None:
    """Another alternative cost, joined to a card's own terms for having flash (601.3b-c)."""
    if not isinstance(way, AlternativeCost) or way.flash or way.sorcery:
        return None
    for own in face_for(card, way).alternatives:
        if own.flash and own.keyword == WITH_FLASH:
            key = (int(key_of(way)), int(key_of(own)))
            if key not in _WITH_OWN_FLASH:
                conditions = [each for each in (way.condition, own.condition) if each is not None]
                is_nameless = way.keyword in (GIVEN, WITHOUT_PAYING.keyword)
                _WITH_OWN_FLASH[key] = replace(
                    way,
                    cost=way.cost + own.cost,
                    keyword=WITH_FLASH if is_nameless else way.keyword,
                    condition=w.all_of(*conditions) if len(conditions) > 0 else None,
                    flash=True,
                )
            return _WITH_OWN_FLASH[key]
    return None


def has_land_play(state: State, player: Player, zone: i64) -> bool:
    """305.2"""
    if state.in_force.changes_costs and forbids_lands(state, player.avatar, zone):
        return False
    played = player.lands_played
    extra = state.in_force.special & Special.EXTRA_LAND != 0
    return played == 0 or (
        extra and played <= count_rules(state, Special.EXTRA_LAND, player.avatar)
    )


def usual_ways(state: State, seat: i64, card: GameObject, front: bool) -> list[Ability | None]:
    """For a card that a player is let cast, wherever it is, paying its costs."""
    ways: list[Ability | None] = [None]
    for way in card.card.alternatives:
        is_there = way.zone == Zone.HAND or (way.face is not None and way.zone == card.zone)
        if way.x < 0:
            ways.extend(ways_by_x(way, state.players[seat].hand))
        elif is_there and not (front and way in card.card.other_faces):
            ways.append(way)
    if card.card.abilities.morph is not None:
        ways.append(card.card.abilities.morph)
    if state.in_force.gives_in & Zone.HAND:
        ways.extend(given_ways(state, seat, card, Zone.HAND, front))
    return ways


def given_ways(
    state: State, seat: i64, card: GameObject, zone: i64, front: bool = False
) -> list[AlternativeCost]:
    """The alternative costs that effects give to a card in a graveyard, or else to any spell."""
    ways: list[AlternativeCost] = []
    for effect in state.in_force.rules:
        for change in effect.changes:
            given = change.ability if isinstance(change, Gives) else None
            if not isinstance(given, AlternativeCost) or given.zone != zone:
                continue
            for way in _for_each_face(given, card, front):
                subject = as_spell(card, seat, way) if zone == Zone.HAND else card
                if way not in ways and affects(state, effect, subject):
                    ways.append(way)
    return ways


def _for_each_face(way: AlternativeCost, card: GameObject, front: bool) -> list[AlternativeCost]:
    ways = [] if card.card.is_split else [way]
    for other in card.card.other_faces:
        is_permanent = other.face is not None and other.face.types & PERMANENT_TYPES != 0
        if other.zone in (Zone.HAND, card.zone) and not (front or (way.exile and is_permanent)):
            ways.append(as_face(way, other))
    return ways


_ON_TERMS: Final[dict[tuple[int, int, int], list[Ability | None]]] = {}


def ways_on_terms(
    state: State, seat: i64, card: GameObject, terms: MayPlay
) -> list[Ability | None]:
    """The list is shared, and must not be changed."""
    if terms.cost is None and len(terms.keyword) == 0:
        return usual_ways(state, seat, card, terms.front)
    key = (int(key_of(terms)), int(card.card.number), int(card.zone))
    if key not in _ON_TERMS:
        _ON_TERMS[key] = _ways_at_a_cost(card, terms)
    return _ON_TERMS[key]


def _ways_at_a_cost(card: GameObject, terms: MayPlay) -> list[Ability | None]:
    ways: list[Ability | None] = []
    cost = terms.cost
    if cost is None:
        for own in card.card.alternatives:
            if own.keyword == terms.keyword:
                condition = None if own.condition == FROM_HAND_ONLY else own.condition
                ways.append(replace(own, zone=card.zone, condition=condition))
    elif cost == FREE:
        if not card.card.is_split:
            ways.append(WITHOUT_PAYING)
        for way in card.card.free_faces:
            if way.zone in (Zone.HAND, card.zone) and not terms.front:
                ways.append(way)
    else:
        for way in _for_each_face(AlternativeCost(cost, GIVEN, card.zone), card, terms.front):
            if terms.per_mana_value:
                value = face_for(card, way).mana_value
                way = replace(way, cost=Cost(life=cost.life * value, energy=cost.energy * value))
            ways.append(way)
    return ways


_BY_X: Final[dict[tuple[int, int], AlternativeCost]] = {}


def ways_by_x(way: AlternativeCost, hand: list[GameObject]) -> list[AlternativeCost]:
    """A cost that spends a card with mana value X is one way for each value in the hand."""
    ways: list[AlternativeCost] = []
    for x in sorted({int(card.face.mana_value) for card in hand}):
        key = (int(key_of(way)), x)
        if key not in _BY_X:
            _BY_X[key] = replace(rewrite(way, partial(_as_number, x)), x=x)
        ways.append(_BY_X[key])
    return ways


def _as_number(x: int, node: Node) -> Node:
    return Fixed(x) if node == _X else node


def prepared_copy(permanent: GameObject) -> GameObject:
    """A stand-in for the copy of its spell that a prepared permanent has in exile (722.3c)."""
    face = face_for(permanent, permanent.face.other_faces[0])
    return GameObject(0, face, permanent.controller, Zone.EXILE)


def morph_cost(state: State, permanent: GameObject) -> Cost | None:
    """The cost of turning it face up, if it would have a morph ability then (702.37e)."""
    if has_rule(state, Special.CANT_BE_TURNED_UP, permanent):
        return None
    morph = permanent.face_up_values.abilities.morph
    return None if morph is None or permanent.abilities.morph is None else morph.cost
