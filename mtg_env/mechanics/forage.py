"""Forage (701.61)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import either_cost
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.costs import Cost, Spend, Verb

_CARDS = Spend(Verb.EXILE, w.IN_GRAVEYARD, 3, action="forage")
_FOOD = Spend(Verb.SACRIFICE, w.subtype("Food"), action="forage")

means("payment", {"forage/s": either_cost(Cost(spends=(_CARDS,)), Cost(spends=(_FOOD,)))})
means("player_action", {"forage/s": "forage"})
