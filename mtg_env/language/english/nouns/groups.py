"""All of the things that a selector names, in the plural or after "for each"."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import IT, Phrase, listed
from mtg_env.language.english.measures.past_events import as_they_were, happened, in_the_past
from mtg_env.language.english.nouns.descriptions import (
    among,
    described,
    kind,
    likely_zone,
)
from mtg_env.language.english.nouns.nouns import CARD_ZONES
from mtg_env.language.nodes.changes import ChosenOnEntering
from mtg_env.language.nodes.effects import Destroy, Move, Sacrifice
from mtg_env.language.nodes.mana_spent import Convokers
from mtg_env.language.nodes.qualities import Formerly, HasLeft
from mtg_env.language.nodes.queries import (
    Among,
    Both,
    Except,
    Filter,
    IsAmong,
    OwnedBy,
    Pile,
    Reference,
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
_FROM_A_HAND: Final = w.in_zone(Zone.HAND).tests[0]
_TO_YOUR_HAND: Final = (_FROM_A_HAND, OwnedBy(w.YOU))
_DEATHS: Final = ThisTurn(Event.DIES, w.PERMANENT)


def others_than(selector: Selector) -> Filter | None:
    """The description, if this is all that fit it but one that has just been spoken of."""
    if not isinstance(selector, Except) or not isinstance(selector.of, Filter):
        return None
    is_named = isinstance(selector.but, Targeted | Pile) or selector.but in (
        w.ENCHANTED,
        w.IT,
        w.THEM,
    )
    is_plain = not selector.of.other and selector.of.zone != Zone.SEAT
    return selector.of if is_named and is_plain else None


def _described(selector: Selector, context: Context, many: bool = True) -> str:
    if isinstance(selector, Filter):
        return described(selector, context, many, joint="and")
    others = others_than(selector)
    return f"other {kind(others, context, many, joint='and')}" if others else ""


def things_named(selector: Selector, context: Context, many: bool = True) -> str:
    """Without a determiner, as in "Elves you control", or "" if they are not described."""
    if context.names and selector in context.names:
        return ""
    earlier = as_they_were(selector) if isinstance(selector, Among) else None
    if text := _described(earlier or selector, context, many):
        return text.replace("an opponent controls", "your opponents control")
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
    text = described(wanted, context, many, zone)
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
        return rest, CARD_ZONES, "put into a graveyard"
    if wanted.tests[-2:] == _TO_YOUR_HAND and is_result:
        return replace(wanted, tests=wanted.tests[:-2]), CARD_ZONES, "returned to your hand"
    if last == _FROM_A_HAND and is_result and _last_move(context) != "returned":
        return rest, CARD_ZONES, "exiled from their hand"
    if last == HasLeft() or isinstance(of, Formerly):
        result = of.of if isinstance(of, Formerly) else of
        done = participle(result, context) or participle(w.THEM, context) or _last_move(context)
        return (rest if last == HasLeft() else wanted, Zone.BATTLEFIELD, done) if done else None
    done = participle(of, context) if is_result else ""
    is_of_cards = done and likely_zone(select(of, context)) != Zone.BATTLEFIELD
    if done and (is_of_cards or done in ("destroyed", "sacrificed", "exiled", "returned")):
        return wanted, CARD_ZONES, done
    return None


def _last_move(context: Context) -> str:
    """What the last step that took permanents off the battlefield did to them."""
    for step in reversed(context.before):
        if isinstance(step, Destroy | Sacrifice):
            return "destroyed" if isinstance(step, Destroy) else "sacrificed"
        if isinstance(step, Move):
            return "exiled" if step.zone == Zone.EXILE else "returned"
    return ""


def participle(result: Selector, context: Context) -> str:
    """What was done to the things that an instruction left, if "this way" can follow it."""
    name = context.them_were if result == w.THEM else select(result, context).text
    if isinstance(result, Pile):
        name = context.fates.get(result.number, name)
    found = _PARTICIPLE.search(name)
    return found[0] if found else ""


def result_named(result: Selector, context: Context, always: bool = False) -> Phrase:
    """As "the exiled card", where a pronoun could mean a target as it was before."""
    things = select(result, context)
    is_unclear = result == w.THEM and (always or context.targets)
    done = participle(result, context) if is_unclear else ""
    has_a_name = done in ("exiled", "discarded", "revealed") or (done == "milled" and things == IT)
    if things.pronoun != things or not has_a_name:
        return things
    return Phrase(f"the {done} {'cards' if things.plural else 'card'}", things.plural, True)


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


def only_one(wanted: Filter) -> Selector | None:
    """The object, if it asks for no more than that one while it is where it was."""
    match wanted.tests:
        case (IsAmong(ChosenOnEntering() | w.IT as thing),):
            return thing if replace(wanted, tests=()) in (w.PERMANENT, w.ABILITY) else None
    return None


def _is_a_kind(selector: Selector, context: Context) -> bool:
    """Of objects, and with no name of its own."""
    wanted = selector if isinstance(selector, Filter) else others_than(selector)
    if wanted is None or only_one(wanted):
        return False
    return not wanted.zone & Zone.SEAT and selector not in context.names


def group(selector: Selector, context: Context) -> Phrase:
    """As `select`, but a description is in the plural: "creatures you control"."""
    if isinstance(selector, Both) and _is_a_kind(selector.second, context):
        first, second = group(selector.first, context), group(selector.second, context)
        is_bare = isinstance(selector.first, Filter) and not second.text.startswith("other ")
        return Phrase(f"{first} and {'all ' * is_bare}{second}", True)
    things = select(selector, context)
    if not _is_a_kind(selector, context):
        return things
    return Phrase(_described(selector, context), True, things.cards)


def all_of(selector: Selector, context: Context) -> Phrase:
    """As `select`, but a description is said as in "all creatures"."""
    if isinstance(selector, Both):
        return _each_member(selector, context, all_of)
    things = group(selector, context)
    return replace(things, text=f"all {things}") if _is_a_kind(selector, context) else things


def members(selector: Selector) -> list[Selector]:
    """What a list such as "A, B, and C" names, in its order."""
    return [*members(selector.first), selector.second] if isinstance(selector, Both) else [selector]


def _each_member(
    both: Both, context: Context, say: Callable[[Selector, Context], Phrase]
) -> Phrase:
    are_names = all(isinstance(each, Reference) for each in members(both))
    if are_names or both in context.names:
        return select(both, context)
    each = [say(member, context) for member in members(both)]
    return Phrase(listed(part.text for part in each), True, all(part.cards for part in each))


def taken(selector: Selector, context: Context) -> Phrase:
    """As `all_of`, for what is moved "from" the place that it is "in"."""
    if isinstance(selector, Both):
        return _each_member(selector, context, taken)
    things = all_of(selector, context)
    if not things.cards or not isinstance(selector, Filter | Target | Except):
        return things
    text = _PLACE.sub(r" from \1", things.text, count=1)
    if text.startswith("all "):
        text = text.replace(" from graveyards", " from all graveyards")
    return replace(things, text=text)
