"""Haunt (702.55), on instants and sorceries."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes, only_on_spells, plain
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import OnResolving, Trigger
from mtg_env.language.nodes.effects import Move
from mtg_env.language.terms import Zone

_HAUNTS: Final = w.when_you_do(Move(w.THEM, Zone.EXILE, haunting=w.target(w.CREATURE)))
_IS_BURIED: Final = w.is_a(w.THEM, w.in_zone(Zone.GRAVEYARD))
plain("haunt", OnResolving(w.do(w.to_graveyard(w.THIS), w.if_(_IS_BURIED, _HAUNTS)), "haunt"))
finishes("haunt")(only_on_spells)


@rule("trigger", "the creature this card haunts dies")
def _haunted_dies(s: Scope) -> tuple[Trigger, ...]:
    s.zone, s.mentions, s.has_x = Zone.EXILE, (), False
    return (w.dies(w.ENCHANTED),)
