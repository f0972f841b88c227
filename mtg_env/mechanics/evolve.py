"""Evolve (702.100)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.triggering import Acts

_NO_GREATER: Final = w.all_of(
    w.at_most(w.power_of(w.THIS), w.power_of(w.IT)),
    w.at_most(w.toughness_of(w.THIS), w.toughness_of(w.IT)),
)
plain(
    "evolve",
    w.when(
        w.enters(w.CREATURE & w.YOURS),
        w.growing(Acts("evolve", w.THIS)),
        only_if=w.not_(_NO_GREATER),
        keyword="evolve",
    ),
)
means("object_action", {"evolves": "evolve"})
