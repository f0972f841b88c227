"""Storied, and the enduring story that it gives, which works as ascend does."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.changes import SpecialRule
from mtg_env.language.nodes.designations import Confers
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Special, Type

STORY: Final = w.designation("an enduring story", shared=False)
_HAS_STORY: Final = w.is_a(w.YOU, w.with_designation(STORY))
_HISTORIC: Final = (w.ARTIFACT | Filter(types=Type.LEGENDARY) | w.subtype("Saga")) & w.YOURS
_IS_DUE: Final = w.all_of(w.not_(_HAS_STORY), w.at_least(3, w.number_of(_HISTORIC)))

plain("storied", Static(w.YOU, (SpecialRule(Special.ASCENDS), Confers(STORY)), _IS_DUE, "storied"))
means("fact", {"you don't have a enduring story": w.not_(_HAS_STORY)})
means("fact", {"you have a enduring story": _HAS_STORY})
