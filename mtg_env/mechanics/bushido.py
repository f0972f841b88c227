"""Bushido (702.45)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("bushido")
def bushido(count: int) -> Ability:
    return w.when((w.BLOCKS, w.BECOMES_BLOCKED), w.until_end_of_turn(w.THIS, w.gets(count, count)))
