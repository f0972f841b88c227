"""Unleash (702.98)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.changes import EntersWithByChoice

plain(
    "unleash",
    Static(w.THIS, (EntersWithByChoice(1),), keyword="unleash"),
    Static(w.THIS, (w.CANT_BLOCK,), w.is_a(w.THIS, w.with_counter(w.PLUS_ONE))),
)
