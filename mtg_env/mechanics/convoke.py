"""Convoke (702.51)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Spend, Verb

CONVOKE: Final = PaidWith(Spend(Verb.TAP, w.CREATURE), "convoke", colored=True)
plain("convoke", CONVOKE)
