"""Gravestorm (702.69)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes, only_on_spells, plain

_BURIED: Final = w.number_of(w.this_turn(w.dies(w.PERMANENT)))
plain("gravestorm", w.when_you_cast_this(w.copy_spell(w.THIS, _BURIED), keyword="gravestorm"))
finishes("gravestorm")(only_on_spells)
