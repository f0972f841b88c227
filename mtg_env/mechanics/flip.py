"""Flipping a flip card (710)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Flip


@rule("deed", "flip <reference>")
def _flip(s: Scope, reference: Thing) -> Effect:
    expect(reference.selector == w.THIS)
    return Flip(s.in_play(reference))
