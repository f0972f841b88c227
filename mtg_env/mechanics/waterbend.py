"""Waterbend (701.67), as what is paid while a spell or ability resolves."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Cost, Spend, Verb

_HELPERS: Final = PaidWith(Spend(Verb.TAP, w.ARTIFACT | w.CREATURE), "waterbend")


@rule("helped_toll", "waterbend/s <mana>")
def _waterbend(s: Scope, mana: Cost) -> tuple[Cost, PaidWith]:
    generic_only(mana, "a coloured cost to waterbend")
    return mana, _HELPERS
