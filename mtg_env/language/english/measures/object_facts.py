"""Conditions on one object: what it is, has, or has done."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import YOU, Phrase, ordinal, with_article
from mtg_env.language.english.measures.amounts import bounds
from mtg_env.language.english.measures.facts import quantity
from mtg_env.language.english.measures.past_events import deed
from mtg_env.language.english.nouns.descriptions import any_of, likely_zone, one, sole_qualifier
from mtg_env.language.english.nouns.groups import result_named
from mtg_env.language.english.nouns.nouns import IS_ALONE, STAT_NOUNS, term
from mtg_env.language.english.nouns.qualifiers import as_predicate, opposite, that_is
from mtg_env.language.english.terms import (
    PLAYER_COUNTERS,
    color_text,
    counter_noun,
    facet_noun,
)
from mtg_env.language.nodes.measures import BaseStat, Facet, IsEven, Variety
from mtg_env.language.nodes.qualities import Bears, IsAttacking, Nth
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    AttachedTo,
    Between,
    CastFrom,
    Condition,
    CountersOn,
    Except,
    Exists,
    Filter,
    HasDesignation,
    HasKeyword,
    HasTrait,
    IsAmong,
    ManaSymbols,
    Not,
    Plus,
    Selector,
    Stat,
    StatOf,
    ThisTurn,
    Trait,
    Whose,
)
from mtg_env.language.terms import Status, Type, Zone

_SIZE: Final = Plus(w.power_of(w.TESTED), w.toughness_of(w.TESTED))
_IS_SQUARE: Final = Between(w.power_of(w.TESTED), *[w.toughness_of(w.TESTED)] * 2)
_IS_ATTACKED: Final = w.exists(Filter(tests=(IsAttacking(w.TESTED),)))
_CONTROLLERS: Final = {
    Whose.YOURS: YOU,
    Whose.OPPONENTS: Phrase("an opponent"),
    Whose.NOT_YOURS: Phrase("another player"),
}
_ATTACHMENTS: Final = {("Equipment",): "equipped", ("Aura",): "enchanted"}
_LEFT_WITH: Final = (Bears(Status.WAS_EQUIPPED), Bears(Status.WAS_ENCHANTED))


def feature_of_tested(condition: Condition, context: Context, many: bool) -> str:
    """What a `Where` asks of an object, to follow its noun, or "" if there is no short way."""
    holds = not isinstance(condition, Not)
    inner = condition.condition if isinstance(condition, Not) else condition
    if inner == IsEven(w.mana_value_of(w.TESTED)):
        parity = "even" if holds else "odd"
        return f"with {parity} mana values" if many else f"with an {parity} mana value"
    if inner == _IS_SQUARE:
        return "whose power and toughness " + ("are equal" if holds else "aren't equal")
    text = _feature(inner, context, many)
    return text if holds else opposite(text, many)


def _feature(condition: Condition, context: Context, many: bool) -> str:
    if condition == IS_ALONE:
        return that_is("attacking alone", many)
    if condition == _IS_ATTACKED:
        return "being attacked"
    match condition:
        case Exists(Filter(tests=(*rest, AttachedTo(w.TESTED))) as things):
            attached = one(replace(things, tests=tuple(rest)), context)
            if things.subtypes == ("Aura",):
                return f"enchanted by {attached}"
            return f"with {attached} attached to it"
        case Exists(Among(Except(rivals, w.TESTED), alike)) if alike == w.same_name_as(w.TESTED):
            others = any_of(rivals, context).text.partition(" ")[2]
            return f"that has the same name as another {others}"
        case Between():
            return _measured(condition, context, many)
    return ""


def _measured(limits: Between, context: Context, many: bool) -> str:
    so_many = quantity(limits)
    match limits.amount:
        case CountersOn(counter, w.TESTED) if so_many and counter not in PLAYER_COUNTERS:
            return f"with {so_many} {counter_noun(counter)}s on {'them' if many else 'it'}"
        case Variety(Facet.COLOR, w.TESTED) if so_many == "five or more":
            return that_is("all colors", many)
        case Variety(Facet.COLOR, w.TESTED) if so_many.startswith("exactly"):
            return that_is(f"{so_many} colors", many)
        case Variety(facet, w.TESTED) if so_many:
            return f"with {so_many} {facet_noun(facet, True)}"
        case ManaSymbols(colors, w.TESTED) if so_many:
            return f"with {so_many} {color_text(colors, 'or')} mana symbols in its mana cost"
    stat = _stat(limits.amount)
    limit = bounds(limits.least, limits.most, context)
    for noun in ("power", "toughness", "base power"):
        limit = limit.replace(f"that one's {noun}", f"its {noun}")
    return stat and f"with {stat} {limit}"


def _stat(amount: Amount) -> str:
    match amount:
        case StatOf(Stat.POWER | Stat.TOUGHNESS | Stat.MANA_VALUE as stat, w.TESTED):
            return STAT_NOUNS[stat]
        case BaseStat(stat, w.TESTED):
            return f"base {STAT_NOUNS[stat]}"
    return "total power and toughness" if amount == _SIZE else ""


def bears(things: Filter, context: Context, holds: bool) -> str:
    """That something is attached to one object, as in "this creature is equipped"."""
    match things.tests:
        case (AttachedTo(host),) if things.subtypes in _ATTACHMENTS and not isinstance(
            host, Filter
        ):
            if things == Filter(subtypes=things.subtypes, tests=things.tests) and holds:
                return select(host, context).does(f"are {_ATTACHMENTS[things.subtypes]}")
    return ""


def is_so(thing: Selector, wanted: Filter, context: Context, holds: bool) -> str:
    """That one object or player fits a description."""
    it = (any_of if thing == w.EXILED else result_named)(thing, context)
    if thing == w.SPENT and it.cards:  # "card" is read as "nontoken" here
        it = replace(it, cards=bool(wanted.not_status & Status.TOKEN))
        wanted = replace(wanted, not_status=wanted.not_status & ~Status.TOKEN)
    if said := _in_other_words(thing, it, wanted, context, holds):
        return said
    is_ = it.agree("are" if holds else "aren't")
    if it == YOU or wanted.zone == Zone.SEAT:
        return f"{it.subject} {is_} {one(wanted, context, Zone.SEAT)}"
    zone = wanted.zone or (Zone.STACK if it.text.endswith(" spell") else likely_zone(it))
    found = term(wanted)
    if not (found and found.is_noun and it.cards):
        qualifier = sole_qualifier(wanted, context, False, zone)
        if thing == w.THIS:
            qualifier = qualifier.replace(" a hand", " your hand")
        if predicate := as_predicate(qualifier if holds else opposite(qualifier, False)):
            return f"{it.subject} {predicate}"
    if zone == Zone.STACK and not wanted.zone:
        wanted = replace(wanted, not_types=wanted.not_types | Type.ABILITY)
    return f"{it.subject} {is_} {one(wanted, context, zone)}"


def _in_other_words(
    thing: Selector, it: Phrase, wanted: Filter, context: Context, holds: bool
) -> str:
    if wanted.whose and wanted == Filter(whose=wanted.whose) and it != YOU:
        return _CONTROLLERS[wanted.whose].does(f"control {it}" if holds else f"don't control {it}")
    is_ = it.agree("are" if holds else "aren't")
    was = "was" if holds else "wasn't"
    if wanted == w.ATTACKING & w.where(IS_ALONE):
        return f"{it} {is_} attacking alone"
    if wanted == Filter(status=Status.PAIRED):
        return f"{it} {is_} paired with another creature"
    if wanted == w.SPELL & Filter(tests=(HasKeyword("kicker", paid=True),)):
        return f"{it} {was} kicked"
    if wanted.tests[:1] and isinstance(wanted.tests[0], CastFrom):
        is_yours = wanted.whose == Whose.YOURS or (thing == w.THIS and not holds)
        how = sole_qualifier(replace(wanted, whose=0), context, False, Zone.STACK)
        if is_yours and how:
            origin = how.removeprefix("that was cast").replace(" a hand", " your hand")
            return f"you cast {it}{origin}" if holds else f"you didn't cast {it}{origin}"
    match wanted.tests if wanted == Filter(tests=wanted.tests) else ():
        case (HasDesignation(name),):
            verb = ("are", "aren't") if name == "the monarch" else ("have", "don't have")
            return it.does(f"{verb[not holds]} {name}").replace("you are ", "you're ")
        case (HasTrait(Trait.ACTIVE),):
            return f"it's {'' if holds else 'not '}{it.possessive} turn"
        case (test,) if test in _LEFT_WITH and holds:
            return f"{it} was {'equipped' if test == _LEFT_WITH[0] else 'enchanted'}"
        case (IsAmong(Nth(ThisTurn() as past, place)),) if done := deed(past):
            if done.who == w.YOU:
                nth = one(done.things, context, done.zone).partition(" ")[2]
                return f"{it} {is_} the {ordinal(place - 1)} {nth} you've {done.verb} {done.period}"
    return ""


def has_counters(limits: Between, context: Context) -> str:
    """As in "this creature has a time counter on it", or "" if it counts no object's counters."""
    counters, so_many = limits.amount, quantity(limits)
    if not isinstance(counters, CountersOn) or not so_many:
        return ""
    it, noun = select(counters.of, context), counter_noun(counters.kind)
    if it.plural or it.text.startswith("each "):
        return ""
    if so_many == "one or more":
        return f"{it} has {with_article(noun)} on it"
    return f"{it} has {so_many} {noun}{'s' * (so_many != 'exactly one')} on it"
