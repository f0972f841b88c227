"""The phrases for objects, players and amounts that the rest of the printer is built from."""

from mtg_env.language.english.dispatch import select, value
from mtg_env.language.english.measures.amounts import (
    bounds,
    counted,
    equal_to,
    for_each,
    how_many,
    how_much,
    multiple,
    some,
    symbol,
)
from mtg_env.language.english.measures.past_events import happened
from mtg_env.language.english.nouns.descriptions import (
    among,
    any_of,
    kind,
    likely_zone,
    one,
    several,
    singled_out,
    test_text,
)
from mtg_env.language.english.nouns.groups import all_of, group, plurally, taken

__all__ = [
    "all_of",
    "among",
    "any_of",
    "bounds",
    "counted",
    "equal_to",
    "for_each",
    "group",
    "happened",
    "how_many",
    "how_much",
    "kind",
    "likely_zone",
    "multiple",
    "one",
    "plurally",
    "select",
    "several",
    "singled_out",
    "some",
    "symbol",
    "taken",
    "test_text",
    "value",
]
