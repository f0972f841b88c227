"""Goad (701.15)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.queries import select
from mtg_env.language.grammar.keyword_actions import OBJECTS, Match, said_as, worded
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


def _text(match: Match, context: Context) -> Clause | None:
    """A filter by itself would take in creatures that come later."""
    if isinstance(match.objects, Filter):
        return None
    return order(f"goad {select(match.objects, context)}")


said_as(goad(OBJECTS), _text)
worded(goad(w.among(OBJECTS, w.CREATURE)), "goad {objects}")
