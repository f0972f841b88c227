"""Split second (702.61)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.changes import SpecialRule
from mtg_env.language.terms import Special, Zone

_RULE: Final = SpecialRule(Special.ONLY_MANA_ABILITIES)
plain("split second", Static(w.PLAYER, (_RULE,), keyword="split second", zone=Zone.STACK))
