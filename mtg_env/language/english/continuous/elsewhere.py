"""Changes to spells and to cards that are not on the battlefield, with those that go with them."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.becoming import NONBASIC_TYPES
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.continuous.sizes import size_text
from mtg_env.language.english.continuous.statics import static_text
from mtg_env.language.english.grammar import Phrase, sentence, with_article
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.nodes.abilities import Card, Static
from mtg_env.language.nodes.changes import (
    ActivatedAbilitiesOf,
    AddTypes,
    Elsewhere,
    LoseTypes,
    SetStats,
    SpendsAsAnyColor,
)
from mtg_env.language.nodes.queries import Filter, Not
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.expansions import unfinishes

_NOT_HERE: Final = "that aren't on the battlefield"
_SUBJECTS: Final = {
    w.PERMANENT: f"all cards {_NOT_HERE}, spells, and permanents",
    w.LAND & w.YOURS: f"lands you control and land cards you own {_NOT_HERE}",
}
_NO_CREATURE: Final = w.static(w.THIS, LoseTypes(Type.CREATURE))
_IS_ELSEWHERE: Final = Not(w.exists(w.THIS))


def _elsewhere(like: Filter, first: Static) -> Static:
    return w.static(w.OFF_THE_BATTLEFIELD & like, *map(Elsewhere, first.changes))


@prints_abilities(Static)
def _in_every_zone(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    first = abilities[0]
    if len(abilities) < 2 or not isinstance(first, Static) or not first.changes:
        return None
    if first != w.static(first.affected, *first.changes):
        return None
    for like, subject in _SUBJECTS.items():
        if first.affected == like and abilities[1] == _elsewhere(like, first):
            return sentence(changes_text(Phrase(subject, True), first.changes, context)), 2
    if abilities[1] == _elsewhere(w.CREATURE & w.YOURS, first):
        cards = f"creature spells you control and creature cards you own {_NOT_HERE}"
        return f"{static_text(first, context)} The same is true for {cards}.", 2
    match first.changes:
        case (ActivatedAbilitiesOf(of),) if first.affected == w.THIS:
            if abilities[1] == w.static(w.THIS, SpendsAsAnyColor(abilities=True, of=of)):
                more = "spend mana as though it were mana of any color to activate those abilities"
                return f"{static_text(first, context)} You may {more}.", 2
    return None


# What a card says of itself in every zone (604.3), which is kept in its type line.


@unfinishes
def _with_its_land_types_said(card: Card) -> Card:
    if not set(card.subtypes).issuperset(NONBASIC_TYPES):
        return card
    said = w.static(w.THIS, AddTypes(0, NONBASIC_TYPES))
    return replace(card, abilities=(said, *card.abilities))


@unfinishes
def _with_its_creature_type_said(card: Card) -> Card:
    if _NO_CREATURE not in card.abilities or not card.types & Type.CREATURE:
        return card
    subtypes = tuple(each for each in card.subtypes if each in CREATURE_TYPES)
    changes = (AddTypes(Type.CREATURE, subtypes), w.base_stats(card.power, card.toughness))
    said = Static(w.THIS, changes, _IS_ELSEWHERE)
    return replace(card, abilities=tuple(said if a == _NO_CREATURE else a for a in card.abilities))


@prints_abilities(Static)
def _creature_elsewhere(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities[0]:
        case Static(affected, (AddTypes(Type.CREATURE, subtypes), SetStats() as size), holds):
            if (affected, holds) == (w.THIS, _IS_ELSEWHERE):
                kind = with_article(" ".join((size_text(size, context), *subtypes, "creature")))
                text = f"As long as {context.this} isn't on the battlefield, it's {kind}"
                return f"{text} in addition to its other types.", 1
    return None
