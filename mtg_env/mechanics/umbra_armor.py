"""Umbra armor (702.89), which older files call totem armor."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.changes import Instead
from mtg_env.language.nodes.effects import RemoveDamage
from mtg_env.language.terms import Event

_INSTEAD: Final = Instead(Event.IS_DESTROYED, w.do(RemoveDamage(w.IT), w.destroy(w.THIS)))
_ARMOR: Final = w.static(w.ENCHANTED, _INSTEAD, keyword="umbra armor")

plain("umbra armor", _ARMOR)
means("keyword", {"totem armor": (_ARMOR,)})
