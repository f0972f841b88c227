"""Auras that enchant a card in a graveyard, and then the creature that they make of it."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.card_choices import PutHere
from mtg_env.language.nodes.effects import PutOntoBattlefield

ITS_CREATURE: Final = w.CREATURE & w.is_among(PutHere())


def reanimation(how: PutOntoBattlefield) -> Ability:
    """The Aura comes off a card that stays where it was."""
    return w.when(
        w.ENTERS,
        replace(how, what=w.ENCHANTED, linked=True),
        w.keep(w.THEM, 0),
        w.unattach(w.THIS),
        w.attach(w.THIS, PutHere()),
        w.at_next(w.LEAVES, w.controllers_sacrifice(w.THEM), about=w.pile(0)),
        only_if=w.exists(w.THIS),
    )
