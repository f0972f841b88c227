"""Activated abilities, and the terms on which they can be activated (602)."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series, terminal
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Activated
from mtg_env.language.nodes.activation import ActivationTerms, ItsTargets
from mtg_env.language.nodes.changes import (
    ActivatesAsInstant,
    ActivatesForFree,
    ActivatesTwice,
    Restrict,
)
from mtg_env.language.nodes.costs import Cost, Varies, Verb
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Conditional,
    During,
    Filter,
    Fixed,
    Selector,
    Stat,
    StatOf,
    Whose,
)
from mtg_env.language.terms import LOYALTY, Restriction, Step, Type, Zone
from mtg_env.language.vocabulary.casting import CAN_BOAST, DEADLINES, NO_EQUIP_YET, YOUR_UPKEEP_STEP
from mtg_env.oracle.rules.measures.amounts import scaled, total
from mtg_env.oracle.rules.nouns.descriptions import Kind, described
from mtg_env.oracle.rules.paying.costs import note_payment
from mtg_env.oracle.rules.paying.mana import as_mana_abilities

# What is said of an ability: fields of `Activated` or of its terms, or "instant".
Terms = tuple[dict[str, Any], ...]

_OWN_FIELDS: Final = ("sorcery", "once")


means("deadline", DEADLINES)
means(
    "use_limit",
    {
        "only (as a sorcery|any time you could cast a sorcery)": {"sorcery": True},
        "only (as a instant|any time you could cast a instant)": {"instant": True},
        "(only once each turn|no more than once each turn)": {"once": True},
        "(only|no more than) twice each turn": {"times": 2},
        "only once": {"only_once": True},
        "only during any upkeep step": {"condition": During(1 << Step.UPKEEP)},
    },
)
define("use_limit", "no more than <integer> times each turn", lambda s, integer: {"times": integer})
define("use_limit", "only if <condition>", lambda s, condition: {"condition": condition})
define("use_limit", "only during <period>", lambda s, period: {"condition": period})
define("use_limit", "only <deadline>", lambda s, deadline: {"condition": deadline})
define(
    "use_limit",
    "only during <period> [,] <deadline>",
    lambda s, period, deadline: {"condition": w.all_of(period, deadline)},
)
series("use_limits", "use_limit", "and")
includes("use_term", "activate [this ability] <use_limits>")


@rule(
    "use_term",
    "(who:any player|only your opponents) may activate this ability [(but|and) <use_limits>]",
)
def _who_may(s: Scope, who: str, use_limits: Terms | None) -> Terms:
    require(s.zone == Zone.BATTLEFIELD, "an ability that others activate off the battlefield")
    return ({"who": Whose.ANYONES if who == "any player" else Whose.OPPONENTS}, *(use_limits or ()))


@rule(
    "use_term",
    "this ability costs <mana> less to activate "
    "(<per>|, where x is <amount>|if <condition>|during <condition:period>)",
)
def _costs_less(
    s: Scope, mana: Cost, per: Amount | None, amount: Amount | None, condition: Condition | None
) -> Terms:
    expect(amount is None or mana == w.mana("{X}"))
    less = amount or scaled(Fixed(_generic(mana)), per)
    return ({"less": less if condition is None else Conditional(condition, less, Fixed(0))},)


def _generic(mana: Cost) -> int:
    return generic_only(mana, "a change in the coloured part of a cost")


@rule("use_term", "this ability costs <mana> less to activate if it targets <kind:a_kind>")
def _costs_less_for_a_target(s: Scope, mana: Cost, kind: Kind) -> Terms:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.other)
    fitting = w.number_of(w.among(ItsTargets(), kind.filter))
    return ({"less": w.times(_generic(mana), fitting), "less_by_target": True},)


@rule(
    "use_term", "this ability costs <mana> less to activate for each color of the <noun> it targets"
)
def _costs_less_for_its_colors(s: Scope, mana: Cost, noun: str) -> Terms:
    colors = (w.number_of(w.among(ItsTargets(), Filter(colors=1 << each))) for each in range(5))
    return ({"less": w.times(_generic(mana), total(colors)), "less_by_target": True},)


@rule(
    "use_term",
    "this ability costs {x} less to activate , where x is the power of the <noun> it targets",
)
def _costs_less_for_its_power(s: Scope, noun: str) -> Terms:
    return ({"less": StatOf(Stat.POWER, ItsTargets()), "less_by_target": True},)


means("use_term", {"x can't be 0": ({"least_x": 1},)})
define(
    "use_terms",
    "<use_term> [. <rest:use_terms>]",
    lambda s, use_term, rest: use_term + (rest or ()),
)


def _with_terms(ability: Activated, given: Terms) -> Abilities:
    said = {name: value for each in given for name, value in each.items()}
    conditions = [each["condition"] for each in given if "condition" in each]
    others = sum(len(each) for each in given) - len(conditions)
    require(others == len(said.keys() - {"condition"}), "an unclear condition")
    require(
        w.X not in own_nodes(tuple(tuple(each.values()) for each in given)),
        "an X that nothing defines",
    )
    said.pop("condition", None)
    if said.pop("least_x", 0):
        expect(ability.cost.has_x())
        ability = replace(ability, cost=replace(ability.cost, least_x=1))
    as_instant = said.pop("instant", False)
    ability = replace(ability, **{name: said.pop(name) for name in _OWN_FIELDS if name in said})
    if conditions:
        condition = conditions[0] if len(conditions) == 1 else w.all_of(*conditions)
        ability = replace(ability, condition=condition)
    if said:
        ability = replace(ability, terms=ActivationTerms(**said))
    if said.get("less_by_target"):
        modes = ability.script.modes
        is_single = len(modes) == 1 and [each.high for each in modes[0].targets] == [1]
        require(is_single and not ability.cost.has_x(), "a cost that depends on several targets")
    return as_mana_abilities(ability, as_instant)


@rule("activated", "<cost> : <@script> [. spend only <color> mana on x] [. <@use_terms>]")
def _activated(
    s: Scope, cost: Cost, script: Phrase, color: int | None, use_terms: Phrase | None
) -> tuple[Activated, Terms]:
    expect(color is None or cost.mana.xs)
    cost = replace(cost, x_mana=color) if color else cost
    s.has_x = False
    needs_battlefield = cost.tap or cost.untap or cost.counter or cost.actions
    s.can_change_zone = not needs_battlefield and s.zone == Zone.BATTLEFIELD
    unpaid = s.copy()
    note_payment(s, cost)
    ability = Activated(cost, script.read(s))
    unpaid.zone = s.zone
    targets = tuple(target.filter for mode in ability.script.modes for target in mode.targets)
    require(w.THAT_MUCH not in own_nodes(targets), "a target that depends on what happens later")
    exiles = cost.actions or any(each.verb == Verb.EXILE and each.filter for each in cost.spends)
    require(not (exiles and w.EXILED in own_nodes(ability.script)), "an unclear exiled card")
    given: Terms = use_terms.read(unpaid) if use_terms else ()
    return replace(ability, zone=unpaid.zone), given


define("ability", "<activated>", lambda s, activated: _with_terms(*activated))


def labels(label: str, *terms: dict[str, Any]) -> None:
    """For a keyword that comes before a dash and an activated ability."""
    means("ability_label", {label: label})
    define(
        "ability",
        f"{label} — <activated>",
        lambda s, activated: _with_terms(activated[0], ({"label": label}, *terms, *activated[1])),
    )


labels("exhaust", {"only_once": True})  # 702.177a
labels("power-up", {"only_once": True, "less_if_new": True})
labels("boast", {"once": True, "condition": CAN_BOAST})


@rule("ability", "forecast — <cost> , reveal <@this> from your hand : <@script>")
def _forecast(s: Scope, cost: Cost, this: Phrase, script: Phrase) -> Abilities:
    """702.57. A card that is revealed stays known."""
    s.zone = Zone.HAND
    this.read(s)
    ability, _ = _activated(s, cost, script, None, None)
    limits = {"label": "forecast", "once": True, "condition": YOUR_UPKEEP_STEP}
    return _with_terms(ability, (limits,))


@rule("ability", "<keyword> . <use_terms>")
def _keyword_with_terms(s: Scope, keyword: Abilities, use_terms: Terms) -> Abilities:
    ability = keyword[0]
    expect(len(keyword) == 1 and isinstance(ability, Activated) and ability.condition is None)
    assert isinstance(ability, Activated)
    return _with_terms(ability, use_terms)


terminal("minus_x", lambda token: token.word == "-x" or None)


@rule("ability", "(<loyalty>|<minus_x>) : <@script>")
def _loyalty(s: Scope, loyalty: int | None, minus_x: bool | None, script: Phrase) -> Abilities:
    expect(s.source.types & Type.PLANESWALKER)
    s.has_x = bool(minus_x)
    cost = Cost(counter=LOYALTY, counters=loyalty or 0, varies=Varies.COUNTERS if minus_x else 0)
    return (Activated(cost, script.read(s)),)


@rule("ability", "x can't be 0")
def _not_zero(s: Scope) -> Abilities:
    expect(s.has_x)
    return (w.additional_cost(Cost(least_x=1)),)


# Permissions.

define("own_loyalty", "(his|her|their|its) loyalty abilities", lambda s: w.THIS)
define("own_loyalty", "[the] loyalty abilities of <objects>", lambda s, objects: s.in_play(objects))


@rule(
    "standing",
    "you may activate <own_loyalty> [on any player 's turn] any time you could cast a instant",
)
def _loyalty_as_instant(s: Scope, own_loyalty: Selector) -> Abilities:
    return (w.static(own_loyalty, ActivatesAsInstant("loyalty")),)


@rule("standing", "you may activate <own_loyalty> twice each turn rather than only once")
def _loyalty_twice(s: Scope, own_loyalty: Selector) -> Abilities:
    return (w.static(own_loyalty, ActivatesTwice("loyalty")),)


@rule("standing", "you may activate equip abilities any time you could cast a instant")
def _equip_as_instant(s: Scope) -> Abilities:
    return (w.static(w.YOURS, ActivatesAsInstant("equip")),)


@rule("standing", "you may activate abilities of <kinds> as though those creatures had haste")
def _as_though_haste(s: Scope, kinds: Kind) -> Abilities:
    expect(kinds.zone == Zone.BATTLEFIELD and kinds.filter.whose == Whose.YOURS)
    return (w.static(described(s, kinds), Restrict(Restriction.TAPS_AS_HASTE)),)


@rule("standing", "<kinds> can boast twice during each of your turns rather than once")
def _boast_twice(s: Scope, kinds: Kind) -> Abilities:
    twice = ActivatesTwice("boast")
    return (w.static(described(s, kinds), twice, as_long_as=w.DURING_YOUR_TURN),)


@rule(
    "standing",
    "you may pay {0} rather than pay the equip cost of the first equip ability you activate "
    "(when:each turn|during each of your turns)",
)
def _first_equip(s: Scope, when: str) -> Abilities:
    is_due = NO_EQUIP_YET if when == "each turn" else w.all_of(w.DURING_YOUR_TURN, NO_EQUIP_YET)
    return (w.static(w.YOURS, ActivatesForFree("equip", is_due)),)
