"""Costs, both before a colon and as something that a player does."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import capitalized, listed, number
from mtg_env.language.english.nouns import CARD_ZONES, short_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, how_many, one, several, some, value
from mtg_env.language.english.terms import color_text, counter_noun, zone_words
from mtg_env.language.nodes.costs import (
    ANY_COUNT,
    EVERY_ONE,
    X_OBJECTS,
    Cost,
    CostChoice,
    Spend,
    Total,
    Varies,
    Verb,
)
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
    parts = [_mana(cost), "{T}" if cost.tap else "", "{Q}" if cost.untap else ""]
    if cost.counter == LOYALTY:
        parts.append("-X" if cost.varies else f"{cost.counters:+}" if cost.counters else "0")
        cost = replace(cost, counter="", counters=0, varies=0)
    parts += [f"pay {paid}" for paid in _payments(cost, context)] + _actions(cost, context)
    return ", ".join(capitalized(part) for part in parts if part) + _about_x(cost, context) or "{0}"


def _mana(cost: Cost) -> str:
    """Without what is paid by waterbending."""
    if cost.varies & Varies.WATERBEND:
        return cost.mana.text.replace("{X}", "")
    if cost.waterbend:
        return cost.mana.with_generic(cost.mana.generic - cost.waterbend).text
    return cost.mana.text


def _about_x(cost: Cost, context: Context) -> str:
    if cost.x_is is not None:
        return f" (X is {value(cost.x_is, context)})"
    return f" (X is at least {cost.least_x})" if cost.least_x else ""


@prints(CostChoice)
def _choice(choice: CostChoice, context: Context) -> str:
    forages = [[spend.action for spend in each.spends] == ["forage"] for each in choice.costs]
    ways = [
        "forage" if is_forage and each == Cost(spends=each.spends) else cost_action(each, context)
        for each, is_forage in zip(choice.costs, forages, strict=True)
    ]
    return listed(dict.fromkeys(ways), "or")


def cost_action(cost: Cost, context: Context, more: tuple[str, ...] = ()) -> str:
    """As in "pay {1} and {E} and sacrifice an artifact". `more` is paid besides."""
    if cost == Cost(least_x=1):
        return "choose an X other than 0"
    if cost == Cost(x_mana=cost.x_mana) and cost.x_mana:
        return f"spend only {color_text(cost.x_mana, 'or')} mana on X"
    paid = ([_mana(cost)] if _mana(cost) else []) + _payments(cost, context) + list(more)
    parts = [f"pay {listed(paid)}"] if paid else []
    parts += [f"tap {context.this}"] if cost.tap else []
    parts += [f"untap {context.this}"] if cost.untap else []
    return listed(parts + _actions(cost, context) or ["pay {0}"]) + _about_x(cost, context)


def note_spent(cost: Cost, context: Context) -> None:
    """Lets the text that follows speak of "the sacrificed creature"."""
    if len(cost.spends) == 1 and cost.spends[0].count == 1:
        spend = cost.spends[0]
        if spend.filter is not None:
            context.spent = f"the {_VERBS[spend.verb][1]} {short_noun(spend.filter)}"


def _payments(cost: Cost, context: Context) -> list[str]:
    paid = [repeated("{E}", Fixed(cost.energy), context)] if cost.energy else []
    paid += ["X {E}"] if cost.varies & Varies.ENERGY else []
    paid += ["X life"] if cost.varies & Varies.LIFE else []
    return paid + ([f"{cost.life} life"] if cost.life else [])


def _actions(cost: Cost, context: Context) -> list[str]:
    actions = []
    if cost.counters:
        actions.append(f"{_counter_change(cost, context)} {context.this}")
    elif cost.varies & Varies.COUNTERS:
        actions.append(f"remove X {counter_noun(cost.counter)}s from {context.this}")
    if cost.waterbend or cost.varies & Varies.WATERBEND:
        actions.append(f"waterbend {{{cost.waterbend or 'X'}}}")
    for each in cost.actions:
        text = context.inner(each.effect, context.this).removesuffix(".")
        actions.append(text[0].lower() + text[1:])
    actions += [spend_text(spend, context) for spend in cost.spends]
    actions += [f"{cost_action(cost.per_x, context)} X times"] if cost.per_x else []
    return actions + ([_choice(cost.choice, context)] if cost.choice else [])


def _counter_change(cost: Cost | Spend, context: Context) -> str:
    counters = counted(Fixed(abs(cost.counters)), counter_noun(cost.counter), context)
    return f"put {counters} on" if cost.counters > 0 else f"remove {counters} from"


def _keyword_action(spend: Spend, context: Context) -> str:
    """Empty unless a keyword says all of it."""
    if spend.action == "collect evidence":
        return f"collect evidence {'X' if spend.count == X_OBJECTS else spend.count}"
    if spend.action == "blight" and spend.counters > 0:
        return f"blight {spend.counters}"
    if spend.by_type:
        return f"choose a creature type and behold {number(spend.count)} creatures of that type"
    if spend.action == "behold" and spend.filter is not None:
        exiles = " and exile it" if spend.verb == Verb.EXILE else ""
        return f"behold {one(replace(spend.filter, zone=0), context)}{exiles}"
    return ""


def spend_text(spend: Spend, context: Context) -> str:
    if spend.total == Total.COUNTERS:
        count = Named(Variable.X) if spend.count == X_OBJECTS else Fixed(spend.count)
        counters = counted(
            count, counter_noun(spend.counter) if spend.counter else "counter", context
        )
        if spend.filter is None:
            return f"remove {counters} from {context.this}"
        holders = several(replace(spend.filter, whose=Whose.YOURS), context)
        return f"remove {counters} from among {holders}"
    if action := _keyword_action(spend, context):
        return action
    text = f"{_VERBS[spend.verb][0] or _counter_change(spend, context)} {_spent(spend, context)}"
    text += " that share a color" if spend.alike else " at random" if spend.random else ""
    text += f" for {{{spend.less}}} less each" if spend.less else ""
    text += f", but at least {number(spend.least)}" if spend.least else ""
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
    if spend.total == Total.CARD_TYPES:
        return f"with {spend.count} or more card types among them"
    measure = "mana value" if spend.total == Total.MANA_VALUE else "power"
    return (
        f"with total {measure} {'X' if spend.count == X_OBJECTS else spend.count}"
        + " or more" * (not spend.exact)
    )


def _some(count: int, wanted: Filter, context: Context, zone: int = 0) -> str:
    if count == ANY_COUNT:
        return f"any number of {several(wanted, context, zone)}"
    if count == EVERY_ONE:
        return f"all {several(wanted, context, zone)}"
    return some(Named(Variable.X) if count == X_OBJECTS else Fixed(count), wanted, context, zone)
