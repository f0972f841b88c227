"""Devour (702.82)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.changes import Devour


@numbered("devour")
def devour(count: int) -> Ability:
    return w.static(w.THIS, Devour(count), keyword=f"devour {count}")
