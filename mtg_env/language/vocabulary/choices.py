"""Words for instructions that choose objects or words, or keep track of what was chosen."""

from typing import Final

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    As,
    ChangeText,
    Choose,
    ChooseAtRandom,
    ChooseSource,
    Keep,
    Name,
)
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import Naming
from mtg_env.language.vocabulary.abilities import do
from mtg_env.language.vocabulary.amounts import ANY_NUMBER
from mtg_env.language.vocabulary.things import THEM, YOU

CHOOSE_A_SOURCE: Final = ChooseSource()
CHOOSE_A_BASIC_LAND_TYPE: Final = Name(Naming.BASIC_LAND_TYPE)


def choose_at_random(among: Selector, count: int = 1) -> Effect:
    return ChooseAtRandom(among, count)


def choose_any_number(among: Selector, *, who: Selector = YOU) -> Effect:
    return Choose(who, among, 0, ANY_NUMBER)


def choose_exactly(count: Amount, among: Selector, *, who: Selector = YOU) -> Effect:
    return Choose(who, among, exactly=count)


def choose_creature_type(*, but: str = "") -> Effect:
    """`CHOSEN` and `IS_THE_CHOSEN_TYPE` refer to it."""
    return Name(Naming.CREATURE_TYPE, but)


def choose_card_name(description: Filter | None = None) -> Effect:
    """`CHOSEN` refers to it."""
    return Name(Naming.CARD, filter=description)


def change_color_word(what: Selector) -> Effect:
    return ChangeText(what, Naming.COLOR)


def change_creature_type_word(what: Selector, *, but: str = "") -> Effect:
    return ChangeText(what, Naming.CREATURE_TYPE, but)


def keep(what: Selector = THEM, number: int = 0) -> Effect:
    """Adds objects to `pile(number)`, for when `THEM` will have changed."""
    return Keep(what, number)


def as_player(who: Selector, *effects: Effect) -> Effect:
    """Each player named, in turn, follows the effects as their `YOU`."""
    return As(who, do(*effects))
