"""Delve (702.66)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Spend, Verb

DELVE: Final = PaidWith(Spend(Verb.EXILE, w.IN_GRAVEYARD), "delve")
plain("delve", DELVE)
