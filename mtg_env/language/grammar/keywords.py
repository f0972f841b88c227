"""The usual shapes of a keyword ability, with which a mechanic declares its grammar."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final, TypeVar

from mtg_env.language.grammar.costs import has_x, hidden_part
from mtg_env.language.grammar.parser import define, means
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.nodes.abilities import (
    Ability,
    AlternativeCost,
    Card,
    Effect,
    Script,
    SpellAbility,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.expansions import stands_for

Abilities = tuple[Ability, ...]
Expansion = TypeVar("Expansion", bound=Callable[..., Ability | Abilities])
Finisher = Callable[[Card], Card]

FINISHERS: Final[dict[str, Finisher]] = {}


def plain(name: str, *abilities: Ability) -> None:
    means("keyword", {name.lower().replace(" an ", " a "): abilities})
    stands_for(name, lambda: abilities)


def numbered(name: str) -> Callable[[Expansion], Expansion]:
    """As "afflict 2". Where that is one ability, that is its `keyword`."""

    def add(expansion: Expansion) -> Expansion:
        def expand(number: int) -> Abilities:
            expect(number > 0)
            made: Any = expansion(number)
            return made if isinstance(made, tuple) else (replace(made, keyword=f"{name} {number}"),)

        define("keyword", f"{name} <integer>", lambda s, integer: expand(integer))
        stands_for(f"{name} {{number}}", expand)
        return expansion

    return add


def costed(
    name: str, *, x: bool = False, chosen_late: bool = False
) -> Callable[[Expansion], Expansion]:
    """As "ward {2}" and "ward—Pay 2 life". With `x`, the cost may have an X.

    `chosen_late` is for a cost that a player is asked about, which would show what they hold.
    """

    def add(expansion: Expansion) -> Expansion:
        def expand(cost: Cost) -> Abilities:
            require(x or not has_x(cost), "an X that nothing defines")
            require(not (chosen_late and hidden_part(cost)), "a cost that depends on hidden cards")
            made = expansion(cost)
            return made if isinstance(made, tuple) else (made,)

        def tried(cost: Cost) -> Abilities:
            try:
                return expand(cost)
            except RefusalError as refusal:
                raise ValueError(str(refusal)) from None

        define("keyword", f"{name.lower()} (<cost:mana>|— <cost>)", lambda s, cost: expand(cost))
        stands_for(f"{name}{{cost}}", tried)
        return expansion

    return add


def finishes(keyword: str) -> Callable[[Finisher], Finisher]:
    """For a keyword or a subtype that changes the rest of its card, once all of that is read."""
    return lambda finisher: FINISHERS.setdefault(keyword, finisher)


def only_on_spells(card: Card) -> Card:
    is_spell = card.types & (Type.INSTANT | Type.SORCERY)
    require(is_spell, "a keyword that only an instant or sorcery can use")
    return card


def with_instructions(card: Card, change: Callable[[Effect], Effect]) -> Card:
    """An instant or sorcery that has no modes, with what it does changed."""

    def changed(ability: Ability) -> Ability:
        if not isinstance(ability, SpellAbility):
            return ability
        require(len(ability.script.modes) == 1, "a keyword that changes a spell with modes")
        (mode,) = ability.script.modes
        return SpellAbility(Script((replace(mode, effect=change(mode.effect)),)))

    return replace(card, abilities=tuple(map(changed, only_on_spells(card).abilities)))


def cast_as(card: Card, keyword: str, face: Card) -> Card:
    """The card, whose alternative cost with this keyword makes it a spell with that face."""
    abilities = tuple(
        replace(each, face=face)
        if isinstance(each, AlternativeCost) and each.keyword == keyword
        else each
        for each in card.abilities
    )
    return replace(card, abilities=abilities)
