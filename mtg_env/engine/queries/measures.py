"""Arithmetic, and how objects are alike."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.layers.characteristics import alter
from mtg_env.language.nodes.measures import (
    BaseStat,
    Difference,
    Extreme,
    Facet,
    IsEven,
    MostAlike,
    Party,
    Product,
    Quotient,
    StartingLife,
    Variety,
)
from mtg_env.language.nodes.queries import Stat
from mtg_env.language.subtypes import BASIC_LAND_MANA, LAND_TYPES, creature_types
from mtg_env.language.terms import PERMANENT_TYPES, SUPERTYPES, Layer, Type, Zone
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS
from mtg_env.state.limits import MAX_NUMBER
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, amount_of, as_changed, how_many, select, stat_of
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous
from mtg_env.state.traits import color_count, share_name

_PARTY: Final = ("Cleric", "Rogue", "Warrior", "Wizard")
_NO_CARD_TYPES: Final[i64] = SUPERTYPES | Type.PLAYER | Type.ABILITY | Type.DESIGNATION


def _bits(mask: i64) -> list[object]:
    return [place for place in range(32) if mask >> place & 1 != 0]


def values_of(state: State, facet: i64, subject: GameObject) -> list[object]:
    """Its values of a `Facet`, each once."""
    subject = as_changed(state, subject)
    if facet == Facet.CARD_TYPE:
        return _bits(subject.types & ~_NO_CARD_TYPES)
    if facet == Facet.PERMANENT_TYPE:
        return _bits(subject.types & PERMANENT_TYPES)
    if facet == Facet.COLOR:
        return _bits(subject.colors)
    if facet == Facet.NAME:
        return list(subject.face.names) if share_name(subject, subject) else []
    if facet == Facet.CREATURE_TYPE:
        has_any = subject.types & (Type.CREATURE | Type.KINDRED) != 0
        return list(creature_types(subject.subtypes)) if has_any else []
    if facet == Facet.BASIC_LAND_TYPE:
        return [name for name in BASIC_LAND_MANA if name in subject.subtypes]
    if facet == Facet.LAND_TYPE:
        return list(subject.subtypes & LAND_TYPES)
    if facet == Facet.KIND_OF_COUNTER:
        return list(subject.counters.by_kind)
    if facet == Facet.CONTROLLER:
        return [subject.controller]
    if facet == Facet.MANA_VALUE:
        return [stat_of(state, Stat.MANA_VALUE, subject)]
    return [stat_of(state, Stat.POWER if facet == Facet.POWER else Stat.TOUGHNESS, subject)]


def _variety(state: State, amount: Variety, by: GameObject) -> int:
    """An object with two names is still one of the differently named (201.2b)."""
    seen: set[object] = set()
    for each in select(state, amount.of, by):
        values = values_of(state, amount.facet, each)
        if amount.facet != Facet.NAME:
            seen.update(values)
        elif len(values) > 0:
            seen.add(tuple(values))
    return len(seen)


def most_alike(state: State, facet: i64, objects: list[GameObject]) -> int:
    counts: dict[object, int] = {}
    for each in objects:
        for value in values_of(state, facet, each):
            counts[value] = counts.get(value, 0) + 1
    return max(counts.values(), default=0)


def _most_alike(state: State, amount: MostAlike, by: GameObject) -> int:
    return most_alike(state, amount.facet, select(state, amount.of, by))


def _party(state: State, amount: Party, by: GameObject) -> int:
    """Each set of roles that can be filled is a mask."""
    filled = {0}
    for each in select(state, amount.of, by):
        roles = [1 << place for place, name in enumerate(_PARTY) if name in each.subtypes]
        filled |= {mask | role for mask in filled for role in roles}
    return max([int(color_count(mask)) for mask in filled])


def _quotient(state: State, amount: Quotient, by: GameObject) -> int:
    spare = amount.divisor - 1 if amount.up else i64(0)
    return (how_many(state, amount.amount, by) + spare) // amount.divisor


def _product(state: State, amount: Product, by: GameObject) -> int:
    product = int(how_many(state, amount.first, by)) * int(how_many(state, amount.second, by))
    return min(product, MAX_NUMBER + 1)


def _difference(state: State, amount: Difference, by: GameObject) -> int:
    return abs(int(amount_of(state, amount.first, by) - amount_of(state, amount.second, by)))


def _extreme(state: State, amount: Extreme, by: GameObject) -> int:
    outer = state.tested
    found: list[int] = []
    for each in select(state, amount.of, by):
        state.tested = each
        found.append(amount_of(state, amount.amount, by))
    state.tested = outer
    return min(found, default=0) if amount.least else max(found, default=0)


def _base_stat(state: State, amount: BaseStat, by: GameObject) -> int:
    total: i64 = 0
    for each in select(state, amount.of, by):
        is_set = each.zone == Zone.BATTLEFIELD and each.types & Type.CREATURE != 0
        total += stat_of(state, amount.stat, _as_set(state, each) if is_set else each)
    return total


def note_base_stats(state: State, leaving: list[GameObject]) -> None:
    """For the last known information of the creatures among these."""
    for each in leaving:
        if each.zone == Zone.BATTLEFIELD and each.types & Type.CREATURE != 0:
            base = _as_set(state, each)
            each.base_stats = (base.power, base.toughness)


def _as_set(state: State, creature: GameObject) -> GameObject:
    """A copy of it with only the effects that define and set its power and toughness."""
    base = creature.copy()
    if len(creature.base_stats) > 0:
        base.power, base.toughness = creature.base_stats[0], creature.base_stats[1]
        return base
    base.power, base.toughness = creature.face.power, creature.face.toughness
    effects = sorted([*state.in_force.statics, *state.effects], key=_timestamp)
    for layer in (Layer.DEFINE_STATS, Layer.SET_STATS):
        for effect in effects:
            if effect.layers & layer and effect.on and affects(state, effect, creature):
                alter(state, effect, layer, base)
    return base


def _timestamp(effect: Continuous) -> int:
    return effect.timestamp


def _starting_life(state: State, amount: StartingLife, by: GameObject) -> int:
    return state.match.life


def _is_even(state: State, condition: IsEven, by: GameObject) -> bool:
    return amount_of(state, condition.amount, by) & 1 == 0


AMOUNTS[Variety] = _variety
AMOUNTS[MostAlike] = _most_alike
AMOUNTS[Party] = _party
AMOUNTS[Quotient] = _quotient
AMOUNTS[Product] = _product
AMOUNTS[Difference] = _difference
AMOUNTS[Extreme] = _extreme
AMOUNTS[BaseStat] = _base_stat
AMOUNTS[StartingLife] = _starting_life
CONDITIONS[IsEven] = _is_even
