"""Kicker and multikicker (702.33)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.casting import (
    WasPaidWith,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import (
    Condition,
    TimesPaid,
)


@costed("kicker", chosen_late=True)
def kicker(cost: str | Cost) -> Ability:
    return AdditionalCost(w.as_cost(cost), "kicker")


@rule("keyword", "kicker <first:mana> and/or <second:mana>")
def _two_kickers(s: Scope, first: Cost, second: Cost) -> Abilities:
    require(first != second and not has_x(first + second), "an unclear cost")
    return kicker(first), kicker(second)


@costed("multikicker", chosen_late=True)
def _multikicker(cost: Cost) -> Ability:
    require(cost.mana.value or cost.spends, "a cost that could be paid for ever")
    return AdditionalCost(cost, "kicker", repeats=True)


_KICKS: Final = TimesPaid("kicker")
define("counted", "time <own_spell> was kicked", lambda s, own_spell: _KICKS)
define("value", "the number of times <own_spell> was kicked", lambda s, own_spell: _KICKS)
define("fact", "<own_spell> was kicked twice", lambda s, own_spell: w.at_least(2, _KICKS))


@rule("fact", "<own_spell> was kicked with its <mana> kicker")
def _kicked_with(s: Scope, own_spell: None, mana: Cost) -> Condition:
    require(not s.source.is_spell, "a target that only a kicked spell has")
    return WasPaidWith("kicker", mana.mana.text)
