"""Squad (702.157)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.nodes.abilities import AdditionalCost
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import CreateCopies
from mtg_env.language.nodes.queries import TimesPaid


@costed("squad", chosen_late=True)
def _squad(cost: Cost) -> Abilities:
    copies = CreateCopies(w.THIS, count=TimesPaid("squad"))
    trigger = w.when(w.ENTERS, copies, only_if=w.was_paid("squad"))
    return AdditionalCost(cost, "squad", repeats=True), trigger
