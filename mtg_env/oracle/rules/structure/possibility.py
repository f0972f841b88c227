"""Nobody may choose what cannot be done (608.2d)."""

from __future__ import annotations

from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Condition
from mtg_env.language.vocabulary.possibility import is_always_possible, possible_when


def possibility(effect: Effect) -> Condition | None:
    possible = possible_when(effect)
    require(possible or is_always_possible(effect), "a choice of what may be impossible")
    return possible
