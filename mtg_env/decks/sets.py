"""Which cards are in which set."""

from __future__ import annotations

from functools import cache
from typing import Final

from mtg_env import cards
from mtg_env.cards.catalog import BY_FOLDER
from mtg_env.errors import unknown

SETS: Final = ("legions", "new-phyrexia", "kaladesh", "all")
_CODES: Final = {"lgn": "legions", "nph": "new-phyrexia", "kld": "kaladesh"}


def set_named(name: object) -> str:
    """From its name or its code, in any letter case. Raises InputError if there is none."""
    folded = "-".join(cards.fold(str(name)).replace("_", " ").split())
    found = _CODES.get(folded, folded)
    if found not in SETS:
        raise unknown("set", name, SETS)
    return found


@cache
def names_in(set_name: str) -> tuple[str, ...]:
    """The cards of one of `SETS`, sorted. Only `all` has the basic lands."""
    if set_name == "all":
        return tuple(cards.names())
    return tuple(sorted(card.name for card in BY_FOLDER[set_name.replace("-", "_")]))
