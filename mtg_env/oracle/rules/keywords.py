"""Keyword abilities (702). A keyword is read as a tuple of the abilities that it stands for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Effect,
    Enchant,
    Keywords,
    Morph,
    Trigger,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Fixed, Stat, StatOf
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, PROTECTION, Event, Keyword, Type, Zone, names_of
from mtg_env.oracle.grammar import includes, means, rule, series
from mtg_env.oracle.refusals import expect, require
from mtg_env.oracle.rules.costs import generic_only, has_x, hidden_part
from mtg_env.oracle.rules.descriptions import Kind, described, taking
from mtg_env.oracle.rules.vocabulary import SUBTYPES
from mtg_env.oracle.scope import Scope

Abilities = tuple[Ability, ...]
_ONE_MORE: Final = w.add_counters(w.THIS, w.PLUS_ONE)
_SMALLER: Final = w.with_power(most=w.plus(w.power_of(w.THIS), -1))


def _no_greater(stat: int) -> Condition:
    return w.at_most(StatOf(stat, w.THIS), StatOf(stat, w.IT))


_PLAIN: Final[dict[str, Ability]] = {
    **{name: Keywords(bit) for bit, name in names_of(Keyword).items() if not bit & PROTECTION},
    "cascade": w.CASCADE,
    "changeling": w.EVERY_CREATURE_TYPE,
    "conspire": w.CONSPIRE,
    "convoke": w.CONVOKE,
    "delve": w.DELVE,
    "improvise": w.IMPROVISE,
    "devoid": w.DEVOID,
    "exalted": w.EXALTED,
    "living weapon": w.LIVING_WEAPON,
    "persist": w.PERSIST,
    "provoke": w.PROVOKE,
    "prowess": w.PROWESS,
    "retrace": w.RETRACE,
    "jump-start": AlternativeCost(
        w.discarding(), "jump-start", Zone.GRAVEYARD, exile=True, plus_mana_cost=True
    ),
    "undying": w.when(
        w.DIES,
        w.to_battlefield(w.card_of(w.THIS), owners=True, counter=w.PLUS_ONE),
        only_if=w.at_most(0, w.counters_on(w.THIS, w.PLUS_ONE)),
        keyword="undying",
    ),
    "battle cry": w.when(
        w.ATTACKS,
        w.until_end_of_turn(w.OTHER & w.ATTACKING & w.CREATURE, w.gets(1, 0)),
        keyword="battle cry",
    ),
    "evolve": w.when(
        w.enters(w.CREATURE & w.YOURS),
        _ONE_MORE,
        only_if=w.not_(w.all_of(_no_greater(Stat.POWER), _no_greater(Stat.TOUGHNESS))),
        keyword="evolve",
    ),
    "extort": w.when(
        w.casts(w.YOU),
        w.may_pay(w.mana("{W/B}"), w.lose_life(1, w.OPPONENT), w.gain_life(w.THIS_WAY)),
        keyword="extort",
    ),
    "ingest": w.when(
        w.deals_combat_damage_to(w.PLAYER), w.exile(w.top_cards(1, w.THAT)), keyword="ingest"
    ),
    "mentor": w.when(
        w.ATTACKS,
        w.add_counters(w.target(w.ATTACKING & w.CREATURE & _SMALLER), w.PLUS_ONE),
        keyword="mentor",
    ),
    "skulk": w.static(
        w.THIS, w.blocked_only_by(w.with_power(most=w.power_of(w.THIS))), keyword="skulk"
    ),
    "undaunted": w.discount(w.number_of(w.OPPONENT)),
}
means("keyword", {name: (ability,) for name, ability in _PLAIN.items()} | {"flanking": w.FLANKING})


@rule("keyword", "sunburst")
def _sunburst(s: Scope) -> Abilities:
    """702.44a"""
    expect(s.subject is None and not s.source.granted and not s.resolving)
    kind = w.PLUS_ONE if s.source.types & Type.CREATURE else "charge"
    return (w.static(w.THIS, w.enters_with(kind, w.COLORS_SPENT), keyword="sunburst"),)


def _landwalk(name: str, land: Filter) -> None:
    theirs = w.exists(land & w.controlled_by(w.DEFENDING_PLAYER))
    walks = w.static(w.THIS, w.CANT_BE_BLOCKED, as_long_as=theirs, keyword=name)
    means("keyword", {name: (walks,)})


for _land in (*BASIC_LAND_MANA, "Desert"):
    _landwalk(f"{_land.lower()}walk", w.subtype(_land))
for _land in BASIC_LAND_MANA:
    _landwalk(f"snow {_land.lower()}walk", Filter(types=Type.SNOW) & w.subtype(_land))
_landwalk("snow landwalk", Filter(types=Type.SNOW) & w.LAND)
_landwalk("nonbasic landwalk", ~w.BASIC & w.LAND)
_landwalk("legendary landwalk", Filter(types=Type.LEGENDARY) & w.LAND)

includes("foe", "from <color>")
means("foe", {"from artifacts": Keyword.PROTECTION_FROM_ARTIFACTS})
means("foe", {"from (all colors|each color)": ANY_COLOR})
series("foes", "foe", "and")


@rule("keyword", "protection <foes>")
def _protection(s: Scope, foes: tuple[int, ...]) -> Abilities:
    return tuple(Keywords(foe) for foe in foes)


@rule("keyword", "affinity for <kinds>")
def _affinity(s: Scope, kinds: Kind) -> Abilities:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return (w.discount(w.number_of(described(s, kinds) & w.YOURS)),)


@rule("keyword", "enchant <plain_kind>")
def _enchant(s: Scope, plain_kind: Kind) -> Abilities:
    expect(not plain_kind.plural)
    return (Enchant(plain_kind.filter),)


# Those with a number.


def _arrives_with(kind: str, count: int) -> Ability:
    return w.static(w.THIS, w.enters_with(kind, count))


def _bloodthirst(count: int) -> Abilities:
    hurt = w.exists(w.this_turn(Trigger(Event.IS_DEALT_DAMAGE, w.OPPONENT)))
    counters = w.enters_with(w.PLUS_ONE, count)
    return (w.static(w.THIS, counters, as_long_as=hurt, keyword=f"bloodthirst {count}"),)


def _fading(count: int) -> Abilities:
    gone = w.if_(w.at_most(0, w.THIS_WAY), w.sacrifice(w.THIS))
    return _arrives_with("fade", count), w.at(
        w.YOUR_UPKEEP, w.remove_counters(w.THIS, "fade"), gone
    )


def _vanishing(count: int) -> Abilities:
    left = w.counters_on(w.THIS, "time")
    last = w.provided(w.loses_a_counter(w.THIS, "time"), w.at_most(0, left))
    return (
        _arrives_with("time", count),
        w.at(w.YOUR_UPKEEP, w.remove_counters(w.THIS, "time"), only_if=w.at_least(1, left)),
        w.when(last, w.sacrifice(w.THIS)),
    )


def _graft(count: int) -> Abilities:
    move = w.may(
        w.remove_counters(w.THIS, w.PLUS_ONE),
        w.add_counters(w.IT, w.PLUS_ONE),
        possible=w.all_of(w.exists(w.THIS), w.exists(w.IT), w.is_a(w.IT, taking(w.PLUS_ONE))),
    )
    has_one = w.at_least(1, w.counters_on(w.THIS, w.PLUS_ONE))
    grafts = w.when(w.enters(w.OTHER & w.CREATURE), move, only_if=has_one)
    return _arrives_with(w.PLUS_ONE, count), grafts


def _modular(count: int) -> Abilities:
    held = w.counters_on(w.THIS, w.PLUS_ONE)
    passed = w.add_counters(w.target(w.ARTIFACT & w.CREATURE), w.PLUS_ONE, held)
    return _arrives_with(w.PLUS_ONE, count), w.when(w.DIES, w.may(passed))


def _rampage(count: int) -> Ability:
    bonus = w.times(count, w.plus(w.number_of(w.blockers_of(w.THIS)), -1))
    return w.when(w.BECOMES_BLOCKED, w.until_end_of_turn(w.THIS, w.gets(bonus, bonus)))


def _soulshift(count: int) -> Ability:
    spirit = w.subtype("Spirit") & w.IN_YOUR_GRAVEYARD & w.with_mana_value(most=count)
    return w.when(w.DIES, w.may(w.to_hand(w.target(spirit))))


_NUMBERED: Final[dict[str, Callable[[int], Ability | Abilities]]] = {
    "afflict": lambda n: w.when(w.BECOMES_BLOCKED, w.lose_life(n, w.DEFENDING_PLAYER)),
    "afterlife": lambda n: w.when(w.DIES, w.create(w.token(1, 1, "WB", "Spirit", w.FLYING), n)),
    "amplify": w.amplify,
    "annihilator": lambda n: w.when(w.ATTACKS, w.sacrifices(w.DEFENDING_PLAYER, w.PERMANENT, n)),
    "bloodthirst": _bloodthirst,
    "bushido": lambda n: w.when(
        (w.BLOCKS, w.BECOMES_BLOCKED), w.until_end_of_turn(w.THIS, w.gets(n, n))
    ),
    "crew": w.crew,
    "devour": w.devour,
    "fabricate": w.fabricate,
    "fading": _fading,
    "graft": _graft,
    "modular": _modular,
    "rampage": _rampage,
    "soulshift": _soulshift,
    "vanishing": _vanishing,
}


@rule("keyword", f"(name:{'|'.join(_NUMBERED)}) <integer>")
def _numbered(s: Scope, name: str, integer: int) -> Abilities:
    expect(integer > 0)
    made = _NUMBERED[name](integer)
    if isinstance(made, tuple):
        return made
    return (replace(made, keyword=f"{name} {integer}"),)  # type: ignore[call-arg]


# Those with a cost.


def _cumulative_upkeep(cost: Cost) -> Ability:
    generic = generic_only(cost)
    ages = w.counters_on(w.THIS, "age")
    return w.at(
        w.YOUR_UPKEEP,
        w.add_counters(w.THIS, "age"),
        w.unless_paid(ages if generic == 1 else w.times(generic, ages), w.sacrifice(w.THIS)),
        only_if=w.exists(w.THIS),
    )


def _evoke(cost: Cost) -> Abilities:
    leaves = w.when(w.ENTERS, w.controllers_sacrifice(w.THIS), only_if=w.was_paid("evoke"))
    return AlternativeCost(cost, "evoke"), leaves


def _from_hand(cost: Cost, effect: Effect, keyword: str, sorcery: bool = False) -> Ability:
    return w.activated(
        cost + w.DISCARD_THIS, effect, zone=Zone.HAND, keyword=keyword, sorcery=sorcery
    )


def _fetch(wanted: Filter) -> Effect:
    return w.search(wanted, w.to_hand(w.THEM), reveal=True)


def _scavenge(cost: Cost) -> Ability:
    effect = w.add_counters(w.target(w.CREATURE), w.PLUS_ONE, w.power_of(w.THIS))
    return w.activated(
        cost + w.EXILE_THIS, effect, sorcery=True, zone=Zone.GRAVEYARD, keyword="scavenge"
    )


def _costing(like: Ability) -> Callable[[Cost], Ability]:
    """A keyword of the card language, with any cost in place of its mana."""
    rest = getattr(like, "cost")  # noqa: B009
    return lambda cost: replace(like, cost=cost + rest)  # type: ignore[call-arg]


_COSTED: Final[dict[str, Callable[[Cost], Ability | Abilities]]] = {
    "buyback": lambda cost: AdditionalCost(cost, "buyback"),
    "cumulative upkeep": _cumulative_upkeep,
    "cycling": _costing(w.cycling("")),
    "echo": w.echo,
    "emerge": _costing(w.emerge("")),
    "equip": _costing(w.equip("")),
    "evoke": _evoke,
    "flashback": _costing(w.flashback("")),
    "kicker": lambda cost: AdditionalCost(cost, "kicker"),
    "madness": w.madness,
    "megamorph": lambda cost: Morph(cost, mega=True),
    "morph": Morph,
    "outlast": lambda cost: w.activated(cost + w.TAP, _ONE_MORE, sorcery=True),
    "scavenge": _scavenge,
    "transmute": lambda cost: _from_hand(
        cost, _fetch(w.with_mana_value(w.mana_value_of(w.THIS))), "transmute", sorcery=True
    ),
    "unearth": _costing(w.unearth("")),
}
includes("keyword_cost", "<mana>", "— <cost>")


@rule("keyword", f"(name:{'|'.join(_COSTED)}) <cost:keyword_cost>")
def _costed(s: Scope, name: str, cost: Cost) -> Abilities:
    require(
        not has_x(cost) or name in ("morph", "flashback", "madness"), "an X that nothing defines"
    )
    is_chosen_late = name in ("buyback", "echo", "kicker", "madness", "megamorph", "morph")
    require(not (is_chosen_late and hidden_part(cost)), "a cost that depends on hidden cards")
    made = _COSTED[name](cost)
    return made if isinstance(made, tuple) else (made,)


means(
    "cycled_for",
    {f"{name.lower()}cycling": w.subtype(name) for name in SUBTYPES if " " not in name},
)
means("cycled_for", {"basic landcycling": w.BASIC & w.LAND})


@rule("keyword", "<cycled_for> <mana>")
def _typecycling(s: Scope, cycled_for: Filter, mana: Cost) -> Abilities:
    """It is cycling, to whatever looks for that (702.29f)."""
    return (_from_hand(mana, _fetch(cycled_for), "cycling"),)


@rule("keyword", "reinforce <number> — <mana>")
def _reinforce(s: Scope, number: Amount, mana: Cost) -> Abilities:
    expect(number == w.X if has_x(mana) else isinstance(number, Fixed))
    return (w.reinforce(number.value if isinstance(number, Fixed) else w.X, mana.mana.text),)
