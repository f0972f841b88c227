"""Teamwork."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import AdditionalCost
from mtg_env.language.nodes.costs import Cost, Spend, Total, Verb


@rule("keyword", "teamwork <integer>")
def _teamwork(s: Scope, integer: int) -> Abilities:
    expect(integer > 0)
    taps = Spend(Verb.TAP, w.CREATURE, integer, total=Total.POWER)
    return (AdditionalCost(Cost(spends=(taps,)), "teamwork"),)


define("fact", "<own_spell> was cast using teamwork", lambda s, own_spell: w.was_paid("teamwork"))
