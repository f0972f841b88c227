"""Words for numbers, and for the conditions that compare them."""

from typing import Final

from mtg_env.language import terms
from mtg_env.language.nodes.costs import mana_mask
from mtg_env.language.nodes.queries import (
    All,
    Amount,
    Between,
    Condition,
    Count,
    CountersOn,
    During,
    DuringCombat,
    Exists,
    Filter,
    Fixed,
    Greatest,
    ManaSpent,
    ManaSymbols,
    Named,
    Not,
    Plus,
    Selector,
    Stat,
    StatOf,
    Times,
    Variable,
    WasPaid,
    Whose,
)

PLUS_ONE: Final = terms.PLUS_ONE
MINUS_ONE: Final = terms.MINUS_ONE
ENERGY: Final = terms.ENERGY
POISON: Final = terms.POISON
ANY_NUMBER: Final = terms.ANY_NUMBER

X: Final = Named(Variable.X)
THAT_MUCH: Final = Named(Variable.THAT_MUCH)
THIS_WAY: Final = Named(Variable.THIS_WAY)
SHARE: Final = Named(Variable.SHARE)
ITS_MANA_VALUE: Final = Named(Variable.EACH_MANA_VALUE)

ITS_COLORS: Final = Named(Variable.EACH_COLORS)
COLORS_SPENT: Final = Named(Variable.COLORS_SPENT)
DURING_YOUR_TURN: Final = During(whose=Whose.YOURS)
SPELLS_LAST_TURN: Final = Named(Variable.SPELLS_LAST_TURN)
KICKED: Final = WasPaid("kicker")
DURING_COMBAT: Final = DuringCombat()


def as_amount(number: int | Amount) -> Amount:
    return Fixed(number) if isinstance(number, int) else number


def number_of(things: Selector) -> Amount:
    return Count(things)


def power_of(thing: Selector) -> Amount:
    return StatOf(Stat.POWER, thing)


def toughness_of(thing: Selector) -> Amount:
    return StatOf(Stat.TOUGHNESS, thing)


def mana_value_of(things: Selector) -> Amount:
    return StatOf(Stat.MANA_VALUE, things)


def hand_size_of(player: Selector) -> Amount:
    return StatOf(Stat.HAND_SIZE, player)


def life_of(player: Selector) -> Amount:
    return StatOf(Stat.LIFE, player)


def greatest_power(things: Selector) -> Amount:
    return Greatest(Stat.POWER, things)


def greatest_mana_value(things: Selector) -> Amount:
    return Greatest(Stat.MANA_VALUE, things)


def counters_on(things: Selector, kind: str) -> Amount:
    return CountersOn(kind, things)


def plus(first: int | Amount, second: int | Amount) -> Amount:
    return Plus(as_amount(first), as_amount(second))


def times(factor: int, amount: Amount) -> Amount:
    return Times(factor, amount)


def minus(amount: Amount) -> Amount:
    """The -X of "gets -X/-X"."""
    return Times(-1, amount)


def at_least(least: int | Amount, amount: Amount) -> Condition:
    return Between(amount, least=as_amount(least))


def at_most(most: int | Amount, amount: Amount) -> Condition:
    return Between(amount, most=as_amount(most))


def exists(things: Selector) -> Condition:
    return Exists(things)


def not_(condition: Condition) -> Condition:
    return Not(condition)


def all_of(*conditions: Condition) -> Condition:
    return All(conditions)


def any_of(*conditions: Condition) -> Condition:
    opposites = [each.condition if isinstance(each, Not) else Not(each) for each in conditions]
    return Not(All(tuple(opposites)))


def was_paid(keyword: str) -> Condition:
    return WasPaid(keyword)


def was_spent(letter: str) -> Condition:
    """Mana of one colour, to cast this."""
    return ManaSpent(mana_mask(letter))


def mana_symbols(letters: str, things: Selector) -> Amount:
    return ManaSymbols(mana_mask(letters), things)


def devotion(letters: str) -> Amount:
    return mana_symbols(letters, Filter(whose=Whose.YOURS))
