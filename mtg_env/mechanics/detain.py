"""Detain (701.35)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Filter, Selector


@rule("deed", "detain <objects>")
def _detain(s: Scope, objects: Thing) -> Effect:
    """Only those that are there now are detained."""
    what = s.in_play(objects)
    return _detained(w.among(what, w.PERMANENT) if isinstance(what, Filter) else what)


def _detained(what: Selector) -> Effect:
    return w.until_your_next_turn(what, w.CANT_ATTACK, w.CANT_BLOCK, w.CANT_ACTIVATE)


worded(_detained(OBJECTS), "detain {objects}")
worded(_detained(w.among(OBJECTS, w.PERMANENT)), "detain {objects}")
