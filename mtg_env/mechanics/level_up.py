"""Level up (702.87), and the cards that have it (711)."""

import re
from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed, finishes
from mtg_env.language.grammar.parser import define, rule, terminal
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.grammar.sections import in_sections
from mtg_env.language.grammar.text import Token
from mtg_env.language.nodes.abilities import Ability, Card, Static
from mtg_env.language.nodes.changes import SetStats
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Between, Condition, Fixed
from mtg_env.language.terms import LEVEL


@costed("level up")
def level_up(cost: Cost) -> Ability:
    return w.activated(cost, w.add_counters(w.THIS, LEVEL), sorcery=True, keyword="level up")


def _range(token: Token) -> Condition | None:
    found = re.fullmatch("([0-9]{1,2})-([0-9]{1,2})", token.word)
    if found is None:
        return None
    return Between(w.counters_on(w.THIS, LEVEL), Fixed(int(found[1])), Fixed(int(found[2])))


terminal("level_range", _range)
define("levels", "<level_range>", lambda s, level_range: level_range)
define(
    "levels", "<integer> +", lambda s, integer: w.at_least(integer, w.counters_on(w.THIS, LEVEL))
)


@rule("ability", "level <levels> <size>")
def _level_symbol(s: Scope, levels: Condition, size: tuple[Amount, Amount]) -> Abilities:
    expect(not s.source.granted and all(isinstance(each, Fixed) for each in size))
    return (replace(w.static(w.THIS, SetStats(*size), as_long_as=levels), keyword="level"),)


def _levels_of(ability: Ability) -> Condition | None:
    return ability.condition if isinstance(ability, Static) and ability.keyword == "level" else None


@finishes("level")
def _with_levels(card: Card) -> Card:
    card = in_sections(card, _levels_of)
    plain = (
        replace(each, keyword="") if isinstance(each, Static) and _levels_of(each) else each
        for each in card.abilities
    )
    return replace(card, abilities=tuple(plain))
