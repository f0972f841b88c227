"""Goad (701.15)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import Goaded
from mtg_env.language.nodes.queries import Filter, Selector


def goad(creatures: Selector) -> Effect:
    return w.until_your_next_turn(creatures, w.MUST_ATTACK, Goaded())


@rule("deed", "goad <objects>")
def _goad(s: Scope, objects: Thing) -> Effect:
    """Only those that are there now are goaded."""
    what = s.in_play(objects)
    is_open = any(isinstance(node, Filter) for node in own_nodes(what))
    return goad(w.among(what, w.CREATURE) if is_open else what)


worded(goad(OBJECTS), "goad {objects}")
worded(goad(w.among(OBJECTS, w.CREATURE)), "goad {objects}")
