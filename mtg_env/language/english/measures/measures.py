"""Amounts as noun phrases: counts, stats, and arithmetic."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select, value
from mtg_env.language.english.grammar import IT, THEM, YOU, Phrase
from mtg_env.language.english.measures.amounts import life_so_far, multiple, things_counted, whose
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.measures.past_events import happened, holder
from mtg_env.language.english.nouns.descriptions import one, several
from mtg_env.language.english.nouns.groups import measured, plurally, result_named, things_named
from mtg_env.language.english.nouns.nouns import STAT_NOUNS
from mtg_env.language.english.printers import prints
from mtg_env.language.english.terms import color_text, facet_noun
from mtg_env.language.nodes.measures import (
    BaseStat,
    Difference,
    Extreme,
    MostAlike,
    Party,
    Product,
    Quotient,
    StartingLife,
    Variety,
)
from mtg_env.language.nodes.qualities import HasLeft
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    AmountOf,
    Between,
    Conditional,
    Count,
    CountersOn,
    Filter,
    Fixed,
    Greatest,
    ManaSymbols,
    Named,
    Plus,
    Selector,
    Stat,
    StatOf,
    Targeted,
    ThisTurn,
    Times,
    TimesPaid,
    Variable,
)
from mtg_env.language.terms import LOYALTY, Event

_VARIABLES: Final = {
    Variable.X: "X",
    Variable.THAT_MUCH: "that amount",
    Variable.SHARE: "its share",
    Variable.EACH_MANA_VALUE: "its mana value",
    Variable.SPELLS_LAST_TURN: "the most spells that a player cast last turn",
    Variable.EACH_COLORS: "the number of its colors",
}


def _number_of(amount: Amount, context: Context) -> str:
    things = things_counted(amount, context)
    return things and f"the number of {things}"


@prints(Fixed)
def _fixed(amount: Fixed, context: Context) -> str:
    return str(amount.value)


@prints(Named)
def _named(amount: Named, context: Context) -> str:
    if amount == w.THIS_WAY:
        return context.this_way
    return _VARIABLES.get(amount.variable) or _number_of(amount, context)


@prints(Count)
def _count(amount: Count, context: Context) -> str:
    if amount.of == w.OPPONENT:
        return "the number of opponents you have"
    return f"the number of {plurally(amount.of, context)}"


@prints(StatOf)
def _stat(amount: StatOf, context: Context) -> str:
    if amount.stat == Stat.HAND_SIZE:
        return _number_of(amount, context)
    noun, of = STAT_NOUNS[amount.stat], result_named(amount.of, context, True)
    if amount.stat == Stat.MANA_SPENT:
        return f"the amount of mana spent to cast {of}"
    if amount.of == context.subject:
        return f"their total {noun}" if of.plural and of != YOU else f"{_its(of)} {noun}"
    if of.cards and of in (IT, THEM):
        of = Phrase("those cards" if of.plural else "that card", of.plural)
    if of == THEM:
        return f"their {noun}" if amount.stat == Stat.LIFE else f"their total {noun}"
    if _is_one_that_left(amount.of, context):
        return f"the {noun} of the {things_named(amount.of, context, many=False)}"
    if things := things_named(amount.of, context):
        return f"the total {noun} of {things}"
    if of.plural and of != YOU:
        return f"the total {noun} of {of}"
    return (
        f"the {noun} of {of}"
        if of.text.endswith(("control", "controls", "you revealed"))
        else f"{of.possessive} {noun}"
    )


def _is_one_that_left(things: Selector, context: Context) -> bool:
    if not isinstance(things, Among) or HasLeft() not in things.filter.tests:
        return False
    return isinstance(things.of, Targeted) and not select(things.of, context).plural


def _its(subject: Phrase) -> str:
    is_a_player = subject.text.endswith(("player", "opponent", "controller", "owner"))
    return "your" if subject == YOU else "their" if is_a_player else "its"


@prints(Greatest)
def _greatest(amount: Greatest, context: Context) -> str:
    if amount == Greatest(Stat.HAND_SIZE, w.OPPONENT):
        return "the number of cards in the hand of the opponent with the most cards in hand"
    ends = ("highest", "lowest") if amount.stat == Stat.LIFE else ("greatest", "least")
    things = measured(amount.of, context)
    return f"the {ends[amount.least]} {STAT_NOUNS[amount.stat]} among {things}"


@prints(Conditional)
def _conditional(amount: Conditional, context: Context) -> str:
    then, otherwise = value(amount.then, context), value(amount.otherwise, context)
    if amount.condition == Between(amount.then, amount.otherwise):
        return f"{then} or {otherwise}, whichever is greater"
    if amount.condition == Between(amount.then, None, amount.otherwise):
        return f"{then} or {otherwise}, whichever is less"
    return f"{then} if {condition_text(amount.condition, context)}, or else {otherwise}"


@prints(TimesPaid)
def _times_paid(amount: TimesPaid, context: Context) -> str:
    usual = _number_of(amount, context)
    return usual or f"the number of times that the {amount.keyword} cost was paid"


@prints(AmountOf)
def _amount_of(amount: AmountOf, context: Context) -> str:
    past = amount.events
    if life := life_so_far(past, context):
        return f"the amount of {life}"
    if past == ThisTurn(Event.IS_DEALT_DAMAGE, past.subject):
        return f"the damage dealt to {measured(past.subject, context)} this turn"
    return f"the total for the {happened(past, context, many=True)}"


@prints(ManaSymbols)
def _mana_symbols(amount: ManaSymbols, context: Context) -> str:
    if amount.of == w.YOURS:
        return f"your devotion to {color_text(amount.colors)}"
    return _number_of(amount, context)


@prints(CountersOn)
def _counters(amount: CountersOn, context: Context) -> str:
    is_one = not things_named(amount.of, context) and not select(amount.of, context).plural
    if amount.kind == LOYALTY and is_one:
        return f"{whose(amount.of, context)} loyalty"
    return _number_of(amount, context)


@prints(Plus)
def _plus(amount: Plus, context: Context) -> str:
    match amount:
        case Plus(AmountOf(ThisTurn(Event.IS_DEALT_DAMAGE, who)), Times(-1, AmountOf(combat))):
            if combat == ThisTurn(Event.DEALS_COMBAT_DAMAGE_TO, w.ANY_OBJECT, who):
                whom = measured(who, context)
                return f"the total amount of noncombat damage dealt to {whom} this turn"
    first = value(amount.first, context)
    match amount.second:
        case Fixed(less) if less < 0:
            return f"{first} minus {-less}"
        case Times(-1, taken) if not isinstance(taken, Plus):
            return f"{first} minus {value(taken, context)}"
    return f"{first} plus {value(amount.second, context)}"


@prints(Times)
def _times(amount: Times, context: Context) -> str:
    if counted := _number_of(amount, context):
        return counted
    inner = value(amount.amount, context)
    if amount.factor == 1:
        return inner
    if isinstance(amount.amount, Plus):
        return f"{multiple(amount.factor)} the total of {inner}"
    return f"{multiple(amount.factor)} {inner}"


@prints(Variety)
def _variety(amount: Variety, context: Context) -> str:
    return _number_of(amount, context)


@prints(MostAlike)
def _most_alike(amount: MostAlike, context: Context) -> str:
    things = plurally(amount.of, context)
    return f"the greatest number of {things} that have a {facet_noun(amount.facet)} in common"


@prints(Party)
def _party(amount: Party, context: Context) -> str:
    usual = _number_of(amount, context)
    return usual or f"the size of the party among {plurally(amount.of, context)}"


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
    match amount:
        case Difference(StatOf(Stat.POWER, of), StatOf(Stat.TOUGHNESS, same)) if of == same:
            second = "toughness"
    return f"the difference between {first} and {second}"


@prints(Extreme)
def _extreme(amount: Extreme, context: Context) -> str:
    match amount:
        case Extreme(Count(Filter(zone=0) as things), Filter() as players, least):
            who, rest = holder(things)
            if who == w.TESTED and not least:
                anyone = one(players, context)
                return f"the greatest number of {several(rest, context)} {anyone} controls"
            if who == w.TESTED and players == w.PLAYER:
                fewest = "controlled by the player who controls the fewest"
                return f"the number of {several(rest, context)} {fewest}"
        case Extreme(Count(past), Filter() as players, False):
            if past == ThisTurn(Event.DRAWS, w.TESTED):
                return f"the greatest number of cards {one(players, context)} has drawn this turn"
    end = "least" if amount.least else "greatest"
    return f"the {end}, among {plurally(amount.of, context)}, of {value(amount.amount, context)}"


@prints(BaseStat)
def _base_stat(amount: BaseStat, context: Context) -> str:
    return f"{whose(amount.of, context)} base {STAT_NOUNS[amount.stat]}"


@prints(StartingLife)
def _starting_life(amount: StartingLife, context: Context) -> str:
    return "your starting life total"
