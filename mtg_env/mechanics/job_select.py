"""Job select (702.182)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_HERO: Final = w.token(1, 1, "", "Hero")
plain("job select", w.when(w.ENTERS, w.create_equipped(_HERO), keyword="job select"))
