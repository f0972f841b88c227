"""Paradigm (702.192). Its lasting trigger is kept as an emblem's."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    finishes,
    only_on_spells,
    plain,
)
from mtg_env.language.nodes.abilities import (
    Card,
    OnResolving,
)
from mtg_env.language.nodes.casting import (
    HasEmblem,
)
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import CopyOf

_PARADIGM: Final = OnResolving(w.exile(w.THIS), "paradigm")
plain("paradigm", _PARADIGM)


@finishes("paradigm")
def _with_its_copies(card: Card) -> Card:
    """The ability does nothing on those copies."""
    others = tuple(each for each in only_on_spells(card).abilities if each != _PARADIGM)
    copy = CopyOf(replace(card, abilities=others))
    trigger = w.at(w.YOUR_FIRST_MAIN_PHASE, copy, w.may_cast(w.THEM))
    emblem = Card(f"{card.name} (paradigm)", NO_MANA, 0, abilities=(trigger,))
    once = w.if_(w.not_(HasEmblem(emblem.name)), w.get_emblem(emblem))
    last = replace(_PARADIGM, effect=w.do(once, _PARADIGM.effect))
    return replace(card, abilities=(*others, last))
