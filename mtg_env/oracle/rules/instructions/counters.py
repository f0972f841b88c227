"""Instructions that put counters on permanents, and remove, move and double them."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import steps
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, tally
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import EntersWith
from mtg_env.language.nodes.effects import (
    Choose,
    ClearCounters,
    MatchCounters,
    OneOfEachCounter,
    RemoveOneCounter,
    TransferCounters,
)
from mtg_env.language.nodes.queries import Amount, Filter, Fixed, Greatest, Pile, Stat, WithStat
from mtg_env.language.terms import IN_PLAY, Zone
from mtg_env.language.vocabulary.moving_counters import move_a_counter
from mtg_env.oracle.rules.instructions.damage import divided_among
from mtg_env.oracle.rules.measures.amounts import last_deed, scaled
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import choose, targeted


@rule(
    "some_counters",
    "<count> [additional] <counter>",
    "a additional <count:number> <counter>",
    "another <counter>",
)
def _some_counters(s: Scope, count: Amount | None, counter: str) -> EntersWith:
    return EntersWith(counter, count or Fixed(1))


series("counters", "some_counters", "and")
series("counters_and", "some_counters", "and", single=False)
series("counters_or", "some_counters", "or", single=False)
includes("counter_name", "<counter_kind>")
means("counter_name", {f"{kind} strike": f"{kind} strike" for kind in ("first", "double")})
series("counter_names", "counter_name", "or", single=False)
includes("counter_choice", "[your choice of] <counters_or>")


@rule(
    "counter_choice",
    "your choice of a <counter_names> counter",
    "a counter from among <counter_names>",
)
def _one_of_these(s: Scope, counter_names: tuple[str, ...]) -> tuple[EntersWith, ...]:
    return tuple(EntersWith(kind, Fixed(1)) for kind in counter_names)


@rule(
    "deed",
    "put/s <count> [additional] <counter> on <patient> [<per>]",
    "put/s another <counter> on <patient>",
    "put/s a number of <counter> on <patient> <count:equal>",
    "put/s a number of <counter> <count:equal> on <patient>",
    "put/s <counter> on <patient> <count:equal>",
)
def _put_counters(
    s: Scope, count: Amount | None, counter: str, patient: Thing, per: Amount | None
) -> Effect:
    s.actor()
    return w.add_counters(s.in_play(patient), counter, scaled(count or Fixed(1), per))


def _as_they_are(s: Scope, patient: Thing) -> Thing:
    """All of a kind are settled before the first counter can change what fits."""
    last = s.mentions[-1]
    return last if isinstance(patient.selector, Filter) and last.nouns == patient.nouns else patient


@rule("deed", "put/s <counters_and> on <patient>")
def _several_kinds(s: Scope, counters_and: tuple[EntersWith, ...], patient: Thing) -> Effect:
    patient = _as_they_are(s, patient)
    return w.do(*(_put_counters(s, each.count, each.kind, patient, None) for each in counters_and))


@rule("deed", "put <counters_or:counter_choice> on <patient>")
def _either_kind(s: Scope, counters_or: tuple[EntersWith, ...], patient: Thing) -> Effect:
    expect(not patient.is_several)
    what = s.in_play(patient)
    return w.one_of(*(w.add_counters(what, each.kind, each.count) for each in counters_or))


@rule("placing", "<counters> on (<patient:target>|<patient:reference>|<patient:group>)")
def _placing(s: Scope, counters: tuple[EntersWith, ...], patient: Thing) -> Effect:
    require(
        len(counters) == 1 or not isinstance(patient.selector, Filter), "one of several objects"
    )
    return w.do(*(_put_counters(s, each.count, each.kind, patient, None) for each in counters))


series("placings", "placing", "and", single=False)
define("deed", "put <placings>", lambda s, placings: w.do(*placings))


@rule("deed", "move a <counter> from <off:object> onto <onto:object>")
def _move_a_counter(s: Scope, counter: str, off: Thing, onto: Thing) -> Effect:
    """122.5"""
    expect(not off.is_several and not onto.is_several)
    giver, taker = s.in_play(off), s.in_play(onto)
    guarded = move_a_counter(counter, giver, taker)
    return guarded or TransferCounters(giver, taker, one=True, kind=counter)


@rule("deed", "put <@its> (<counter>|counters) on <patient>")
def _put_its_counters(s: Scope, its: Phrase, counter: str | None, patient: Thing) -> Effect:
    """122.8"""
    expect(its.first_word != "target")
    before = s.copy()
    before.mentions = tuple(each for each in s.mentions if each.selector != patient.selector)
    had: Thing = its.read(before)
    expect(not had.is_several)
    return MatchCounters(s.in_play(patient), s.last_known(had), counter or "")


@rule("deed", "put those counters on <@patient>")
def _put_those_counters(s: Scope, patient: Phrase) -> Effect:
    """After "if it had counters on it"."""
    require(s.sentences == 1 and not s.deeds and not s.source.is_spell, "a reference to nothing")
    had = s.last_known(s.recall())
    return MatchCounters(s.in_play(patient.read(s)), had)


@rule("deed", "move all <counter> from <off:object> onto <onto:object>")
def _move_all(s: Scope, counter: str, off: Thing, onto: Thing) -> Effect:
    expect(not onto.is_several)
    return TransferCounters(s.in_play(off), s.in_play(onto), kind=counter)


@rule("deed", "move (which:a counter|all counters) from <off:object> onto <onto:object>")
def _transfer(s: Scope, which: str, off: Thing, onto: Thing) -> Effect:
    expect(not off.is_several and not onto.is_several)
    return w.transfer_counters(off=s.in_play(off), onto=s.in_play(onto), one=which == "a counter")


def _choose_one_with(s: Scope, patient: Thing, having: Filter) -> bool:
    """Whether it has just been chosen, which it can be only if it has the counter (608.2d)."""
    done = tuple(steps(s.prelude[-1])) if s.prelude else ()
    if not isinstance(patient.selector, Pile) or done[1:] != (
        w.keep(w.THEM, patient.selector.number),
    ):
        return False
    choice = done[0]
    require(
        isinstance(choice, Choose) and isinstance(choice.among, Filter), "an unclear description"
    )
    assert isinstance(choice, Choose)
    assert isinstance(choice.among, Filter)
    s.prelude = (*s.prelude[:-1], w.do(replace(choice, among=choice.among & having), *done[1:]))
    return True


@rule("deed", "remove/s (<count>|all) <counter> from <patient> [<per>]")
def _remove_counters(
    s: Scope, count: Amount | None, counter: str, patient: Thing, per: Amount | None
) -> Effect:
    what = s.in_play(patient)
    s.actor()
    expect(count is not None or per is None)
    if count is not None and _choose_one_with(s, patient, w.with_counter(counter)):
        require(count == Fixed(1) and per is None, "a choice of what may be impossible")
    count = count and scaled(count, per)
    effect = w.remove_counters(what, counter, count or w.counters_on(what, counter))
    return s.did(effect, "removed", replace(patient, many=count != Fixed(1) or patient.many))[0]


@rule("deed", "remove all counters from <objects>")
def _remove_all(s: Scope, objects: Thing) -> Effect:
    return s.did(
        ClearCounters(s.in_play(objects, IN_PLAY)), "removed", replace(objects, many=True)
    )[0]


@rule("deed", "lose/s all (counters|<counter>)")
def _lose_all(s: Scope, counter: str | None) -> Effect:
    return s.did(ClearCounters(s.actor(), counter or ""), "removed", replace(s.doer, many=True))[0]


@rule("deed", "remove a counter from <patient>")
def _remove_one(s: Scope, patient: Thing) -> Effect:
    expect(not patient.is_several)
    _choose_one_with(s, patient, w.with_counter())
    return s.did(RemoveOneCounter(s.in_play(patient)), "removed", patient)[0]


@rule(
    "deed",
    "remove (up to <number>|any number of) (<counter>|counters) from [(among:among)] <object>",
)
def _remove_up_to(
    s: Scope, number: Amount | None, counter: str | None, among: str | None, object: Thing
) -> Effect:
    expect(object.is_several == bool(among))
    effect = w.remove_up_to(number or w.ANY_NUMBER, s.in_play(object), counter or "")
    return s.did(effect, "removed", replace(object, many=True))[0]


define("counted", "counter/s removed this way", lambda s: tally(last_deed(s, "removed").pile))


@rule("deed", "move any number of <counter> from <off:object> onto <onto:object>")
def _move_any_number(s: Scope, counter: str, off: Thing, onto: Thing) -> Effect:
    expect(not onto.is_several)
    return w.move_counters(counter, off=s.in_play(off), onto=s.in_play(onto))


@rule("deed", "distribute <integer> <counter> among <how_many> target <kinds>")
def _distribute(
    s: Scope, integer: int, counter: str, how_many: tuple[int, int], kinds: Kind
) -> Effect:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return w.add_counters(divided_among(s, integer, how_many, kinds), counter, w.SHARE)


@rule("deed", "distribute x <counter> among any number of target <kinds> [, where x is <@amount>]")
def _distribute_x(s: Scope, counter: str, kinds: Kind, amount: Phrase | None) -> Effect:
    """A division is announced with the targets (601.2d), so that is when X is worked out."""
    expect(kinds.zone == Zone.BATTLEFIELD)
    require(s.sentences == 1 and (amount or s.has_x), "an X that could change")
    total = amount.read(s) if amount else w.X
    shared = targeted(s, kinds, (0, w.ANY_NUMBER), w.ANY_NUMBER, total)
    return w.add_counters(shared.selector, counter, w.SHARE)


@rule("deed", "double the number of (<counter>|each kind of counter) on <objects>")
def _double_counters(s: Scope, counter: str | None, objects: Thing) -> Effect:
    """701.10e"""
    what = s.in_play(objects)
    if counter is None or objects.is_several:
        return MatchCounters(what, kind=counter or "")
    return w.add_counters(what, counter, w.counters_on(what, counter))


means("deed", {"double the number of each kind of counter you have": MatchCounters(w.YOU)})


@rule(
    "event",
    "for each kind of counter on (<object>|(anyone:target permanent or player)) , "
    "(put another counter of that kind on it [(fewer:or remove one from it)]"
    "|give that permanent or player another counter of that kind)",
)
def _one_of_each(s: Scope, object: Thing | None, anyone: str | None, fewer: str | None) -> Effect:
    object = object or targeted(s, Kind(w.PERMANENT_OR_PLAYER, frozenset(), IN_PLAY))
    expect(not object.is_several)
    return OneOfEachCounter(s.in_play(object, IN_PLAY), bool(fewer))


means("deed", {"proliferate": w.PROLIFERATE})


@rule("deed", "support <integer>")
def _support(s: Scope, integer: int) -> Effect:
    """701.41a"""
    wanted = w.CREATURE if s.source.is_spell else w.OTHER & w.CREATURE
    kind = Kind(wanted, frozenset({"creature"}), Zone.BATTLEFIELD, plural=True)
    return w.add_counters(targeted(s, kind, (0, integer)).selector, w.PLUS_ONE)


@rule("deed", "bolster <number>")
def _bolster(s: Scope, number: Amount) -> Effect:
    """701.39a"""
    yours = w.CREATURE & w.YOURS
    least = WithStat(Stat.TOUGHNESS, most=Greatest(Stat.TOUGHNESS, yours, least=True))
    expect(s.doer.selector == w.YOU)
    chosen = choose(s, yours & Filter(tests=(least,)), Thing(yours, frozenset({"creature"})), 1, 1)
    return w.add_counters(chosen.selector, w.PLUS_ONE, number)
