"""Conditions that are joined by "and" or "or", with what they have in common said once."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed, with_article
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.nouns import term
from mtg_env.language.english.printers import prints
from mtg_env.language.english.terms import mana_symbols
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.casting import SourceOf
from mtg_env.language.nodes.mana_spent import SpentAtLeast
from mtg_env.language.nodes.queries import All, AmountOf, Condition, Exists, Filter, IsAmong, Not
from mtg_env.language.nodes.turns import CastInEarlierTurn

_SHARED_START: Final = re.compile(r"(you control|you've \w+) ((?!no ).*?)((?: this turn)?)")


@prints(All)
def _all(condition: All, context: Context, holds: bool) -> str:
    said = _mana_spent(condition, context, holds) or (holds and _countered(condition, context))
    if said:
        return said
    joint = "and" if holds else "or"
    parts = [condition_text(each, context, holds) for each in condition.conditions]
    if any(map(_is_joined, condition.conditions)):
        return listed(map(_bracketed, condition.conditions, parts, [holds] * len(parts)), joint)
    said = _two_as_one(condition, parts, joint, context) if len(parts) == 2 else ""
    return said or _with_one_verb(parts, joint) or listed(parts, joint)


def _is_joined(condition: Condition) -> bool:
    return isinstance(condition.condition if isinstance(condition, Not) else condition, All)


def _bracketed(part: Condition, text: str, holds: bool) -> str:
    """So that it is clear where a part that has two clauses of its own begins."""
    if not _is_joined(part) or not re.search(r" (and|or) (you|there|it)\b", text):
        return text
    is_alike = isinstance(part, All)
    return text if is_alike else f"{'either' if holds else 'both'} {text}"


def _with_one_verb(parts: list[str], joint: str) -> str:
    """As in "you control a Plains or an Island"."""
    found = [each for part in parts if (each := _SHARED_START.fullmatch(part))]
    if len(found) < len(parts) or len({(each[1], each[3]) for each in found}) != 1:
        return ""
    return f"{found[0][1]} {listed((each[2] for each in found), joint)}{found[0][3]}"


def _two_as_one(condition: All, parts: list[str], joint: str, context: Context) -> str:
    first, second = parts
    if first.endswith(" gained life this turn") and second == first.replace("gained", "lost"):
        is_any = not any(isinstance(each, AmountOf) for each in walk(condition))
        return first.replace("gained", f"gained {joint} lost") if is_any else ""
    attacked = first.removeprefix(context.this)
    is_of_attacks = attacked.startswith(" attacked this ") and second.endswith(attacked)
    if is_of_attacks and joint == "and" and " other " in second:
        return f"{context.this} and {second}"
    is_earlier = condition.conditions[1] == Not(CastInEarlierTurn()) and joint == "or"
    if is_earlier and first == f"you've cast another spell named {context.this} this turn":
        return first.removesuffix("turn") + "game"
    return ""


def _mana_spent(condition: All, context: Context, holds: bool) -> str:
    spent = [each for each in condition.conditions if isinstance(each, SpentAtLeast)]
    if not spent or len(spent) < len(condition.conditions):
        return ""
    symbols = "".join(mana_symbols(each.mana)[0] * each.count for each in spent)
    was = "was" if holds else "wasn't"
    return f"{symbols} {was} spent to cast {context.this}"


def _countered(condition: All, context: Context) -> str:
    """Of an ability, whose source is then "that permanent"."""
    match condition.conditions:
        case (first, Exists(Filter(tests=(IsAmong(SourceOf()),)) as source)):
            if first == w.at_least(1, w.THIS_WAY):
                context.names[source] = Phrase("that permanent")
                if found := term(replace(source, tests=())):
                    return f"an ability of {with_article(found.text())} is countered this way"
                return "a permanent's ability is countered this way"
    return ""
