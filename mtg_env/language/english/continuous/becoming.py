"""What something is or becomes, as in "a 3/3 green Elk creature with haste" (205.1)."""

from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.granting import grants, holder_of
from mtg_env.language.english.continuous.predicates import Predicate, Said, series
from mtg_env.language.english.continuous.sizes import base_size, is_short, size_text
from mtg_env.language.english.grammar import Phrase, plural, spaced, with_article
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.queries import kind
from mtg_env.language.english.terms import color_text, type_words
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.subtypes import BASIC_LAND_MANA, LAND_TYPES
from mtg_env.language.terms import ANY_COLOR, EVERY_ZONE, SUPERTYPES, Type

_ARTIFACT_CREATURE: Final = Type.ARTIFACT | Type.CREATURE
_BASIC: Final = tuple(BASIC_LAND_MANA)
NONBASIC_TYPES: Final = tuple(sorted(LAND_TYPES - set(BASIC_LAND_MANA)))
_LAND_TYPES: Final[dict[Change, str]] = {
    changes.AddTypes(0, _BASIC): "every basic land type in addition to {its} other types",
    changes.AddTypes(0, (*_BASIC, *NONBASIC_TYPES)): (
        "every land type in addition to {its} other types"
    ),
    changes.AddTypes(0, NONBASIC_TYPES): "every nonbasic land type",
}


@dataclass(frozen=True)
class _Types:
    """The types that `count` changes give, `besides` its others or in place of them."""

    types: int
    subtypes: tuple[str, ...]
    count: int
    besides: bool = False
    alone: bool = False  # it loses other card types, though an artifact creature would keep them


def becoming(
    parts: tuple[Change, ...], affected: Phrase, context: Context, starting: bool
) -> Said | None:
    are = "become" if starting else "are"
    if said := new_kind(parts, affected, context):
        return Predicate(f"{are} {said[0]}"), said[1]
    match parts:
        case (changes.SetCreatureTypes(), *_):
            return Predicate("lose all creature types"), 1
        case (changes.AllCreatureTypes(), *_):
            if starting:
                return Predicate("gain all creature types"), 1
            # "Is every creature type" would be read as working in every zone (604.3).
            is_local = affected.text == context.this and context.zone != EVERY_ZONE
            return Predicate("are all creature types" if is_local else "are every creature type"), 1
        case (changes.LoseTypes(0, lost), changes.LoseAbilities("", False), *_) if len(lost) > 1:
            return Predicate("lose all land types and abilities"), 2
        case (changes.LoseTypes(0, lost), *_) if set(lost) == LAND_TYPES:
            return Predicate("lose all land types"), 1
        case (changes.LoseTypes() as change, *_):
            is_not = "aren't" if affected.plural else "isn't"
            return Predicate(f"{is_not} {_lost(change, affected)}", agrees=False), 1
    return None


def _lost(change: changes.LoseTypes, affected: Phrase) -> str:
    words = spaced(*change.subtypes, *type_words(change.types))
    if not change.subtypes and not change.types & ~SUPERTYPES:
        return words
    return plural(words) if affected.plural else with_article(words)


def new_kind(
    parts: tuple[Change, ...], affected: Phrase, context: Context
) -> tuple[str, int] | None:
    """What follows "is", and how many of the changes it says."""
    its = affected.pronoun.possessive
    if parts[0] in _LAND_TYPES:
        return _LAND_TYPES[parts[0]].format(its=its), 1
    match parts:
        case (changes.SetLandType(first), changes.AddTypes(0, more), *_) if first and more:
            if set(more) <= set(_BASIC):
                return with_article(series((first, *more))), 2
    if types := _types(parts):
        return _described(types, parts[types.count :], affected, context)
    text = _quality(parts[0], its)
    return (text, 1) if text else None


def _quality(change: Change, its: str) -> str:
    match change:
        case changes.AddTypes():
            return series(type_words(change.types)) if change.types else ""
        case changes.SetColors():
            return _hue(change.colors)
        case changes.AddColors():
            return f"{_hue(change.colors)} in addition to {its} other colors"
        case changes.ChosenColor():
            return "the chosen color" + f" in addition to {its} other colors" * (not change.only)
        case changes.AddChosenType():
            return "the chosen type" + f" in addition to {its} other types" * (not change.only)
        case changes.SetLandType():
            return "the chosen type"
    return ""


def _hue(colors: int) -> str:
    return "all colors" if colors == ANY_COLOR else color_text(colors)


def _types(parts: tuple[Change, ...]) -> _Types | None:
    match parts:
        case (changes.AddTypes(supertypes, ()), *rest) if not supertypes & ~SUPERTYPES:
            found = _types(tuple(rest))
            if found is None or found.besides or found.types & SUPERTYPES:
                return None
            types = found.types | supertypes
            return _Types(types, found.subtypes, found.count + 1, alone=found.alone)
        case (changes.AddTypes(types, ()), changes.SetCreatureTypes(subtypes), *_) if (
            types == _ARTIFACT_CREATURE and subtypes
        ):
            return _Types(types, subtypes, 2)
        case (changes.AddTypes(types, subtypes), *_):
            return _Types(types, subtypes, 1, (types, subtypes) != (_ARTIFACT_CREATURE, ()))
        case (changes.SetTypes(types, ()), changes.SetLandType(subtype), *_) if subtype:
            return _Types(types, (subtype,), 2)
        case (changes.SetTypes(types, subtypes), *_):
            return _Types(types, subtypes, 1, alone=types == _ARTIFACT_CREATURE)
        case (changes.SetCreatureTypes(subtypes), *_) if subtypes:
            return _Types(0, subtypes, 1)
        case (changes.SetLandType(subtype), *_) if subtype:
            return _Types(0, (subtype,), 1)
    return None


def _described(
    types: _Types, parts: tuple[Change, ...], affected: Phrase, context: Context
) -> tuple[str, int]:
    """The types, with any colours, size, abilities and name that follow them."""
    rest, hue, size, others = list(parts), "", "", "types"
    having: list[str] = []
    match rest:
        case [changes.SetColors(colors), *_]:
            hue, rest = _hue(colors), rest[1:]
        case [changes.AddColors(colors), *_] if types.besides:
            hue, others, rest = _hue(colors), "colors and types", rest[1:]
    match rest:
        case [changes.SetStats() as stats, *_] if not is_short(stats):
            having, rest = [base_size(stats, context)], rest[1:]
        case [changes.SetStats() as stats, *_]:
            size, rest = size_text(stats, context), rest[1:]
    match rest:
        case [changes.GainEnchant(wanted), *_]:
            having, rest = [*having, f"enchant {kind(wanted, context)}"], rest[1:]
            context = replace(context, attached=f"enchanted {short_noun(wanted)}")
    holder = "this creature" if types.types & Type.CREATURE else holder_of(affected)
    if not having or not rest[1:]:
        given, count = grants(tuple(rest), holder, context)
        having, rest = [*having, *[given] * bool(count)], rest[count:]
    words = spaced(
        *type_words(types.types & SUPERTYPES),
        size,
        hue,
        *types.subtypes,
        *type_words(types.types & ~SUPERTYPES),
    )
    text = plural(words) if affected.plural else with_article(words)
    text += f" with {series(having)}" if having else ""
    text += f" in addition to {affected.pronoun.possessive} other {others}" * types.besides
    match rest:
        case [changes.Rename(name), *_] if not types.besides:
            text, rest = f"{text} named {name}", rest[1:]
    if types.alone:
        text += f" and {affected.agree('lose all other card types')}"
    return text, types.count + len(parts) - len(rest)
