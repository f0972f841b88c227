"""The cards that an instruction takes, and where it takes them from."""

import re
from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.nouns import CARD_ZONES
from mtg_env.language.english.owners import THEY, holder, is_whole_zone, zones_of
from mtg_env.language.english.queries import select, several, taken
from mtg_env.language.nodes.card_choices import BottomCards, TopOfGraveyard, UntilTotal
from mtg_env.language.nodes.queries import (
    Among,
    CardOf,
    Except,
    Filter,
    Selector,
    Target,
    TopCards,
    TopUntil,
)
from mtg_env.language.terms import Zone

_IN_A_ZONE: Final = re.compile(
    r"\bin (?=(your|their|an?|[\w ]+'s) (graveyard|hand)|exile|graveyards)"
)
_BURIED: Final = w.in_zone(Zone.GRAVEYARD)
_OWN_CARD: Final = w.owned_by(w.YOU)


@dataclass(frozen=True)
class Origin:
    """A zone, and a possessive for its owner. Either is empty where it is not known."""

    zone: int = 0
    owner: str = ""
    seen: bool = False  # they are among the cards that were seen


def origin_of(things: Selector, context: Context) -> Origin:
    seen = context.seen
    if seen and (seen.are(things, context.them) or is_picked(things, context)):
        return Origin(seen.zone, seen.owner, seen=True)
    match things:
        case Among(CardOf(), wanted) if wanted == _OWN_CARD:
            return Origin(Zone.GRAVEYARD, "your")
        case Among() | Except() | BottomCards() | UntilTotal():
            return origin_of(things.of, context)
        case TopCards() | TopOfGraveyard():
            zone = Zone.LIBRARY if isinstance(things, TopCards) else Zone.GRAVEYARD
            return Origin(zone, _possessive(things.of))
        case TopUntil():
            return Origin(Zone.LIBRARY, "your")
        case Target():
            return origin_of(things.filter, context)
        case Filter() if things.zone and not things.zone & ~(CARD_ZONES | Zone.OUTSIDE):
            return Origin(things.zone, _possessive(holder(things)))
        case w.THIS if _is_put_away(context):
            return Origin(context.zone, "your")
    return Origin()


def _possessive(player: Selector | None) -> str:
    return "your" if player == w.YOU else "their" if player == THEY else ""


def _is_put_away(context: Context) -> bool:
    return context.zone in (Zone.GRAVEYARD, Zone.HAND)


def is_picked(things: Selector, context: Context) -> bool:
    """Whether they are those that were just chosen among the cards that were seen."""
    return things == w.THEM and context.seen is not None and context.them is context.seen.picked


def from_zone(text: str) -> str:
    """A card is taken "from" the zone that it is "in"."""
    return _IN_A_ZONE.sub("from ", text, count=1)


def from_among(cards: Selector, context: Context) -> str:
    """What follows the description of some of these cards, or nothing if no phrase does."""
    seen = context.seen
    if seen and seen.are(cards, context.them):
        return "from it" if seen.zone == Zone.HAND else "from among them"
    match cards:
        case w.THEM if context.them_were == "exiled":
            return "exiled this way"
        case Among(Among(w.THEM, where), whose) if (where, whose) == (_BURIED, _OWN_CARD):
            return "put into your graveyard this way"
        case Among(w.THEM, where) if where == _BURIED:
            is_discard = context.them_were == "discarded"
            return "discarded this way" if is_discard else "put into a graveyard this way"
    return ""


def is_the_rest(cards: Selector, context: Context) -> bool:
    """Whether they are those that were seen, but for some that have moved or were chosen."""
    seen = context.seen
    if seen is None or not seen.them.plural:
        return False
    if isinstance(cards, Except) and seen.are(cards.of, context.them):
        return is_picked(cards.but, context) or seen.end_with(cards.but, context.them)
    return cards != w.THEM and seen.are(cards, context.them) and seen.pile in context.thinned


def things_taken(things: Selector, context: Context) -> Phrase:
    """The object of a verb such as "put" or "exile"."""
    seen = context.seen
    if is_the_rest(things, context):
        return Phrase("the rest", True, True)
    if seen and seen.end_with(things, context.them):
        return Phrase("that card", cards=True)
    match things:
        case w.THIS if _is_put_away(context):
            zone = "hand" if context.zone == Zone.HAND else "graveyard"
            return Phrase(f"{context.this} from your {zone}", cards=True)
        case Among(CardOf() as card, wanted) if wanted == _OWN_CARD:
            named = select(card, context)
            return replace(named, text=f"{named} from your graveyard")
        case Among() if source := from_among(things.of, context):
            if seen and seen.participle == "revealed" and source == "from among them":
                source = "revealed this way"
            kinds = several(things.filter, context, Zone.LIBRARY)
            return Phrase(spaced("all", kinds, source), True, True)
        case Filter() if is_whole_zone(things):
            return Phrase(f"all cards from {zones_of(things, context)}", True, True)
    return taken(things, context)
