"""Ingest (702.115)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

plain(
    "ingest",
    w.when(w.deals_combat_damage_to(w.PLAYER), w.exile(w.top_cards(1, w.THAT)), keyword="ingest"),
)
