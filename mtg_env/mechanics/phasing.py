"""Phasing (702.26): the keyword, and phasing out for as long as a permanent stays."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import Phasing
from mtg_env.language.nodes.effects import PhaseOut


@rule(
    "act",
    "phase/s out until <this> leaves the battlefield "
    "[. (tapped:tap) that <noun> as it phases in this way]",
)
def _phases_out(s: Scope, this: Thing, tapped: str | None, noun: str | None) -> Effect:
    assert s.subject is not None
    effect = PhaseOut(s.in_play(s.subject), bool(tapped))
    s.move(s.subject, None)
    return effect


plain("phasing", w.static(w.THIS, Phasing(), keyword="phasing"))
