"""Words for costs, which combine with `+`."""

from typing import Final

from mtg_env.language.nodes.costs import EVERY_ONE, X_OBJECTS, Cost, ManaCost, Spend, Verb
from mtg_env.language.nodes.queries import Amount, Filter
from mtg_env.language.vocabulary.amounts import X
from mtg_env.language.vocabulary.things import ANY_CARD, IN_HAND

TAP: Final = Cost(tap=True)
UNTAP: Final = Cost(untap=True)
SACRIFICE_THIS: Final = Cost(spends=(Spend(Verb.SACRIFICE),))
DISCARD_THIS: Final = Cost(spends=(Spend(Verb.DISCARD),))
DISCARD_YOUR_HAND: Final = Cost(spends=(Spend(Verb.DISCARD, IN_HAND, EVERY_ONE),))
EXILE_THIS: Final = Cost(spends=(Spend(Verb.EXILE),))


def mana(symbols: str) -> Cost:
    return Cost(ManaCost(symbols))


def as_cost(cost: str | Cost) -> Cost:
    return mana(cost) if isinstance(cost, str) else cost


def energy(count: int) -> Cost:
    return Cost(energy=count)


def life(count: int) -> Cost:
    return Cost(life=count)


def removing(kind: str, count: int = 1) -> Cost:
    """Remove counters from this permanent."""
    return Cost(counter=kind, counters=-count)


def sacrificing(description: Filter, count: int | Amount = 1) -> Cost:
    """`count` is a number or `X`."""
    if not isinstance(count, int) and count != X:
        raise ValueError("a cost sacrifices a fixed number of permanents, or X")
    number = count if isinstance(count, int) else X_OBJECTS
    return Cost(spends=(Spend(Verb.SACRIFICE, description, number),))


def discarding(count: int = 1, description: Filter = ANY_CARD) -> Cost:
    return Cost(spends=(Spend(Verb.DISCARD, IN_HAND & description, count),))


def exiling(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.EXILE, description, count),))


def returning(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.RETURN, description, count),))


def tapping(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.TAP, description, count),))


def discarding_at_random(count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.DISCARD, IN_HAND, count, random=True),))


def revealing(count: int = 1, description: Filter = ANY_CARD, *, alike: bool = False) -> Cost:
    """Cards from your hand, which if `alike` must share a colour."""
    return Cost(spends=(Spend(Verb.REVEAL, IN_HAND & description, count, alike=alike),))


def putting_on(description: Filter, kind: str, count: int = 1) -> Cost:
    """Put counters on one of your permanents, or with a negative count, remove them."""
    return Cost(spends=(Spend(Verb.COUNTERS, description, 1, kind, count),))


def tapping_power(description: Filter, power: int) -> Cost:
    """Tap any number of creatures with this much power in all."""
    return Cost(spends=(Spend(Verb.CREW, description, power, crewing=False),))
