"""Demonstrate (702.144)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    plain,
)

_COPY: Final = w.copy_spell(w.THIS)
_SHARED: Final = w.may(_COPY, w.choose(w.OPPONENT), w.as_player(w.THEM, _COPY))
plain("demonstrate", w.when_you_cast_this(_SHARED, keyword="demonstrate"))
