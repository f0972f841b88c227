"""Gift (702.174)."""

from dataclasses import replace
from functools import partial
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.grammar import with_article
from mtg_env.language.grammar.costs import as_before, with_steps
from mtg_env.language.grammar.keywords import (
    finishes,
    with_instructions,
)
from mtg_env.language.grammar.linking import substituted
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    Card,
    OnResolving,
)
from mtg_env.language.nodes.casting import (
    Promised,
)
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.terms import PERMANENT_TYPES
from mtg_env.language.vocabulary.expansions import stands_for, unfinishes

_PROMISE: Final = AdditionalCost(FREE, "gift", names_opponent=True)
_PROMISED: Final = w.was_paid("gift")
_GIFTS: Final = {
    "card": w.draw(1, w.THAT_PLAYER),
    "Food": w.create(w.FOOD, 1, w.THAT_PLAYER),
    "Treasure": w.create(w.TREASURE, 1, w.THAT_PLAYER),
    "tapped Fish": w.create(w.token(1, 1, "U", "Fish"), 1, w.THAT_PLAYER, tapped=True),
    "Octopus": w.create(w.token(8, 8, "U", "Octopus"), 1, w.THAT_PLAYER),
}
for _name, _gift in _GIFTS.items():
    _abilities = _PROMISE, OnResolving(_gift, "gift")
    means("keyword", {f"gift a {_name.lower()}": _abilities})
    stands_for(f"gift {with_article(_name)}", partial(tuple, _abilities))
means("fact", {"the gift was promised": _PROMISED, "the gift wasn't promised": w.not_(_PROMISED)})


@finishes("gift")
def _given_first(card: Card) -> Card:
    """702.174b, j"""
    gift = next(a for a in card.abilities if isinstance(a, OnResolving) and a.keyword == "gift")
    if card.types & PERMANENT_TYPES:
        given = substituted(gift.effect, w.THAT_PLAYER, Promised())
        trigger = w.when(w.ENTERS, given, only_if=_PROMISED)
        return replace(card, abilities=tuple(trigger if a == gift else a for a in card.abilities))
    card = replace(card, abilities=tuple(each for each in card.abilities if each != gift))
    return with_instructions(card, lambda effect: w.do(w.if_(_PROMISED, gift.effect), effect))


@unfinishes
def _as_written(card: Card) -> Card:
    if _PROMISE not in card.abilities:
        return card
    after = card.abilities.index(_PROMISE) + 1
    is_permanent = bool(card.types & PERMANENT_TYPES)
    bare = card if is_permanent else with_steps(card, lambda steps: steps[1:])
    before, rest = bare.abilities[:after], bare.abilities[after + is_permanent :]
    for gift in _GIFTS.values():
        written = replace(card, abilities=(*before, OnResolving(gift, "gift"), *rest))
        if as_before(card, written, _given_first) is written:
            return written
    return card
