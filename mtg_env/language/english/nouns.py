"""The noun of a filter with the adjectives before it: "nonblack artifact creature"."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.grammar import listed, plural, spaced
from mtg_env.language.english.terms import color_text, type_words
from mtg_env.language.nodes.queries import Either, Filter, Stat, Trait, Whose
from mtg_env.language.terms import (
    ANY_COLOR,
    PERMANENT_TYPES,
    SUPERTYPES,
    Color,
    Naming,
    Status,
    Type,
    Zone,
    words_in,
)
from mtg_env.language.vocabulary.things import ARTIFACT, MONOCOLORED, MULTICOLORED, subtype

CARD_ZONES: Final = Zone.HAND | Zone.GRAVEYARD | Zone.EXILE | Zone.LIBRARY | Zone.COMMAND
_WITHOUT_STATUS: Final = {
    "tapped": "untapped",
    "blocked": "unblocked",
    "face down": "face-up",
    "paired": "unpaired",
}
_WITH_STATUS: Final = {"face down": "face-down", "ring bearer": "Ring-bearer"}
OFF_THE_BATTLEFIELD: Final = CARD_ZONES | Zone.STACK
STAT_NOUNS: Final = {
    Stat.POWER: "power",
    Stat.TOUGHNESS: "toughness",
    Stat.MANA_VALUE: "mana value",
    Stat.LIFE: "life total",
    Stat.HAND_SIZE: "hand size",
    Stat.CREATURES: "number of creatures",
    Stat.MANA_SPENT: "amount of mana spent",
    Stat.TURNS: "number of turns begun",
}
TRAITS: Final = {
    Trait.MORPH: "with morph",
    Trait.PHYREXIAN_COST: "with {P} in its mana cost",
    Trait.ONE_TARGET: "with a single target",
    Trait.OPENING_ACTION: "that can be used from an opening hand",
    Trait.STARTING_ACTION: "that can be used from the starting player's opening hand",
    Trait.COMMANDER: "that is a commander",
    Trait.FORETELL: "with foretell",
    Trait.X_COST: "with {X} in its mana cost",
    Trait.ACTIVE: "whose turn it is",
    Trait.ADVENTURE: "with an Adventure",
    Trait.NO_ABILITIES: "with no abilities",
    Trait.MANA_ABILITY: "with a mana ability",
    Trait.ACTIVATED: "that is activated",
    Trait.TRIGGERED: "that is triggered",
    Trait.DOUBLE_FACED: "that is double-faced",
    Trait.TAKES_PLUS_ONE: "able to get +1/+1 counters",
    Trait.TAKES_MINUS_ONE: "able to get -1/-1 counters",
}
CHOSEN: Final[dict[int | None, str]] = {
    None: "of the chosen kind",
    Naming.COLOR: "of the chosen color",
    Naming.CREATURE_TYPE: "of the chosen type",
    Naming.CARD: "with the chosen name",
    Naming.BASIC_LAND_TYPE: "of the chosen type",
    Naming.CARD_TYPE: "of the chosen type",
}
_HISTORIC: Final = ARTIFACT | Filter(types=Type.LEGENDARY) | subtype("Saga")
ADJECTIVES: Final = {
    MULTICOLORED.tests[0]: "multicolored",
    MONOCOLORED.tests[0]: "monocolored",
    _HISTORIC.tests[0]: "historic",
}


def noun(wanted: Filter, zone: int, many: bool = False) -> str:
    """`zone` is where the things are, which makes them permanents, spells, cards or players."""
    options = _kinds(wanted)
    general = _general_noun(wanted, zone)
    if zone == Zone.BATTLEFIELD and wanted.status == Status.TOKEN:
        options = [spaced(listed(options, "or") if options else "", "token")]
        wanted = replace(wanted, status=0)
    elif options and not zone & (Zone.BATTLEFIELD | Zone.SEAT):
        options = [f"{listed(options, 'or')} {general}"]
    elif not options:
        options = general.split(" or ")
    return spaced(*_adjectives(wanted), listed(map(plural, options) if many else options, "or"))


def short_noun(wanted: Filter) -> str:
    """The noun for a later mention: the "creature" of "that creature"."""
    zone = wanted.zone or Zone.BATTLEFIELD
    if zone == Zone.BATTLEFIELD and wanted.types & PERMANENT_TYPES:
        return type_words(wanted.types & PERMANENT_TYPES)[-1]
    return "player" if zone == Zone.SEAT else _general_noun(wanted, zone)


def alternatives_as_noun(wanted: Filter) -> Either | None:
    """The test whose alternatives serve as the noun, where the filter has no other."""
    if wanted.types or wanted.any_type or wanted.subtypes:
        return None
    tests = (test for test in wanted.tests if isinstance(test, Either) and test not in ADJECTIVES)
    return next((test for test in tests if not further_colors(test)), None)


def further_colors(test: Either) -> int:
    """The colours of a test that asks for nothing else, as the second of "black and green" does."""
    colors = test.filters[0].colors
    return colors if test.filters == (Filter(colors=colors),) else 0


def with_adjectives(wanted: Filter, nouns: str) -> str:
    return spaced(*_adjectives(wanted), nouns)


def _general_noun(wanted: Filter, zone: int) -> str:
    if zone == Zone.BATTLEFIELD:
        return "permanent"
    if zone == Zone.SEAT:
        return "opponent" if wanted.whose == Whose.OPPONENTS else "player"
    if zone == Zone.BATTLEFIELD | Zone.SEAT:
        return "permanent or player"
    if zone == Zone.BATTLEFIELD | Zone.STACK and wanted.not_types & Type.ABILITY:
        return "spell or permanent"
    if zone == Zone.STACK:
        if wanted.types & Type.ABILITY:
            return "ability"
        card_types = (wanted.types | wanted.any_type) & ~Type.ABILITY
        return "spell" if card_types or wanted.not_types & Type.ABILITY else "spell or ability"
    return "object" if zone & ~(CARD_ZONES | Zone.OUTSIDE) else "card"


def _kinds(wanted: Filter) -> list[str]:
    """The alternatives among its types and subtypes, if it gives any."""
    types = wanted.types & ~(SUPERTYPES | Type.ABILITY | Type.PLAYER)
    required = " ".join(type_words(types))
    if wanted.any_mask == PERMANENT_TYPES | Type.BATTLE:
        choices = ["permanent"]
    else:
        choices = sorted(type_words(wanted.any_type), key=lambda word: (word == "player", word))
        choices = choices[::-1] if choices == ["planeswalker", "player"] else choices
    if not required and not choices:
        return list(wanted.subtypes)
    subtypes = listed(wanted.subtypes, "or") if wanted.subtypes else ""
    return [spaced(subtypes, choice, required) for choice in choices or [""]]


def _adjectives(wanted: Filter) -> list[str]:
    words = []
    if status := words_in(wanted.status & ~Status.ATTACKED_THIS_TURN, Status):
        words.append(listed((_WITH_STATUS.get(word, word) for word in status), "or"))
    words += [
        _WITHOUT_STATUS.get(word, f"non{word}")
        for word in words_in(wanted.not_status & ~Status.ATTACKED_THIS_TURN, Status)
    ]
    words += type_words(wanted.types & SUPERTYPES)
    words += [ADJECTIVES[test] for test in wanted.tests if test in ADJECTIVES]
    if wanted.colors:
        words.append(color_text(wanted.colors, "or"))
    if wanted.not_colors == ANY_COLOR:
        words.append("colorless")
    else:
        words += [f"non{word}" for word in words_in(wanted.not_colors, Color)]
    words += [f"non{word}" for word in type_words(wanted.not_types & ~Type.ABILITY)]
    return words + [f"non-{subtype}" for subtype in wanted.not_subtypes]
