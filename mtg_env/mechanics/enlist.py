"""Enlist (702.154)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.combat import AsItAttacks
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Keyword, Status

_ENLISTS: Final = "enlist a creature"
_READY: Final = Filter(not_status=Status.SICK) | Filter(keywords=Keyword.HASTE)
_BOOST: Final = w.until_end_of_turn(w.THIS, w.gets(w.times(1, w.power_of(w.THEM)), 0))
_OFFER: Final = w.do(
    w.choose(w.CREATURE & w.YOURS & ~w.TAPPED & ~w.ATTACKING & _READY, optional=True),
    w.if_(w.exists(w.THEM), w.when_you_do(_BOOST), Acts(_ENLISTS, w.THIS, w.THEM), w.tap(w.THEM)),
)
plain("enlist", replace(w.static(w.THIS, AsItAttacks(_OFFER)), keyword="enlist"))
means("object_action", {"enlists a creature": _ENLISTS})
