"""What is paid to cast a spell, to activate an ability, or as one resolves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import either_cost, has_x
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.costs import (
    ANY_COUNT,
    X_OBJECTS,
    Cost,
    CostAction,
    Spend,
    Total,
    Varies,
    Verb,
)
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Fixed,
    Named,
    Pile,
    Reference,
    Targeted,
    Whose,
)
from mtg_env.language.terms import LOYALTY, SHIELD, Status, Type, Zone
from mtg_env.mechanics.exert import exert
from mtg_env.oracle.rules.nouns.descriptions import Kind, described

_PARTICIPLES: Final = {
    Verb.SACRIFICE: "sacrificed",
    Verb.DISCARD: "discarded",
    Verb.EXILE: "exiled",
    Verb.RETURN: "returned",
    Verb.TAP: "tapped",
    Verb.CREW: "tapped",
    Verb.REVEAL: "revealed",
    Verb.COUNTERS: "",
}
_REMOVED: Final = frozenset({"removed"})

Some = tuple[Amount, Kind]


@rule("cost", "<first:cost_part> [(,|and|, and) <rest:cost>]")
def _cost(s: Scope, first: Cost, rest: Cost | None) -> Cost:
    if rest is None:
        return first
    defines_x = first.x_is is not None or rest.x_is is not None
    both = first.x_is is not None and rest.x_is is not None
    require(not (both or (defines_x and (has_x(first) or has_x(rest)))), "X defined twice")
    return first + rest


@rule("cost", "<first:cost_part> or <second:cost_part>", "pay <first:price> or <second:price>")
def _either(s: Scope, first: Cost, second: Cost) -> Cost:
    expect(not first.tap and not second.tap)
    require(
        all(part.filter or part.total for part in first.spends + second.spends), "an unclear cost"
    )
    return either_cost(first, second)


@rule("cost", "<first:mana> , {t} or <second:mana> , {t}")
def _either_mana(s: Scope, first: Cost, second: Cost) -> Cost:
    return either_cost(first, second) + w.TAP


def note_payment(s: Scope, cost: Cost) -> None:
    """For "the sacrificed creature", and for what this has become if it was spent."""
    s.has_x = s.has_x or has_x(cost)
    s.mentions = tuple(thing for thing in s.mentions if thing.selector == w.THIS)[:1]
    for spend in cost.spends:
        if spend.filter is None and spend.verb not in (Verb.TAP, Verb.COUNTERS):
            zone = {Verb.EXILE: Zone.EXILE, Verb.RETURN: Zone.HAND}.get(spend.verb, Zone.GRAVEYARD)
            s.move(s.this(), replace(s.this(), selector=w.card_of(w.THIS), zone=zone))
    if len(cost.spends) == 1:
        spend = cost.spends[0]
        s.spent = Thing(
            w.SPENT,
            frozenset({_PARTICIPLES[spend.verb]}),
            many=spend.count != 1 or spend.verb == Verb.CREW,
        )
        s.move(s.spent, None)
        if spend.filter is not None:
            s.mentions = ()
    if cost.varies & Varies.COUNTERS or any(_removes_x(spend) for spend in cost.spends):
        s.that_much = w.THAT_MUCH
        s.spent = (
            replace(s.spent, nouns=s.spent.nouns | _REMOVED)
            if s.spent
            else Thing(w.SPENT, _REMOVED)
        )


def _removes_x(spend: Spend) -> bool:
    return spend.total == Total.COUNTERS and spend.count == X_OBJECTS


@rule("counted", "(<counter>|counter|counters) removed this way")
def _counters_removed(s: Scope, counter: str | None) -> Amount:
    expect(s.spent is not None and s.spent.nouns >= _REMOVED)
    return w.THAT_MUCH


define("mana", "<symbols>", lambda s, symbols: w.mana("".join(symbols)))
includes("cost_part", "<mana>", "<payment>", "<sacrifice_or_such>")
means("cost_part", {"{t}": w.TAP, "{q}": w.UNTAP})

includes("payment", "pay/s <price>")
includes("price", "<mana>")
define("price", "<bolts>", lambda s, bolts: w.energy(len(bolts)))
define("price", "<integer> {e}", lambda s, integer: w.energy(integer))
define("price", "<integer> <symbol>", lambda s, integer, symbol: w.mana(symbol * integer))
define("price", "<integer> life", lambda s, integer: w.life(integer))
define("price", "<mana> and <integer> life", lambda s, mana, integer: mana + w.life(integer))


means("price", {"x life": Cost(varies=Varies.LIFE), "x {e}": Cost(varies=Varies.ENERGY)})
define("price", "life <equal>", lambda s, equal: _fixed_by(s, Cost(varies=Varies.LIFE), equal))


@rule("price", "a amount of {e} <equal>")
def _so_much_energy(s: Scope, equal: Amount) -> Cost:
    return _fixed_by(s, Cost(varies=Varies.ENERGY), equal)


def _fixed_by(s: Scope, cost: Cost, x: Amount) -> Cost:
    """Outside a resolution, it is worked out for the source before there are any targets."""
    for node in () if s.resolving else own_nodes(x):
        is_relative = isinstance(node, Reference | Targeted | Pile | Named)
        require(not is_relative or node in (w.THIS, w.YOU), "a cost that varies")
    return replace(cost, x_is=x)


def _spend(verb: int, some: Some, zone: int, *, yours: bool) -> Cost:
    """Only your own objects can be spent, which for some verbs the text must say."""
    count, kind = some
    wanted = kind.filter
    expect(kind.zone == zone)
    require(wanted.whose == Whose.YOURS or not (yours or wanted.whose), "spending another's")
    require(w.X not in own_nodes(wanted), "an X that nothing defines")
    if not isinstance(count, Fixed) and count != w.X:
        raise RefusalError("a cost that varies")
    number = count.value if isinstance(count, Fixed) else X_OBJECTS
    expect(number != 0)
    return Cost(spends=(Spend(verb, replace(wanted, whose=0), number),))


def _own(s: Scope, it: Phrase, verb: int, zone: int = Zone.BATTLEFIELD) -> Cost:
    expect(it.read(s).selector == w.THIS)
    s.zone = zone if zone != Zone.BATTLEFIELD else s.zone
    return Cost(spends=(Spend(verb),))


@rule("sacrifice_or_such", "sacrifice/s <some> [and <more:some>]")
def _sacrifice(s: Scope, some: Some, more: Some | None) -> Cost:
    first, *rest = (
        _spend(Verb.SACRIFICE, each, Zone.BATTLEFIELD, yours=False) for each in (some, more) if each
    )
    return sum(rest, first)


@rule("sacrifice_or_such", "discard/s <some>")
@rule("described_discard", "discard <some>")
def _discard(s: Scope, some: Some) -> Cost:
    count, kind = some
    expect(kind.zone == 0)
    wanted = replace(kind.filter, other=False) & w.IN_HAND
    return _spend(Verb.DISCARD, (count, replace(kind, filter=wanted)), 0, yours=False)


@rule("sacrifice_or_such", "exile/s <some>")
def _exile(s: Scope, some: Some) -> Cost:
    zone = some[1].zone
    expect(zone in (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.HAND))
    return _spend(Verb.EXILE, some, zone, yours=True)


@rule("sacrifice_or_such", "return <some> to (its owner 's|their owner 's|their owners ') hand/s")
def _return(s: Scope, some: Some) -> Cost:
    return _spend(Verb.RETURN, some, Zone.BATTLEFIELD, yours=True)


@rule("sacrifice_or_such", "tap <some>")
def _tap(s: Scope, some: Some) -> Cost:
    count, kind = some
    wanted: Filter = replace(kind.filter, not_status=kind.filter.not_status & ~Status.TAPPED)
    return _spend(Verb.TAP, (count, replace(kind, filter=wanted)), Zone.BATTLEFIELD, yours=True)


means("sacrifice_or_such", {"discard your hand": w.DISCARD_YOUR_HAND})
define("sacrifice_or_such", "sacrifice <@it:reference>", lambda s, it: _own(s, it, Verb.SACRIFICE))
define("cost_part", "discard <@it:this>", lambda s, it: _own(s, it, Verb.DISCARD, Zone.HAND))
define("cost_part", "exile <@it:this>", lambda s, it: _own(s, it, Verb.EXILE))
define(
    "cost_part",
    "return <@it:this> to its owner 's hand",
    lambda s, it: _own(s, it, Verb.RETURN),
)


@rule("cost_part", "exile <@it:this> from your (zone:graveyard|hand)")
def _exile_this_from(s: Scope, it: Phrase, zone: str) -> Cost:
    return _own(s, it, Verb.EXILE, Zone.HAND if zone == "hand" else Zone.GRAVEYARD)


@rule(
    "sacrifice_or_such",
    "(how:remove) <count> <counter> from <reference>",
    "(how:put) <count> <counter> on <reference>",
)
def _counters(s: Scope, how: str, count: Amount, counter: str, reference: Thing) -> Cost:
    if count == w.X and how == "remove":
        return _some_counters(s, "any number of", counter, reference)
    if not isinstance(count, Fixed):
        raise RefusalError("a cost that varies")
    expect(reference.selector == w.THIS and count.value > 0)
    require(counter != LOYALTY, "loyalty in another cost than a loyalty ability's")
    # In older files, such an enchantment's "shield" counters are a kind with no rules.
    is_old = counter == SHIELD and s.source.types == Type.ENCHANTMENT
    require(not is_old, "a kind of counter that has been renamed")
    return w.removing(counter, count.value if how == "remove" else -count.value)


@rule(
    "cost_part",
    "(how:remove) (a|<integer>) <counter> from <kind:a_kind>",
    "(how:put) (a|<integer>) <counter> on <kind:a_kind>",
)
def _counters_on_another(s: Scope, how: str, integer: int | None, counter: str, kind: Kind) -> Cost:
    expect(integer != 0)
    some = (Fixed(1), replace(kind, filter=described(s, kind)))
    (spend,) = _spend(Verb.COUNTERS, some, Zone.BATTLEFIELD, yours=True).spends
    count = (integer or 1) * (1 if how == "put" else -1)
    return Cost(spends=(replace(spend, counter=counter, counters=count),))


@rule("cost_part", "reveal <some> [(alike:that share a color)]")
def _reveal(s: Scope, some: Some, alike: str | None) -> Cost:
    (spend,) = _spend(Verb.REVEAL, some, Zone.HAND, yours=True).spends
    return Cost(spends=(replace(spend, alike=bool(alike)),))


@rule("cost_part", "choose <chosen:some> or reveal <shown:some>")
def _choose_or_reveal(s: Scope, chosen: Some, shown: Some) -> Cost:
    (permanent,) = _spend(Verb.REVEAL, chosen, Zone.BATTLEFIELD, yours=True).spends
    (card,) = _spend(Verb.REVEAL, shown, Zone.HAND, yours=True).spends
    assert permanent.filter is not None
    expect(card == replace(permanent, filter=permanent.filter & w.IN_HAND))
    anywhere = replace(permanent.filter, zone=Zone.HAND | Zone.BATTLEFIELD)
    return Cost(spends=(replace(permanent, filter=anywhere),))


@rule("cost_part", "exile the top [<integer>] <kind> of your graveyard")
def _exile_from_the_top(s: Scope, integer: int | None, kind: Kind) -> Cost:
    expect(kind.zone == 0 and not kind.other and integer != 0)
    return Cost(spends=(Spend(Verb.EXILE, kind.filter & w.IN_GRAVEYARD, integer or 1, top=True),))


@rule("cost_part", "tap any number of <kinds> with total power <integer> or (more|greater)")
def _tap_for_power(s: Scope, kinds: Kind, integer: int) -> Cost:
    expect("creature" in kinds.nouns and integer > 0)
    (spend,) = _tap(s, (Fixed(1), replace(kinds, filter=described(s, kinds)))).spends
    assert spend.filter is not None
    return w.tapping_power(spend.filter, integer)


@rule("cost_part", "remove (how:any number of|one or more|all) <counter> from <reference>")
def _some_counters(s: Scope, how: str, counter: str, reference: Thing) -> Cost:
    expect(reference.selector == w.THIS)
    require(counter != LOYALTY, "loyalty in another cost than a loyalty ability's")
    cost = Cost(counter=counter, varies=Varies.COUNTERS, least_x=int(how == "one or more"))
    return replace(cost, x_is=w.counters_on(w.THIS, counter)) if how == "all" else cost


means(
    "counters_removed",
    {
        "any number of": (X_OBJECTS, 0),
        "one or more": (X_OBJECTS, 1),
        "x": (X_OBJECTS, 0),
        "a": (1, 0),
    },
)
define("counters_removed", "<integer>", lambda s, integer: (integer, 0))


@rule("cost_part", "(remove|removing) <counters_removed> (<counter>|counter/s) from among <kinds>")
@rule("cost_part", "(remove|removing) (one:a) counter from <kinds:a_kind>")
def _counters_among(
    s: Scope,
    kinds: Kind,
    counters_removed: tuple[int, int] = (1, 0),
    counter: str | None = None,
    one: str | None = None,
) -> Cost:
    some = (Fixed(1), replace(kinds, filter=described(s, kinds)))
    (spend,) = _spend(Verb.COUNTERS, some, Zone.BATTLEFIELD, yours=True).spends
    count, least = counters_removed
    spend = replace(spend, count=count, counter=counter or "", total=Total.COUNTERS)
    return Cost(spends=(spend,), least_x=least)


@rule("cost_part", "remove <counters_removed> counter/s from <reference>")
def _any_counters(s: Scope, counters_removed: tuple[int, int], reference: Thing) -> Cost:
    expect(reference.selector == w.THIS)
    count, least = counters_removed
    return Cost(spends=(Spend(Verb.COUNTERS, None, count, total=Total.COUNTERS),), least_x=least)


@rule("cost_part", "sacrifice <attached>")
def _sacrifice_the_host(s: Scope, attached: Thing) -> Cost:
    return w.sacrificing(w.is_among(attached.selector))


@rule("cost_part", "exile <@it:this> and <some>")
def _exile_this_too(s: Scope, it: Phrase, some: Some) -> Cost:
    return _exile(s, some) + _own(s, it, Verb.EXILE, some[1].zone)


# Any number of objects.


@rule(
    "any_number_spent", "(verb:sacrifice|discard|exile|tap) (how:any number of|one or more) <kinds>"
)
def _any_number(s: Scope, verb: str, how: str, kinds: Kind) -> Cost:
    some = (Fixed(1), replace(kinds, filter=described(s, kinds), other=False))
    others: dict[str, Callable[[Scope, Some], Cost]] = {
        "discard": _discard,
        "exile": _exile,
        "tap": _tap,
    }
    cost = _sacrifice(s, some, None) if verb == "sacrifice" else others[verb](s, some)
    return Cost(spends=(replace(cost.spends[0], count=ANY_COUNT, least=int(how == "one or more")),))


includes("cost_part", "<any_number_spent>")


@rule("cost_part", "sacrifice <@it:this> and <some>", "sacrifice <some> and <@it:this>")
def _sacrifice_this_too(s: Scope, it: Phrase, some: Some) -> Cost:
    return _sacrifice(s, some, None) + _own(s, it, Verb.SACRIFICE)


@rule("cost_part", "sacrifice <first:some> , <second:some> , and <third:some>")
def _sacrifice_three(s: Scope, first: Some, second: Some, third: Some) -> Cost:
    return _sacrifice(s, first, second) + _sacrifice(s, third, None)


@rule("cost_part", "sacrifice another <first:one_permanent> or a <second:one_permanent>")
@rule("cost_part", "sacrifice a <second:one_permanent> or another <first:one_permanent>")
def _sacrifice_either(s: Scope, first: Filter, second: Filter) -> Cost:
    require(not first.whose and not second.whose, "spending another's")
    return w.sacrificing((w.OTHER & first) | second)


@rule(
    "cost_part",
    "exile any number of [(other:other)] cards from your graveyard with <integer> or more "
    "card types among them",
)
def _exile_for_types(s: Scope, other: str | None, integer: int) -> Cost:
    cards = w.OTHER & w.IN_GRAVEYARD if other else w.IN_GRAVEYARD
    return Cost(spends=(Spend(Verb.EXILE, cards, integer, total=Total.CARD_TYPES),))


@rule(
    "sacrifice_or_such",
    "sacrifice/s any number of creatures with total power <integer> or (more|greater)",
)
def _sacrifice_for_power(s: Scope, integer: int) -> Cost:
    return Cost(spends=(Spend(Verb.SACRIFICE, w.CREATURE, integer, total=Total.POWER),))


# Instructions as costs.


@rule("cost_part", "mill (a card|<integer> cards)")
def _mill(s: Scope, integer: int | None) -> Cost:
    count = integer or 1
    enough = w.at_least(count, w.number_of(w.top_cards(count)))
    return Cost(actions=(CostAction(w.mill(count), enough),))


@rule("cost_part", "exile the top (card|<integer> cards) of your library")
def _exile_from_the_library(s: Scope, integer: int | None) -> Cost:
    return Cost(spends=(Spend(Verb.EXILE, Filter(zone=Zone.LIBRARY), integer or 1, top=True),))


@rule(
    "cost_part", "exile one or more [(other:other)] <bare_kind> you control with total mana value x"
)
def _exile_a_total(s: Scope, other: str | None, bare_kind: Kind) -> Cost:
    expect(bare_kind.zone == Zone.BATTLEFIELD and bare_kind.plural)
    wanted = w.OTHER & bare_kind.filter if other else bare_kind.filter
    return Cost(
        spends=(Spend(Verb.EXILE, wanted, X_OBJECTS, total=Total.MANA_VALUE, least=1, exact=True),)
    )


@rule("cost_part", "unattach <@it:this>")
def _unattach(s: Scope, it: Phrase) -> Cost:
    expect(it.read(s).selector == w.THIS and not s.source.granted)
    return Cost(actions=(CostAction(w.unattach(w.THIS), w.exists(w.ENCHANTED)),))


@rule("cost_part", "exert <@it:this>")
def _exert(s: Scope, it: Phrase) -> Cost:
    expect(it.read(s).selector == w.THIS)
    return Cost(actions=(CostAction(exert(w.THIS)),))
