"""Recruit."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import means

_SOLDIER: Final = w.token(1, 1, "W", "Human Soldier")
means(
    "deed",
    {"recruit": w.do(w.draw(), w.discard(), w.if_(w.is_a(w.THEM, ~w.LAND), w.create(_SOLDIER)))},
)
