"""Writes cards in the card language as a card file."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from pathlib import Path

from mtg_env.card_files.definitions import card_data, card_from_data, checked
from mtg_env.card_files.pool import check_together
from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.saving import write_whole


def save_cards(cards: Iterable[Card], path: str | os.PathLike[str]) -> None:
    """For `--cards`. Nothing is written unless every card can be read back and played."""
    given: object = cards
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"save_cards takes a list of cards and then a path, not {cards!r:.80}")
    lines = [json.dumps(card_data(checked(card))) for card in cards]
    if not lines:
        raise InputError("there are no cards to save")
    check_together(card_from_data(json.loads(line)) for line in lines)
    try:
        write_whole(Path(os.path.expanduser(path)), ("[\n" + ",\n".join(lines) + "\n]\n").encode())
    except OSError as error:
        raise InputError(f"cannot write the card file {path}: {error.strerror}") from None
