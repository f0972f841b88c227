"""Harness (701.64), and ∞ (702.186)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.grammar.sections import had_while
from mtg_env.language.nodes.effects import Harness
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Status

_IS_HARNESSED: Final = w.is_a(w.THIS, Filter(status=Status.HARNESSED))

define("deed", "harness ~", lambda s: Harness(s.in_play(s.mention(s.this()))))


@rule("ability", "∞ — <ability>")
def _infinity(s: Scope, ability: Abilities) -> Abilities:
    return tuple(had_while(_IS_HARNESSED, each) for each in ability)
