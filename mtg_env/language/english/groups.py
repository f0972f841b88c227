"""All of the things that a selector names, in the plural or after "for each"."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.descriptions import (
    among,
    in_card_zones,
    kind,
    likely_zone,
    several,
)
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.past_events import as_they_were, happened, in_the_past
from mtg_env.language.nodes.mana_spent import Convokers
from mtg_env.language.nodes.qualities import Formerly, HasLeft
from mtg_env.language.nodes.queries import (
    Among,
    Both,
    Except,
    Filter,
    IsAmong,
    Pile,
    Selector,
    Target,
    Targeted,
    ThisTurn,
)
from mtg_env.language.terms import Event, Zone

_PLACE: Final = re.compile(
    r" in (exile|graveyards|a single graveyard|(?:\S+ ){1,3}(?:graveyards?|hand|library))\b"
)
_PARTICIPLE: Final = re.compile(
    r"\b(destroyed|discarded|drawn|exiled|milled|returned|revealed|sacrificed)\b"
)
_BURIED: Final = w.in_zone(Zone.GRAVEYARD).tests[0]
_DEATHS: Final = ThisTurn(Event.DIES, w.PERMANENT)


def others_than(selector: Selector) -> Filter | None:
    """The description, if this is all that fit it but one that has just been spoken of."""
    if not isinstance(selector, Except) or not isinstance(selector.of, Filter):
        return None
    is_named = isinstance(selector.but, Targeted) or selector.but in (w.ENCHANTED, w.IT, w.THEM)
    if not is_named or selector.of.other or selector.of.zone == Zone.SEAT:
        return None
    return replace(selector.of, other=True)


def _described(selector: Selector) -> Filter | None:
    return selector if isinstance(selector, Filter) else others_than(selector)


def things_named(selector: Selector, context: Context, many: bool = True) -> str:
    """Without a determiner, as in "Elves you control", or "" if they are not described."""
    if context.names and selector in context.names:
        return ""
    wanted = as_they_were(selector) if isinstance(selector, Among) else _described(selector)
    if wanted is not None:
        return spaced("other" * wanted.other, kind(wanted, context, many, joint="and"))
    s = "s" * many
    if selector == w.EXILED:
        return f"card{s} exiled with {context.this}"
    if selector == w.DEVOURED:
        return f"creature{s} it devoured"
    match selector:
        case ThisTurn():
            return happened(selector, context, many)
        case Among(w.DEVOURED, devoured):
            return f"{kind(devoured, context, many)} it devoured"
        case Among():
            return done_this_way(selector, context, many) or among(selector, context, many)
        case Convokers():
            return f"creature{s} that convoked {context.this}"
    return ""


def done_this_way(things: Among, context: Context, many: bool) -> str:
    """As in "land cards discarded this way", or "" if they are not the result of a deed."""
    found = deed_done_to(things, context)
    if found is None:
        return ""
    wanted, zone, done = found
    text = spaced("other" * wanted.other, kind(wanted, context, many, zone))
    return f"{in_the_past(text)} {done} this way"


def deed_done_to(things: Among, context: Context) -> tuple[Filter, int, str] | None:
    """What they are, a zone with the noun for them, and what was done to them."""
    wanted, of = things.filter, things.of
    *earlier, last = wanted.tests or (None,)
    rest = replace(wanted, tests=wanted.tests[: len(earlier)])
    if of == _DEATHS and isinstance(last, IsAmong):
        return rest, Zone.BATTLEFIELD, "put into a graveyard"
    is_result = isinstance(of, Pile) or of == w.THEM
    if last == _BURIED and is_result:
        return rest, Zone.HAND, "put into a graveyard"
    if last == HasLeft() or isinstance(of, Formerly):
        result = of.of if isinstance(of, Formerly) else of
        done = participle(result, context) or participle(w.THEM, context)
        return (rest if last == HasLeft() else wanted, Zone.BATTLEFIELD, done) if done else None
    done = participle(of, context) if is_result else ""
    is_of_cards = done and likely_zone(select(of, context)) != Zone.BATTLEFIELD
    if done and (is_of_cards or done in ("destroyed", "sacrificed", "exiled", "returned")):
        return wanted, Zone.HAND, done
    return None


def participle(result: Selector, context: Context) -> str:
    """What was done to the things that an instruction left, if "this way" can follow it."""
    name = context.them_were if result == w.THEM else select(result, context).text
    if isinstance(result, Pile):
        name = context.fates.get(result.number, name)
    found = _PARTICIPLE.search(name)
    return found[0] if found else ""


def plurally(selector: Selector, context: Context) -> str:
    """As it follows "the number of"."""
    return things_named(selector, context) or select(selector, context).text.removeprefix("the ")


def measured(selector: Selector, context: Context) -> str:
    """As it follows "among" or "the total power of"."""
    if isinstance(selector, Both):
        return f"{measured(selector.first, context)} and {measured(selector.second, context)}"
    if selector == w.PLAYER:
        return "all players"
    if selector == w.OPPONENT:
        return "your opponents"
    return things_named(selector, context) or select(selector, context).text


def group(selector: Selector, context: Context) -> Phrase:
    """As `select`, but a description is in the plural: "creatures you control"."""
    wanted = _described(selector)
    if isinstance(selector, Both):
        first, second = group(selector.first, context), group(selector.second, context)
        is_bare = isinstance(selector.first, Filter) and isinstance(selector.second, Filter)
        return Phrase(f"{first} and {'all ' * is_bare}{second}", True)
    if wanted is None or wanted.zone & Zone.SEAT:
        return select(selector, context)
    return Phrase(several(wanted, context, joint="and"), True, in_card_zones(wanted))


def all_of(selector: Selector, context: Context) -> Phrase:
    """As `select`, but a description is said as in "all creatures"."""
    if isinstance(selector, Both):
        first, second = all_of(selector.first, context), all_of(selector.second, context)
        return Phrase(f"{first} and {second}", True, first.cards and second.cards)
    wanted = _described(selector)
    things = group(selector, context)
    is_plain = wanted is None or wanted.zone & Zone.SEAT
    return things if is_plain else replace(things, text=f"all {things}")


def taken(selector: Selector, context: Context) -> Phrase:
    """As `all_of`, for what is moved "from" the place that it is "in"."""
    if isinstance(selector, Both):
        first, second = taken(selector.first, context), taken(selector.second, context)
        return Phrase(f"{first} and {second}", True, first.cards and second.cards)
    things = all_of(selector, context)
    if not things.cards or not isinstance(selector, Filter | Target | Except):
        return things
    text = _PLACE.sub(r" from \1", things.text, count=1)
    if text.startswith("all "):
        text = text.replace(" from graveyards", " from all graveyards")
    return replace(things, text=text)
