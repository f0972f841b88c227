"""Afterlife (702.135)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("afterlife")
def afterlife(count: int) -> Ability:
    return w.when(w.DIES, w.create(w.token(1, 1, "WB", "Spirit", w.FLYING), count))
