"""Plot (702.170)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.nodes.abilities import AlternativeCost, SpecialAction
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import Move
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Status, Zone


@costed("plot")
def _plot(cost: Cost) -> Abilities:
    exiles = Move(w.THIS, Zone.EXILE, status=Status.PLOTTED)
    waited = w.is_a(w.THIS, Filter(status=Status.PLOTTED) & w.FROM_AN_EARLIER_TURN)
    return (
        SpecialAction(cost, exiles, "plot", sorcery=True),
        AlternativeCost(FREE, "plotted", Zone.EXILE, condition=waited, sorcery=True),
    )
