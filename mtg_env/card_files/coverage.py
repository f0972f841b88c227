"""How many of a card file's cards can be played, and what stops the rest."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass

from mtg_env.card_files.file import open_card_file
from mtg_env.card_files.pool import CardsSpec, card_pool
from mtg_env.language.abilities import Card


@dataclass(frozen=True)
class Coverage:
    """Cards go by the file's own names for them."""

    supported: list[str]
    unsupported: dict[str, str]  # with the reason
    missing: list[tuple[str, int]]  # like clauses, with how many cards each stops, most first


def coverage(path: str | os.PathLike[str], cards: CardsSpec | None = None) -> Coverage:
    """A card that is built in, or that `cards` can play, is supported whatever its text."""
    pool = card_pool(cards)
    supported, unsupported, groups = set(), {}, Counter[str]()
    for name, listed, reason, group in open_card_file(path).verdicts():
        if not reason or isinstance(pool.look_up(name), Card):
            supported.update(listed)
        else:
            unsupported.update(dict.fromkeys(listed, reason))
            groups[group] += 1
    refused = dict(sorted(unsupported.items()))
    return Coverage(sorted(supported - set(refused)), refused, groups.most_common())
