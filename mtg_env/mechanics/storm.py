"""Storm (702.40)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_EARLIER_SPELLS: Final = w.number_of(w.this_turn(w.casts(w.PLAYER, w.OTHER)))
STORM: Final = replace(
    w.when_you_cast_this(w.copy_spell(w.THIS, w.X), keyword="storm"), x=_EARLIER_SPELLS
)
plain("storm", STORM)
