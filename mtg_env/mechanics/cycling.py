"""Cycling (702.29)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.grammar.parser import rule, terminal
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.subtypes import SUBTYPES
from mtg_env.language.terms import Event, Zone
from mtg_env.language.vocabulary.expansions import stands_for

_TYPES: Final = {f"{name.lower()}cycling": name for name in SUBTYPES}


def _cycles(cost: Cost, effect: Effect) -> Ability:
    ability = w.activated(cost + w.DISCARD_THIS, effect, zone=Zone.HAND, keyword="cycling")
    return replace(ability, event=Event.IS_CYCLED)


@costed("cycling", x=True)
def cycling(cost: str | Cost) -> Ability:
    return _cycles(w.as_cost(cost), w.draw())


@rule("keyword", "basic landcycling <mana>", "<cycled_type> <mana>")
def _typecycling(s: Scope, cycled_type: str | None, mana: Cost) -> Abilities:
    """It is cycling, to whatever looks for that (702.29f)."""
    return (_cycles_for(w.subtype(cycled_type) if cycled_type else w.BASIC & w.LAND, mana),)


def _cycles_for(kind: Filter, mana: Cost) -> Ability:
    return _cycles(mana, w.search(kind, w.to_hand(w.THEM), reveal=True))


stands_for("{kind}cycling {mana}", _cycles_for)


terminal("cycled_type", lambda token: _TYPES.get(token.word))
