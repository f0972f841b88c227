"""Detain (701.35)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.queries import select
from mtg_env.language.grammar.keyword_actions import OBJECTS, Match, said_as, worded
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


def _text(match: Match, context: Context) -> Clause | None:
    """A filter by itself would take in permanents that come later."""
    if isinstance(match.objects, Filter):
        return None
    return order(f"detain {select(match.objects, context)}")


said_as(_detained(OBJECTS), _text)
worded(_detained(w.among(OBJECTS, w.PERMANENT)), "detain {objects}")
