"""Dice, coins, chosen numbers and votes."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, how_many
from mtg_env.language.nodes.effects import (
    ChooseNumber,
    FlipSeveral,
    PowerOfTwo,
    Result,
    RollDice,
    Vote,
)
from mtg_env.language.nodes.queries import Fixed


@prints(RollDice)
def _roll(effect: RollDice, context: Context) -> Clause:
    count = "a" if effect.count == Fixed(1) else how_many(effect.count, context)
    return order(f"roll {count} d{effect.sides}{', and count the odd results' * effect.counts_odd}")


@prints(FlipSeveral)
def _flip(effect: FlipSeveral, context: Context) -> Clause:
    if effect.count is None:
        return order("flip a coin until you lose a flip, and count the flips you win")
    return order(f"flip {counted(effect.count, 'coin', context)}, and count the flips you win")


@prints(ChooseNumber)
def _choose(effect: ChooseNumber, context: Context) -> Clause:
    if effect.paying_life:
        return order("pay any amount of life")
    return order(
        f"choose a number between {effect.low} and {effect.high}{' at random' * effect.random}"
    )


@prints(Result)
def _result(amount: Result, context: Context) -> str:
    return "the result"


@prints(Vote)
def _vote(effect: Vote, context: Context) -> Clause:
    context.them = Phrase(f"each player who voted for {effect.first}")
    return Clause(f"starting with you, each player votes for {effect.first} or {effect.second}")


@prints(PowerOfTwo)
def _power(amount: PowerOfTwo, context: Context) -> str:
    return f"2 to the power of {how_many(amount.exponent, context)}"
