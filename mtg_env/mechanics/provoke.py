"""Provoke (702.39)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_PROVOKED: Final = w.target(w.CREATURE & w.controlled_by(w.DEFENDING_PLAYER))
PROVOKE: Final = w.when(
    w.ATTACKS,
    w.may(w.until_end_of_combat(_PROVOKED, w.must_block(w.THIS)), w.untap(w.THE_TARGET)),
    keyword="provoke",
)
plain("provoke", PROVOKE)
