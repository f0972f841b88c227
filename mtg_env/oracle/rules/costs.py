"""What is paid to cast a spell, to activate an ability, or as one resolves."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.costs import X_OBJECTS, Cost, Spend, Verb
from mtg_env.language.nodes.queries import Amount, Filter, Fixed, Whose
from mtg_env.language.terms import LOYALTY, SHIELD, Status, Type, Zone
from mtg_env.oracle.rules.descriptions import Kind, described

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
Some = tuple[Amount, Kind]


@rule("cost", "<first:cost_part> [(,|and|, and) <rest:cost>]")
def _cost(s: Scope, first: Cost, rest: Cost | None) -> Cost:
    return first if rest is None else first + rest


def note_payment(s: Scope, cost: Cost) -> None:
    """For "the sacrificed creature", and for what this has become if it was spent."""
    s.has_x = s.has_x or has_x(cost)
    s.mentions = tuple(thing for thing in s.mentions if thing.selector == w.THIS)[:1]
    for spend in cost.spends:
        if spend.filter is None and spend.verb != Verb.TAP:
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


define("mana", "<symbols>", lambda s, symbols: w.mana("".join(symbols)))
includes("cost_part", "<mana>", "<payment>", "<sacrifice_or_such>")
means("cost_part", {"{t}": w.TAP, "{q}": w.UNTAP})

includes("payment", "pay/s <price>")
includes("price", "<mana>")
define("price", "<bolts>", lambda s, bolts: w.energy(len(bolts)))
define("price", "<integer> {e}", lambda s, integer: w.energy(integer))
define("price", "<integer> life", lambda s, integer: w.life(integer))
define("price", "<mana> and <integer> life", lambda s, mana, integer: mana + w.life(integer))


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
