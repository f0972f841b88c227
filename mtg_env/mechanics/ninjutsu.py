"""Ninjutsu (702.49)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, Activated
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import PutOntoBattlefield
from mtg_env.language.terms import Zone


@costed("ninjutsu")
def _ninjutsu(cost: Cost) -> Activated:
    return w.activated(
        cost + w.returning(w.UNBLOCKED & w.CREATURE),
        PutOntoBattlefield(w.THIS, tapped=True, attacking=w.SPENT),
        zone=Zone.HAND,
        keyword="ninjutsu",
    )


@costed("commander ninjutsu")
def _commander_ninjutsu(cost: Cost) -> tuple[Ability, ...]:
    """702.49d"""
    ability = _ninjutsu(cost)
    return ability, replace(ability, zone=Zone.COMMAND)
