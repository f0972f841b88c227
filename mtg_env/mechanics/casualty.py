"""Casualty (702.153)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.effects import CopySpell


@numbered("casualty")
def _casualty(power: int) -> Ability:
    victim = w.sacrificing(w.CREATURE & w.with_power(least=power))
    return AdditionalCost(victim, "casualty", w.when_you_cast_this(w.copy_spell(w.THIS)))


@rule("ability", "casualty x . the copy isn't legendary and has starting loyalty x")
def _of_any_power(s: Scope) -> Abilities:
    copy = CopySpell(w.THIS, nonlegendary=True, loyalty=w.power_of(w.SPENT))
    victim = w.sacrificing(w.CREATURE & w.with_power(least=0))
    return (AdditionalCost(victim, "casualty", w.when_you_cast_this(copy)),)
