"""A number of cards, tokens or counters, in the words that suit its amount."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import plural, spaced
from mtg_env.language.english.queries import counted, equal_to, for_each
from mtg_env.language.nodes.measures import Product
from mtg_env.language.nodes.queries import Amount, Fixed


def counted_apart(amount: Amount, thing: str, context: Context) -> tuple[str, str]:
    """The things, and what is said after them, as in "a card" and "for each Elf"."""
    if per := for_each(amount, context):
        return counted(Fixed(per[0]), thing, context), per[1]
    if isinstance(amount, Product) and amount.first == w.X:
        per = for_each(amount.second, context)
        if per and per[0] == 1:
            return counted(w.X, thing, context), per[1]
    if equal := equal_to(amount, context):
        return f"a number of {plural(thing)}", equal
    return counted(amount, thing, context), ""


def so_many(amount: Amount, thing: str, context: Context) -> str:
    """As in "two cards", "a card for each Elf" and "cards equal to its power"."""
    things, after = counted_apart(amount, thing, context)
    return spaced(things.removeprefix("a number of "), after)
