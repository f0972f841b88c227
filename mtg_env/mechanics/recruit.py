"""Recruit."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import worded
from mtg_env.language.grammar.parser import means

_SOLDIER: Final = w.token(1, 1, "W", "Human Soldier")
_RECRUIT: Final = w.do(w.draw(), w.discard(), w.if_(w.is_a(w.THEM, ~w.LAND), w.create(_SOLDIER)))

means("deed", {"recruit": _RECRUIT})
worded(_RECRUIT, "recruit")
