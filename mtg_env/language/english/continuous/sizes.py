"""Changes to power and toughness."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.predicates import Predicate
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.queries import for_each, select, symbol, value
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.measures import Product
from mtg_env.language.nodes.queries import Amount, Fixed, Stat, StatOf, Times


def resizing(change: Change, affected: Phrase, context: Context) -> Predicate | None:
    its = affected.pronoun.possessive
    match change:
        case changes.ModifyStats():
            return _gets(change, affected, context)
        case changes.SetStats():
            return Predicate(f"have {base_size(change, context)}")
        case changes.SetPower():
            return Predicate(f"have base power {letter(change.power, context)}")
        case changes.SetToughness():
            return Predicate(f"have base toughness {letter(change.toughness, context)}")
        case changes.DoubleStats():
            return Predicate(f"have {its} power{' and toughness' * change.toughness} doubled")
        case changes.SwitchStats():
            return Predicate(f"have {its} power and toughness switched")
    return None


def letter(amount: Amount, context: Context) -> str:
    """Digits or one letter, as can stand on either side of a slash."""
    if isinstance(amount, Fixed) or amount == w.X:
        return symbol(amount, context)
    return context.letter_for(value(amount, context))


def is_short(size: changes.SetStats) -> bool:
    """Whether it can be written as "3/3" or "X/X" is."""
    return size.power != w.ITS_MANA_VALUE and not like_another(size)


def size_text(size: changes.SetStats, context: Context) -> str:
    return f"{letter(size.power, context)}/{letter(size.toughness, context)}"


def like_another(size: changes.SetStats) -> bool:
    power = size.power
    if not isinstance(power, StatOf) or power.stat != Stat.POWER:
        return False
    return size.toughness == StatOf(Stat.TOUGHNESS, power.of)


def new_size(size: changes.SetStats, context: Context) -> str:
    """What follows "base power and toughness"."""
    if isinstance(size.power, StatOf) and like_another(size):
        return f"equal to {select(size.power.of, context).possessive} power and toughness"
    if size.power == size.toughness == w.ITS_MANA_VALUE:
        return "each equal to its mana value"
    return size_text(size, context)


def base_size(size: changes.SetStats, context: Context) -> str:
    return f"base power and toughness {new_size(size, context)}"


def _gets(change: changes.ModifyStats, affected: Phrase, context: Context) -> Predicate:
    reader = replace(context, this="it") if change.own else context
    halves = [_counted(each, reader) for each in (change.power, change.toughness)]
    counts = {per for size, per in halves if size != Fixed(0)}
    per = counts.pop() if len(counts) == 1 else ""
    if not change.own and affected.plural and per.startswith("for each other "):
        per = f"for each {per.removeprefix('for each other ')} other than {context.this}"
    if per:
        return Predicate(f"get {bonus(halves[0][0], halves[1][0], reader)}", per)
    return Predicate(f"get {bonus(change.power, change.toughness, reader)}")


def _counted(amount: Amount, context: Context) -> tuple[Amount, str]:
    """As so much "for each" of something, if it is."""
    match amount:
        case Product(Times(1 | -1, size) as signed, count) if size == w.X:
            found = for_each(count, context)
            if found and found[0] == 1:
                return signed, found[1]
    found = for_each(amount, context)
    return (Fixed(found[0]), found[1]) if found else (amount, "")


def bonus(power: Amount, toughness: Amount, context: Context) -> str:
    halves = [_signed(each, context) for each in (power, toughness)]
    is_loss = any(each.startswith("-") for each in halves)
    return "/".join("-0" if is_loss and each == "+0" else each for each in halves)


def _signed(amount: Amount, context: Context) -> str:
    """A negative X counts as 0 (107.1b), which is what a factor of 1 is for."""
    if isinstance(amount, Fixed):
        return f"{amount.value:+}"
    if isinstance(amount, Times) and (amount.factor < 0 or amount.factor == 1):
        size = amount.amount if abs(amount.factor) == 1 else Times(-amount.factor, amount.amount)
        return f"{'-' if amount.factor < 0 else '+'}{letter(size, context)}"
    return f"+{letter(amount, context)}"
