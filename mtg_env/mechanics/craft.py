"""Craft (702.167), with one material."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone


@rule("keyword", "craft with <one_permanent> <mana>")
def _craft(s: Scope, one_permanent: Filter, mana: Cost) -> Abilities:
    require(not has_x(mana), "an X that nothing defines")
    material = replace(w.OTHER & one_permanent, zone=Zone.BATTLEFIELD | Zone.GRAVEYARD)
    returns = w.to_battlefield(w.card_of(w.THIS), owners=True, transformed=True)
    return (
        w.activated(
            mana + w.exiling(material) + w.EXILE_THIS, returns, sorcery=True, keyword="craft"
        ),
    )
