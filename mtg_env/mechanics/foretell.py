"""Foretell (702.143)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.grammar.parser import define
from mtg_env.language.nodes.abilities import AlternativeCost, SpecialAction
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import Move
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Status, Zone

_FORETELL: Final = SpecialAction(
    w.mana("{2}"),
    Move(w.THIS, Zone.EXILE, face_down=True, status=Status.FORETOLD),
    "foretell",
    condition=w.DURING_YOUR_TURN,
)


@costed("foretell", x=True)
def _foretell(cost: Cost) -> Abilities:
    """The action is the same for every card, so it tells nobody which one was exiled."""
    waited = w.is_a(w.THIS, Filter(status=Status.FORETOLD) & w.FROM_AN_EARLIER_TURN)
    return _FORETELL, AlternativeCost(cost, "foretold", Zone.EXILE, condition=waited)


define("fact", "<own_spell> was foretold", lambda s, own_spell: w.was_paid("foretold"))
