"""A card that is known, but cannot be played."""

from __future__ import annotations

from typing import NamedTuple


class Refusal(NamedTuple):
    name: str
    reason: str  # quotes the clause, if one is the cause
    group: str = ""  # the same for like clauses
    type_line: str = ""  # of each face, joined by "//"; empty if the entry is damaged
