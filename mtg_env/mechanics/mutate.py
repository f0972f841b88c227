"""Mutate (702.140)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import cast_as, costed, finishes
from mtg_env.language.grammar.parser import define, means
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Card, SpellAbility
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import Merge
from mtg_env.language.nodes.faces import MUTATE, TimesMutated
from mtg_env.language.nodes.queries import Filter, HasKeyword
from mtg_env.language.terms import Type

means("feature", {"mutate": Filter(tests=(HasKeyword(MUTATE),))})
means("object_action", {"mutates": MUTATE})
define(
    "value",
    "the number of times <this> has mutated",
    lambda s, this: TimesMutated(s.last_known(this)),
)


@costed(MUTATE)
def _mutate(cost: Cost) -> Ability:
    return AlternativeCost(cost, MUTATE)


@finishes(MUTATE)
def _with_a_target(card: Card) -> Card:
    require(card.types & Type.CREATURE, "a keyword that only a creature can use")
    host = w.target(w.CREATURE & ~w.subtype("Human") & w.owned_by(w.owner_of(w.THIS)))
    merging = w.one_of(Merge(w.THE_TARGET, True), Merge(w.THE_TARGET, False))
    script = SpellAbility(w.script(w.mention(host), merging))
    return cast_as(card, MUTATE, replace(card, abilities=(*card.abilities, script)))
