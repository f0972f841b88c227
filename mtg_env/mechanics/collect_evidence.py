"""Collect evidence (701.59)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import AdditionalCost
from mtg_env.language.nodes.costs import Cost, Spend, Total, Verb


@rule("evidence", "collect evidence <integer>")
def _evidence(s: Scope, integer: int) -> Cost:
    expect(integer > 0)
    return Cost(
        spends=(Spend(Verb.EXILE, w.IN_GRAVEYARD & w.OTHER, integer, total=Total.MANA_VALUE),)
    )


@rule("ability", "as a additional cost to cast <this> , you may <evidence>")
def _optional(s: Scope, this: Thing, evidence: Cost) -> Abilities:
    return (AdditionalCost(evidence, "collect evidence"),)


means("fact", {"evidence was collected": w.was_paid("collect evidence")})
