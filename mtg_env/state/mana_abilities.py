"""How a payment can use a mana ability, and what other permanents do to its mana."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Change, ManaAbility
from mtg_env.language.nodes.activation import ManaTerms, Timing
from mtg_env.language.nodes.base import Node, key_of, rewrite
from mtg_env.language.nodes.changes import (
    BonusMana,
    CarriesRider,
    ExtraMana,
    ManaCostChange,
    ProducesInstead,
)
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.queries import Filter, Fixed, Named, Variable
from mtg_env.language.terms import ANY_MANA, Status, Zone

_ONE: Final = Fixed(1)
_SACRIFICE_THIS: Final = Spend(Verb.SACRIFICE)


def is_floated(ability: ManaAbility) -> bool:
    """Whether it involves choices of its own, such as what to sacrifice or which mana to pay."""
    cost = ability.cost
    spends_others = any(spend != _SACRIFICE_THIS for spend in cost.spends)
    is_filter = ability.amount == _ONE and len(ability.also) == 0
    is_dear = cost.mana.value > (1 if is_filter else 0) or cost.untap
    is_elsewhere = ability.zone != Zone.BATTLEFIELD
    return is_elsewhere or spends_others or is_dear or timing_of(ability) != Timing.ANY


def timing_of(ability: ManaAbility) -> i64:
    return i64(Timing.ANY) if ability.terms is None else ability.terms.timing


def is_planned(ability: ManaAbility) -> bool:
    """Whether it has such choices, and a payment can plan them. The rest need priority."""
    cost = ability.cost
    if not is_floated(ability) or timing_of(ability) != Timing.ANY:
        return False
    if len(cost.mana.or_life) + len(cost.mana.or_two) > 0:
        return False
    if ability.zone == Zone.HAND:
        is_free = cost == Cost(spends=cost.spends)
        return is_free and all(_is_plain(each) and each.filter is None for each in cost.spends)
    return all(_is_plain(each) for each in cost.spends)


def _is_plain(spend: Spend) -> bool:
    """Whether it takes a number of objects, which are public or else any cards in the hand."""
    wanted = spend.filter
    if spend.verb in (Verb.REVEAL, Verb.COUNTERS) or spend.random or spend.top or spend.total:
        return False
    if wanted is None:
        return True
    is_hidden = spend.verb == Verb.DISCARD or wanted.zone & Zone.HAND != 0
    return wanted == Filter(zone=Zone.HAND) if is_hidden else wanted.status != Status.TAPPED


@final
class ManaEffect:
    """A change to a permanent's mana, with the chosen colour and the types of its source."""

    def __init__(self, change: Change, chosen: i64, source_types: i64, is_attached: bool) -> None:
        self.change = change
        self.chosen = chosen
        self.source_types = source_types
        self.is_attached = is_attached  # if so, it ends as the permanent leaves
        self.key: i64 = -(key_of(change) ^ (source_types << 7 | chosen << 1 | i64(is_attached)))

    def more_mana(self) -> i64:
        """The types that the one more mana which it adds could be, if it adds any."""
        change = self.change
        if isinstance(change, BonusMana):
            return change.mana or self.chosen
        if isinstance(change, ExtraMana):
            return self.chosen if change.chosen else change.types
        return 0

    def most_mana(self, before: i64) -> i64:
        change = self.change
        if isinstance(change, ProducesInstead):
            return before * change.factor
        return before + 1 if self.more_mana() else before

    def multiplies(self) -> bool:
        return isinstance(self.change, ProducesInstead) and self.change.factor > 1

    def keeps_plain(self, mask: i64) -> bool:
        """Whether "{T}: Add one mana" of these types still does just that."""
        change = self.change
        if isinstance(change, ProducesInstead):
            return change.least > 1
        return self.more_mana() & (mask if isinstance(change, ExtraMana) else ANY_MANA) == 0

    def applied_to(self, ability: Ability) -> Ability:
        change = self.change
        if isinstance(change, CarriesRider) and isinstance(ability, ManaAbility):
            terms = replace(ability.terms or ManaTerms(), when_spent=change.rider)
            return replace(ability, terms=terms)
        if not isinstance(change, ManaCostChange) or not isinstance(ability, ManaAbility):
            return ability
        mana = ability.cost.mana
        least = max(i64(0), min(change.least, mana.value) - mana.value + mana.generic)
        generic = max(least, mana.generic + change.generic)
        if generic == mana.generic or ability.zone != Zone.BATTLEFIELD:
            return ability
        return replace(ability, cost=replace(ability.cost, mana=mana.with_generic(generic)))


_WITH_X: Final[dict[tuple[int, int], ManaAbility]] = {}


def for_each_x(ability: ManaAbility, counters: i64) -> list[ManaAbility]:
    """One that removes any number of counters, as an ability for each number."""
    found: list[ManaAbility] = []
    cost = ability.cost
    for x in range(cost.least_x, counters + 1):
        key = (int(key_of(ability)), int(x))
        if key not in _WITH_X:
            fixed = replace(cost, counters=-x, varies=0, least_x=0, counter=cost.counter * (x > 0))
            _WITH_X[key] = rewrite(replace(ability, cost=fixed), partial(_with_x, x))
        found.append(_WITH_X[key])
    return found


def _with_x(x: int, node: Node) -> Node:
    is_x = isinstance(node, Named) and node.variable in (Variable.X, Variable.THAT_MUCH)
    return Fixed(x) if is_x else node
