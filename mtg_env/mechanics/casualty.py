"""Casualty (702.153)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.effects import CopySpell
from mtg_env.language.vocabulary.expansions import stands_for


@numbered("casualty")
def _casualty(power: int) -> Ability:
    victim = w.sacrificing(w.CREATURE & w.with_power(least=power))
    return AdditionalCost(victim, "casualty", w.when_you_cast_this(w.copy_spell(w.THIS)))


_OF_ANY_POWER: Final = AdditionalCost(
    w.sacrificing(w.CREATURE & w.with_power(least=0)),
    "casualty",
    w.when_you_cast_this(CopySpell(w.THIS, nonlegendary=True, loyalty=w.power_of(w.SPENT))),
)
_WORDS: Final = "casualty X. The copy isn't legendary and has starting loyalty X."
means("ability", {_WORDS.lower().removesuffix("."): (_OF_ANY_POWER,)})
stands_for(_WORDS, lambda: _OF_ANY_POWER)
