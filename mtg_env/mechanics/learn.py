"""Learn (701.48)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import worded
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.effects import MayPay
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone

_LESSONS: Final = Filter(zone=Zone.OUTSIDE) & w.YOURS & w.subtype("Lesson")
_FETCH: Final = w.do(w.choose(_LESSONS, optional=True), w.reveal(w.THEM), w.to_hand(w.THEM))
_LEARN: Final = MayPay(w.YOU, w.discarding(), w.draw(), _FETCH)

means("deed", {"learn": _LEARN})
worded(_LEARN, "learn")
