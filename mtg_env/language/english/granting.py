"""The abilities that a continuous effect gives or takes away."""

import re
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.predicates import Predicate, Said, series
from mtg_env.language.english.queries import all_of
from mtg_env.language.english.terms import keyword_words, naming_noun
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Ability, Change, Keywords
from mtg_env.language.terms import ANY_COLOR

_HEAD: Final = re.compile(r"\b(creature|land|artifact|permanent|token)s?\b(?! creature)")


def ability_list(abilities: tuple[Ability, ...], holder: str, context: Context) -> str:
    """Abilities within a sentence: keywords as they are, and the others in quotes."""
    return series(item for each in abilities for item in _items(each, holder, context))


def _items(ability: Ability, holder: str, context: Context) -> list[str]:
    if isinstance(ability, Keywords):
        if ability.mask & ANY_COLOR == ANY_COLOR:
            return [*keyword_words(ability.mask & ~ANY_COLOR), "protection from each color"]
        return keyword_words(ability.mask)
    text = context.inner(ability, holder)
    if not text.endswith((".", '"')):
        return [text[0].lower() + text[1:]]
    return ['"' + text.replace('"', "'") + '"']


def holder_of(affected: Phrase) -> str:
    """What an ability that they are given calls each of them."""
    head = _HEAD.search(affected.text.partition(" with ")[0].partition(" attached ")[0])
    return f"this {head[1] if head else 'permanent'}"


def grants(parts: tuple[Change, ...], holder: str, context: Context) -> tuple[str, int]:
    """The abilities that the first few changes give, and how many changes those are."""
    items: list[str] = []
    count, has_keywords = 0, False
    for change in parts:
        if isinstance(change, changes.ProtectionFromChosen):
            items.append(_from_the_chosen(change, context))
        elif not isinstance(change, changes.Grant) or (
            has_keywords and isinstance(change.ability, Keywords)
        ):
            break
        else:
            has_keywords = has_keywords or isinstance(change.ability, Keywords)
            items += _items(change.ability, holder, context)
        count += 1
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
