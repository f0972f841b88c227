"""Station (702.184), and the cards that have it (721)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, finishes, plain
from mtg_env.language.grammar.parser import rule, terminal
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.grammar.sections import in_sections
from mtg_env.language.nodes.abilities import Ability, Card, Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import Grant, WayToEnter
from mtg_env.language.nodes.queries import Between, Condition

_CHARGE: Final = "charge"
_CHARGES: Final = w.counters_on(w.THIS, _CHARGE)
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
    charged = w.at_least(integer, _CHARGES)
    return (w.static(w.THIS, *map(w.gains, ability), as_long_as=charged),)


def _level_of(ability: Ability) -> Condition | None:
    """Where a paragraph begins with a number, when the card has it and those that follow."""
    if not isinstance(ability, Static) or not all(isinstance(c, Grant) for c in ability.changes):
        return None
    level = ability.condition
    return level if isinstance(level, Between) and level.amount == _CHARGES else None


@finishes("Planet")
@finishes("Spacecraft")
def _with_levels(card: Card) -> Card:
    """If it has a power and toughness, they belong to its last level."""
    require(_STATION in card.abilities, "a Spacecraft without station")
    after = card.abilities[card.abilities.index(_STATION) + 1 :]
    levels = [level for level in map(_level_of, card.abilities) if level]
    is_clear = (
        after and _level_of(after[0]) and len(levels) == sum(map(bool, map(_level_of, after)))
    )
    require(is_clear, "an ability whose level is unclear")
    card = in_sections(card, _level_of)
    if not (card.power or card.toughness):
        return card
    creature = w.static(w.THIS, w.becomes(w.CREATURE), as_long_as=levels[-1])
    return replace(card, abilities=(*card.abilities, creature))
