"""Arithmetic, and how objects are alike."""

from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import plural
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import plurally, select, value
from mtg_env.language.nodes.measures import (
    BaseStat,
    Difference,
    Extreme,
    Facet,
    IsEven,
    MostAlike,
    Party,
    Product,
    Quotient,
    StartingLife,
    Variety,
)
from mtg_env.language.nodes.queries import Among, Filter, Selector, Stat, ThisTurn, Whose
from mtg_env.language.terms import Type, names_of

_COUNTED: Final = {
    Facet.NAME: "different names",
    Facet.KIND_OF_COUNTER: "different kinds of counters",
    Facet.POWER: "different powers",
    Facet.TOUGHNESS: "different toughnesses",
    Facet.MANA_VALUE: "different mana values",
}


def facet_noun(facet: int) -> str:
    return names_of(Facet)[facet]


@prints(Variety)
def _variety(amount: Variety, context: Context) -> str:
    values = _COUNTED.get(amount.facet) or plural(facet_noun(amount.facet))
    return f"the number of {values} among {_all_of(amount.of, context)}"


def _all_of(things: Selector, context: Context) -> str:
    is_described = isinstance(things, Filter | Among | ThisTurn)
    return plurally(things, context) if is_described else select(things, context).text


@prints(MostAlike)
def _most_alike(amount: MostAlike, context: Context) -> str:
    things = plurally(amount.of, context)
    return f"the greatest number of {things} that have a {facet_noun(amount.facet)} in common"


@prints(Party)
def _party(amount: Party, context: Context) -> str:
    if amount.of == Filter(types=Type.CREATURE, whose=Whose.YOURS):
        return "the number of creatures in your party"
    return f"the size of the party among {plurally(amount.of, context)}"


@prints(Quotient)
def _quotient(amount: Quotient, context: Context) -> str:
    whole = value(amount.amount, context)
    part = f"half {whole}" if amount.divisor == 2 else f"{whole} divided by {amount.divisor}"
    return f"{part}, rounded {'up' if amount.up else 'down'}"


@prints(Product)
def _product(amount: Product, context: Context) -> str:
    return f"{value(amount.first, context)} times {value(amount.second, context)}"


@prints(Difference)
def _difference(amount: Difference, context: Context) -> str:
    first, second = value(amount.first, context), value(amount.second, context)
    return f"the difference between {first} and {second}"


@prints(Extreme)
def _extreme(amount: Extreme, context: Context) -> str:
    end = "least" if amount.least else "greatest"
    each = value(amount.amount, context)
    return f"the {end}, among {plurally(amount.of, context)}, of {each}"


@prints(BaseStat)
def _base_stat(amount: BaseStat, context: Context) -> str:
    return f"{select(amount.of, context).possessive} base {names_of(Stat)[amount.stat]}"


@prints(StartingLife)
def _starting_life(amount: StartingLife, context: Context) -> str:
    return "your starting life total"


@prints(IsEven)
def _is_even(condition: IsEven, context: Context, holds: bool) -> str:
    return f"{value(condition.amount, context)} is {'even' if holds else 'odd'}"
