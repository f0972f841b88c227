"""Filters for what fits any of several others, and for the creatures that do not fit one."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.language.nodes.base import parts
from mtg_env.language.nodes.queries import Amount, Either, Fails, Filter, Fixed, Test, WithStat
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.amounts import plus
from mtg_env.language.vocabulary.things import CREATURE

_OPPOSITES: Final = {
    "not_types": "any_type",
    "not_subtypes": "subtypes",
    "not_colors": "colors",
    "not_status": "status",
    "not_keywords": "keywords",
}


def union(filters: tuple[Filter, ...]) -> Filter:
    """As one facet where it can be, and otherwise as one flat list."""
    joined = reduce(or_, filters)
    if len(filters) > 2 and joined.tests and not joined.zone:
        return Filter(tests=(Either(filters),))
    return joined


def complement(wanted: Filter) -> Filter | None:
    """The creatures that do not fit, unless all do."""
    return None if wanted in (CREATURE, Filter()) else CREATURE & _unlike(wanted)


def _unlike(wanted: Filter) -> Filter:
    ways: list[Filter] = []
    for facet, value in parts(replace(wanted, types=wanted.types & ~Type.CREATURE)).items():
        if facet == "tests":
            ways += [way for test in value for way in _failing(test)]
        elif value and facet == "types":
            ways += [Filter(not_types=1 << bit) for bit in range(13) if value >> bit & 1]
        elif value and facet in _OPPOSITES:
            ways.append(Filter(**{_OPPOSITES[facet]: value}))
        elif value and facet in _OPPOSITES.values():
            ways.append(~Filter(**{facet: value}))
        elif value:
            ways.append(Filter(tests=(Fails(Filter(**{facet: value})),)))
    return union(tuple(ways)) if ways else Filter(tests=(Fails(Filter()),))


def _failing(test: Test) -> list[Filter]:
    def beyond(limit: Amount, step: int) -> Amount:
        return Fixed(limit.value + step) if isinstance(limit, Fixed) else plus(limit, step)

    if isinstance(test, Either):
        return [reduce(Filter.__and__, map(_unlike, test.filters))]
    if not isinstance(test, WithStat):
        return [Filter(tests=(Fails(Filter(tests=(test,))),))]
    below = [WithStat(test.stat, None, beyond(test.least, -1))] if test.least else []
    above = [WithStat(test.stat, beyond(test.most, 1))] if test.most else []
    return [Filter(tests=(each,)) for each in below + above]
