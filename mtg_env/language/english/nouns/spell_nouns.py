"""Descriptions of spells as they are cast, and of the sources of abilities."""

import re
from dataclasses import replace
from typing import Final, TypeGuard

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.queries import kind, one, select, several
from mtg_env.language.nodes.queries import Condition, Either, Filter, OwnedBy, Selector, Whose
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary import OPPONENT, PLAYER
from mtg_env.language.vocabulary.casting import CAST_ZONES

_QUALIFIER: Final = re.compile(r" (?=(?:with|without|that|of|named|you|an opponent) )")
_CASTERS: Final[dict[int, str]] = {Whose.YOURS: "you cast", Whose.OPPONENTS: "your opponents cast"}


def noun_and_rest(text: str) -> tuple[str, str]:
    """A description, split before its first qualifier."""
    noun, *rest = _QUALIFIER.split(text, maxsplit=1)
    return noun, "".join(rest)


def are_spells(selector: Selector) -> TypeGuard[Filter]:
    return isinstance(selector, Filter) and selector.zone == Zone.STACK


def players_text(players: Selector, context: Context) -> Phrase:
    """As the subject of a rule."""
    plurals = {PLAYER: "players", OPPONENT: "your opponents"}
    if isinstance(players, Filter) and players in plurals:
        return Phrase(plurals[players], plural=True)
    return select(players, context)


def while_it_holds(condition: Condition | None, text: str, context: Context) -> str:
    if condition is None:
        return text
    if period := period_text(condition):
        return f"during {period}, {text}"
    return f"as long as {condition_text(condition, context)}, {text}"


def cast_from(spells: Filter) -> tuple[Filter, str]:
    """Without where they are cast from, and the words for that."""
    for words, zone in CAST_ZONES.items():
        count = len(zone.tests)
        if spells.tests[-count:] == zone.tests:
            return replace(spells, tests=spells.tests[:-count]), f"from {words}"
    match spells.tests:
        case (*tests, Either(filters=sides)):
            names = [words for each in sides for words, zone in CAST_ZONES.items() if zone == each]
            if len(names) == len(sides):
                return replace(spells, tests=tuple(tests)), f"from {' or from '.join(names)}"
    return spells, ""


def spells_cast(spells: Filter, context: Context, many: bool = True) -> str:
    """As in "creature spells you cast from exile". The singular has no determiner."""
    spells, place = cast_from(spells)
    caster = _CASTERS.get(spells.whose, "")
    if caster:
        spells = replace(spells, whose=Whose.ANYONES)
    if caster == "you cast" and spells.tests[-1:] == (OwnedBy(OPPONENT),):
        spells, place = replace(spells, tests=spells.tests[:-1]), spaced("but don't own", place)
    text = spaced("other" * spells.other, kind(spells, context, many, Zone.STACK))
    noun, rest = noun_and_rest(text)
    is_one_qualifier = len(spells.tests) + bool(spells.keywords or spells.not_keywords) == 1
    if many and is_one_qualifier:
        return spaced(noun, caster, rest, place)
    return spaced(text, caster, place)


def spells_paid_for(spells: Filter, context: Context, many: bool = True) -> str:
    """As in "a creature spell from your graveyard"."""
    match spells.tests:
        case (Either(filters=(first, second)),) if are_spells(first) and are_spells(second):
            if spells == first | second:
                return " or ".join(spells_paid_for(it, context, False) for it in (first, second))
    spells, place = cast_from(spells)
    return spaced((several if many else one)(spells, context, Zone.STACK), place)


def sources_text(sources: Filter, context: Context) -> str:
    """With no zone they are anywhere, as in "artifact sources"."""
    if sources.zone:
        zone = 0 if sources.zone == Zone.BATTLEFIELD else sources.zone
        return several(replace(sources, zone=zone), context)
    noun, rest = noun_and_rest(kind(sources, context))
    return spaced("other" * sources.other, noun.removesuffix("permanent").strip(), "sources", rest)
