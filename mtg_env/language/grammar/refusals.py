"""Why a card was not compiled."""

from __future__ import annotations

import re
from typing import Any

from mtg_env.errors import InputError

_LONGEST_QUOTE = 300
_GROUP_WORDS = 6


class UnsupportedError(InputError):
    """A card has a part that cannot be played exactly, so none of it is.

    `clause` is that part in the card's own words. `group` is the same for like clauses of
    different cards, for counting them. The message is the card's name and then `reason`.
    """

    def __init__(self, name: str, clause: str, why: str = "", group: str = "") -> None:
        self.name = name
        self.clause = clause
        self.why = why or "not understood"
        self.group = group or pattern(clause.replace(name, "~") if name else clause)
        quoted = clause if len(clause) <= _LONGEST_QUOTE else clause[:_LONGEST_QUOTE] + "..."
        self.reason = f'{self.why}: "{quoted}"'
        super().__init__(f"{name[:_LONGEST_QUOTE]}: {self.reason}")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.name, self.clause, self.why, self.group)


def pattern(clause: str) -> str:
    """The first words of a clause, without its numbers and mana costs."""
    plain = re.sub(r"(\{[^{}]*\})+", "{M}", clause[:_LONGEST_QUOTE].lower())
    return " ".join(re.sub(r"\d+", "N", plain).split()[:_GROUP_WORDS]).rstrip(".,")


class RefusalError(Exception):
    """A rule has understood its words, and the engine would not play them exactly."""

    span: tuple[int, int] | None = None  # the first and last tokens of the phrase


class MisreadingError(RefusalError):
    """The words fit a rule's pattern, and do not mean what the rule is for."""


def require(holds: object, why: str) -> None:
    if not holds:
        raise RefusalError(why)


def expect(holds: object) -> None:
    if not holds:
        raise MisreadingError("not understood")
