"""Prowl (702.76) and freerunning (702.173)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import (
    Filter,
    HasTrait,
    Trait,
)
from mtg_env.language.subtypes import CREATURE_TYPES


def _after_a_hit(keyword: str, cost: Cost, dealer: Filter) -> Abilities:
    hits = w.this_turn(w.deals_combat_damage_to(w.PLAYER, dealer & w.YOURS))
    return (AlternativeCost(cost, keyword, condition=w.exists(hits)),)


@rule("keyword", "prowl <mana>")
def _prowl(s: Scope, mana: Cost) -> Abilities:
    types = [each for each in s.source.subtypes if each in CREATURE_TYPES]
    require(types and not has_x(mana), "an unclear cost")
    return _after_a_hit("prowl", mana, w.subtype(*types))


@costed("freerunning", x=True)
def _freerunning(cost: Cost) -> Abilities:
    commander = Filter(tests=(HasTrait(Trait.COMMANDER),))
    return _after_a_hit("freerunning", cost, w.subtype("Assassin") | commander)
