"""What follows "if", "unless" and "as long as"."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    CardOf,
    Condition,
    Count,
    During,
    Filter,
    Fixed,
    HasKeyword,
    ManaSpent,
    Not,
    Pile,
    Selector,
    Stat,
    StatOf,
    Whose,
    WithStat,
)
from mtg_env.language.terms import ANY_COLOR, Event, Step, Zone
from mtg_env.oracle.rules.amounts import LIFE_GAINED, cast_this_turn, last_deed, this_turn, this_way
from mtg_env.oracle.rules.descriptions import Bounds, Kind, attached_to, described, everything

_SOME: Final[Bounds] = (Fixed(1), None)
_NONE: Final[Bounds] = (None, Fixed(0))
Quantity = tuple[Bounds, Kind]


def negated(condition: Condition) -> Condition:
    return condition.condition if isinstance(condition, Not) else Not(condition)


def within(amount: Amount, bounds: Bounds) -> Condition:
    if isinstance(amount, Count) and bounds in (_SOME, _NONE):
        return w.exists(amount.of) if bounds == _SOME else w.not_(w.exists(amount.of))
    return Between(amount, *bounds)


includes("condition", "<fact>")
define("condition", "<fact> and [if] <more:fact>", lambda s, fact, more: w.all_of(fact, more))


@rule("condition", "<fact> or [if] <more:fact>")
def either(s: Scope, fact: Condition, more: Condition) -> Condition:
    return w.not_(w.all_of(negated(fact), negated(more)))


includes("how_much", "<bounds>")
means("how_much", {"no": _NONE})
define("quantity", "<kind:a_kind>", lambda s, kind: (_SOME, kind))


@rule("quantity", "<how_much> <kind>")
def _quantity(s: Scope, how_much: Bounds, kind: Kind) -> Quantity:
    least, most = how_much
    # "If you control two Islands" means at least two.
    require(least != most or not kind.plural, "an unclear number")
    return how_much, kind


def _there_are(s: Scope, quantity: Quantity, also: Filter | None = None) -> Condition:
    bounds, kind = quantity
    if also is not None:
        kind = replace(kind, filter=kind.filter & also, zone=kind.zone or also.zone)
    if kind.filter == w.IN_YOUR_HAND:
        return within(w.hand_size_of(w.YOU), bounds)
    return within(w.number_of(everything(s, kind)), bounds)


# What there is.


@rule(
    "fact",
    "<who:one_player> [(no:don't|doesn't)] control/s <quantity> [(joint:and|or) <more:quantity>]",
)
def _controls(
    s: Scope, who: Thing, no: str | None, quantity: Quantity, joint: str, more: Quantity | None
) -> Condition:
    expect(quantity[1].zone == Zone.BATTLEFIELD and not (no and more))
    fact = _there_are(s, quantity, yours_or(who.selector))
    if more is not None:
        other = _there_are(s, more, yours_or(who.selector))
        return w.all_of(fact, other) if joint == "and" else either(s, fact, other)
    return negated(fact) if no else fact


@rule("fact", "(who:a opponent|your opponents|no opponent) control/s <quantity>")
def _opponents_control(s: Scope, who: str, quantity: Quantity) -> Condition:
    require(who == "your opponents" or quantity[0] == _SOME, "a count for each opponent")
    fact = _there_are(s, quantity, w.OPPONENTS)
    return negated(fact) if who == "no opponent" else fact


define("fact", "there (is|are|'s) <quantity>", _there_are)
define("fact", "<quantity> (is|are) on the battlefield", _there_are)


@rule("fact", "<quantity> (is|are) in <place>")
def _are_in(s: Scope, quantity: Quantity, place: Filter) -> Condition:
    expect(quantity[1].zone == 0)
    is_one_place = place not in (w.IN_GRAVEYARD, w.IN_GRAVEYARD & w.OPPONENTS)
    require(is_one_place or quantity[0] == _SOME, "a count for each opponent")
    return _there_are(s, quantity, place)


@rule("fact", "you have <quantity>")
def _you_have(s: Scope, quantity: Quantity) -> Condition:
    expect(quantity[1].zone in (Zone.GRAVEYARD, Zone.HAND))
    return _there_are(s, quantity)


@rule("fact", "there (is|are) <how_much> <@counted>")
def _count_is(s: Scope, how_much: Bounds, counted: Phrase) -> Condition:
    expect(counted.says("counter", "counters", "types"))
    return within(counted.read(s), how_much)


@rule("fact", "<kinds> have total <stat> <bounds>")
def _total_is(s: Scope, kinds: Kind, stat: int, bounds: Bounds) -> Condition:
    return within(StatOf(stat, everything(s, kinds)), bounds)


define("fact", "<amount> is <bounds>", lambda s, amount, bounds: within(amount, bounds))
define("fact", "x is <bounds>", lambda s, bounds: within(w.X, bounds))

# Players.

means("player_stat", {"life": Stat.LIFE, "card/s in hand": Stat.HAND_SIZE})


@rule("fact", "<who:one_player> (has|have) <how_much> <player_stat>")
def _player_has(s: Scope, who: Thing, how_much: Bounds, player_stat: int) -> Condition:
    return within(StatOf(player_stat, who.selector), how_much)


means("fact", {"you have a card in hand": w.at_least(1, w.hand_size_of(w.YOU))})
means("anyone", {"a opponent": w.OPPONENT, "a player": w.PLAYER})


@rule("fact", "<anyone> has <how_much> <player_stat>")
def _anyone_has(s: Scope, anyone: Filter, how_much: Bounds, player_stat: int) -> Condition:
    return w.exists(anyone & Filter(tests=(WithStat(player_stat, *how_much),)))


@rule("fact", "<anyone> has more <player_stat> than you")
def _anyone_has_more(s: Scope, anyone: Filter, player_stat: int) -> Condition:
    return _anyone_has(s, anyone, (w.plus(StatOf(player_stat, w.YOU), 1), None), player_stat)


@rule("fact", "you have more <player_stat> than (who:a|each) opponent")
def _you_have_more(s: Scope, player_stat: int, who: str) -> Condition:
    yours = StatOf(player_stat, w.YOU)
    if who == "a":
        return _anyone_has(s, w.OPPONENT, (None, w.plus(yours, -1)), player_stat)
    return w.not_(_anyone_has(s, w.OPPONENT, (yours, None), player_stat))


@rule("fact", "you control more <kinds> than <who:one_player>")
def _you_control_more(s: Scope, kinds: Kind, who: Thing) -> Condition:
    yours, theirs = (w.number_of(described(s, kinds) & yours_or(p)) for p in (w.YOU, who.selector))
    return w.at_least(w.plus(theirs, 1), yours)


@rule("fact", "a opponent controls more creatures than you")
def _outnumbered(s: Scope) -> Condition:
    more = w.plus(w.number_of(w.CREATURE & w.YOURS), 1)
    return _anyone_has(s, w.OPPONENT, (more, None), Stat.CREATURES)


@rule("fact", "you have less life than a opponent")
def _behind(s: Scope) -> Condition:
    return _anyone_has_more(s, w.OPPONENT, Stat.LIFE)


@rule("fact", "<who:one_player> is poisoned", "<anyone> is poisoned")
def _poisoned(s: Scope, who: Thing | None, anyone: Filter) -> Condition:
    return w.at_least(1, w.counters_on(who.selector if who else anyone, w.POISON))


# One object.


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
    fact = w.is_a(_one(s, thing), quality)
    return negated(fact) if no or "n't" in verb else fact


@rule("fact", "<how_much> <counter> (is|are) on <reference>")
@rule("fact", "<reference> (has|had) (a|<how_much>) <counter> on (it|him|her)")
def _has_counters(s: Scope, reference: Thing, how_much: Bounds | None, counter: str) -> Condition:
    return within(w.counters_on(_one(s, reference), counter), how_much or _SOME)


@rule("fact", "<reference> (has|had) <@keyword>", "<reference> (no:doesn't have) <@keyword>")
def _has_keyword(s: Scope, reference: Thing, no: str | None, keyword: Phrase) -> Condition:
    mask = getattr(keyword.read(s)[0], "mask", 0)
    require(mask, "a keyword that a description cannot ask for")
    return w.is_a(_one(s, reference), Filter(not_keywords=mask) if no else Filter(keywords=mask))


@rule("fact", "<reference> ('s|is) (how:equipped|enchanted)")
def _has_attachment(s: Scope, reference: Thing, how: str) -> Condition:
    require(not reference.is_several, "one of several objects")
    attachment = w.subtype("Equipment" if how == "equipped" else "Aura")
    return w.exists(attachment & attached_to(s, reference))


@rule("fact", "<reference> shares a (what:creature type|color) with <@this>")
def _shares(s: Scope, reference: Thing, what: str, this: Phrase) -> Condition:
    this.read(s.copy())
    shared = w.SHARING_A_COLOR if what == "color" else w.SHARING_A_CREATURE_TYPE
    return w.is_a(_one(s, reference), shared)


define(
    "fact",
    "<reference> has the chosen name",
    lambda s, reference: w.is_a(_one(s, reference), w.CHOSEN),
)
define("fact", "you control <definite>", lambda s, definite: w.is_a(_one(s, definite), w.YOURS))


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


@rule("fact", "<@its> madness cost was paid")
def _madness_was_paid(s: Scope, its: Phrase) -> Condition:
    _is_this(s, its)
    return w.was_paid("madness")


@rule("fact", "<@reference> (was:was|wasn't) kicked")
def _kicked(s: Scope, reference: Phrase, was: str) -> Condition:
    _is_this(s, reference)
    return w.KICKED if was == "was" else w.not_(w.KICKED)


@rule(
    "fact",
    "you [(no:didn't)] cast <@reference> from your (zone:hand|graveyard)",
    "<@reference> was cast from (a|your) (zone:graveyard)",
)
def _cast_from(s: Scope, no: str | None, reference: Phrase, zone: str) -> Condition:
    _is_this(s, reference)
    could_be_a_target = s.source.is_spell and s.targets and reference.says("it")
    require(not could_be_a_target, "the casting of another object")
    fact = w.is_a(w.THIS, w.CAST_FROM_HAND if zone == "hand" else w.CAST_FROM_GRAVEYARD)
    return negated(fact) if no else fact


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


# This turn.


def _happened(trigger: Trigger) -> Condition:
    return w.exists(w.this_turn(trigger))


means(
    "fact",
    {
        "you ['ve] attacked [with a creature] this turn": _happened(
            w.attacks(w.CREATURE & w.YOURS)
        ),
        "you didn't attack with a creature this turn": w.not_(
            _happened(w.attacks(w.CREATURE & w.YOURS))
        ),
        "a permanent you controlled left the battlefield this turn": _happened(w.leaves(w.YOURS)),
        "you ['ve] lost life this turn": _happened(w.loses_life(w.YOU)),
        "a spell was warped this turn": _happened(
            w.casts(w.PLAYER, Filter(tests=(HasKeyword("warp", paid=True),)))
        ),
    },
)
define("fact", "<anyone> lost life this turn", lambda s, anyone: _happened(w.loses_life(anyone)))
define(
    "fact",
    "<anyone> (was|has been) dealt damage this turn",
    lambda s, anyone: _happened(Trigger(Event.IS_DEALT_DAMAGE, anyone)),
)


means("fact", {"no spells were cast last turn": w.at_most(0, w.SPELLS_LAST_TURN)})
define(
    "fact",
    "a player cast <integer> or more spells last turn",
    lambda s, integer: w.at_least(integer, w.SPELLS_LAST_TURN),
)


@rule("fact", "you ['ve] gained [<bounds>] life this turn")
def _gained_life(s: Scope, bounds: Bounds | None) -> Condition:
    return within(LIFE_GAINED, bounds or _SOME)


@rule("fact", "<quantity> left the battlefield this turn")
def _left(s: Scope, quantity: Quantity) -> Condition:
    return within(this_turn(s, quantity[1], w.leaves), quantity[0])


@rule("fact", "<quantity> died this turn")
def _died(s: Scope, quantity: Quantity) -> Condition:
    return within(this_turn(s, quantity[1], w.dies), quantity[0])


@rule(
    "fact",
    "you had <quantity> enter [the battlefield] under your control this turn",
    "<quantity> entered [the battlefield] under your control this turn",
)
def _entered(s: Scope, quantity: Quantity) -> Condition:
    return within(this_turn(s, quantity[1], lambda kind: w.enters(kind & w.YOURS)), quantity[0])


@rule("fact", "a <counter> was put on <kind:a_kind> under your control this turn")
def _got_a_counter(s: Scope, counter: str, kind: Kind) -> Condition:
    got = this_turn(s, kind, lambda wanted: w.gets_counters(wanted & w.YOURS, counter))
    return within(got, _SOME)


@rule("fact", "you ['ve|have] cast <quantity> this turn")
def _you_cast(s: Scope, quantity: Quantity) -> Condition:
    return within(cast_this_turn(s, quantity[1]), quantity[0])


@rule("fact", "<reference> (did:attacked|didn't attack) this turn")
def _attacked(s: Scope, reference: Thing, did: str) -> Condition:
    fact = w.is_a(_one(s, reference), w.ATTACKED_THIS_TURN)
    return fact if did == "attacked" else negated(fact)


@rule("fact", "<reference> entered [the battlefield] this turn")
def _is_new(s: Scope, reference: Thing) -> Condition:
    return _happened(w.enters(_one(s, reference)))


@rule("fact", "<quantity> (is|are|was|were) (verb:exiled|discarded|revealed|milled) this way")
def _was_done(s: Scope, quantity: Quantity, verb: str) -> Condition:
    """A later "it" would be the card that fits, which nothing names."""
    fact = within(this_way(s, quantity[1], verb), quantity[0])
    s.forget(quantity[1].nouns)
    return fact


@rule("fact", "you (verb:return|put|exile|discard) <kind:a_kind> [(to|into) your hand] this way")
def _you_did(s: Scope, verb: str, kind: Kind) -> Condition:
    """Of one card, which a later "that card" can then mean."""
    deed = last_deed(s, "returned" if verb == "put" else verb.removesuffix("e") + "ed")
    expect(kind.zone == 0 and not kind.other)
    require(deed.single and deed == s.deeds[-1], "a count of an earlier instruction")
    return w.is_a(Pile(deed.pile), kind.filter)
