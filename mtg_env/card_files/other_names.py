"""The names that a card is printed under, besides its own: faces, translations and reskins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, Final

from mtg_env.card_files.definitions import MAX_NAME
from mtg_env.cards import fold

TRANSLATIONS: Final = frozenset(["foreignData", "foreignNames"])
"""MTGJSON's keys for them. Only their names are kept."""
_PRINTED_AS: Final = frozenset(
    "printed_name flavor_name printedName flavorName facePrintedName faceFlavorName "
    "asciiName".split()
)
_KEYS: Final = _PRINTED_AS | TRANSLATIONS | {"card_faces"}


class OtherNames:
    """Collects them as they are written, since most are met once for each printing."""

    def __init__(self) -> None:
        self.first: dict[str, str] = {}  # the folded name of the first card with each
        self.shared: set[tuple[str, str]] = set()

    def add(self, entry: dict[str, Any], name: str, key: str) -> None:
        if " // " not in name and entry.keys().isdisjoint(_KEYS):
            return
        # A preparation card's spell may be named after an older card, which the file may lack.
        faces = 1 if entry.get("layout") == "prepare" else None
        for other in (name, *_printed_names(entry, faces)):
            if self.first.get(other) != key:
                self.keep(other, key)
                for face in other.split(" // ")[:faces] if " // " in other else ():
                    self.keep(face, key)

    def keep(self, other: str, key: str) -> None:
        if self.first.setdefault(other, key) != key:
            self.shared.add((other, key))

    def cards(self, rank_of: Callable[[str], int | None]) -> Iterator[tuple[str, list[str]]]:
        """Each folded name that is no card's own, with the best cards that are printed under it."""
        found: dict[str, str] = {}
        rivals: dict[str, set[str]] = defaultdict(set)
        while self.first or self.shared:
            other, key = self.first.popitem() if self.first else self.shared.pop()
            folded = fold(other) if len(other) <= MAX_NAME and other.isprintable() else ""
            if folded and rank_of(folded) is None and found.setdefault(folded, key) != key:
                rivals[folded].add(key)
        while found:
            folded, key = found.popitem()
            keys = [key]
            if folded in rivals:
                ranks = {each: rank_of(each) or 0 for each in (key, *rivals[folded])}
                keys = sorted(each for each in ranks if ranks[each] == min(ranks.values()))
            yield folded, keys


def _printed_names(entry: dict[str, Any], faces: int | None) -> list[str]:
    found: list[Any] = []
    if faces is None or entry.get("side") != "b":
        found += filter(None, map(entry.get, _PRINTED_AS))
    for key in TRANSLATIONS:
        found += entry[key] if isinstance(entry.get(key), list) else ()
    if isinstance(parts := entry.get("card_faces"), list):
        for key in ("printed_name", "flavor_name"):
            names = [each.get(key) for each in parts if isinstance(each, dict)]
            found += names[:faces]
            if all(isinstance(each, str) and each for each in names):
                found.append(" // ".join(map(str, names)))
    return [each for each in found if each and isinstance(each, str)]
