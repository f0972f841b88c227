"""What the rules of the grammar ask of a cost."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.costs import X_OBJECTS, Cost, CostChoice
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
