"""Teamwork."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.costs import Cost, Spend, Total, Verb
from mtg_env.language.vocabulary.expansions import stands_for


def _teamwork(number: int) -> Ability:
    taps = Spend(Verb.TAP, w.CREATURE, number, total=Total.POWER)
    return AdditionalCost(Cost(spends=(taps,)), "teamwork")


@rule("keyword", "teamwork <integer>")
def _read(s: Scope, integer: int) -> Abilities:
    expect(integer > 0)
    return (_teamwork(integer),)


stands_for("teamwork {number}", _teamwork)
define("fact", "<own_spell> was cast using teamwork", lambda s, own_spell: w.was_paid("teamwork"))
