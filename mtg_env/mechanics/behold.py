"""Behold (701.4)."""

from dataclasses import replace

from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Type, Zone


@rule("payment", "behold a <one_permanent> [(exiles:and exile it)]")
def _behold(s: Scope, one_permanent: Filter, exiles: str | None) -> Cost:
    anywhere = replace(one_permanent, zone=Zone.HAND | Zone.BATTLEFIELD)
    return Cost(spends=(Spend(Verb.EXILE if exiles else Verb.REVEAL, anywhere, action="behold"),))


@rule("payment", "choose a creature type and behold <integer> creatures of that type")
def _behold_alike(s: Scope, integer: int) -> Cost:
    expect(integer > 0 and s.source.is_spell)
    anywhere = Filter(zone=Zone.HAND | Zone.BATTLEFIELD, types=Type.CREATURE)
    spend = Spend(Verb.REVEAL, anywhere, integer, alike=True, action="behold", by_type=True)
    return Cost(spends=(spend,))
