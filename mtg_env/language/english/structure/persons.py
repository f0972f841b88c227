"""Turns what is worded for "you" into what another player does."""

import re
from collections.abc import Iterable
from typing import Final

from mtg_env.language.english.grammar import Phrase

_THIRD_PERSON: Final = (
    ("your", "their"),
    ("(to|by|on|than|have|note|attacks?|attacking) you", r"\1 them"),
    ("you", "they"),
    ("You", "They"),
)
_LATER_VERB: Final = re.compile(
    r"(, then |, and |, | and | or )"
    r"(choose|create|discard|draw|exile|pay|put|return|reveal|sacrifice|shuffle)\b(?! (card|step))"
)


def in_third_person(text: str, kept: Iterable[str] = ()) -> str:
    """But for quotations, and the phrases that are `kept`."""
    fixed = "|".join(('"[^"]*"', *map(re.escape, kept)))
    parts = re.split(f"({fixed})", text)
    for at in range(0, len(parts), 2):
        for second, third in _THIRD_PERSON:
            parts[at] = re.sub(rf"\b{second}\b", third, parts[at])
    return "".join(parts)


def does_all(who: Phrase, action: str) -> str:
    """As `Phrase.does`, for an action with several verbs."""
    plain, quote, rest = action.partition('"')
    return who.does(_LATER_VERB.sub(lambda it: it[1] + who.agree(it[2]), plain) + quote + rest)
