"""How many of a card file's cards can be played, and what stops the rest."""

from __future__ import annotations

import os
from dataclasses import dataclass

from mtg_env.card_files.file import open_card_file
from mtg_env.card_files.pool import CardsSpec, card_pool
from mtg_env.language.nodes.abilities import Card


@dataclass(frozen=True)
class Coverage:
    """Cards go by the file's own names for them."""

    supported: list[str]
    unsupported: dict[str, str]  # with the reason
    missing: list[tuple[str, list[str]]]  # like clauses and the cards that they stop, most first


def coverage(path: str | os.PathLike[str], cards: CardsSpec | None = None) -> Coverage:
    """A card that is built in, or that `cards` can play, is supported whatever its text."""
    pool = card_pool([] if cards is None else cards)
    supported, unsupported = set(), {}
    groups: dict[str, list[str]] = {}
    for name, listed, reason, group in open_card_file(path).verdicts():
        if not reason or isinstance(pool.look_up(name), Card):
            supported.update(listed)
        else:
            unsupported.update(dict.fromkeys(listed, reason))
            groups.setdefault(group, []).extend(listed)
    refused = dict(sorted(unsupported.items()))
    missing = sorted(groups.items(), key=lambda each: -len(each[1]))
    return Coverage(sorted(supported - set(refused)), refused, missing)
