"""The cards that an instruction takes, and where it takes them from."""

import re
from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed, spaced
from mtg_env.language.english.nouns.nouns import CARD_ZONES
from mtg_env.language.english.nouns.owners import (
    THEY,
    holder,
    in_full,
    is_whole_zone,
    same,
    zones_of,
)
from mtg_env.language.english.queries import one, select, several, taken
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.card_choices import BottomCards, TopOfGraveyard, UntilTotal
from mtg_env.language.nodes.effects import Cast, PutOntoBattlefield
from mtg_env.language.nodes.queries import (
    Among,
    Both,
    CardOf,
    Either,
    Except,
    Filter,
    HasTrait,
    Pile,
    Selector,
    Target,
    TopCards,
    TopUntil,
    Trait,
)
from mtg_env.language.terms import Sets, Zone

_IN_A_ZONE: Final = re.compile(
    r"\bin (?=(your|their|an?|each|[\w ]+'s) (graveyard|hand)|exile|graveyards)"
)
_BURIED: Final = w.in_zone(Zone.GRAVEYARD)
_OWN_CARD: Final = w.owned_by(w.YOU)
_YOUR_COMMANDERS: Final = Filter(tests=(HasTrait(Trait.COMMANDER),)) & w.YOURS
_WHOLE_ZONES: Final[dict[Selector, str]] = {
    Filter(zone=Zone.HAND | Zone.GRAVEYARD): "all cards from all hands and graveyards",
    Filter(zone=Zone.COMMAND) & _YOUR_COMMANDERS: "all commanders you own from the command zone",
    Filter(zone=Zone.COMMAND | Zone.GRAVEYARD) & _YOUR_COMMANDERS: (
        "all commanders you own from the command zone and from your graveyard"
    ),
}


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
        case Filter() if _OWN_CARD.tests[0] in things.tests:
            return Origin(things.zone or Zone.BATTLEFIELD, "your")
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
        return "from it" if seen.is_a_hand else "from among them"
    match cards:
        case Among(Among(done, where), whose) if (where, whose) == (_BURIED, _OWN_CARD):
            return "put into your graveyard this way" * bool(_fate(done, context))
        case Among(Pile() as shown, whose) if whose == w.owned_by(w.THEM):
            return "they revealed this way" * (_fate(shown, context) == "revealed")
        case Among(done, where) if where == _BURIED and _fate(done, context):
            is_discard = _fate(done, context) == "discarded"
            return "discarded this way" if is_discard else "put into a graveyard this way"
    fate = _fate(cards, context)
    return f"{fate} this way" if fate in ("exiled", "revealed", "milled") else ""


def _fate(cards: Selector, context: Context) -> str:
    """What an earlier instruction did to them."""
    if isinstance(cards, Pile):
        return context.fates.get(cards.number, "")
    return context.them_were if cards == w.THEM else ""


def put_where(cards: Selector, context: Context) -> str:
    """Where an earlier step put them, if into your hand or onto the battlefield."""
    earlier = context.before
    if isinstance(cards, Pile):
        note = w.keep(w.THEM, cards.number)
        earlier = earlier[: earlier.index(note)] if note in earlier else ()
    elif cards != w.THEM:
        return ""
    last = next((step for step in reversed(earlier) if step.sets() & Sets.THEM), None)
    if isinstance(last, PutOntoBattlefield):
        return "onto the battlefield"
    is_yours = context.seen is not None and context.seen.owner == "your"
    return "into your hand" * (is_yours and last == w.to_hand(w.THEM))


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
    if seen and is_the_rest(things, context):
        is_offered = any(isinstance(step, Cast) for step in walk(context.before, Ability))
        if seen.sought is not None and is_offered and isinstance(things, Pile):
            return Phrase(f"the {seen.participle} cards that weren't cast this way", True, True)
        return Phrase("the rest", True, True)
    if seen and seen.end_with(things, context.them):
        return Phrase("that card", cards=True)
    if things in _WHOLE_ZONES:
        return Phrase(_WHOLE_ZONES[things], True, True)
    match things:
        case Both(w.THIS, other) if context.zone == Zone.GRAVEYARD:
            return Phrase(f"this card and {things_taken(other, context)}", True, True)
        case Among(w.EXILED, wanted):
            kinds = several(wanted, context, Zone.EXILE)
            return Phrase(f"all {kinds} exiled with {context.this}", True, True)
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
        case Except(library, BottomCards() as spared) if same(library, spared.of):
            return Phrase(f"all but {select(in_full(spared, things), context)}", True, True)
        case Both(Pile(), w.THEM) if context.them_were == "chosen" and context.them.cards:
            return Phrase("the chosen cards", True, True)
        case Except(Filter(other=False, zone=Zone.GRAVEYARD | Zone.EXILE) as wanted, Pile()):
            return taken(Except(wanted, w.THEM), context)
        case Filter() if is_whole_zone(things):
            return Phrase(f"all cards from {zones_of(things, context)}", True, True)
    return taken(things, context)


def one_or_another(wanted: Filter, context: Context, zone: int = 0) -> str:
    """As `one`, but alternatives that share no noun each have an article."""
    match wanted.tests:
        case (Either(options),) if wanted == Filter(tests=wanted.tests):
            has_nouns = all(each.types or each.subtypes or each.any_type for each in options)
            has_more = any(e.tests or e.keywords or e.other or e.name for e in options)
            if (has_more or not has_nouns) and not any(each.colors for each in options):
                return listed((one(each, context, zone) for each in options), "or")
    return one(wanted, context, zone)
