"""Which cards keep a folder of lists from being played."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from mtg_env.card_files.pool import CardPool
from mtg_env.decks.loading import load_deck
from mtg_env.errors import InputError

MAX_LISTS: Final = 50_000
SUFFIXES: Final = frozenset(".txt .dec .dek .dck .mwdeck .cod .o8d .csv .tsv .json .xml".split())


class Obstacle(NamedTuple):
    name: str
    lists: int  # that hold it
    alone: int  # of those, the ones that no other card stops
    reason: str


@dataclass(frozen=True)
class Obstacles:
    """A list is playable if every card on every board is. Lists go by their paths in the folder."""

    playable: list[str]
    stopped: dict[str, list[str]]  # with the cards in the way
    unreadable: dict[str, str]  # with the cause
    cards: list[Obstacle]  # those that stop most lists first


def obstacles_in(folder: str | os.PathLike[str], pool: CardPool) -> Obstacles:
    """It reads the deck files in the folder, and in those below it."""
    root = Path(folder).expanduser()
    playable, stopped, unreadable = [], {}, {}
    reasons: dict[str, str] = {}
    for path in _deck_files(root):
        name = path.relative_to(root).as_posix()
        try:
            deck = load_deck(path, pool)
        except InputError as error:
            unreadable[name] = str(error)
            continue
        missing = dict.fromkeys(deck.unknown(), "no card has this name") | deck.unsupported()
        reasons |= missing
        if missing:
            stopped[name] = sorted(missing)
        else:
            playable.append(name)
    sizes: dict[str, list[int]] = {card: [] for card in reasons}
    for names in stopped.values():
        for card in names:
            sizes[card].append(len(names))
    cards = [
        Obstacle(card, len(each), each.count(1), reasons[card]) for card, each in sizes.items()
    ]
    cards.sort(key=lambda each: (-each.lists, -each.alone, each.name))
    return Obstacles(playable, stopped, unreadable, cards)


def _deck_files(root: Path) -> list[Path]:
    if not root.is_dir():
        raise InputError(f"{root} is not a folder")
    found = []
    for path in root.rglob("*"):
        is_hidden = any(part.startswith(".") for part in path.relative_to(root).parts)
        if path.suffix.lower() in SUFFIXES and not is_hidden and path.is_file():
            found.append(path)
            if len(found) > MAX_LISTS:
                raise InputError(f"{root} has over {MAX_LISTS:,} deck files")
    if not found:
        raise InputError(f"{root} has no deck files ({', '.join(sorted(SUFFIXES))})")
    return sorted(found)
