"""Behold (701.4)."""

from dataclasses import replace

from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone


@rule("payment", "behold a <one_permanent> [(exiles:and exile it)]")
def _behold(s: Scope, one_permanent: Filter, exiles: str | None) -> Cost:
    anywhere = replace(one_permanent, zone=Zone.HAND | Zone.BATTLEFIELD)
    return Cost(spends=(Spend(Verb.EXILE if exiles else Verb.REVEAL, anywhere, action="behold"),))
