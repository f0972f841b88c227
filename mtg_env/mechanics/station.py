"""Station (702.184), and the cards that have it (721)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, finishes, plain
from mtg_env.language.grammar.parser import rule, terminal
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Card, Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import WayToEnter

_CHARGE: Final = "charge"
_STATION: Final = w.activated(
    w.tapping(w.OTHER & w.CREATURE),
    w.add_counters(w.THIS, _CHARGE, w.power_of(w.SPENT)),
    sorcery=True,
    keyword="station",
)
plain("station", _STATION)
terminal("bar", lambda token: token.word == "|" or None)


@rule("ability", "<integer> + <bar> <ability>")
def _level(s: Scope, integer: int, bar: bool, ability: Abilities) -> Abilities:
    expect(not s.source.granted and not any(isinstance(node, WayToEnter) for node in walk(ability)))
    charged = w.at_least(integer, w.counters_on(w.THIS, _CHARGE))
    return (w.static(w.THIS, *map(w.gains, ability), as_long_as=charged),)


@finishes("Spacecraft")
def _a_creature_at_last(card: Card) -> Card:
    """If it has a power and toughness, they belong to its last level."""
    require(_STATION in card.abilities, "a Spacecraft without station")
    levels = card.abilities[card.abilities.index(_STATION) + 1 :]
    conditions = [
        each.condition
        for each in levels
        if isinstance(each, Static) and w.counters_on(w.THIS, _CHARGE) in walk(each.condition)
    ]
    require(levels and len(conditions) == len(levels), "an ability whose level is unclear")
    if not (card.power or card.toughness):
        return card
    creature = w.static(w.THIS, w.becomes(w.CREATURE), as_long_as=conditions[-1])
    return replace(card, abilities=(*card.abilities, creature))
