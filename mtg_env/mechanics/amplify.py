"""Amplify (702.38)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.changes import Amplify


@numbered("amplify")
def amplify(count: int) -> Ability:
    return w.static(w.THIS, Amplify(count), keyword=f"amplify {count}")
