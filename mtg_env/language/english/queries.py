"""Filters, selectors, amounts and conditions, which are printed in terms of one another."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import (
    THEM,
    YOU,
    Phrase,
    between,
    listed,
    number,
    ordinal,
    plural,
    spaced,
    with_article,
)
from mtg_env.language.english.nouns import (
    CARD_ZONES,
    alternatives_as_noun,
    noun,
    short_noun,
    with_adjectives,
)
from mtg_env.language.english.terms import counter_noun, keyword_words, zone_words
from mtg_env.language.queries import (
    Among,
    Amount,
    Between,
    Both,
    CardOf,
    Condition,
    ControlledBy,
    ControllerOf,
    Count,
    CountersOn,
    Either,
    Exists,
    Filter,
    Fixed,
    Named,
    Not,
    OwnerOf,
    Plus,
    Reference,
    Role,
    Selector,
    SharesCreatureType,
    Stat,
    StatOf,
    Target,
    Targeted,
    Test,
    Times,
    TopCards,
    Variable,
    WasPaid,
    Whose,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import Type, Zone

_DAMAGEABLE: Final = Filter(
    zone=Zone.BATTLEFIELD | Zone.SEAT, any_type=Type.CREATURE | Type.PLANESWALKER | Type.PLAYER
)
_CONTROLLERS: Final = {
    Whose.YOURS: "you control",
    Whose.OPPONENTS: "an opponent controls",
    Whose.NOT_YOURS: "you don't control",
}
_OWNERS: Final = {
    Whose.ANYONES: "any",
    Whose.YOURS: "your",
    Whose.OPPONENTS: "an opponent's",
    Whose.NOT_YOURS: "another player's",
}
_STATS: Final = {
    Stat.POWER: "power",
    Stat.TOUGHNESS: "toughness",
    Stat.MANA_VALUE: "mana value",
    Stat.LIFE: "life total",
    Stat.HAND_SIZE: "hand size",
}


def kind(wanted: Filter, context: Context, many: bool = False, zone: int = 0) -> str:
    """A filter without a determiner or "other". With `zone`, where the things are goes unsaid."""
    within = zone or wanted.zone or Zone.BATTLEFIELD
    either = alternatives_as_noun(wanted)
    if either is None:
        head = noun(wanted, within, many)
    else:
        options = [_alternative(each, context, many, within) for each in either.filters]
        head = with_adjectives(wanted, listed(options, "or"))
    tests = [test for test in wanted.tests if test is not either]
    owners = [test for test in tests if isinstance(test, ControlledBy)][:1]
    return spaced(
        head,
        f"named {wanted.name}" if wanted.name else "",
        _place(wanted, owners, context, within, located=bool(zone) or either is not None),
        f"with {listed(keyword_words(wanted.keywords), 'or')}" if wanted.keywords else "",
        f"without {listed(keyword_words(wanted.not_keywords), 'or')}"
        if wanted.not_keywords
        else "",
        *(_test(test, context, many, within) for test in tests if test not in owners),
    )


def _alternative(wanted: Filter, context: Context, many: bool, within: int) -> str:
    text = kind(wanted, context, many, 0 if wanted.zone else within)
    return f"other {text}" if wanted.other else text


def _place(
    wanted: Filter, owners: list[ControlledBy], context: Context, zone: int, located: bool
) -> str:
    """Who controls the things or, for cards, whose zone they are in."""
    holder = select(owners[0].player, context) if owners else None
    if zone & ~CARD_ZONES:
        if zone == Zone.SEAT and holder is None:
            return {Whose.YOURS: "who is you", Whose.NOT_YOURS: "other than you"}.get(
                wanted.whose, ""
            )
        return spaced(_CONTROLLERS.get(wanted.whose, ""), holder.does("control") if holder else "")
    owner = holder.possessive if holder else _OWNERS[wanted.whose]
    if located and owner == "any":
        return ""
    if zone == Zone.EXILE:
        return "in exile" if owner == "any" else f"in {owner} part of exile"
    return f"in {owner} {listed(zone_words(zone), 'or')}"


def _test(test: Test, context: Context, many: bool, zone: int) -> str:
    that = Phrase("that", many)
    match test:
        case Either():
            options = [_alternative(each, context, many, zone) for each in test.filters]
            return that.does(f"are {listed(options if many else map(with_article, options), 'or')}")
        case WithStat():
            return f"with {_STATS[test.stat]} {_bounds(test.least, test.most, context)}"
        case WithCounter(present=True):
            return f"with {with_article(counter_noun(test.kind))}"
        case WithCounter():
            return f"with no {counter_noun(test.kind)}s"
        case ControlledBy():
            return f"controlled by {select(test.player, context)}"
    assert isinstance(test, SharesCreatureType), test
    return that.does(f"share a creature type with {context.this}")


def _bounds(least: Amount | None, most: Amount | None, context: Context) -> str:
    low, high = (None if bound is None else value(bound, context) for bound in (least, most))
    if low and high:
        return f"equal to {low}" if low == high else f"from {low} to {high}"
    if low:
        return f"{low} or more"
    return f"{high} or less" if high else "of any amount"


def one(wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature" and "another creature"."""
    text = kind(wanted, context, zone=zone)
    return f"another {text}" if wanted.other else with_article(text)


def several(wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "creatures" and "other creatures"."""
    return spaced("other" if wanted.other else "", kind(wanted, context, True, zone))


def some(count: Amount, wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature", "two creatures" and "that many creatures"."""
    if count == Fixed(1):
        return one(wanted, context, zone)
    return f"{how_many(count, context)} {several(wanted, context, zone)}"


def select(selector: Selector, context: Context) -> Phrase:
    match selector:
        case Filter():
            return Phrase(
                spaced("each", "other" if selector.other else "", kind(selector, context))
            )
        case Reference():
            return _reference(selector.role, context)
        case Target():
            return _target(selector, context)
        case Targeted():
            return _targeted(selector.slot, context)
        case ControllerOf() | OwnerOf():
            of = select(selector.of, context)
            role = "owner" if isinstance(selector, OwnerOf) else "controller"
            if role == "controller" and "player" in of.text:
                return Phrase(f"{of} (or its controller)", of.plural)
            return Phrase(f"{of.possessive} {plural(role) if of.plural else role}", of.plural)
        case CardOf():
            of = select(selector.of, context)
            return Phrase(f"the {'cards' if of.plural else 'card'} that {of} became", of.plural)
        case TopCards():
            many = selector.count != Fixed(1)
            cards = f"{how_many(selector.count, context)} cards" if many else "card"
            library = f"{select(selector.of, context).possessive} library"
            return Phrase(f"the top {cards} of {library}", many)
        case Among():
            return Phrase(f"each {among(selector, context)}")
    assert isinstance(selector, Both), selector
    return Phrase(f"{select(selector.first, context)} and {select(selector.second, context)}", True)


def any_of(selector: Selector, context: Context) -> Phrase:
    """A selector where one of the things that it names is meant."""
    if isinstance(selector, Filter):
        return Phrase(one(selector, context))
    if isinstance(selector, Among):
        return Phrase(with_article(among(selector, context)))
    if isinstance(selector, Both):
        return Phrase(f"{any_of(selector.first, context)} or {any_of(selector.second, context)}")
    return select(selector, context)


def among(selector: Among, context: Context, many: bool = False) -> str:
    zone = Zone.LIBRARY if isinstance(selector.of, TopCards) else Zone.BATTLEFIELD
    wanted = _alternative(replace(selector.filter, zone=0), context, many, zone)
    return f"{wanted} among {select(selector.of, context)}"


def _reference(role: int, context: Context) -> Phrase:
    return {
        Role.THIS: Phrase(context.this),
        Role.YOU: YOU,
        Role.IT: context.it,
        Role.THAT: context.that,
        Role.THEM: context.them,
        Role.ATTACHED: Phrase(context.attached),
        Role.DEFENDING_PLAYER: Phrase("defending player"),
        Role.SPENT: Phrase(context.spent),
        Role.DEVOURED: Phrase(f"the creatures {context.this} devoured", True),
    }[role]


def _target(target: Target, context: Context) -> Phrase:
    many = target.high > 1
    other = target.different or target.filter.other
    if replace(target.filter, other=False) == _DAMAGEABLE:
        if (target.low, target.high) == (1, 1):
            return Phrase("any other target" if other else "any target")
        text = "targets" if many else "target"
    else:
        text = f"target {kind(target.filter, context, many)}"
    if (target.low, target.high) == (1, 1):
        return Phrase(f"another {text}" if other else text)
    return Phrase(spaced(between(target.low, target.high), "other" if other else "", text), many)


def _targeted(slot: int, context: Context) -> Phrase:
    target = next((each for each in context.targets if each.slot == slot), None)
    many = target is not None and target.high > 1
    if slot > 0 or len(context.targets) > 1:
        return Phrase(f"the {ordinal(slot)} {'targets' if many else 'target'}", many)
    if target is None:
        return Phrase("the target")
    if many:
        return Phrase("those targets", True)
    return Phrase(f"that {short_noun(target.filter)}")


def value(amount: Amount, context: Context) -> str:
    """An amount as a noun phrase: "3", "the number of Elves"."""
    match amount:
        case Fixed():
            return str(amount.value)
        case Named():
            return {
                Variable.X: "X",
                Variable.THAT_MUCH: "that amount",
                Variable.THIS_WAY: context.this_way,
                Variable.SHARE: "its share",
                Variable.EACH_MANA_VALUE: "its mana value",
            }[amount.variable]
        case Count():
            return f"the number of {_counted(amount.of, context)}"
        case StatOf():
            of = select(amount.of, context)
            if of == THEM:
                return f"their total {_STATS[amount.stat]}"
            if of.plural and of != YOU:
                return f"the total {_STATS[amount.stat]} of {of}"
            if isinstance(amount.of, (Filter, Among)):
                return f"the total {_STATS[amount.stat]} of all {_counted(amount.of, context)}"
            return f"{of.possessive} {_STATS[amount.stat]}"
        case CountersOn():
            return f"the number of {counter_noun(amount.kind)}s on {select(amount.of, context)}"
        case Plus():
            return f"{value(amount.first, context)} plus {value(amount.second, context)}"
    assert isinstance(amount, Times), amount
    inner = value(amount.amount, context)
    if isinstance(amount.amount, Plus):
        inner = f"({inner})"
    return f"{multiple(amount.factor)} {inner}"


def multiple(factor: int) -> str:
    return {2: "twice", -1: "minus"}.get(factor, f"{number(factor)} times")


def _counted(selector: Selector, context: Context) -> str:
    if isinstance(selector, Filter):
        return several(selector, context)
    if isinstance(selector, Among):
        return among(selector, context, many=True)
    return select(selector, context).text.removeprefix("the ")


def symbol(amount: Amount, context: Context) -> str:
    """Digits, X, or a letter for the context to explain."""
    if isinstance(amount, Fixed) or amount == Named(Variable.X):
        return value(amount, context)
    return context.letter_for(value(amount, context))


def how_much(amount: Amount, context: Context) -> str:
    return "that much" if amount == Named(Variable.THAT_MUCH) else symbol(amount, context)


def how_many(amount: Amount, context: Context) -> str:
    if isinstance(amount, Fixed):
        return number(amount.value)
    return "that many" if amount == Named(Variable.THAT_MUCH) else symbol(amount, context)


def counted(amount: Amount, thing: str, context: Context) -> str:
    """As in "a card", "two cards" and "N cards"."""
    if amount == Fixed(1):
        return with_article(thing)
    return f"{how_many(amount, context)} {plural(thing)}"


def condition_text(condition: Condition, context: Context, holds: bool = True) -> str:
    is_ = "is" if holds else "is not"
    match condition:
        case Not():
            return condition_text(condition.condition, context, not holds)
        case Between():
            bounds = _bounds(condition.least, condition.most, context)
            return f"{value(condition.amount, context)} {is_} {bounds}"
        case WasPaid():
            return f"the {condition.keyword} cost {'was' if holds else 'was not'} paid"
    assert isinstance(condition, Exists), condition
    return _exists(condition.of, context, holds)


def _exists(selector: Selector, context: Context, holds: bool) -> str:
    if isinstance(selector, Filter):
        yours = selector.whose == Whose.YOURS and selector.zone in (0, Zone.BATTLEFIELD)
        wanted = replace(selector, whose=Whose.ANYONES) if yours else selector
        if holds:
            return f"{'you control' if yours else 'there is'} {one(wanted, context)}"
        return f"{'you control' if yours else 'there are'} no {several(wanted, context)}"
    if isinstance(selector, Among):
        of = select(selector.of, context)
        if of.plural or isinstance(selector.of, (Filter, TopCards)):
            found = among(selector, context)
            return f"there is {with_article(found) if holds else f'no {found}'}"
        wanted_text = one(selector.filter, context, Zone.BATTLEFIELD)
        return of.does(f"are {wanted_text}" if holds else f"are not {wanted_text}")
    if selector == Reference(Role.THEM):
        return "there is one" if holds else "there is none"
    return select(selector, context).does("are still there" if holds else "are gone")
