"""The less common targets."""

from __future__ import annotations

from functools import reduce
from operator import and_

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.descriptions import Kind


@rule("targetable", "(spell or <bare_kind>|<bare_kind> or spell) [<qualifiers>]")
def _spell_or_permanent(s: Scope, bare_kind: Kind, qualifiers: tuple[Filter, ...] | None) -> Kind:
    expect(bare_kind.zone == Zone.BATTLEFIELD and not bare_kind.plural)
    is_any = bare_kind.filter == w.PERMANENT
    wanted = w.SPELL_OR_PERMANENT if is_any else w.SPELL | bare_kind.filter
    nouns = bare_kind.nouns | {"spell"}
    return Kind(reduce(and_, qualifiers or (), wanted), nouns, Zone.BATTLEFIELD | Zone.STACK)
