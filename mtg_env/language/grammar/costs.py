"""What the rules of the grammar ask of a cost."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.costs import X_OBJECTS, Cost
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone


def has_x(cost: Cost) -> bool:
    return bool(cost.mana.xs) or any(spend.count == X_OBJECTS for spend in cost.spends)


def generic_only(cost: Cost, why: str = "a cost that is multiplied") -> int:
    require(cost == w.mana(f"{{{cost.mana.generic}}}"), why)
    return cost.mana.generic


def hidden_part(cost: Cost) -> Filter | None:
    """The kind of card that it needs in the hand, if not just any will do."""
    kinds = [each.filter for each in cost.spends if each.alike or each.filter != w.IN_HAND]
    return next((kind for kind in kinds if kind and kind.zone == Zone.HAND), None)
