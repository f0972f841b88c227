"""Melee (702.121)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.queries import ThisTurn
from mtg_env.language.terms import Event

_ATTACKED: Final = ThisTurn(Event.ATTACKS, w.CREATURE & w.YOURS, gives_that=True, this_combat=True)
_BONUS: Final = w.number_of(w.OPPONENT & w.is_among(_ATTACKED))
plain(
    "melee", w.when(w.ATTACKS, w.until_end_of_turn(w.THIS, w.gets(_BONUS, _BONUS)), keyword="melee")
)
