"""Auras that enchant a card in a graveyard, and then the creature that they make of it."""

from __future__ import annotations

from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.effects import PutOntoBattlefield
from mtg_env.language.vocabulary.reanimating import reanimation
from mtg_env.oracle.rules.instructions.moves import Destination


@rule(
    "ability",
    "when <this> enters , if it 's on the battlefield , it loses "
    '" enchant creature card in a graveyard " and gains '
    '" enchant creature put onto the battlefield with this aura " . '
    "(return|put) enchanted creature card <destination> and attach this aura to it . "
    "when this aura leaves the battlefield , that creature 's controller sacrifices it",
)
def _reanimates(s: Scope, this: Thing, destination: Destination) -> Abilities:
    """`with_links` lets it enchant either."""
    how = destination.how
    expect(isinstance(how, PutOntoBattlefield))
    assert isinstance(how, PutOntoBattlefield)
    return (reanimation(how),)
