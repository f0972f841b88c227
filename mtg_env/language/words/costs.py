"""Words for costs, which combine with `+`."""

from typing import Final

from mtg_env.language.costs import Cost, ManaCost, Spend, Verb
from mtg_env.language.queries import Filter
from mtg_env.language.words.things import IN_HAND

TAP: Final = Cost(tap=True)
SACRIFICE_THIS: Final = Cost(spends=(Spend(Verb.SACRIFICE),))
DISCARD_THIS: Final = Cost(spends=(Spend(Verb.DISCARD),))
EXILE_THIS: Final = Cost(spends=(Spend(Verb.EXILE),))


def mana(symbols: str) -> Cost:
    return Cost(ManaCost(symbols))


def energy(count: int) -> Cost:
    return Cost(energy=count)


def life(count: int) -> Cost:
    return Cost(life=count)


def removing(kind: str, count: int = 1) -> Cost:
    """Remove counters from this permanent."""
    return Cost(counter=kind, counters=-count)


def sacrificing(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.SACRIFICE, description, count),))


def discarding(count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.DISCARD, IN_HAND, count),))


def exiling(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.EXILE, description, count),))


def returning(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.RETURN, description, count),))


def tapping(description: Filter, count: int = 1) -> Cost:
    return Cost(spends=(Spend(Verb.TAP, description, count),))
