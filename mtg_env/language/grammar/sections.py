"""The sections of a text box that a permanent has only at some levels (711.2, 716.2)."""

from collections.abc import Callable
from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Card, Static
from mtg_env.language.nodes.queries import Condition
from mtg_env.language.terms import Zone


def also(condition: Condition, other: Condition | None) -> Condition:
    return condition if other is None else w.all_of(condition, other)


def had_while(condition: Condition, ability: Ability) -> Ability:
    """A static ability that is no keyword takes the condition as its own."""
    if not isinstance(ability, Static) or ability.keyword:
        return w.static(w.THIS, w.gains(ability), as_long_as=condition)
    require(ability.zone == Zone.BATTLEFIELD, "an ability whose level is unclear")
    return replace(ability, condition=also(condition, ability.condition))


def in_sections(card: Card, heading: Callable[[Ability], Condition | None]) -> Card:
    """`heading` gives, for an ability that begins a section, when the card has the rest of it."""
    abilities: list[Ability] = []
    section: Condition | None = None
    for ability in card.abilities:
        begun = heading(ability)
        section = begun or section
        abilities.append(ability if begun or section is None else had_while(section, ability))
    return replace(card, abilities=tuple(abilities))
