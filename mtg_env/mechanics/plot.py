"""Plot (702.170)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    Abilities,
    costed,
)
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import AlternativeCost, Effect, SpecialAction
from mtg_env.language.nodes.changes import Caster, MayPlay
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


_PLOTTED: Final = MayPlay(cost=FREE, sorcery=True, caster=Caster.OWNER, later=True)


@rule("act", "become/s plotted")
def _becomes_plotted(s: Scope) -> Effect:
    assert s.subject is not None
    return w.indefinitely(s.in_play(s.subject, Zone.EXILE), _PLOTTED)
