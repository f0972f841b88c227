"""For Mirrodin! (702.163)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_REBEL: Final = w.token(2, 2, "R", "Rebel")
plain("for Mirrodin!", w.when(w.ENTERS, w.create_equipped(_REBEL), keyword="for Mirrodin!"))
