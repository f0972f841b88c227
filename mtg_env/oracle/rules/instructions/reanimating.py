"""Auras that enchant a card in a graveyard, and then the creature that they make of it."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.card_choices import PutHere
from mtg_env.language.nodes.effects import PutOntoBattlefield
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
    """`with_links` lets it enchant either. It comes off a card that stays where it was."""
    how = destination.how
    expect(isinstance(how, PutOntoBattlefield))
    creature = w.pile(0)
    return (
        w.when(
            w.ENTERS,
            replace(how, what=w.ENCHANTED, linked=True),
            w.keep(w.THEM, 0),
            w.unattach(w.THIS),
            w.attach(w.THIS, PutHere()),
            w.at_next(w.LEAVES, w.controllers_sacrifice(w.THEM), about=creature),
            only_if=w.exists(w.THIS),
        ),
    )
