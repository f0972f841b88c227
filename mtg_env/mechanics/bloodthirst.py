"""Bloodthirst (702.54)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability, Trigger
from mtg_env.language.terms import Event


@numbered("bloodthirst")
def bloodthirst(count: int) -> Ability:
    hurt = w.exists(w.this_turn(Trigger(Event.IS_DEALT_DAMAGE, w.OPPONENT)))
    return w.static(w.THIS, w.enters_with(w.PLUS_ONE, count), as_long_as=hurt)
