"""Instructions that the engine cannot follow."""

from collections.abc import Iterator
from typing import Final

from mtg_env.language.nodes.abilities import (
    Card,
    Effect,
    Room,
)
from mtg_env.language.nodes.effects import (
    AddMana,
    Apply,
    ChangeText,
    ChooseAtRandom,
    DealTogether,
    Designate,
    Mark,
    MayPay,
    Move,
    Name,
    OneOf,
    PutOntoBattlefield,
    Venture,
)
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import (
    ANY_MANA,
    COLOR_WORDS,
    LOYALTY,
    TYPE_WORDS,
    Duration,
    Naming,
    Status,
    Type,
    Zone,
    names_of,
)
from mtg_env.language.validation.changes import changes_faults

_MARKS: Final = (
    Status.PREPARED | Status.RING_BEARER | Status.MONSTROUS | Status.RENOWNED | Status.HARNESSED
)


def effect_faults(effect: Effect) -> Iterator[str]:
    match effect:
        case OneOf(effects=()):
            yield "a choice of effects has none to choose from"
        case DealTogether(parts=()):
            yield "damage that is dealt together has no parts"
        case AddMana() if not 0 < effect.mana <= ANY_MANA:
            yield "an instruction must add mana of some type"
        case MayPay() if effect.cost.mana.xs and effect.generic is not None:
            yield "a payment cannot have both a chosen {X} and a computed amount of mana"
        case Apply():
            yield from changes_faults(effect.changes)
            if (effect.duration == Duration.WHILE_COUNTER) != (effect.counter not in ("", LOYALTY)):
                yield "an effect that lasts while a counter does needs a kind other than loyalty"
        case ChooseAtRandom() if effect.count < 1:
            yield "a choice at random needs at least one object"
        case Mark() if not effect.status or effect.status & ~_MARKS:
            yield "only prepared and Ring-bearer can be marked, or monstrous and renowned"
        case Designate(designation=Card(types=types)) if not types & Type.DESIGNATION:
            yield "what a player gains must be a designation"
        case Venture() if not any(isinstance(each, Room) for each in effect.dungeon.abilities):
            yield "a dungeon needs rooms"
        case PutOntoBattlefield() if effect.changes:
            yield from changes_faults(effect.changes)
        case Move():
            yield from _move_faults(effect)
        case Name() | ChangeText():
            yield from _naming_faults(effect)


def _move_faults(move: Move) -> Iterator[str]:
    if move.zone != Zone.EXILE and (move.face_down or move.linked or move.until_leaves):
        yield "only a move into exile can be face down, linked, or until this leaves"
    if move.zone != Zone.EXILE and (move.status or move.haunting or move.entering):
        yield "only a card that is exiled can be plotted or foretold, or haunt"
    if move.zone != Zone.LIBRARY and (move.bottom or move.depth or move.random):
        yield "only a move into a library has a place or an order"
    if move.depth < 0 or (move.depth and move.bottom):
        yield "cards go either on the bottom of a library or under some number of its cards"


def _naming_faults(effect: Name | ChangeText) -> Iterator[str]:
    if effect.naming not in names_of(Naming):
        yield "what is named must be a colour, a creature type or a card, or a basic land type"
    elif effect.naming == Naming.BASIC_LAND_TYPE and effect != Name(effect.naming):
        yield "a basic land type can only be chosen, with none left out"
    elif effect.naming == Naming.CARD_TYPE:
        if not (isinstance(effect, Name) and effect.words and set(effect.words) <= set(TYPE_WORDS)):
            yield "a card type can only be chosen, from those that are listed"
    elif effect.naming == Naming.CARD:
        if isinstance(effect, ChangeText):
            yield "only a colour word or a creature type can be changed in a text"
    elif isinstance(effect, Name) and effect.filter is not None:
        yield "only the choice of a card's name can have a filter"
    elif effect.but and effect.but not in (
        COLOR_WORDS if effect.naming == Naming.COLOR else CREATURE_TYPES
    ):
        yield f"{effect.but!r} is not a {names_of(Naming)[effect.naming]} that could be left out"
