"""Echo (702.30)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import IsNewcomer


@costed("echo", chosen_late=True)
def echo(cost: str | Cost) -> Ability:
    unpaid = w.unless_paid(w.as_cost(cost), w.sacrifice(w.THIS))
    return w.when(w.YOUR_UPKEEP, unpaid, only_if=IsNewcomer())
