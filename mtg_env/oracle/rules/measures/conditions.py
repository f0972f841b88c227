"""What follows "if", "unless" and "as long as"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.measures import Facet, IsEven, MostAlike, Variety
from mtg_env.language.nodes.qualities import Bears, GroupLimit, Together
from mtg_env.language.nodes.queries import (
    ANYWHERE,
    Amount,
    Between,
    CardOf,
    CastFrom,
    Condition,
    Count,
    During,
    Filter,
    Fixed,
    HasTrait,
    ManaSpent,
    Not,
    Selector,
    Stat,
    StatOf,
    Trait,
    Whose,
)
from mtg_env.language.terms import ANY_COLOR, Status, Step, Zone
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.nouns.descriptions import (
    EXILED_WITH_THIS,
    Bounds,
    Kind,
    apart,
    attached_to,
    described,
    everything,
)

SOME: Final[Bounds] = (Fixed(1), None)
_NONE: Final[Bounds] = (None, Fixed(0))
Quantity = tuple[Bounds, Kind]


def negated(condition: Condition) -> Condition:
    return condition.condition if isinstance(condition, Not) else Not(condition)


def within(amount: Amount, bounds: Bounds) -> Condition:
    if isinstance(amount, Count) and bounds in (SOME, _NONE):
        return w.exists(amount.of) if bounds == SOME else w.not_(w.exists(amount.of))
    return Between(amount, *bounds)


includes("condition", "<fact>")
define("condition", "<fact> and [if] <more:fact>", lambda s, fact, more: w.all_of(fact, more))


@rule("condition", "<fact> or [if] <more:fact>")
def either(s: Scope, fact: Condition, more: Condition) -> Condition:
    return w.any_of(fact, more)


includes("how_much", "<bounds>")
means("how_much", {"no": _NONE})
define("quantity", "<kind:a_kind>", lambda s, kind: (SOME, kind))


@rule("quantity", "<how_much> <kind>")
def _quantity(s: Scope, how_much: Bounds, kind: Kind) -> Quantity:
    least, most = how_much
    # "If you control two Islands" means at least two.
    is_joint = apart(kind.filter)[1] is not None
    require(least != most or not kind.plural or is_joint, "an unclear number")
    return how_much, kind


define("quantity", "any <kinds>", lambda s, kinds: (SOME, kinds))


@rule("quantity", "exactly <integer> <kinds>")
def _exactly(s: Scope, integer: int, kinds: Kind) -> Quantity:
    return (Fixed(integer), Fixed(integer)), kinds


series("quantities_and", "quantity", "and", single=False)
series("quantities_or", "quantity", "or", single=False)
Quantities = tuple[Callable[..., Condition], tuple[Quantity, ...]]
define("quantities", "<quantity>", lambda s, quantity: (lambda only: only, (quantity,)))
define("quantities", "[both] <each:quantities_and>", lambda s, each: (w.all_of, each))
define("quantities", "<each:quantities_or>", lambda s, each: (w.any_of, each))


def there_are(s: Scope, quantity: Quantity, also: Filter | None = None) -> Condition:
    bounds, kind = quantity
    wanted, limit = apart(kind.filter)
    kind = replace(kind, filter=wanted)
    if also is not None:
        kind = replace(kind, filter=kind.filter & also, zone=kind.zone or also.zone)
    if kind.filter == w.IN_YOUR_HAND and limit is None:
        return within(w.hand_size_of(w.YOU), bounds)
    return within(number_within(everything(s, kind), limit, bounds), bounds)


def number_within(things: Selector, limit: GroupLimit | None, bounds: Bounds) -> Amount:
    """The most of them that could be picked within a limit, to compare with a least number."""
    if limit is None:
        return w.number_of(things)
    is_clear = limit.how == Together.ALIKE or limit.facet in _ONE_VALUE_EACH
    require(is_clear and limit.how != Together.TOTAL and bounds[1] is None, "an unclear number")
    return (MostAlike if limit.how == Together.ALIKE else Variety)(limit.facet, things)


_ONE_VALUE_EACH: Final = (Facet.NAME, Facet.POWER, Facet.TOUGHNESS, Facet.MANA_VALUE)

# What there is.


define("fact", "there (is|are|'s) <quantity>", there_are)
define("fact", "<quantity> (is|are) on the battlefield", there_are)


@rule("fact", "there (is|are|'s) (<each:quantities_and>|<some:quantities_or>)")
def _there_are_several(
    s: Scope, each: tuple[Quantity, ...] | None, some: tuple[Quantity, ...] | None
) -> Condition:
    """The place that is said of the last is that of them all."""
    *earlier, last = each or some or ()
    place = Filter(zone=last[1].zone, whose=last[1].filter.whose)
    expect(place == w.IN_YOUR_GRAVEYARD and all(kind.zone == 0 for _, kind in earlier))
    facts = [there_are(s, quantity, place) for quantity in (*earlier, last)]
    return w.all_of(*facts) if each else w.any_of(*facts)


@rule("fact", "<quantities> (is|are) in <place>")
def _are_in(s: Scope, quantities: Quantities, place: Filter) -> Condition:
    join, each = quantities
    expect(all(kind.zone == 0 for _, kind in each))
    is_one_place = place not in (w.IN_GRAVEYARD, w.IN_GRAVEYARD & w.OPPONENTS)
    require(is_one_place or [each[0][0]] * len(each) == [SOME], "a count for each opponent")
    return join(*(there_are(s, quantity, place) for quantity in each))


@rule("fact", "you have <quantity>")
def _you_have(s: Scope, quantity: Quantity) -> Condition:
    expect(quantity[1].zone in (Zone.GRAVEYARD, Zone.HAND))
    return there_are(s, quantity)


@rule("fact", "there (is|are) <how_much> <@counted>")
def _count_is(s: Scope, how_much: Bounds, counted: Phrase) -> Condition:
    expect(counted.says("counter", "counters", "among"))
    return within(counted.read(s), how_much)


@rule("fact", "there are <kinds>")
def _there_are_any(s: Scope, kinds: Kind) -> Condition:
    if kinds.filter == EXILED_WITH_THIS:
        s.mention(kinds.thing(w.EXILED))
    return there_are(s, (SOME, kinds))


@rule("fact", "<measured> have total <stat> <bounds>")
def _total_is(s: Scope, measured: Selector, stat: int, bounds: Bounds) -> Condition:
    return within(StatOf(stat, measured), bounds)


define("fact", "<amount> (is|was) <bounds>", lambda s, amount, bounds: within(amount, bounds))
define("fact", "<amount> isn't <bounds>", lambda s, amount, bounds: Not(within(amount, bounds)))
define("fact", "x is <bounds>", lambda s, bounds: within(w.X, bounds))


@rule("fact", "<its> <stat> is (side:greater|less) than <other:its>")
def _is_beyond(s: Scope, its: Thing, stat: int, side: str, other: Thing) -> Condition:
    high, low = (its, other) if side == "greater" else (other, its)
    return w.at_least(w.plus(StatOf(stat, _one(s, low)), 1), StatOf(stat, _one(s, high)))


@rule("fact", "<amount> is at least <integer> greater than <other:amount>")
def _is_well_beyond(s: Scope, amount: Amount, integer: int, other: Amount) -> Condition:
    return w.at_least(w.plus(other, integer), amount)


@rule("fact", "<amount> is (parity:even|odd)")
def _has_parity(s: Scope, amount: Amount, parity: str) -> Condition:
    return IsEven(amount) if parity == "even" else Not(IsEven(amount))


# One object.


_ATTACHMENTS: Final = {
    Filter(tests=(Bears(Status.WAS_EQUIPPED),)): "Equipment",
    Filter(tests=(Bears(Status.WAS_ENCHANTED),)): "Aura",
}


def _one(s: Scope, thing: Thing) -> Selector:
    require(not thing.is_several, "one of several objects")
    return s.last_known(thing)


@rule(
    "fact",
    "<@it:reference> ((verb:'s|is|was) [(no:not)]|(verb:isn't|wasn't)) (<quality>|<@kind:a_kind>)",
)
def _is(
    s: Scope, it: Phrase, verb: str, no: str | None, quality: Filter | None, kind: Phrase | None
) -> Condition:
    """In "if it's a land card", "it" is a card, and not the permanent that died."""
    is_a_card = it.first_word == "it" and kind is not None and kind.says("card")
    thing: Thing = s.recall("card") if is_a_card else it.read(s)
    if kind is not None:
        found: Kind = kind.read(s)
        expect(len(kind.tokens) > 2)
        require(found.zone in (0, thing.zone), "an unclear description")
        quality = described(s, found)
        if found.zone == 0 and thing.zone == Zone.BATTLEFIELD:
            card = s.moves.get(thing.selector)
            if card is not None and isinstance(card.selector, CardOf) and "was" not in verb:
                thing = card
            else:
                quality &= ~w.TOKEN
    assert quality is not None
    is_plain = verb in ("'s", "is") and not no and quality in _ATTACHMENTS
    if is_plain:
        require(not thing.is_several, "one of several objects")
        return w.exists(w.subtype(_ATTACHMENTS[quality]) & attached_to(s, thing))
    fact = w.is_a(_one(s, thing), quality)
    return negated(fact) if no or "n't" in verb else fact


includes("any_counter", "<counter>")
means("any_counter", {"counter/s": ""})


@rule(
    "fact",
    "<how_much> <counter:any_counter> (is|are) on <reference>",
    "<reference> (has|had) [a|<how_much>] <counter:any_counter> on (it|him|her)",
    "<reference> (no:doesn't|didn't) have (a|any) <counter:any_counter> on (it|him|her)",
)
def _has_counters(
    s: Scope, reference: Thing, how_much: Bounds | None, no: str | None, counter: str
) -> Condition:
    return within(w.counters_on(_one(s, reference), counter), _NONE if no else how_much or SOME)


@rule("fact", "<reference> has a (parity:even|odd) number of <counter:any_counter> on it")
def _counters_have_parity(s: Scope, reference: Thing, parity: str, counter: str) -> Condition:
    return _has_parity(s, w.counters_on(_one(s, reference), counter), parity)


@rule("fact", "<reference> <@of_object> [(joint:and|or) <@more:of_object>]")
def _is_so(
    s: Scope, reference: Thing, of_object: Phrase, joint: str | None, more: Phrase | None
) -> Condition:
    facts = []
    for predicate in filter(None, (of_object, more)):
        s.apart, outer = reference, s.apart
        wanted: Filter = aside(s, predicate)
        s.apart = outer
        is_circular = reference.selector != w.THIS and reference.selector in walk(wanted)
        require(not is_circular, "a word that could mean two things")
        is_unsure = predicate.says("cast") and not predicate.says("cost")
        if is_unsure and s.source.is_spell:  # "it" may be this spell, or a target
            require(reference.zone == Zone.STACK, "the casting of another object")
        facts.append(w.is_a(_one(s, reference), wanted))
    return facts[0] if joint is None else (w.all_of if joint == "and" else w.any_of)(*facts)


@rule("fact", "<quantity> (<@having:of_object>|(is|are) <@being:quality>)")
def _some_are_so(s: Scope, quantity: Quantity, having: Phrase | None, being: Phrase) -> Condition:
    expect(having is None or having.first_word in ("has", "have"))
    return there_are(s, quantity, aside(s, having or being))


define(
    "fact",
    "<reference> has the chosen name",
    lambda s, reference: w.is_a(_one(s, reference), w.CHOSEN),
)


@rule(
    "fact",
    "(who:you|a opponent|another player) (control/s <it:definite>|controlled <it:reference>)",
)
def _controls_it(s: Scope, who: str, it: Thing) -> Condition:
    whose = {"you": w.YOURS, "a opponent": w.OPPONENTS}.get(who, w.NOT_YOURS)
    return w.is_a(_one(s, it), whose)


@rule("fact", "<reference> ('s|is) (zone:on the battlefield|in your graveyard)")
def _is_in(s: Scope, reference: Thing, zone: str) -> Condition:
    expect(reference.selector == w.THIS and w.THIS not in s.moves)
    s.zone = Zone.GRAVEYARD if "graveyard" in zone else s.zone
    s.mention(s.this())
    return w.exists(w.THIS)


# How this was cast.


def _is_this(s: Scope, reference: Phrase) -> None:
    """In a spell, "it was kicked" can follow the mention of something else."""
    if s.source.is_spell and reference.says("it", "its"):
        spells = [each for each in s.mentions if each.zone & Zone.STACK]
        require(all(each.selector == w.THIS for each in spells), "the casting of another object")
        return
    require(reference.read(s).selector == w.THIS, "the casting of another object")
    if s.source.is_spell:
        s.dealer = s.this()  # for an "it deals" that follows


define("own_spell", "<@reference>", lambda s, reference: _is_this(s, reference))


@rule("fact", "<how_much> mana was spent to cast <reference>")
def _mana_was_spent(s: Scope, how_much: Bounds, reference: Thing) -> Condition:
    is_a_spell = reference.zone == Zone.STACK or reference.selector == w.THIS
    require(is_a_spell, "the casting of another object")
    return within(StatOf(Stat.MANA_SPENT, _one(s, reference)), how_much)


@rule("fact", "<@its> <paid_keyword> cost was paid this turn")
def _paid_this_turn(s: Scope, its: Phrase, paid_keyword: str) -> Condition:
    expect(its.first_word in ("its", "his", "her", "~", "this") and not s.source.is_spell)
    return w.all_of(w.was_paid(paid_keyword), w.exists(w.this_turn(w.ENTERS)))


@rule("fact", "<@its> madness cost was paid")
def _madness_was_paid(s: Scope, its: Phrase) -> Condition:
    _is_this(s, its)
    return w.was_paid("madness")


@rule("fact", "<@reference> (was:was|wasn't) kicked")
def _kicked(s: Scope, reference: Phrase, was: str) -> Condition:
    _is_this(s, reference)
    return w.KICKED if was == "was" else w.not_(w.KICKED)


def _cast_from(zones: int) -> Filter:
    return Filter(tests=(CastFrom(zones),))


means(
    "cast_from",
    {
        "from (your|a) hand": w.CAST_FROM_HAND,
        "from a graveyard": w.CAST_FROM_GRAVEYARD,
        "from your graveyard": w.CAST_FROM_GRAVEYARD & w.owned_by(w.YOU),
        "from exile": _cast_from(Zone.EXILE),
        "from your library": _cast_from(Zone.LIBRARY) & w.owned_by(w.YOU),
        "from anywhere other than (your|a) hand": _cast_from(ANYWHERE & ~Zone.HAND),
    },
)


@rule("of_object", "(was:was|were|wasn't|weren't) cast [<cast_from>]")
def _was_cast(s: Scope, was: str, cast_from: Filter | None) -> Filter:
    cast = cast_from or _cast_from(ANYWHERE)
    return w.failing(cast) if "n't" in was else cast


@rule("fact", "you [(no:didn't)] cast <@reference> [<cast_from>|(main:during your main phase)]")
def _you_cast_it(
    s: Scope, no: str | None, reference: Phrase, cast_from: Filter | None, main: str | None
) -> Condition:
    """A spell resolves, and what it becomes enters, in the step in which it was cast."""
    cast = cast_from or _cast_from(ANYWHERE)
    thing: Thing = s.this() if s.source.is_spell else reference.read(s.copy())
    if thing.selector == w.THIS:
        _is_this(s, reference)
        could_be_a_target = s.source.is_spell and s.targets and reference.says("it")
        require(not could_be_a_target, "the casting of another object")
        fact = w.is_a(w.THIS, cast)
    else:
        require(thing.selector == w.IT and not main, "the casting of another object")
        fact = w.is_a(_one(s, reference.read(s)), cast & w.YOURS)
    fact = w.all_of(fact, YOUR_MAIN_PHASE) if main else fact
    return negated(fact) if no else fact


YOUR_MAIN_PHASE: Final = During(1 << Step.MAIN1 | 1 << Step.MAIN2, Whose.YOURS)


@rule("fact", "<mana_type> (was:was|wasn't) spent to cast <@reference>")
def _was_spent(s: Scope, mana_type: int, was: str, reference: Phrase) -> Condition:
    expect(mana_type & ANY_COLOR)
    mentions = s.mentions
    _is_this(s, reference)
    s.mentions = mentions
    return ManaSpent(mana_type) if was == "was" else w.not_(ManaSpent(mana_type))


# Whose turn it is, and which step.

means(
    "turn_of",
    {"your": Whose.YOURS, "a opponent 's": Whose.OPPONENTS, "(any|the)": Whose.ANYONES},
)
means(
    "step_name",
    {
        "upkeep [step]": Step.UPKEEP,
        "draw step": Step.DRAW,
        "declare attackers step": Step.ATTACKERS,
        "declare blockers step": Step.BLOCKERS,
        "end of combat step": Step.END_COMBAT,
        "end step": Step.END,
    },
)
means(
    "period",
    {
        "your turn": w.DURING_YOUR_TURN,
        "a opponent 's turn": During(whose=Whose.OPPONENTS),
        "turns other than yours": w.not_(w.DURING_YOUR_TURN),
        "combat": w.DURING_COMBAT,
    },
)
define(
    "period", "<turn_of> <step_name>", lambda s, turn_of, step_name: During(1 << step_name, turn_of)
)
means(
    "fact",
    {
        "it ('s|is) your turn": w.DURING_YOUR_TURN,
        "it (('s|is) not|isn't) your turn": w.not_(w.DURING_YOUR_TURN),
        "it ('s|is) a opponent 's turn": During(whose=Whose.OPPONENTS),
    },
)


means(
    "fact",
    {
        "it ('s|is) your main phase": YOUR_MAIN_PHASE,
        "it (('s|is) not|isn't) your main phase": w.not_(YOUR_MAIN_PHASE),
        "it 's the first combat phase of the turn": w.at_most(
            1, w.number_of(w.this_turn(w.EACH_COMBAT))
        ),
        "it 's the first end step of the turn": w.at_most(
            1, w.number_of(w.this_turn(w.EACH_END_STEP))
        ),
    },
)


_EARLY_TURN: Final = w.all_of(w.DURING_YOUR_TURN, w.at_most(3, StatOf(Stat.TURNS, w.YOU)))
means("fact", {"it 's your first , second , or third turn of the game": _EARLY_TURN})


@rule("fact", "it ('s [(no:not)]|(no:isn't)) <whose> turn")
def _is_turn_of(s: Scope, no: str | None, whose: Thing) -> Condition:
    expect(whose.selector != w.YOU)
    fact = w.is_a(whose.selector, Filter(tests=(HasTrait(Trait.ACTIVE),)))
    return negated(fact) if no else fact
