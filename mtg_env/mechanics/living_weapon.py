"""Living weapon (702.92)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

LIVING_WEAPON: Final = w.when(
    w.ENTERS, w.create_equipped(w.token(0, 0, "B", "Phyrexian Germ")), keyword="living weapon"
)
plain("living weapon", LIVING_WEAPON)
