"""Dredge (702.52)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability, Static
from mtg_env.language.nodes.changes import Instead
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Event, Zone


@numbered("dredge")
def _dredge(count: int) -> Ability:
    enough = w.at_least(count, w.number_of(Filter(zone=Zone.LIBRARY) & w.YOURS))
    instead = Instead(Event.DRAWS, w.do(w.mill(count), w.to_hand(w.THIS)), True, enough)
    return Static(w.YOU, (instead,), zone=Zone.GRAVEYARD)
