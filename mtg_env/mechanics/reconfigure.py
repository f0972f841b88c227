"""Reconfigure (702.151)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.nodes.changes import LoseTypes
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Type


@costed("reconfigure")
def reconfigure(cost: Cost) -> Abilities:
    attaches = w.attach(w.THIS, w.target(w.OTHER & w.CREATURE & w.YOURS))
    is_attached = w.exists(w.ENCHANTED)
    return (
        w.activated(cost, attaches, sorcery=True, keyword="reconfigure"),
        w.activated(cost, w.unattach(w.THIS), sorcery=True, only_if=is_attached),
        w.static(w.THIS, LoseTypes(Type.CREATURE), as_long_as=is_attached),
    )
