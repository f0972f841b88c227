"""Amounts as sentences use them: in numerals, after "for each" and "equal to", and as bounds."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select, value
from mtg_env.language.english.grammar import number, plural, with_article
from mtg_env.language.english.nouns.descriptions import one, several
from mtg_env.language.english.nouns.groups import measured, things_named
from mtg_env.language.english.terms import PLAYER_COUNTERS, color_text, counter_noun, facet_noun
from mtg_env.language.nodes.measures import Facet, Party, Quotient, Variety
from mtg_env.language.nodes.queries import (
    Amount,
    AmountOf,
    Count,
    CountersOn,
    Filter,
    Fixed,
    IsAmong,
    ManaSymbols,
    Pile,
    Plus,
    Selector,
    Stat,
    StatOf,
    ThisTurn,
    Times,
    TimesPaid,
)
from mtg_env.language.terms import Event, Zone

_HANDS: Final[dict[Selector, str]] = {
    w.PLAYER: "all players' hands",
    w.OPPONENT: "your opponents' hands",
}
_DIFFERENT: Final = (Facet.NAME, Facet.POWER, Facet.TOUGHNESS, Facet.MANA_VALUE)


def multiple(factor: int) -> str:
    return {2: "twice", -1: "minus"}.get(factor, f"{number(factor)} times")


def numeral(amount: Amount) -> str:
    """As in "3", "X", "twice X" and "X plus 1", or "" for an amount that needs more words."""
    match amount:
        case Fixed():
            return str(amount.value)
        case w.X | Times(1, w.X):
            return "X"
        case Times(factor, w.X) if factor > 1:
            return f"{multiple(factor)} X"
        case Plus(w.X, Fixed(more)) if more > 0:
            return f"X plus {more}"
    return ""


def symbol(amount: Amount, context: Context) -> str:
    """Digits, X, or a letter for the context to explain."""
    if isinstance(amount, Fixed) or numeral(amount) == "X":
        return numeral(amount)
    return context.letter_for(value(amount, context))


def _so(word: str, amount: Amount) -> str:
    if amount == w.THAT_MUCH:
        return f"that {word}"
    return f"twice that {word}" if amount == Times(2, w.THAT_MUCH) else numeral(amount)


def how_much(amount: Amount, context: Context) -> str:
    return _so("much", amount) or symbol(amount, context)


def how_many(amount: Amount, context: Context) -> str:
    if isinstance(amount, Fixed):
        return number(amount.value)
    return _so("many", amount) or symbol(amount, context)


def counted(amount: Amount, thing: str, context: Context) -> str:
    """As in "a card", "two cards" and "N cards"."""
    if amount == Fixed(1):
        return with_article(thing)
    return f"{how_many(amount, context)} {plural(thing)}"


def some(count: Amount, wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature", "two creatures" and "that many creatures"."""
    if count == Fixed(1):
        return one(wanted, context, zone)
    return f"{how_many(count, context)} {several(wanted, context, zone)}"


def equal_to(amount: Amount, context: Context, subject: Selector | None = None) -> str:
    """Empty for what `how_many` says without a letter. "Its" then means the `subject`."""
    if _so("many", amount):
        return ""
    return f"equal to {value(amount, replace(context, subject=subject))}"


def for_each(amount: Amount, context: Context) -> tuple[int, str] | None:
    """How much for each of what, as in 2 and "for each creature you control"."""
    base = 1
    if isinstance(amount, Times) and amount.factor not in (0, 1):
        base, amount = amount.factor, amount.amount
    things = context.units.get(amount) or things_counted(amount, context, many=False)
    return (base, f"for each {things}") if things else None


def things_counted(amount: Amount, context: Context, many: bool = True) -> str:
    """What it is the number of, or "" if it is no such count."""
    s = "s" * many
    match amount:
        case Count(Filter(tests=(IsAmong(Pile() | w.THEM as cards),)) as things) if not many:
            if things == w.IN_EXILE & w.is_among(cards):
                return f"of {select(cards, context)} that are still exiled"
            return things_named(things, context, many)
        case Count():
            return things_named(amount.of, context, many)
        case StatOf(Stat.HAND_SIZE, of):
            return f"card{s} in {_HANDS.get(of) or f'{select(of, context).possessive} hand'}"
        case CountersOn():
            return _counters(amount, context, many)
        case ManaSymbols():
            return _symbols(amount, context, many)
        case Variety():
            return _values(amount, context, many)
        case Party() if amount.of == w.CREATURE & w.YOURS:
            return f"creature{s} in your party"
        case TimesPaid("kicker"):
            return f"time{s} {context.this} was kicked"
        case w.COLORS_SPENT:
            return f"color{s} of mana spent to cast {context.this}"
        case w.THIS_WAY if context.this_way.startswith("the number of "):
            done = context.this_way.removeprefix("the number of ")
            return done if many else re.sub(r"s\b", "", done, count=1)
        case Times(1, Plus(Count(Filter() as of), Fixed(-1))):
            return f"{things_named(of, context, many)} beyond the first"
        case Times(1, Plus(Count(Filter() as of), Times(-1, fewer))):
            if others := things_counted(fewer, context):
                return f"{things_named(of, context, many)} in excess of the number of {others}"
    return "" if many else _only_singly(amount, context)


def _only_singly(amount: Amount, context: Context) -> str:
    match amount:
        case w.ITS_COLORS:
            return "of its colors"
        case AmountOf(past) if life := life_so_far(past, context):
            return f"1 {life}"
        case Quotient(AmountOf(past), divisor, False) if life := life_so_far(past, context):
            return f"{divisor} {life}"
        case Plus(first, second) if _zone(first) and _zone(second) not in (0, _zone(first)):
            each, more = (things_counted(part, context, False) for part in (first, second))
            return f"{each} and each {more}"
    return ""


def _zone(amount: Amount) -> int:
    """Where the things that it counts are, if it counts those of a description."""
    match amount:
        case Count(Filter(zone=zone)):
            return zone or Zone.BATTLEFIELD
        case StatOf(Stat.HAND_SIZE):
            return Zone.HAND
    return 0


def life_so_far(past: ThisTurn, context: Context) -> str:
    """As in "life you gained this turn", or "" for other events."""
    verb = {Event.GAINS_LIFE: "gained", Event.LOSES_LIFE: "lost"}.get(past.event)
    if verb is None or past != ThisTurn(past.event, past.subject):
        return ""
    who = measured(past.subject, context)
    return f"life {'they' if who == 'them' else who} {verb} this turn"


def _counters(amount: CountersOn, context: Context, many: bool) -> str:
    counters = counter_noun(amount.kind) + "s" * many
    if amount.of == w.OPPONENT:
        return f"{counters} your opponents have"
    if amount.of == w.YOU or (amount.kind in PLAYER_COUNTERS and not isinstance(amount.of, Filter)):
        return f"{counters} {select(amount.of, context).does('have')}"
    is_it = amount.of == context.subject and amount.of != w.THIS
    return f"{counters} on {'it' if is_it else measured(amount.of, context)}"


def whose(of: Selector, context: Context) -> str:
    """The possessive for one object or player that is measured."""
    return "its" if of == context.subject else select(of, context).possessive


def _symbols(amount: ManaSymbols, context: Context, many: bool) -> str:
    symbols = f"{color_text(amount.colors, 'or')} mana symbol{'s' * many}"
    if things := things_named(amount.of, context):
        return f"{symbols} in the mana costs of {things}"
    return f"{symbols} in {whose(amount.of, context)} mana cost"


def _values(amount: Variety, context: Context, many: bool) -> str:
    facet, things = facet_noun(amount.facet, many), measured(amount.of, context)
    is_one = not things_named(amount.of, context) and not select(amount.of, context).plural
    if amount.facet == Facet.KIND_OF_COUNTER:
        return f"{facet} on {things}"
    if amount.facet == Facet.NAME and isinstance(amount.of, Filter):
        return f"differently named {things_named(amount.of, context, many)}"
    if is_one and amount.facet == Facet.COLOR and many:
        return f"colors {select(amount.of, context).does('are')}"
    if is_one and not many:
        return f"of {whose(amount.of, context)} {facet_noun(amount.facet, True)}"
    return f"{'different ' * (amount.facet in _DIFFERENT)}{facet} among {things}"


def bounds(
    least: Amount | None, most: Amount | None, context: Context, more: str = "greater"
) -> str:
    """As in "3 or less" and "greater than your life total"."""
    if least is not None and most is not None:
        return _between(least, most, context)
    bound, step = (least, 1) if least is not None else (most, -1)
    if bound is None:
        return "of any amount"
    side = more if least is not None else "less"
    if isinstance(bound, Fixed) and bound.value == step == -1:
        return "less than 0"
    if isinstance(bound, Plus) and bound.second == Fixed(step) and not numeral(bound):
        return f"{side} than {value(bound.first, context)}"
    if numeral(bound):
        return f"{numeral(bound)} or {side}"
    return f"{side} than or equal to {value(bound, context)}"


def _between(least: Amount, most: Amount, context: Context) -> str:
    match least, most:
        case Fixed(low), Fixed(high) if high == low + 1:
            return f"{low} or {high}"
        case Fixed(low), Fixed(high) if high == low + 2:
            return f"{low}, {low + 1}, or {high}"
    if least == most:
        return numeral(least) or f"equal to {value(least, context)}"
    return f"from {value(least, context)} to {value(most, context)}"
