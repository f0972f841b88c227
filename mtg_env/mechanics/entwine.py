"""Entwine (702.42) and escalate (702.120)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import as_before, has_cost, with_scripts
from mtg_env.language.grammar.keywords import (
    costed,
    finishes,
    only_on_spells,
)
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    Card,
    SpellAbility,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.modes import ModeChoice
from mtg_env.language.vocabulary.expansions import unfinishes


def _with_modes(card: Card, choice: ModeChoice) -> Card:
    abilities: list[Ability] = []
    for each in only_on_spells(card).abilities:
        if isinstance(each, SpellAbility):
            script, every = each.script, len(each.script.modes)
            require(every > 1 and script.choosing is None, "a keyword that needs plain modes")
            whole = replace(choice, low=every, high=every) if choice.condition else choice
            abilities.append(SpellAbility(replace(script, choosing=whole)))
        else:
            abilities.append(each)
    return replace(card, abilities=tuple(abilities))


@costed("entwine", chosen_late=True)
def _entwine(cost: Cost) -> Ability:
    return AdditionalCost(cost, "entwine")


@finishes("entwine")
def _with_every_mode(card: Card) -> Card:
    return _with_modes(card, ModeChoice(condition=w.was_paid("entwine")))


@costed("escalate", chosen_late=True)
def _escalate(cost: Cost) -> Ability:
    return AdditionalCost(cost, "escalate")


@finishes("escalate")
def _with_a_cost_for_more(card: Card) -> Card:
    each = next(
        a for a in card.abilities if isinstance(a, AdditionalCost) and a.keyword == "escalate"
    )
    card = replace(card, abilities=tuple(other for other in card.abilities if other is not each))
    return _with_modes(card, ModeChoice(escalate=each.cost))


@unfinishes
def _as_written(card: Card) -> Card:
    choices = [each.script.choosing for each in card.abilities if isinstance(each, SpellAbility)]
    if not any(choices):
        return card
    plain = with_scripts(card, lambda script: replace(script, choosing=None))
    if choices[0] is not None and choices[0].escalate is not None:
        written = replace(plain, abilities=(_escalate(choices[0].escalate), *plain.abilities))
        return as_before(card, written, _with_a_cost_for_more)
    return as_before(card, plain, _with_every_mode) if has_cost(card, "entwine") else card
