"""Compleated (702.150)."""

from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.casting import Compleated

plain("compleated", Compleated())
