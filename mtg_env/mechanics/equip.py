"""Equip (702.6)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import either_cost, has_x
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.activation import ActivationTerms
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Filter
from mtg_env.language.vocabulary.expansions import stands_for


@costed("equip")
def equip(cost: str | Cost, *, x: Amount | None = None) -> Ability:
    effect = w.attach(w.THIS, w.target(w.CREATURE & w.YOURS))
    return w.activated(w.as_cost(cost), effect, sorcery=True, keyword="equip", x=x)


@rule("keyword", "equip <one_permanent> <mana>")
def _equip_a_kind(s: Scope, one_permanent: Filter, mana: Cost) -> Abilities:
    """702.6c"""
    require(not has_x(mana), "an X that nothing defines")
    expect(one_permanent != w.PLANESWALKER)
    return (_equip_only(one_permanent, mana),)


def _equip_only(kind: Filter, mana: Cost) -> Ability:
    effect = w.attach(w.THIS, w.target(w.CREATURE & w.YOURS & kind))
    return replace(w.activated(mana, effect, sorcery=True), terms=ActivationTerms("equip"))


stands_for("equip {kind} {mana}", _equip_only)


@rule("keyword", "equip <first:mana> or <second:mana>")
def _equip_for_either(s: Scope, first: Cost, second: Cost) -> Abilities:
    return (equip(either_cost(first, second)),)
