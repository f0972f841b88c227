"""Costs, both before a colon and as something that a player does."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import capitalized, listed, number, plural
from mtg_env.language.english.nouns.nouns import CARD_ZONES, short_noun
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
from mtg_env.language.nodes.queries import (
    Amount,
    CountersOn,
    Either,
    Filter,
    Fixed,
    Named,
    Variable,
    Whose,
)
from mtg_env.language.terms import LOYALTY, Status, Zone

_MOST_SYMBOLS: Final = 5
_DEED: Final = re.compile(
    r"(?:^|(?<=, )|(?<=and )|(?<=or ))(?:pay|sacrifice|discard|exile|return|reveal|remove|forage)\b"
)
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
    ways = cost.choice.costs if cost.choice and cost == Cost(tap=True, choice=cost.choice) else ()
    if ways and all(each == Cost(each.mana) for each in ways):
        return " or ".join(f"{each.mana.text}, {{T}}" for each in ways)
    parts = [_mana(cost), _waterbend(cost), "{T}" * cost.tap, "{Q}" * cost.untap]
    if cost.counter == LOYALTY:
        parts.append("-X" if cost.varies else f"{cost.counters:+}" if cost.counters else "0")
        cost = replace(cost, counter="", counters=0, varies=0)
    parts += [f"pay {paid}" for paid in _payments(cost, context)] + _actions(cost, context)
    return ", ".join(capitalized(part) for part in parts if part) + _about_x(cost, context) or "{0}"


def _waterbend(cost: Cost) -> str:
    if cost.waterbend or cost.varies & Varies.WATERBEND:
        return f"waterbend {{{cost.waterbend or 'X'}}}"
    return ""


def _mana(cost: Cost) -> str:
    """Without what is paid by waterbending."""
    if cost.varies & Varies.WATERBEND:
        return cost.mana.text.replace("{X}", "")
    if cost.waterbend:
        return cost.mana.with_generic(cost.mana.generic - cost.waterbend).text
    return cost.mana.text


def removes_x_counters(cost: Cost) -> bool:
    """Whether X is a number of counters and nothing else, so that it need not be named."""
    counts = [each.total == Total.COUNTERS for each in cost.spends if each.count == X_OBJECTS]
    counts += [cost.varies == Varies.COUNTERS] if cost.varies else []
    return counts == [True] and not cost.mana.xs and cost.counter != LOYALTY


def _removes_all(cost: Cost) -> bool:
    return removes_x_counters(cost) and cost.x_is == CountersOn(cost.counter, w.THIS)


def _pays_its_x(cost: Cost) -> bool:
    """Whether X is only an amount of life or energy that is not chosen."""
    is_alone = not cost.mana.xs and all(each.count != X_OBJECTS for each in cost.spends)
    return cost.x_is is not None and is_alone and cost.varies in (Varies.LIFE, Varies.ENERGY)


def _x_counters(cost: Cost) -> str:
    if _removes_all(cost):
        return "all"
    return "one or more" if removes_x_counters(cost) and cost.least_x == 1 else "X"


def _about_x(cost: Cost, context: Context) -> str:
    if _x_counters(cost) != "X" or _pays_its_x(cost):
        return ""
    if cost.x_is is not None:
        return f", where X is {value(cost.x_is, context)}"
    return f", where X is at least {cost.least_x}" if cost.least_x else ""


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
    parts += [_waterbend(cost)] if _waterbend(cost) else []
    parts += [f"tap {context.this}"] if cost.tap else []
    parts += [f"untap {context.this}"] if cost.untap else []
    return listed(parts + _actions(cost, context) or ["pay {0}"]) + _about_x(cost, context)


def cost_paying(cost: Cost, context: Context) -> str:
    """As in "paying 3 life and discarding a card"."""
    return _DEED.sub(lambda verb: verb[0].removesuffix("e") + "ing", cost_action(cost, context))


def participle(spend: Spend) -> str:
    return _VERBS[spend.verb][1]


def note_spent(cost: Cost, context: Context) -> None:
    """Lets the text that follows speak of "the sacrificed creature"."""
    match cost.spends:
        case (Spend(filter=Filter() as wanted) as spend,):
            noun = short_noun(wanted)
            is_one = spend.count == 1 and spend.verb != Verb.CREW and not spend.total
            context.spent = f"the {participle(spend)} {noun if is_one else plural(noun)}"
            if is_one and spend.verb == Verb.REVEAL and wanted.zone & Zone.BATTLEFIELD:
                noun = short_noun(replace(wanted, zone=0))
                context.spent = f"the {noun} you chose or the card you revealed"


def _payments(cost: Cost, context: Context) -> list[str]:
    paid = [repeated("{E}", Fixed(cost.energy), context)] if cost.energy else []
    if cost.x_is is not None and _pays_its_x(cost):
        what = "life" if cost.varies == Varies.LIFE else "an amount of {E}"
        paid.append(f"{what} equal to {value(cost.x_is, context)}")
    else:
        paid += ["X {E}"] if cost.varies & Varies.ENERGY else []
        paid += ["X life"] if cost.varies & Varies.LIFE else []
    return paid + ([f"{cost.life} life"] if cost.life else [])


def _actions(cost: Cost, context: Context) -> list[str]:
    actions = []
    if cost.counters:
        actions.append(f"{_counter_change(cost, context)} {context.this}")
    elif cost.varies & Varies.COUNTERS:
        counters = f"{_x_counters(cost)} {counter_noun(cost.counter)}s"
        actions.append(f"remove {counters} from {context.this}")
    for each in cost.actions:
        text = context.inner(each.effect, context.this).removesuffix(".")
        actions.append(text[0].lower() + text[1:])
    spends = [spend_text(spend, context, _x_counters(cost)) for spend in cost.spends]
    match cost.spends:
        case (Spend(Verb.SACRIFICE, Filter()), last) if last == Spend(Verb.SACRIFICE):
            spends = [f"{spends[1]} and {spends[0].removeprefix('sacrifice ')}"]
    actions += spends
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


def spend_text(spend: Spend, context: Context, x: str = "X") -> str:
    """`x` is what to call a number of counters that varies."""
    if spend.total == Total.COUNTERS:
        noun = counter_noun(spend.counter) if spend.counter else "counter"
        counters = counted(Fixed(spend.count), noun, context)
        counters = f"{x} {noun}s" if spend.count == X_OBJECTS else counters
        if spend.filter is None:
            return f"remove {counters} from {context.this}"
        holders = replace(spend.filter, whose=Whose.YOURS)
        if (spend.count, spend.counter) == (1, ""):
            return f"remove {counters} from {one(holders, context)}"
        return f"remove {counters} from among {several(holders, context)}"
    if action := _keyword_action(spend, context):
        return action
    text = f"{_VERBS[spend.verb][0] or _counter_change(spend, context)} {_spent(spend, context)}"
    text += " that share a color" if spend.alike else " at random" if spend.random else ""
    text += f" for {{{spend.less}}} less each" if spend.less else ""
    if spend.least:
        text = text.replace("any number of", f"{number(spend.least)} or more", 1)
    if spend.verb == Verb.REVEAL and spend.filter and spend.filter.zone & Zone.BATTLEFIELD:
        return text.replace("reveal", "choose", 1).replace(" or ", " or reveal ", 1)
    if spend.verb == Verb.RETURN:
        return text + (" to its owner's hand" if spend.count == 1 else " to their owners' hands")
    return text


def _spent(spend: Spend, context: Context) -> str:
    wanted = spend.filter
    if wanted is None:
        is_elsewhere = spend.verb == Verb.EXILE and context.zone in (Zone.HAND, Zone.GRAVEYARD)
        return context.this + f" from your {zone_words(context.zone)[0]}" * is_elsewhere
    if spend.count == 1 and wanted == w.is_among(w.ENCHANTED):
        return context.attached
    if spend.count == 1 and wanted == w.named(wanted.name) & w.attached_to(w.THIS) & w.PERMANENT:
        return wanted.name
    if wanted.zone & CARD_ZONES and wanted.zone & Zone.BATTLEFIELD:
        here = one(replace(wanted, zone=0, whose=Whose.YOURS), context)
        there = replace(spend, filter=replace(wanted, zone=wanted.zone & CARD_ZONES))
        return f"{here} or {_spent(there, context)}"
    if wanted.zone & CARD_ZONES:
        cards = _some(spend.count, replace(wanted, whose=Whose.ANYONES), context, wanted.zone)
        if spend.total:
            cards = several(replace(wanted, whose=Whose.ANYONES), context, wanted.zone)
            cards = f"any number of {cards} from your {listed(zone_words(wanted.zone), 'or')}"
            return f"{cards} {_total(spend)}"
        if spend.top:
            return f"the top {re.sub('^an? ', '', cards)} of your {zone_words(wanted.zone)[0]}"
        if wanted.zone == Zone.HAND and cards == "all cards":
            return "your hand"
        if spend.verb == Verb.DISCARD and wanted.zone == Zone.HAND:
            return cards
        return f"{cards} from your {listed(zone_words(wanted.zone), 'or')}"
    match wanted.tests:
        case (Either(filters=(first, second)),) if spend.count == 1 and first.other != second.other:
            if spend.verb == Verb.SACRIFICE and wanted == first | second:
                return f"{one(first, context)} or {one(second, context)}"
    if spend.verb != Verb.SACRIFICE or spend.count == EVERY_ONE:
        wanted = replace(wanted, whose=Whose.YOURS)
    if spend.verb in (Verb.TAP, Verb.CREW):
        wanted = replace(wanted, not_status=wanted.not_status | Status.TAPPED)
    if spend.verb == Verb.CREW or spend.total:
        return f"any number of {several(wanted, context)} {_total(spend)}"
    return _some(spend.count, wanted, context)


def _total(spend: Spend) -> str:
    if spend.total == Total.CARD_TYPES:
        return f"with {number(spend.count)} or more card types among them"
    measure = "mana value" if spend.total == Total.MANA_VALUE else "power"
    return (
        f"with total {measure} {'X' if spend.count == X_OBJECTS else spend.count}"
        + " or greater" * (not spend.exact)
    )


def _some(count: int, wanted: Filter, context: Context, zone: int = 0) -> str:
    if count == ANY_COUNT:
        return f"any number of {several(wanted, context, zone)}"
    if count == EVERY_ONE:
        return f"all {several(wanted, context, zone)}"
    return some(Named(Variable.X) if count == X_OBJECTS else Fixed(count), wanted, context, zone)
