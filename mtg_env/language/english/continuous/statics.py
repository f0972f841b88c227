"""Static abilities, each as a sentence with its condition."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text, predicates_of, said_together
from mtg_env.language.english.continuous.predicates import Predicate, series, subject_for
from mtg_env.language.english.continuous.restrictions import GOADED
from mtg_env.language.english.continuous.whole_rules import whole_rule
from mtg_env.language.english.grammar import IT, Phrase, sentence
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.queries import one, select, value
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Card, Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.card_choices import EverExiled
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Condition,
    Exists,
    Filter,
    Fixed,
    Not,
    Plus,
    Selector,
)
from mtg_env.language.terms import EVERY_ZONE, Zone

_DEVOURED: Final = w.at_least(1, w.number_of(w.DEVOURED))
_PLACES: Final = {
    Zone.STACK: "on the stack",
    Zone.GRAVEYARD: "in your graveyard",
    Zone.EXILE: "in exile",
    Zone.HAND: "in your hand",
    Zone.COMMAND: "in the command zone",
}


def static_text(ability: Static, context: Context) -> str:
    if ability.zone == EVERY_ZONE:
        context = replace(context, zone=EVERY_ZONE)
    text = _standing(ability, context)
    if ability.zone in _PLACES:
        holds = ability.condition
        more = "" if holds in (None, Exists(w.THIS)) else f" and {_besides_being(holds, context)}"
        text = f"as long as {context.this} is {_PLACES[ability.zone]}{more}, {text}"
    elif ability.condition is not None:
        text = _conditional(ability, ability.condition, text, context)
    if ability.zone == EVERY_ZONE and " from anywhere" not in text:
        text += ", from any zone"
    return sentence(text + context.where())


def _besides_being(condition: Condition | None, context: Context) -> str:
    assert condition is not None
    match condition:
        case All((Exists(of), rest)) if of == w.THIS:
            return condition_text(rest, context)
    return condition_text(condition, context)


def _standing(ability: Static, context: Context) -> str:
    affected, parts = ability.affected, ability.changes
    if affected == w.THIS and (text := _defined_size(ability, context)):
        return text
    if parts == (w.YOU_CONTROL_IT,):
        return f"you control {select(affected, context)}"
    if text := whole_rule(affected, parts, context):
        return text
    subject = subject_for(affected, parts, context)
    if parts[-2:] != GOADED:
        return changes_text(subject, parts, context)
    predicates, clauses = predicates_of(subject, parts[:-2], context, starting=False)
    said = said_together(subject, [*predicates, Predicate("are goaded")])
    return series((f"{subject.subject} {said}", *clauses))


# Conditions.


def _conditional(ability: Static, condition: Condition, text: str, context: Context) -> str:
    parts = ability.changes
    if any(isinstance(each, changes.WayToEnter) for each in parts) and ability.affected == w.THIS:
        return _leading("if", condition, text, ability.affected, context)
    if (period := period_text(condition)) and " untap" not in text and " enter" not in text:
        return f"during {period}, {text}"
    match condition:
        case All((first, second)) if period := period_text(first):
            rest = _leading("as long as", second, text, ability.affected, context)
            return f"during {period}, {rest}"
    if condition == _DEVOURED and ability.affected == w.THIS:
        return f"{text} if it devoured a creature"
    match condition:
        case Exists(Among(EverExiled(), wanted)) if ability.affected == w.THIS:
            card = one(wanted, context, Zone.EXILE)
            return (
                f"if {card} was exiled with {Phrase(context.this).possessive} delve ability, {text}"
            )
        case Exists(Among(top, _)) if top == w.top_cards(1):
            text = text.replace(select(top, context).text, "that card")
    event, joint, result = text.partition(", prevent that damage and ")
    if joint and event.startswith("if "):
        return f"{event} while {condition_text(condition, context)}{joint}{result}"
    is_short = not re.search('"|[.,] ', text.replace(context.this, ""))
    forbids = all(isinstance(each, changes.Restrict | changes.Rule) for each in parts)
    if isinstance(condition, Not) and is_short and (forbids or not _is_lack(condition)):
        return f"{text} unless {condition_text(condition.condition, context)}"
    is_named = any(isinstance(node, Filter) and node.name for node in walk(condition))
    if w.DEFENDING_PLAYER in walk(condition) or (is_named and is_short):
        return f"{text} as long as {condition_text(condition, context)}"
    return _leading("as long as", condition, text, ability.affected, context)


def _is_lack(condition: Not) -> bool:
    return isinstance(condition.condition, Exists) and isinstance(condition.condition.of, Filter)


def _leading(
    joint: str, condition: Condition, text: str, affected: Selector, context: Context
) -> str:
    """With "it" for a subject that the condition has just named."""
    holds = condition_text(condition, context)
    if affected in (w.THIS, w.ENCHANTED):
        subject = f"{select(affected, context)} "
        is_alone = not any(isinstance(node, Filter) and node.types for node in walk(condition))
        is_alone = is_alone or holds.startswith(f"{subject}is a")
        if holds.startswith(subject) and text.startswith(subject) and is_alone:
            text = f"{IT} {text.removeprefix(subject)}"
    return f"{joint} {holds}, {text}"


# Power and toughness that an ability defines (604.3).


def _defined_size(ability: Static, context: Context) -> str:
    """A number that it leaves as it is, is the printed one."""
    own = Phrase(context.this).possessive
    is_printed = ability.condition is None
    match ability.changes:
        case (changes.SetPower(power),) if not isinstance(power, Fixed):
            return f"{own} power is equal to {value(power, context)}"
        case (changes.SetToughness(toughness),) if not isinstance(toughness, Fixed):
            return f"{own} toughness is equal to {value(toughness, context)}"
        case (changes.SetStats(Fixed(), Fixed()),):
            return ""
        case (changes.SetStats(power, Fixed()),):
            return f"{own} power is equal to {value(power, context)}" if is_printed else ""
        case (changes.SetStats(Fixed(), toughness),):
            return f"{own} toughness is equal to {value(toughness, context)}" if is_printed else ""
        case (changes.SetStats(power, toughness),) if power == toughness:
            return f"{own} power and toughness are each equal to {value(power, context)}"
        case (changes.SetStats(power, toughness),):
            first = f"{own} power is equal to {value(power, context)}"
            match toughness:
                case Plus(same, Fixed(more)) if same == power and more > 0:
                    return f"{first} and its toughness is equal to that number plus {more}"
            return f"{first} and its toughness is equal to {value(toughness, context)}"
    return ""


def printed_size(card: Card) -> str:
    """Its power and toughness, with a star for each that an ability defines."""
    for ability in card.abilities:
        match ability:
            case Static(affected, (changes.SetStats(power, toughness),), None) if (
                affected == w.THIS
            ):
                size = (power, toughness)
                return "/".join(str(n.value) if isinstance(n, Fixed) else "*" for n in size)
    return f"{card.power}/{card.toughness}"
