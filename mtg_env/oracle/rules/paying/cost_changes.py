"""What spells and abilities cost more or less, and which abilities cannot be activated."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    Change,
    Discount,
    Effect,
    PaidWith,
    SpendOnly,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import (
    AbilityBan,
    AbilityCostChange,
    CantPayLife,
    CostChange,
    CostFloor,
    HasPaidWith,
    ManaCostChange,
    SpendsAsAnyColor,
)
from mtg_env.language.nodes.costs import ANY_COUNT, NO_SOURCE, Cost, ManaCost, Verb
from mtg_env.language.nodes.effects import Apply
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    Condition,
    Conditional,
    Filter,
    Fixed,
    Named,
    Selector,
    Stat,
    StatOf,
    Targets,
    Test,
    ThisTurn,
    Times,
    WithStat,
)
from mtg_env.language.terms import EVERY_ZONE, Duration, Type, Zone
from mtg_env.language.vocabulary.casting import next_spell
from mtg_env.oracle.rules.continuous.changes import says
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.nouns.descriptions import Kind, described

_X: Final = w.mana("{X}")
_ONE: Final = Fixed(1)
_NONE: Final = Fixed(0)
_ADDITIONAL: Final = "additional cost"


def _steady(amount: Amount, zones: int = Zone.HAND) -> Amount:
    """The card is still where it is cast from when its cost is worked out."""
    for node in walk(Times(1, amount), ThisTurn):
        is_there = isinstance(node, Filter) and node.zone & zones
        counts_hand = isinstance(node, StatOf | WithStat) and node.stat == Stat.HAND_SIZE
        is_theirs = isinstance(node, StatOf) and node.of != w.YOU
        require(not is_there and (is_theirs or not counts_hand), "a cost that depends on the hand")
    return amount


def _plain(mana: Cost) -> ManaCost:
    require(not (mana.mana.xs or mana.mana.or_life or mana.mana.or_two), "an unclear cost")
    return mana.mana


# A spell's own cost.


def _discount(mana: Cost, way: str, per: Amount | None, condition: Condition | None) -> Discount:
    each = _plain(mana) if mana != _X and mana.mana.pips else None
    size = _ONE if each or mana == _X else Fixed(generic_only(mana, "an unclear cost"))
    amount = scaled(size, per)
    if condition is not None:
        amount = Conditional(condition, amount, _NONE)
    require(w.X not in own_nodes(amount), "an X that nothing defines")
    return Discount(_steady(amount), each=each, more=way == "more")


@rule(
    "ability",
    "<this> costs <mana> (way:less|more) to cast "
    "(<per>|, where x is <amount>|(if|as long as) <condition>|during <condition:period>)",
    "(if <condition>|during <condition:period>) , <this> costs <mana> (way:less|more) to cast",
)
def _own_cost(
    s: Scope,
    this: Thing,
    mana: Cost,
    way: str,
    per: Amount | None,
    amount: Amount | None,
    condition: Condition | None,
) -> Abilities:
    expect((amount is not None) == (mana == _X))
    return (_discount(mana, way, per or amount, condition),)


@rule("ability", "<this> costs <mana> (way:less|more) to cast if it targets <kind:a_kind>")
def _for_a_target(s: Scope, this: Thing, mana: Cost, way: str, kind: Kind) -> Abilities:
    expect(not kind.other and mana != _X)
    wanted = kind.filter if kind.zone else kind.filter & w.IN_GRAVEYARD
    return (replace(_discount(mana, way, None, None), targeting=wanted),)


@rule("ability", "<this> costs <mana> more to cast for each target beyond the first")
def _strive(s: Scope, this: Thing, mana: Cost) -> Abilities:
    return (Discount(_ONE, each=_plain(mana), more=True, per_target=True),)


define("ability", "you can't spend mana to cast <this>", lambda s, this: (SpendOnly(NO_SOURCE),))
define(
    "ability",
    "spend only mana produced by basic lands to cast <this>",
    lambda s, this: (SpendOnly(Type.BASIC),),
)


# Additional costs that need not be paid.


@rule("ability", "as a additional cost to cast <this> , you may <cost>")
def _optional(s: Scope, this: Thing, cost: Cost) -> Abilities:
    """One with a keyword action of its own goes by that."""
    expect(all(spend.filter for spend in cost.spends) and not (cost.counter or cost.actions))
    require(not cost.has_x() and cost.x_is is None, "an X that nothing defines")
    if [spend.count for spend in cost.spends] == [ANY_COUNT]:
        return (w.additional_cost(Cost(spends=(replace(cost.spends[0], least=0),))),)
    is_evidence = [spend.action for spend in cost.spends] == ["collect evidence"]
    return (AdditionalCost(cost, "collect evidence" if is_evidence else _ADDITIONAL),)


define(
    "fact", "<own_spell> 's additional cost was paid", lambda s, own_spell: w.was_paid(_ADDITIONAL)
)
define("fact", "<kind:a_kind> was beheld", lambda s, kind: w.was_paid(_ADDITIONAL))


@rule(
    "ability",
    "as a additional cost to cast <@this> , you may <any_number_spent> . <@it:this> costs <mana> "
    "less to cast for each <noun> (sacrificed|exiled|tapped) this way",
)
def _less_for_each(
    s: Scope, this: Phrase, any_number_spent: Cost, it: Phrase, mana: Cost, noun: str
) -> Abilities:
    (spend,) = any_number_spent.spends
    expect(spend.verb != Verb.DISCARD)
    less = generic_only(mana, "a change in the coloured part of a cost")
    return (w.additional_cost(Cost(spends=(replace(spend, least=0, less=less),))),)


# Other spells.

includes("costed_spells", "<spells>")
define("costed_spells", "<spells> <cast_zones>", lambda s, spells, cast_zones: spells & cast_zones)


@rule("costed_spells", "<kinds> your opponents cast <qualifier>")
def _of_opponents(s: Scope, kinds: Kind, qualifier: Filter) -> Filter:
    expect(kinds.zone == Zone.STACK and not qualifier.zone)
    return described(s, kinds) & w.OPPONENTS & qualifier


@rule("costed_spells", "each <kind> [a player casts]")
def _each(s: Scope, kind: Kind) -> Filter:
    expect(kind.zone == Zone.STACK and not kind.plural)
    return described(s, kind)


define("costed_spells", "<spells> but don't own", lambda s, spells: spells & w.owned_by(w.OPPONENT))

means(
    "cast_by_whom",
    {
        "for each other spell that player has cast this turn": w.number_of(
            w.this_turn(w.casts(w.YOU))
        ),
        "except during its controller 's turn": Conditional(w.DURING_YOUR_TURN, _NONE, _ONE),
    },
)
define(
    "cast_by_whom",
    "for each <one_permanent> its controller controls",
    lambda s, one_permanent: w.number_of(one_permanent & w.YOURS),
)


@rule(
    "cost_change",
    "cost/s <mana> (way:less|more) to cast [<per>|<theirs:cast_by_whom>]",
    "cost/s <mana> (way:less) to cast . (only:this effect reduces only the amount of colored "
    "mana you pay)",
)
def _change(
    s: Scope, mana: Cost, way: str, per: Amount | None, theirs: Amount | None, only: str | None
) -> CostChange:
    sign = 1 if way == "more" else -1
    if mana == _X:
        expect(per is None and theirs is None)
        return CostChange(sign, w.X)
    symbols = _plain(mana)
    colored = symbols.with_generic(0) if symbols.pips else None
    times = per or theirs
    return CostChange(
        sign * symbols.generic,
        times and _steady(times, Zone.HAND | Zone.GRAVEYARD | Zone.EXILE),
        theirs is not None,
        more=colored if sign > 0 else None,
        less=colored if sign < 0 else None,
        only_colored=bool(only),
    )


define(
    "cost_change",
    "cost a additional <integer> life to cast",
    lambda s, integer: CostChange(0, life=integer),
)


def _reads_mana_value(test: Test) -> bool:
    return any(isinstance(node, WithStat) and node.stat == Stat.MANA_VALUE for node in walk(test))


def _measured(spells: Filter, change: CostChange) -> tuple[Filter, CostChange]:
    """A spell's mana value is known only once its X is."""
    late = tuple(filter(_reads_mana_value, spells.tests))
    if late:
        require(not any(isinstance(node, Targets) for node in walk(spells)), "an unclear cost")
        require(
            change.times is None or change.generic > 0,
            "a number that can change as a spell is cast",
        )
        spells = replace(spells, tests=tuple(each for each in spells.tests if each not in late))
        change = replace(change, measured=Filter(tests=late))
    return spells, change


@rule("standing", "<costed_spells> <cost_change>", "<costed_spells> during <period> <cost_change>")
def _spells_cost(
    s: Scope, costed_spells: Filter, period: Condition | None, cost_change: CostChange
) -> Abilities:
    return (w.static(*_measured(costed_spells, cost_change), as_long_as=period),)


@rule(
    "standing",
    "the (nth:first|second) <kind> you cast (when:each turn|during each of your turns) "
    "<cost_change>",
)
def _nth_costs(s: Scope, nth: str, kind: Kind, when: str, cost_change: CostChange) -> Abilities:
    expect(kind.zone == Zone.STACK and not kind.plural and not kind.other)
    before = Fixed(int(nth == "second"))
    is_due: Condition = Between(
        w.number_of(w.this_turn(w.casts(w.YOU, kind.filter))), before, before
    )
    if when != "each turn":
        is_due = w.all_of(w.DURING_YOUR_TURN, is_due)
    change = replace(cost_change, times=Conditional(is_due, cost_change.times or _ONE, _NONE))
    return (w.static(*_measured(kind.filter & w.YOURS, change)),)


@rule("event", "<costed_spells> [(now:this turn)] <cost_change> [<duration>]")
def _cost_for_a_time(
    s: Scope, costed_spells: Filter, now: str | None, cost_change: CostChange, duration: int | None
) -> Effect:
    given = [
        each
        for each in (Duration.END_OF_TURN if now else None, duration, s.duration)
        if each is not None
    ]
    require(len(given) == 1, "an unclear duration")
    require(cost_change.times is None, "an amount that must be fixed as it resolves")
    spells, change = _measured(costed_spells, cost_change)
    return Apply(spells, (change,), given[0])


@rule(
    "standing",
    "each spell that would cost less than <integer> mana to cast costs <least:integer> mana "
    "to cast",
)
def _floor(s: Scope, integer: int, least: int) -> Abilities:
    expect(integer == least)
    return (w.static(w.SPELL, CostFloor(least)),)


@rule("spell_rule", "(has|have|gain/s) <keyword>")
def _way_to_pay(s: Scope, keyword: Abilities) -> Change:
    """Convoke, improvise, delve or affinity."""
    ability = keyword[0]
    expect(len(keyword) == 1 and isinstance(ability, PaidWith | Discount))
    if isinstance(ability, Discount):
        return CostChange(-1, ability.amount, True)
    assert isinstance(ability, PaidWith)
    return HasPaidWith(ability)


@rule(
    "standing",
    "you (may|can) spend mana (as though it were mana of any (what:color|type)|of any "
    "(what:type)) to cast <spells>",
)
def _as_any_color(s: Scope, what: str, spells: Filter) -> Abilities:
    return (w.static(_unmeasured(spells) & w.YOURS, SpendsAsAnyColor(any_type=what == "type")),)


@rule(
    "standing",
    "you may spend mana as though it were mana of any color to activate abilities of "
    "<ability_sources>",
)
def _abilities_as_any_color(s: Scope, ability_sources: Filter) -> Abilities:
    return (w.static(_anywhere(ability_sources), SpendsAsAnyColor(abilities=True)),)


define(
    "standing",
    "<players> can't pay life to cast spells or to activate abilities that aren't mana abilities",
    lambda s, players: (w.static(players, CantPayLife()),),
)


@rule(
    "event",
    "the next <kind> you cast this turn costs <mana> less to cast <per>",
)
def _next_costs_less(s: Scope, kind: Kind, mana: Cost, per: Amount) -> Effect:
    """The effect keeps the numbers of the resolution that made it, but would count objects anew."""
    expect(kind.zone == Zone.STACK and not kind.plural)
    require(isinstance(per, Named), "an amount that must be fixed as it resolves")
    s.forget(frozenset({"spell", "creature"}))
    spell = next_spell(_unmeasured(kind.filter))
    return w.until_end_of_turn(spell, CostChange(-generic_only(mana), per))


# Activated abilities.


def _anywhere(sources: Selector) -> Selector:
    if not isinstance(sources, Filter):
        return sources
    return replace(
        sources, zone=0 if sources.zone == Zone.BATTLEFIELD else sources.zone or EVERY_ZONE
    )


def _on_the_battlefield(sources: Selector) -> Selector | None:
    if not isinstance(sources, Filter):
        return sources
    return replace(sources, zone=0) if sources.zone in (0, Zone.BATTLEFIELD) else None


# Which abilities: their sources, and a change that says the rest.
Which = tuple[Selector, AbilityCostChange]


@rule(
    "which_abilities",
    "(activated|<ability_label>) abilities [of <sources:ability_sources>]",
    "[<ability_label>] abilities (who:you|your opponents) activate",
)
def _which(s: Scope, ability_label: str | None, sources: Filter | None, who: str | None) -> Which:
    players = None if who is None else w.YOU if who == "you" else w.OPPONENT
    return sources or Filter(), AbilityCostChange(0, ability_label or "", players=players)


define(
    "which_abilities",
    "<attached> 's activated abilities",
    lambda s, attached: (attached.selector, AbilityCostChange(0)),
)
means("not_for_mana", {"(unless they 're|that aren't) mana abilities": True})


@rule(
    "ability_cost",
    "cost <mana> (way:less|more) to activate [<per>] [<not_for_mana>]",
    "cost <mana> (way:less) to activate . (floor:this effect can't reduce the mana in) "
    "that (cost|ability 's activation cost) to less than one mana",
)
def _ability_cost(
    s: Scope, mana: Cost, way: str, per: Amount | None, not_for_mana: bool | None, floor: str | None
) -> tuple[AbilityCostChange, bool]:
    generic = generic_only(mana, "a change in the coloured part of a cost")
    change = AbilityCostChange(
        generic if way == "more" else -generic, least=int(bool(floor)), times=per
    )
    return change, bool(not_for_mana)


@rule("standing", "<which_abilities> [<not_for_mana>|that target <aimed_at>] <ability_cost>")
def _abilities_cost(
    s: Scope,
    which_abilities: Which,
    not_for_mana: bool | None,
    aimed_at: Selector | None,
    ability_cost: tuple[AbilityCostChange, bool],
) -> Abilities:
    (sources, which), (change, spares_mana) = which_abilities, ability_cost
    change = replace(change, keyword=which.keyword, players=which.players, targeting=aimed_at)
    require(aimed_at is None or change.keyword == "equip" or change.generic > 0, "an unclear cost")
    rule = w.static(_anywhere(sources), change)
    if not_for_mana or spares_mana or aimed_at or change.keyword:
        return (rule,)
    permanents = _on_the_battlefield(sources)
    is_simple = change.times is None and change.players is None
    is_everywhere = isinstance(sources, Filter) and sources.zone != Zone.BATTLEFIELD
    require(is_simple, "a change to mana abilities")
    if is_everywhere and change.generic > 0:
        rule = w.static(_anywhere(sources), replace(change, mana_elsewhere=True))
    if permanents is None:
        return (rule,)
    return rule, w.static(permanents, ManaCostChange(change.generic, change.least))


@rule("standing", "(what:plotting|foretelling) cards from your hand costs <mana> less")
def _special_actions_cost(s: Scope, what: str, mana: Cost) -> Abilities:
    keyword = "plot" if what == "plotting" else "foretell"
    return (w.static(w.IN_YOUR_HAND, AbilityCostChange(-generic_only(mana), keyword)),)


@rule("standing", "<which_abilities> can't be activated [<not_for_mana>]")
def _ban(s: Scope, which_abilities: Which, not_for_mana: bool | None) -> Abilities:
    sources, which = which_abilities
    expect(which.players is None)
    if not_for_mana or which.keyword:
        return (w.static(_anywhere(sources), AbilityBan(which.keyword)),)
    expect(isinstance(sources, Filter) and sources.zone != Zone.BATTLEFIELD)
    ban = w.static(_anywhere(sources), AbilityBan(mana_abilities=True))
    permanents = _on_the_battlefield(sources)
    return (ban,) if permanents is None else (ban, w.static(permanents, w.CANT_ACTIVATE))


@rule("standing", "<players> can't activate planeswalkers ' loyalty abilities")
def _no_loyalty(s: Scope, players: Selector) -> Abilities:
    return (w.static(w.PLANESWALKER, AbilityBan("loyalty", players=players)),)


define(
    "predicate",
    "(its|their) activated abilities can't be activated unless they 're mana abilities",
    lambda s: says(AbilityBan()),
)


@rule("standing", "<costed_spells> (has|have) <keyword>")
def _given_a_way_to_pay(s: Scope, costed_spells: Filter, keyword: Abilities) -> Abilities:
    change = _way_to_pay(s, keyword)
    if isinstance(change, CostChange):
        return (w.static(*_measured(costed_spells, change)),)
    return (w.static(_unmeasured(costed_spells), change),)


def _unmeasured(spells: Filter) -> Filter:
    require(
        not any(map(_reads_mana_value, spells.tests)), "a number that can change as a spell is cast"
    )
    return spells
