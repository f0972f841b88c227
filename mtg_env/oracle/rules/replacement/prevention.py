"""Effects that prevent, change or redirect damage (614.9, 615)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, player
from mtg_env.language.nodes.abilities import Change, Effect, Static
from mtg_env.language.nodes.changes import MultiplyDamage, PreventDamage, Redirect, SpecialRule
from mtg_env.language.nodes.damage_rules import (
    AdjustDamage,
    CantPrevent,
    DamageRule,
    Harm,
    InsteadOfDamage,
    LifeFloor,
    Prevent,
    RedirectDamage,
)
from mtg_env.language.nodes.effects import ChooseSource, RemoveCounters
from mtg_env.language.nodes.queries import (
    Amount,
    Both,
    Condition,
    Filter,
    Fixed,
    Pile,
    Selector,
)
from mtg_env.language.terms import IN_PLAY, Special, Zone
from mtg_env.oracle.rules.continuous.statics import Statics, one_static
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, described
from mtg_env.oracle.rules.replacement.replacing import Replacing, Sentences, instructions

_EVERYTHING: Final = Thing(w.PERMANENT_OR_PLAYER, frozenset({"permanent"}), IN_PLAY)

# Sources, as `harmer`.


@rule(
    "harmer",
    "(a|any|(other:another)) [<term>] source [<qualifiers>]",
    "[<term>] sources <qualifiers>",
)
def _a_source(
    s: Scope, other: str | None, term: Word | None, qualifiers: tuple[Filter, ...] | None
) -> Selector:
    parts = (*([term.filter] if term else []), *(qualifiers or ()), *([w.OTHER] if other else []))
    expect(not any(each.zone for each in parts))
    return reduce(Filter.__and__, parts, w.ANY_OBJECT)


@rule("harmer", "<kind:a_kind>")
def _a_kind(s: Scope, kind: Kind) -> Selector:
    expect(kind.zone in (Zone.BATTLEFIELD, Zone.STACK))
    return described(s, kind)


@rule(
    "harmer",
    "a [<term>] source of your choice <qualifiers>",
    "a <kind:bare_kind> of your choice [<qualifiers>]",
)
def _a_chosen_one(
    s: Scope, term: Word | None, kind: Kind | None, qualifiers: tuple[Filter, ...] | None
) -> Selector:
    """It must still fit when it would deal the damage (609.7b)."""
    require(s.resolving, "a choice outside an instruction")
    expect(kind is None or kind.zone == Zone.BATTLEFIELD)
    wanted = reduce(
        Filter.__and__, (*(each.filter for each in (term, kind) if each), *(qualifiers or ()))
    )
    pile = s.new_pile()
    s.prelude += (w.choose(wanted) if kind else ChooseSource(wanted), w.keep(w.THEM, pile))
    return w.among(Pile(pile), wanted)


# Recipients, as `harmed`.

includes("one_harmed", "<recipient>")
means(
    "one_harmed",
    {
        "a (permanent or player|player or permanent)": _EVERYTHING,
        "a player": player(w.PLAYER),
        "(a opponent|one of your opponents)": player(w.OPPONENT),
    },
)


@rule("one_harmed", "<kind:a_kind>")
def _a_permanent(s: Scope, kind: Kind) -> Thing:
    expect(kind.zone == Zone.BATTLEFIELD)
    return kind.thing(described(s, kind))


series("all_harmed", "one_harmed", "and|or|and/or")


@rule("harmed", "<all_harmed>")
def _harmed(s: Scope, all_harmed: tuple[Thing, ...]) -> Thing:
    things = [replace(each, selector=s.in_play(each, IN_PLAY)) for each in all_harmed]
    if len(things) == 1:
        return things[0]
    nouns = frozenset().union(*(each.nouns for each in things))
    return Thing(reduce(w.both, (each.selector for each in things)), nouns, IN_PLAY)


# The damage that would be dealt.


@dataclass(frozen=True)
class Threat:
    harm: Harm
    harmed: Thing = _EVERYTHING
    now: bool = False
    condition: Condition | None = None


means(
    "sort_of_damage",
    {
        "damage": Harm(),
        "combat damage": Harm(combat=True),
        "noncombat damage": Harm(noncombat=True),
    },
)
includes("amount_of_damage", "<sort_of_damage>")


@rule("amount_of_damage", "<integer> or (side:more|less) <sort_of_damage>")
def _so_much_damage(s: Scope, integer: int, side: str, sort_of_damage: Harm) -> Harm:
    expect(integer > 0)
    return (
        replace(sort_of_damage, least=integer)
        if side == "more"
        else replace(sort_of_damage, most=integer)
    )


@rule(
    "threat",
    "<harmer> would deal <harm:amount_of_damage> [(now:this turn)] [to <harmed> [(now:this turn)]]",
    "<harm:sort_of_damage> would be dealt to <harmed> [(now:this turn)]",
    "<harmed> would be dealt <harm:sort_of_damage>",
)
@rule(
    "damage_that",
    "<harm:sort_of_damage> [that] <harmer> would deal [to <harmed>] [(now:this turn)]",
    "<harm:sort_of_damage> that would be dealt [(now:this turn)] [to <harmed> [(now:this turn)]] "
    "[by <harmer> [(now:this turn)]]",
)
def _threat(
    s: Scope, harmer: Selector | None, harm: Harm, now: str | None, harmed: Thing | None
) -> Threat:
    return Threat(replace(harm, source=harmer), harmed or _EVERYTHING, bool(now))


includes("if_harmed", "if <threat>")


@rule("if_harmed", "if <threat> while <condition>")
def _while(s: Scope, threat: Threat, condition: Condition) -> Threat:
    return replace(threat, condition=condition)


@rule("if_harmed", "the next time <threat>")
def _next_time(s: Scope, threat: Threat) -> Threat:
    expect(threat.now)
    return replace(threat, harm=replace(threat.harm, once=True))


includes("harm_done", "all <damage_that>")


@rule("harm_done", "the next <number> <threat:damage_that>")
def _the_next(s: Scope, number: Amount, threat: Threat) -> Threat:
    """Several recipients that are listed share it, but "each" would have its own."""
    expect(threat.now and not threat.harmed.each and number != Fixed(0))
    return replace(threat, harm=replace(threat.harm, shield=number))


def _ruling(s: Scope, threat: Threat, change: DamageRule) -> Replacing:
    what, harm = threat.harmed.selector, change.harm
    amounts = (getattr(change, "plus", None), getattr(change, "amount", None))
    is_steady = all(
        each is None or isinstance(each, Fixed) or (each == w.X and s.has_x) for each in amounts
    )
    require(is_steady or not s.resolving, "an X that could change")
    require(
        s.has_x or not s.resolving or w.X not in own_nodes(harm.source), "an X that could change"
    )
    require(
        not threat.harmed.many or not harm.shield or isinstance(what, Filter),
        "one of several objects",
    )
    plain = _plainly(what, change)
    if s.resolving and isinstance(what, Both):
        return Replacing(
            _EVERYTHING.selector,
            replace(change, harm=replace(harm, to=what)),
            threat.now,
            threat.condition,
        )
    return Replacing(what, plain or change, threat.now, threat.condition)


def _plainly(what: Selector, change: DamageRule) -> Change | None:
    """The simpler node for it, if there is one."""
    harm = change.harm
    if harm == Harm() and change == CantPrevent(harm):
        return w.UNPREVENTABLE
    if change == AdjustDamage(Harm(w.ANY_OBJECT), 2):
        return MultiplyDamage(2)
    if isinstance(change, RedirectDamage):
        is_plain = what == w.YOU and change.to == w.THIS and harm == Harm(harm.source, once=True)
        return Redirect(harm.source, w.THIS) if is_plain and harm.source else None
    if change != Prevent(harm):
        return None
    if harm == Harm(harm.source, combat=harm.combat):
        return PreventDamage(combat=harm.combat, source=harm.source)
    if what == w.YOU and harm == Harm(harm.source, once=True):
        return PreventDamage(source=harm.source, once=True)
    is_one = not isinstance(what, Filter) and harm == Harm(shield=harm.shield)
    return PreventDamage(harm.shield.value) if is_one and isinstance(harm.shield, Fixed) else None


def _after(s: Scope, threat: Threat, sentences: Sentences, *, prevented: bool = False) -> Effect:
    source, harmed = threat.harm.source, threat.harmed
    recipient = replace(harmed, selector=w.IT, many=False, each=False)
    about = (
        []
        if source is None
        else [Thing(w.THAT, frozenset({"source"}), Zone.BATTLEFIELD | Zone.STACK)]
    )
    if harmed.selector != w.YOU:
        about.append(s.this() if harmed.selector == w.THIS else recipient)
    return instructions(s, sentences, *about, that_much=w.THAT_MUCH, prevented=prevented)


# Prevention.


@rule("prevented", "<threat:if_harmed> , prevent that damage")
@rule("prevented", "prevent <@whole:harm_done>")
def _prevent(
    s: Scope, threat: Threat | None = None, whole: Phrase | None = None
) -> tuple[Threat, Prevent]:
    threat = whole.read(s) if whole else threat
    assert threat is not None
    return threat, Prevent(threat.harm)


@rule(
    "prevented",
    "<threat:if_harmed> , prevent <integer> of that damage",
    "<threat:if_harmed> , prevent <integer> damage that (spell|source) would deal to that "
    "permanent or player",
    "<threat:if_harmed> , prevent x of that damage , where x is <amount>",
    "<threat:if_harmed> , prevent (but:all but) <integer> of that damage",
)
def _prevent_some(
    s: Scope, threat: Threat, integer: int | None, amount: Amount | None, but: str | None
) -> tuple[Threat, Prevent]:
    if but:
        return threat, Prevent(threat.harm, but=integer or 0)
    return threat, Prevent(threat.harm, amount or Fixed(integer or 0))


@rule("replacing", "<@prevented>")
def _only_prevented(s: Scope, prevented: Phrase) -> Replacing:
    threat, change = prevented.read(s)
    is_plain = (
        isinstance(_plainly(w.YOU, change), PreventDamage) and prevented.first_word == "prevent"
    )
    is_shared = s.resolving and isinstance(threat.harmed.selector, Both)
    expect(
        not (is_plain and is_shared)
        or (s.duration and not threat.now)
        or prevented.says("and/or", "or")
    )
    return _ruling(s, threat, change)


@rule("replacing", "<@prevented> (joint:and|,|.) <rest:sentences>")
def _prevented_and(s: Scope, prevented: Phrase, joint: str, rest: Sentences) -> Replacing:
    """What does not speak of the damage prevented is done even if none can be (615.12)."""
    threat, change = prevented.read(s)
    counts = rest[0].contains("prevented this way")
    is_order = s.resolving and prevented.first_word == "prevent"
    is_all = change.harm.once or change.harm.shield or threat.now or is_order
    expect(counts or rest[0].says("many", "much") or not is_all)
    expect(len(rest) == 1 and rest[0].category != "paragraph")
    then = _after(s, threat, rest, prevented=True)
    if change == Prevent(Harm()) and isinstance(then, RemoveCounters) and threat.condition is None:
        expect(then != w.remove_counters(w.THIS, then.kind, w.THAT_MUCH))
    plain = _plainly(w.YOU, change)
    is_lasting = isinstance(plain, PreventDamage) and not plain.once and not plain.shield
    expect(not (is_lasting and s.resolving and then == w.gain_life(w.THAT_MUCH)))
    return _ruling(s, threat, replace(change, then=then, regardless=not counts))


@rule("counted", "1 damage prevented this way")
@rule("value", "the [amount of] damage prevented this way")
def _damage_prevented(s: Scope) -> Amount:
    expect(s.prevents)
    return w.THAT_MUCH


@rule(
    "statement",
    "if damage is prevented this way , <clauses>",
    "when damage is prevented this way , <clauses:reflexive>",
)
def _if_prevented(s: Scope, clauses: Effect) -> Effect:
    expect(s.prevents)
    return clauses


@rule("replacing", "<threat:damage_that> can't be prevented")
def _cant_be_prevented(s: Scope, threat: Threat) -> Replacing:
    return _ruling(s, threat, CantPrevent(threat.harm))


@rule("replacing", "(kind:combat|noncombat) damage can't be prevented [(now:this turn)]")
def _none_prevented(s: Scope, kind: str, now: str | None) -> Replacing:
    harm = Harm(combat=kind == "combat", noncombat=kind != "combat")
    return _ruling(s, Threat(harm, now=bool(now)), CantPrevent(harm))


# More or less of it.

Adjustment = tuple[int, Amount | None]
means(
    "new_damage",
    {"(double that|twice that much) damage": (2, None), "triple that damage": (3, None)},
)
define("new_damage", "that much damage plus <number>", lambda s, number: (1, number))
define("new_damage", "that much damage minus <integer>", lambda s, integer: (1, Fixed(-integer)))
define("new_damage", "<integer> damage", lambda s, integer: (0, Fixed(integer)))
means("the_source", {"(it|that source|that creature|that spell)": True})
means(
    "to_the_same",
    {"to that (permanent or player|player or permanent|player|creature|permanent)": None},
)
includes("to_the_same", "to <harmed>")


@rule(
    "replacing",
    "<threat:if_harmed> , <the_source> deals <new_damage> [<same:to_the_same>] instead",
    "<threat:if_harmed> , instead <the_source> deals <new_damage> [, where x is <amount>]",
)
def _adjusted(
    s: Scope,
    threat: Threat,
    the_source: bool,
    new_damage: Adjustment,
    same: Thing | None,
    amount: Amount | None,
) -> Replacing:
    factor, plus = new_damage
    expect(same is None or same.selector == threat.harmed.selector)
    expect(threat.harm.source is not None and (amount is None or plus == w.X))
    return _ruling(s, threat, AdjustDamage(threat.harm, factor, amount or plus))


@rule("replacing", "double all <threat:damage_that>")
def _doubled(s: Scope, threat: Threat) -> Replacing:
    return _ruling(s, threat, AdjustDamage(threat.harm, 2))


@rule(
    "replacing",
    "if <harmer> would deal a amount of <harm:sort_of_damage> less than <least:amount> to "
    "<harmed> , <the_source> deals damage <equal> instead",
)
def _at_least(
    s: Scope,
    harmer: Selector,
    harm: Harm,
    least: Amount,
    harmed: Thing,
    the_source: bool,
    equal: Amount,
) -> Replacing:
    expect(least == equal)
    harm = replace(harm, source=harmer)
    return _ruling(s, Threat(harm, harmed), AdjustDamage(harm, 0, least, raises=True))


# Redirection, and other things in its place.


@rule("new_recipient", "<@recipient>")
def _new_recipient(s: Scope, recipient: Phrase) -> Selector:
    expect(not recipient.contains("source 's"))
    thing: Thing = recipient.read(s)
    expect(not thing.is_several)
    to = s.in_play(thing, IN_PLAY)
    require(w.THAT not in own_nodes(to), "a word that could mean two things")
    return to


means("new_recipient", {"(that|the) source 's controller": w.controller_of(w.THAT)})


@rule(
    "replacing",
    "<threat:harm_done> is dealt to <new_recipient> instead",
    "<threat:if_harmed> , that damage is dealt to <new_recipient> instead",
)
def _redirected(s: Scope, threat: Threat, new_recipient: Selector) -> Replacing:
    return _ruling(s, threat, RedirectDamage(threat.harm, new_recipient))


@rule("replacing", "<threat:if_harmed> , <sentences:in_its_place>")
def _instead_of_damage(s: Scope, threat: Threat, sentences: Sentences) -> Replacing:
    expect(not sentences[0].says("deals", "dealt", "prevent", "may"))
    return _ruling(s, threat, InsteadOfDamage(threat.harm, _after(s, threat, sentences)))


@rule(
    "replacing",
    "damage that would reduce your life total to less than <integer> reduces it to "
    "<again:integer> instead",
)
def _life_floor(s: Scope, integer: int, again: int) -> Replacing:
    expect(integer == again)
    return Replacing(w.YOU, LifeFloor(integer))


@rule("static", "if <condition> , <@replacing>")
def _floor_if(s: Scope, condition: Condition, replacing: Phrase) -> Statics:
    expect(replacing.contains("would reduce"))
    read: Replacing = replacing.read(s)
    return (Static(read.affected, (read.change,), condition),)


@rule("standing", "damage isn't removed from <objects> during cleanup steps")
def _keeps_damage(s: Scope, objects: Thing) -> Statics:
    return one_static(s.in_play(objects), SpecialRule(Special.KEEPS_DAMAGE))
