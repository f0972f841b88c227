"""Splice (702.47)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed, finishes, with_instructions
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Card, Effect, Splice
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Pile

_KEYWORD: Final = "splice onto Arcane"
_ANY: Final = "splice onto instant or sorcery"


@costed(_KEYWORD.lower(), chosen_late=True)
def _splice(cost: Cost) -> Ability:
    require(cost == Cost(cost.mana), "an unclear cost")
    return Splice(w.subtype("Arcane"), cost, _KEYWORD)


@costed(_ANY, chosen_late=True)
def _splice_onto_any(cost: Cost) -> Ability:
    require(cost == Cost(cost.mana), "an unclear cost")
    return Splice(w.INSTANT | w.SORCERY, cost, _ANY)


@finishes(_ANY)
@finishes(_KEYWORD)
def _can_stand_alone(card: Card) -> Card:
    """Its text shares the memory of the spell that it is spliced onto."""

    def checked(effect: Effect) -> Effect:
        remembers = any(isinstance(n, Pile) or n in (w.X, w.SPENT) for n in own_nodes(effect))
        require(not remembers, "spliced text that depends on its own card")
        return effect

    return with_instructions(card, checked)
