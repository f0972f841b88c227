"""Detain (701.35)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Filter


@rule("deed", "detain <objects>")
def _detain(s: Scope, objects: Thing) -> Effect:
    require(not isinstance(objects.selector, Filter), "a rule for objects that are already there")
    return w.until_your_next_turn(s.in_play(objects), w.CANT_ATTACK, w.CANT_BLOCK, w.CANT_ACTIVATE)
