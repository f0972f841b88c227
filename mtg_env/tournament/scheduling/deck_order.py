"""The order of each library before it is shuffled, which makes paired games alike.

One seed shuffles every library of one size in the same way. With lands first and spells by cost,
whoever takes a seat gets a like hand. A challenger's cards lie where the first challenger's do.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from mtg_env.decks import Deck
from mtg_env.decks.legality import commanders_of
from mtg_env.decks.outside import sideboards_of
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.terms import Format, Type
from mtg_env.matches import FORMATS, turn_limit
from mtg_env.state.match import Match, in_slots
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.sideboards import after_boarding


def match_at(configuration: Configuration, seats: tuple[int, ...], sideboarded: bool) -> Match:
    code = FORMATS[configuration.format].code
    libraries, decks = [], []
    for seat, place in enumerate(seats):
        opposing = configuration.entrants[seats[seat - 1]].deck if sideboarded else None
        decks.append(_deck_against(configuration, place, opposing))
        library = _in_order(decks[-1])
        if 0 < place < configuration.challengers:
            library = aligned(library, _in_order(_deck_against(configuration, 0, opposing)))
        libraries.append(library)
    commanders = in_slots([*map(commanders_of, decks)]) if code == Format.COMMANDER else ()
    turns = turn_limit(None, code, len(seats))
    outside = sideboards_of(decks)
    return Match(
        tuple(libraries), False, turns, format=code, commanders=commanders, sideboards=outside
    )


def aligned(cards: Sequence[Card], model: Sequence[Card]) -> tuple[Card, ...]:
    """The cards in the model's order, with those that it lacks in place of those that they lack."""
    spare = Counter(card.name for card in cards)
    by_name = {card.name: card for card in cards}
    kept: list[Card | None] = []
    for card in model:
        kept.append(by_name[card.name] if spare[card.name] > 0 else None)
        spare[card.name] -= 1
    others = (by_name[name] for name in spare.elements())
    filled = [card or next(others, None) for card in kept]
    return (*filter(None, filled), *others)


def _deck_against(configuration: Configuration, place: int, opposing: str | None) -> Deck:
    deck = configuration.deck_of(place)
    plans = configuration.sideboards.get(configuration.entrants[place].deck, {})
    if opposing is None or opposing not in plans:
        return deck
    return after_boarding(deck, plans[opposing])


@lru_cache(maxsize=256)
def _in_order(deck: Deck) -> tuple[Card, ...]:
    def cost(card: Card) -> int:
        return -1 if card.types & Type.LAND else card.cost.value

    return tuple(sorted(deck.cards(), key=cost))
