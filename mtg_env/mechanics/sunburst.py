"""Sunburst (702.44)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.terms import Type


@rule("keyword", "sunburst")
def _sunburst(s: Scope) -> Abilities:
    expect(s.subject is None and not s.source.granted and not s.resolving)
    kind = w.PLUS_ONE if s.source.types & Type.CREATURE else "charge"
    return (w.static(w.THIS, w.enters_with(kind, w.COLORS_SPENT), keyword="sunburst"),)
