"""Ravenous (702.156)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import Static

plain(
    "ravenous",
    Static(w.THIS, (w.enters_with(w.PLUS_ONE, w.X),), keyword="ravenous"),
    w.when(w.ENTERS, w.draw(), only_if=w.at_least(5, w.X)),
)
