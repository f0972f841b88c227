"""Cascade (702.85)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

CASCADE: Final = w.when_you_cast_this(w.cascade_from(w.THIS), keyword="cascade")
plain("cascade", CASCADE)
