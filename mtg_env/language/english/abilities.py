"""Abilities, each as a paragraph of a card's text."""

from dataclasses import replace
from typing import cast

from mtg_env.language.english.changes import changes_text
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_text
from mtg_env.language.english.effects import effect_text, script_text
from mtg_env.language.english.grammar import capitalized, listed, sentence
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import kind, select, several, value
from mtg_env.language.english.runs_of_abilities import recognised
from mtg_env.language.english.terms import (
    keyword_words,
)
from mtg_env.language.english.triggers import triggers_text
from mtg_env.language.nodes import abilities
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import EVERY_ZONE, Type, Zone


def ability_text(ability: abilities.Ability, context: Context) -> str:
    if said := recognised((ability,), context):
        return said[0]
    if printer := PRINTERS.get(type(ability)):
        return cast("str", printer(ability, context))
    match ability:
        case abilities.Keywords():
            return capitalized(", ".join(keyword_words(ability.mask)))
        case abilities.SpellAbility():
            return sentence(script_text(ability.script, context))
        case abilities.Enchant():
            return f"Enchant {kind(ability.filter, context)}"
        case abilities.Room():
            effect = sentence(script_text(ability.ability.script, context))
            rooms = (
                listed((f"room {each + 1}" for each in ability.exits), "or")
                if ability.exits
                else ""
            )
            return f"{ability.name} — {effect}" + (f" Leads to {rooms}." if rooms else "")
        case abilities.SpecialAction() | abilities.Splice():
            return with_cost(ability.keyword, ability.cost, context)
        case abilities.OnResolving():
            last = f"as this spell resolves, {effect_text(ability.effect, context)}"
            return capitalized(ability.keyword) or sentence(last)
        case abilities.ProtectedFrom(hexproof=True) if ability.filter.types == Type.ABILITY:
            return "Hexproof from activated and triggered abilities"
        case abilities.ProtectedFrom():
            sources = several(ability.filter, context, Zone.BATTLEFIELD | Zone.STACK)
            quality = "everything" if sources == "objects" else sources.removesuffix(" objects")
            return f"{'Hexproof' if ability.hexproof else 'Protection'} from {quality}"
        case abilities.Triggered():
            return capitalized(ability.keyword) or _triggered(ability, context)
        case abilities.Static():
            return capitalized(ability.keyword) or _static(ability, context)
        case abilities.Morph():
            name = "disguise" if ability.disguise else "megamorph" if ability.mega else "morph"
            return with_cost(name, ability.cost, context)
        case abilities.OpeningHand():
            effect = effect_text(ability.effect, context)
            only = "if you're not the starting player, " if ability.unless_starting else ""
            return sentence(
                f"{only}you may reveal {context.this} from your opening hand. If you do, {effect}"
            )
        case abilities.PaidWith():
            return capitalized(ability.keyword)
        case abilities.Devoid():
            return "Devoid"
        case abilities.CastOnly():
            return f"Cast this spell only if {condition_text(ability.condition, context)}."
        case abilities.EntersIfDiscarded():
            cause = f"an opponent's spell or ability makes you discard {context.this}"
            return f"If {cause}, put it onto the battlefield instead of into your graveyard."
        case abilities.Uncounterable():
            return "This spell can't be countered."
        case abilities.EveryCreatureType():
            return sentence(f"{context.this} has every creature type, in every zone")
    raise TypeError(f"nothing prints a {type(ability).__name__}")


def with_cost(keyword: str, cost: Cost, context: Context, implied: bool = False) -> str:
    """With `implied`, what the cost spends, such as the cycled card, is the keyword's meaning."""
    if implied:
        cost = replace(
            cost, spends=cost.spends[:-1] if _ends_with_its_own(keyword, cost) else cost.spends
        )
        if cost == Cost():
            return capitalized(keyword)
    plain = cost == Cost(cost.mana) and not keyword[-1:].isdigit() and not keyword.endswith(" X")
    return f"{capitalized(keyword)}{' ' if plain else '—'}{cost_text(cost, context)}"


def _ends_with_its_own(keyword: str, cost: Cost) -> bool:
    """Equip and unearth spend nothing by their nature, and the others what comes last."""
    return bool(cost.spends) and keyword not in ("equip", "fortify", "unearth")


def _triggered(ability: abilities.Triggered, context: Context) -> str:
    text = triggers_text(ability.triggers, context)
    if ability.zone == Zone.GRAVEYARD and f"{context.this} is put into a graveyard" not in text:
        text += f" while {context.this} is in your graveyard"
    if ability.condition is not None:
        text += f", if {condition_text(ability.condition, context)}"
    x = f" X is {value(ability.x, context)}." if ability.x else ""
    once = " This ability triggers only once each turn." * ability.once
    return sentence(f"{text}, {script_text(ability.script, context)}") + x + once


def _static(ability: abilities.Static, context: Context) -> str:
    text = changes_text(select(ability.affected, context), ability.changes, context)
    if ability.condition is not None:
        text = f"as long as {condition_text(ability.condition, context)}, {text}"
    if ability.zone in (Zone.GRAVEYARD, Zone.STACK):
        place = "on the stack" if ability.zone == Zone.STACK else "in your graveyard"
        text = f"while {context.this} is {place}, {text}"
    return sentence(
        text + (", from any zone" if ability.zone == EVERY_ZONE else "") + context.where()
    )
