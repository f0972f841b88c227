"""Limits on what several chosen objects are together, as "with total mana value 6 or less"."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.queries.measures import most_alike, values_of
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import Filter, Stat
from mtg_env.state.evaluators import TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import amount_of, stat_of
from mtg_env.state.state import State


def limit_in(wanted: Filter) -> GroupLimit | None:
    for test in wanted.tests:
        if isinstance(test, Jointly):
            return test.limit
    return None


def is_within(state: State, limit: GroupLimit, objects: list[GameObject], by: GameObject) -> bool:
    if limit.how == Together.DIFFERENT:
        return most_alike(state, limit.facet, objects) <= 1
    if limit.how == Together.ALIKE:
        return len(objects) < 2 or most_alike(state, limit.facet, objects) == len(objects)
    if limit.how == Together.ONE_FOR_EACH:
        return _can_match([values_of(state, limit.facet, each) for each in objects], [])
    stat: i64 = Stat.MANA_VALUE
    if limit.facet != Facet.MANA_VALUE:
        stat = Stat.POWER if limit.facet == Facet.POWER else Stat.TOUGHNESS
    total: i64 = 0
    for each in objects:
        total += stat_of(state, stat, each)
    return limit.most is None or total <= amount_of(state, limit.most, by)


def _can_match(options: list[list[object]], taken: list[object]) -> bool:
    """Whether a different value can be taken from each list."""
    if len(taken) == len(options):
        return True
    free = [value for value in options[len(taken)] if value not in taken]
    return any(_can_match(options, [*taken, value]) for value in free)


def able_to_join(
    state: State,
    wanted: Filter,
    chosen: list[GameObject],
    candidates: list[GameObject],
    by: GameObject,
) -> list[GameObject]:
    """Those that the description's limit, if it has one, lets be chosen next."""
    limit = limit_in(wanted)
    if limit is None:
        return candidates
    return [each for each in candidates if is_within(state, limit, [*chosen, each], by)]


def _any_one(state: State, test: Jointly, subject: GameObject, by: GameObject) -> bool:
    return True


TESTS[Jointly] = _any_one
