"""Exalted (702.83)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

EXALTED: Final = w.when(
    w.attacks_alone(w.CREATURE & w.YOURS),
    w.until_end_of_turn(w.IT, w.gets(1, 1)),
    keyword="exalted",
)
plain("exalted", EXALTED)
