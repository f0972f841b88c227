"""Activated abilities and mana abilities, with their terms."""

from typing import Final

from mtg_env.language.english.abilities import with_cost
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_text, note_spent
from mtg_env.language.english.effects import effect_text, script_text
from mtg_env.language.english.grammar import capitalized, listed, number, sentence
from mtg_env.language.english.mana import added_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import symbol, value
from mtg_env.language.english.terms import color_text, zone_words
from mtg_env.language.nodes.abilities import Activated, ManaAbility
from mtg_env.language.nodes.activation import ActivationTerms, Timing
from mtg_env.language.nodes.effects import AddMana, Search
from mtg_env.language.nodes.queries import Whose
from mtg_env.language.terms import Zone

_TIMINGS: Final = {Timing.INSTANT: "as an instant", Timing.SORCERY: "as a sorcery"}
_WHO: Final = {Whose.ANYONES: "Any player", Whose.OPPONENTS: "Only your opponents"}


@prints(ManaAbility)
def _mana_ability(ability: ManaAbility, context: Context) -> str:
    added = AddMana(ability.mana, ability.amount, ability.only, ability.mixed, ability.terms)
    note_spent(ability.cost, context)
    parts = [added_text(added, context, ability.also)]
    if ability.rider is not None:
        parts.append(effect_text(ability.rider, context))
    text = f"{cost_text(ability.cost, context)}: {' '.join(map(sentence, parts))}"
    return text + _limits(ability, context)


@prints(Activated)
def _activated(ability: Activated, context: Context) -> str:
    x = f"X is {value(ability.x, context)}" if ability.x else ""
    searches = isinstance(ability.script.modes[0].effect, Search)
    terms = ability.terms or ActivationTerms()
    if ability.keyword and not (ability.keyword == "cycling" and searches):
        text = with_cost(ability.keyword, ability.cost, context, implied=True)
        more = _terms(ability, terms, context) + " Activate only once each turn." * ability.once
        return (f"{text}, where {x}" if x else text) + (f".{more}" if more else "")
    note_spent(ability.cost, context)
    text = f"{cost_text(ability.cost, context)}: {sentence(script_text(ability.script, context))}"
    text += f" {x}." if x else ""
    if ability.cost.x_mana:
        text += f" Spend only {color_text(ability.cost.x_mana, 'or')} mana on X."
    label = f"{capitalized(terms.label)} — " if terms.label else ""
    return label + text + _terms(ability, terms, context) + _limits(ability, context)


def _terms(ability: Activated, terms: ActivationTerms, context: Context) -> str:
    text = ""
    if terms.less is not None:
        less = symbol(terms.less, context)
        text += f" This ability costs {{{less}}} less to activate{context.where()}."
    if terms.less_if_new:
        text += f" Reduce the cost by {context.this}'s mana cost if it entered this turn."
    if terms.times:
        text += f" Activate no more than {number(terms.times)} times each turn."
    if terms.who in _WHO:
        text += f" {_WHO[terms.who]} may activate this ability."
    return text


def _limits(ability: Activated | ManaAbility, context: Context) -> str:
    limits = ["once each turn"] if ability.once else []
    conditions = [ability.condition]
    if ability.zone != Zone.BATTLEFIELD:
        limits.append(f"from your {zone_words(ability.zone)[0]}")
    if isinstance(ability, Activated):
        limits += ["once"] * bool(ability.terms and ability.terms.only_once)
        limits += ["as a sorcery"] * ability.sorcery
    elif ability.terms is not None:
        limits += [_TIMINGS[ability.terms.timing]] if ability.terms.timing else []
        conditions.append(ability.terms.only_if)
    limits += [f"if {condition_text(each, context)}" for each in conditions if each is not None]
    return f" Activate only {listed(limits)}." if limits else ""
