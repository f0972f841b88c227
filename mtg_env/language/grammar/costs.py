"""What the rules of the grammar ask of a cost, and how a cost's keyword changes its card."""

from collections.abc import Callable
from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import steps
from mtg_env.language.grammar.refusals import RefusalError, require
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    AlternativeCost,
    Card,
    Effect,
    Script,
    SpellAbility,
)
from mtg_env.language.nodes.costs import X_OBJECTS, Cost, CostChoice
from mtg_env.language.nodes.effects import Sequence
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone


def has_x(cost: Cost) -> bool:
    """One that is chosen."""
    return cost.x_is is None and (cost.has_x() or any(s.count == X_OBJECTS for s in cost.spends))


def generic_only(cost: Cost, why: str = "a cost that is multiplied") -> int:
    require(cost == w.mana(f"{{{cost.mana.generic}}}"), why)
    return cost.mana.generic


def hidden_part(cost: Cost) -> Filter | None:
    """The kind of card that it needs in the hand, if not just any will do."""
    ways = (cost, *(cost.choice.costs if cost.choice else ()))
    kinds = [
        each.filter for way in ways for each in way.spends if each.alike or each.filter != w.IN_HAND
    ]
    return next((kind for kind in kinds if kind and kind.zone == Zone.HAND), None)


def either_cost(*costs: Cost) -> Cost:
    """A choice of a cost that is a choice gives all of them at once."""
    flat: list[Cost] = []
    for cost in costs:
        flat += cost.choice.costs if cost.choice and cost == Cost(choice=cost.choice) else [cost]
    return Cost(choice=CostChoice(tuple(flat)))


def has_cost(card: Card, keyword: str) -> bool:
    costs = AdditionalCost | AlternativeCost
    return any(isinstance(each, costs) and each.keyword == keyword for each in card.abilities)


def with_scripts(card: Card, change: Callable[[Script], Script]) -> Card:
    """With what it does as a spell changed."""
    abilities = tuple(
        SpellAbility(change(each.script)) if isinstance(each, SpellAbility) else each
        for each in card.abilities
    )
    return replace(card, abilities=abilities)


def with_steps(card: Card, change: Callable[[tuple[Effect, ...]], tuple[Effect, ...]]) -> Card:
    """As `with_scripts`, for the instructions of a spell that has no modes."""

    def changed(script: Script) -> Script:
        mode, *others = script.modes
        left = change(steps(mode.effect))
        effect = w.do(*left) if left else Sequence(())
        return script if others else replace(script, modes=(replace(mode, effect=effect),))

    return with_scripts(card, changed)


def without_face(card: Card, keyword: str, finish: Callable[[Card], Card]) -> Card:
    """Without the face of a way to cast it, if that is the one that `finish` would give it."""
    abilities = tuple(
        replace(each, face=None)
        if isinstance(each, AlternativeCost) and each.keyword == keyword
        else each
        for each in card.abilities
    )
    return as_before(card, replace(card, abilities=abilities), finish)


def as_before(card: Card, written: Card, finish: Callable[[Card], Card]) -> Card:
    """`written` if `finish` makes that into the card, and otherwise the card."""
    try:
        return written if written != card and finish(written) == card else card
    except RefusalError:
        return card
