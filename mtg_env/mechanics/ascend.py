"""Ascend, and the city's blessing (702.131)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes, plain, with_instructions
from mtg_env.language.grammar.linking import steps
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Card, Mode, Script, SpellAbility, Static
from mtg_env.language.nodes.changes import SpecialRule
from mtg_env.language.nodes.designations import Confers
from mtg_env.language.nodes.effects import Designate, Sequence
from mtg_env.language.terms import PERMANENT_TYPES, Special
from mtg_env.language.vocabulary.expansions import unfinishes

BLESSING: Final = w.designation("the city's blessing", shared=False)
_IS_BLESSED: Final = w.is_a(w.YOU, w.with_designation(BLESSING))
_IS_DUE: Final = w.all_of(w.not_(_IS_BLESSED), w.at_least(10, w.number_of(w.YOURS)))
_BLESS: Final = w.if_(_IS_DUE, Designate(w.YOU, BLESSING))
ASCEND: Final = Static(w.YOU, (SpecialRule(Special.ASCENDS), Confers(BLESSING)), _IS_DUE, "ascend")

plain("ascend", ASCEND)
means("fact", {"you have the city 's blessing": _IS_BLESSED})


@finishes("ascend")
def _on_a_spell(card: Card) -> Card:
    """702.131a"""
    if card.types & PERMANENT_TYPES:
        return card
    card = replace(card, abilities=tuple(each for each in card.abilities if each != ASCEND))
    return with_instructions(card, lambda effect: w.do(_BLESS, effect))


@unfinishes
def _as_a_keyword(card: Card) -> Card:
    for at, ability in enumerate(card.abilities):
        match ability:
            case SpellAbility(Script((Mode(effect) as mode,))) if steps(effect)[:1] == (_BLESS,):
                rest = Sequence(()) if effect == _BLESS else w.do(*steps(effect)[1:])
                script = replace(ability.script, modes=(replace(mode, effect=rest),))
                before, after = card.abilities[:at], card.abilities[at + 1 :]
                return replace(card, abilities=(ASCEND, *before, SpellAbility(script), *after))
    return card
