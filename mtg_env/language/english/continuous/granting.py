"""The abilities that a continuous effect gives or takes away."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.predicates import Predicate, Said, series
from mtg_env.language.english.grammar import Phrase, capitalized
from mtg_env.language.english.queries import all_of
from mtg_env.language.english.runs_of_abilities import recognised
from mtg_env.language.english.terms import keyword_words, naming_noun
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Ability, Change, Enchant, Keywords
from mtg_env.language.terms import ANY_COLOR

_ANY_HOST: Final = Context.attached
_HEAD: Final = re.compile(r"\b(creature|land|artifact|permanent|token)s?\b(?! creature)")


def ability_list(abilities: tuple[Ability, ...], holder: str, context: Context) -> str:
    """Abilities within a sentence: keywords as they are, and the others in quotes."""
    if any(isinstance(each, Enchant) for each in abilities):
        context = replace(context, attached="enchanted creature")
    elif holder == "this token":
        context = replace(context, attached="equipped creature")
    return series(_listed(abilities, holder, context))


def _listed(abilities: tuple[Ability, ...], holder: str, context: Context) -> list[str]:
    items: list[str] = []
    while abilities:
        said = recognised(abilities, replace(context, this=holder)) if abilities[1:] else None
        text, count = said or ("", 1)
        if count == 1:
            items += _items(abilities[0], holder, context)
        elif text.endswith((".", '"')):
            items.append(_quoted(text))
        else:
            items += (text[0].lower() + text[1:]).split(", ")
        abilities = abilities[count:]
    return items


def _items(ability: Ability, holder: str, context: Context) -> list[str]:
    if isinstance(ability, Keywords):
        if ability.mask & ANY_COLOR == ANY_COLOR:
            return [*keyword_words(ability.mask & ~ANY_COLOR), "protection from each color"]
        return keyword_words(ability.mask)
    text = context.inner(ability, holder).replace(_ANY_HOST, context.attached)
    text = text.replace(capitalized(_ANY_HOST), capitalized(context.attached))
    return [_quoted(text) if text.endswith((".", '"')) else text[0].lower() + text[1:]]


def _quoted(text: str) -> str:
    return '"' + text.replace('"', "'") + '"'


def holder_of(affected: Phrase) -> str:
    """What an ability that they are given calls each of them."""
    head = _HEAD.search(affected.text.partition(" with ")[0].partition(" attached ")[0])
    return f"this {head[1] if head else 'permanent'}"


def grants(parts: tuple[Change, ...], holder: str, context: Context) -> tuple[str, int]:
    """The abilities that the first few changes give, and how many changes those are."""
    items: list[str] = []
    given: list[Ability] = []
    count, has_keywords = 0, False
    for change in parts:
        if isinstance(change, changes.ProtectionFromChosen):
            items += [*_listed(tuple(given), holder, context), _from_the_chosen(change, context)]
            given = []
        elif isinstance(change, changes.Grant):
            if isinstance(change.ability, Keywords):
                if has_keywords:
                    break
                has_keywords = True
            given.append(change.ability)
        else:
            break
        count += 1
    items += _listed(tuple(given), holder, context)
    return series(items) if items else "", count


def _from_the_chosen(change: changes.ProtectionFromChosen, context: Context) -> str:
    is_color = change.hexproof or not change.described
    word = "color" if is_color else "card type"
    if change.described and context.chosen is not None:
        word = naming_noun(context.chosen)
    guard = "hexproof" if change.hexproof else "protection"
    return f"{guard} from the chosen {'card name' if change.name else word}"


def having(
    parts: tuple[Change, ...], affected: Phrase, context: Context, starting: bool
) -> Said | None:
    given, count = grants(parts, holder_of(affected), context)
    if count:
        return Predicate(f"{'gain' if starting else 'have'} {given}"), count
    text = _other(parts[0], context)
    return (Predicate(text), 1) if text else None


def _other(change: Change, context: Context) -> str:
    match change:
        case changes.LoseKeywords():
            return f"lose {series(keyword_words(change.mask))}"
        case changes.CantHave():
            return f"can't have or gain {series(keyword_words(change.mask), 'or')}"
        case changes.ActivatedAbilitiesOf():
            which = "loyalty" if change.loyalty else "activated"
            limit = ". You may activate each of those abilities only once each turn" * change.once
            return f"have all {which} abilities of {all_of(change.of, context)}{limit}"
        case changes.LoseAbilities(keyword=""):
            return "lose all abilities" + " except mana abilities" * change.but_mana
        case changes.LoseAbilities(keyword="landwalk"):
            return "lose all landwalk abilities"
        case changes.LoseAbilities():
            return f"lose {change.keyword}"
    return ""
