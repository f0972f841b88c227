"""Costs, both before a colon and as something that a player does."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import capitalized, listed
from mtg_env.language.english.nouns import CARD_ZONES, short_noun
from mtg_env.language.english.queries import counted, how_many, one, several, some
from mtg_env.language.english.terms import counter_noun, zone_words
from mtg_env.language.nodes.costs import EVERY_ONE, X_OBJECTS, Cost, Spend, Total, Verb
from mtg_env.language.nodes.queries import Amount, Filter, Fixed, Named, Variable, Whose
from mtg_env.language.terms import LOYALTY, Status, Zone

_MOST_SYMBOLS: Final = 8
_VERBS: Final = {
    Verb.SACRIFICE: ("sacrifice", "sacrificed"),
    Verb.DISCARD: ("discard", "discarded"),
    Verb.EXILE: ("exile", "exiled"),
    Verb.RETURN: ("return", "returned"),
    Verb.TAP: ("tap", "tapped"),
    Verb.CREW: ("tap", "tapped"),
    Verb.REVEAL: ("reveal", "revealed"),
    Verb.COUNTERS: ("", "chosen"),
}


def repeated(symbol: str, amount: Amount, context: Context) -> str:
    """As in "{E}{E}" and "that many {E}"."""
    if isinstance(amount, Fixed) and 0 < amount.value <= _MOST_SYMBOLS:
        return symbol * amount.value
    return f"{how_many(amount, context)} {symbol}"


def cost_text(cost: Cost, context: Context) -> str:
    """As in "{1}, {T}, Pay {E}, Sacrifice an artifact"."""
    parts = [cost.mana.text, "{T}" if cost.tap else "", "{Q}" if cost.untap else ""]
    if cost.counter == LOYALTY:
        parts.append(f"{cost.counters:+}" if cost.counters else "0")
        cost = replace(cost, counter="", counters=0)
    parts += [f"pay {paid}" for paid in _payments(cost, context)] + _actions(cost, context)
    return ", ".join(capitalized(part) for part in parts if part) or "{0}"


def cost_action(cost: Cost, context: Context, more: tuple[str, ...] = ()) -> str:
    """As in "pay {1} and {E} and sacrifice an artifact". `more` is paid besides."""
    paid = ([cost.mana.text] if cost.mana.text else []) + _payments(cost, context) + list(more)
    parts = [f"pay {listed(paid)}"] if paid else []
    parts += [f"tap {context.this}"] if cost.tap else []
    parts += [f"untap {context.this}"] if cost.untap else []
    return listed(parts + _actions(cost, context) or ["pay {0}"])


def note_spent(cost: Cost, context: Context) -> None:
    """Lets the text that follows speak of "the sacrificed creature"."""
    if len(cost.spends) == 1 and cost.spends[0].count == 1:
        spend = cost.spends[0]
        if spend.filter is not None:
            context.spent = f"the {_VERBS[spend.verb][1]} {short_noun(spend.filter)}"


def _payments(cost: Cost, context: Context) -> list[str]:
    paid = [repeated("{E}", Fixed(cost.energy), context)] if cost.energy else []
    return paid + ([f"{cost.life} life"] if cost.life else [])


def _actions(cost: Cost, context: Context) -> list[str]:
    actions = []
    if cost.counters:
        actions.append(f"{_counter_change(cost, context)} {context.this}")
    return actions + [spend_text(spend, context) for spend in cost.spends]


def _counter_change(cost: Cost | Spend, context: Context) -> str:
    counters = counted(Fixed(abs(cost.counters)), counter_noun(cost.counter), context)
    return f"put {counters} on" if cost.counters > 0 else f"remove {counters} from"


def spend_text(spend: Spend, context: Context) -> str:
    text = f"{_VERBS[spend.verb][0] or _counter_change(spend, context)} {_spent(spend, context)}"
    text += " that share a color" if spend.alike else " at random" if spend.random else ""
    if spend.verb == Verb.REVEAL and spend.filter and spend.filter.zone & Zone.BATTLEFIELD:
        return text.replace("reveal", "choose", 1).replace(" or ", " or reveal ", 1)
    if spend.verb == Verb.RETURN:
        return text + (" to its owner's hand" if spend.count == 1 else " to their owners' hands")
    return text


def _spent(spend: Spend, context: Context) -> str:
    wanted = spend.filter
    if wanted is None:
        return context.this
    if wanted.zone & CARD_ZONES and wanted.zone & Zone.BATTLEFIELD:
        here = one(replace(wanted, zone=0, whose=Whose.YOURS), context)
        there = replace(spend, filter=replace(wanted, zone=wanted.zone & CARD_ZONES))
        return f"{here} or {_spent(there, context)}"
    if wanted.zone & CARD_ZONES:
        cards = _some(spend.count, replace(wanted, whose=Whose.ANYONES), context, wanted.zone)
        if spend.total:
            cards = several(replace(wanted, whose=Whose.ANYONES), context, wanted.zone)
            cards += f" {_total(spend)}"
        elif spend.top:
            cards = f"the top {re.sub('^an? ', '', cards)}"
        if spend.verb == Verb.DISCARD and wanted.zone == Zone.HAND:
            return "your hand" if cards == "all cards" else cards
        return f"{cards} from your {listed(zone_words(wanted.zone), 'or')}"
    if spend.verb != Verb.SACRIFICE or spend.count == EVERY_ONE:
        wanted = replace(wanted, whose=Whose.YOURS)
    if spend.verb in (Verb.TAP, Verb.CREW):
        wanted = replace(wanted, not_status=wanted.not_status | Status.TAPPED)
    if spend.verb == Verb.CREW or spend.total:
        return f"any number of {several(wanted, context)} {_total(spend)}"
    return _some(spend.count, wanted, context)


def _total(spend: Spend) -> str:
    measure = "mana value" if spend.total == Total.MANA_VALUE else "power"
    return f"with total {measure} {spend.count} or more"


def _some(count: int, wanted: Filter, context: Context, zone: int = 0) -> str:
    if count == EVERY_ONE:
        return f"all {several(wanted, context, zone)}"
    return some(Named(Variable.X) if count == X_OBJECTS else Fixed(count), wanted, context, zone)
