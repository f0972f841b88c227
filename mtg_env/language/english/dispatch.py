"""The way to the printers of selectors and amounts, which are said in terms of one another."""

from typing import cast

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.nodes.queries import Amount, Selector


def select(selector: Selector, context: Context) -> Phrase:
    """As in "each creature", "target player" and "that card"."""
    if context.names and selector in context.names:
        return context.names[selector]
    return cast("Phrase", PRINTERS[type(selector)](selector, context))


def value(amount: Amount, context: Context) -> str:
    """An amount as a noun phrase: "3", "the number of Elves"."""
    if context.names and amount in context.names:
        return context.names[amount].text
    return cast("str", PRINTERS[type(amount)](amount, context))
