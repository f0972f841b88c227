"""Haunt (702.55)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import OnResolving, Trigger
from mtg_env.language.nodes.effects import Move
from mtg_env.language.terms import Zone

_HAUNTS: Final = w.when_you_do(Move(w.THEM, Zone.EXILE, haunting=w.target(w.CREATURE)))
_IS_BURIED: Final = w.is_a(w.THEM, w.in_zone(Zone.GRAVEYARD))
_OF_A_SPELL: Final = OnResolving(w.do(w.to_graveyard(w.THIS), w.if_(_IS_BURIED, _HAUNTS)), "haunt")
_OF_A_PERMANENT: Final = w.when(
    w.DIES, Move(w.card_of(w.THIS), Zone.EXILE, haunting=w.target(w.CREATURE)), keyword="haunt"
)


@rule("keyword", "haunt")
def _haunt(s: Scope) -> Abilities:
    require(not s.source.granted, "a keyword that only its own card can use")
    return (_OF_A_SPELL if s.source.is_spell else _OF_A_PERMANENT,)


@rule("trigger", "the creature (this card|it) haunts dies")
def _haunted_dies(s: Scope) -> tuple[Trigger, ...]:
    s.zone, s.mentions, s.has_x = Zone.EXILE, (), False
    return (w.dies(w.ENCHANTED),)
