"""Champion (702.72)."""

from typing import Any

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.effects import PutOntoBattlefield
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.expansions import stands_for


@rule("keyword", "champion <kind:a_kind>")
def _champion(s: Scope, kind: Any) -> Abilities:
    expect(kind.zone == Zone.BATTLEFIELD)
    require(not s.source.granted, "an unclear exiled card")
    return _abilities(kind.filter)


def _abilities(a_kind: Filter) -> Abilities:
    takes_its_place = w.do(
        w.choose(w.OTHER & a_kind & w.YOURS, optional=True),
        w.if_(w.exists(w.THEM), w.imprint(w.THEM), otherwise=w.sacrifice(w.THIS)),
    )
    return (
        w.when(w.ENTERS, takes_its_place),
        w.when(w.LEAVES, PutOntoBattlefield(w.EXILED, owners=True)),
    )


stands_for("champion {a_kind}", _abilities)
