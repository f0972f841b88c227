"""Bargain (702.166)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import define
from mtg_env.language.nodes.abilities import AdditionalCost

plain("bargain", AdditionalCost(w.sacrificing(w.ARTIFACT | w.ENCHANTMENT | w.TOKEN), "bargain"))
define("fact", "<own_spell> was bargained", lambda s, own_spell: w.was_paid("bargain"))
