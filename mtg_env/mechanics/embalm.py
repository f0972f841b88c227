"""Embalm (702.128) and eternalize (702.129)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed, finishes
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Card
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import SetStats
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import CreateCopies
from mtg_env.language.terms import Color, Zone


def _as_a_zombie(keyword: str, cost: Cost, colors: int, size: int = 0) -> Ability:
    copy = CreateCopies(w.THIS, subtypes=("Zombie",), colors=colors, size=size)
    return w.activated(
        cost + w.EXILE_THIS, copy, sorcery=True, zone=Zone.GRAVEYARD, keyword=keyword
    )


@costed("embalm")
def _embalm(cost: Cost) -> Ability:
    return _as_a_zombie("embalm", cost, Color.WHITE)


@costed("eternalize")
def _eternalize(cost: Cost) -> Ability:
    return _as_a_zombie("eternalize", cost, Color.BLACK, 4)


@finishes("eternalize")
def _with_printed_stats(card: Card) -> Card:
    """The token would not have an ability that defines them (707.9d)."""
    require(not any(isinstance(node, SetStats) for node in walk(card)), "a copy with other stats")
    return card
