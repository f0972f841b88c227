"""Builds a card file's index, keeping the best printings of each name."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Final

import msgspec

from mtg_env.card_files.definitions import is_card_data
from mtg_env.card_files.entries import visit_cards
from mtg_env.card_files.index import MAX_ENTRIES
from mtg_env.card_files.invisible import fault_in_name, usable_name
from mtg_env.card_files.other_names import OtherNames
from mtg_env.card_files.records import Rank, facts_of, name_of, rank_of
from mtg_env.cards import fold
from mtg_env.collector import collector_paused
from mtg_env.errors import InputError

MAX_NAMES: Final = 1_000_000

_compact: Final = msgspec.json.Encoder().encode


def build_index(path: Path) -> bytes:
    """Raises InputError with the bare cause."""
    builder = _Builder()
    with collector_paused():
        visit_cards(path, builder.add)
        return builder.finish()


class _Builder:
    def __init__(self) -> None:
        self.best: dict[str, tuple[int, *tuple[bytes, ...]]] = {}
        self.aliases: dict[str, str] = {}
        self.other_names = OtherNames()
        self.misnamed = ""  # the first name that no deck can give

    def add(self, entry: dict[str, Any], card_set: dict[str, Any]) -> None:
        if "card" in entry and is_card_data(entry):
            name = listed = str(entry["card"].get("name", ""))
            rank: int = Rank.ORDINARY
            key = self.keep(name, rank, entry)
        else:
            name, listed, rank = name_of(entry), entry["name"], rank_of(entry, card_set)
            key = self.keep(name, rank, facts_of(entry))
        if key and (" // " in name or name != listed):
            for other in filter(str.isprintable, (listed, name.partition(" // ")[0])):
                alias = fold(other)
                first = self.aliases.get(alias)
                if alias != key and (first is None or rank < self.best[first][0]):
                    self.aliases[alias] = key
        if key:
            self.other_names.add(entry, name, key)

    def keep(self, name: str, rank: int, stored: object) -> str:
        """Gives the folded name, which is empty if the entry has none that a deck could use."""
        key = fold(usable := usable_name(name))
        if usable != name:
            rank, self.misnamed = Rank.MISNAMED, self.misnamed or name
        kept = self.best.get(key)
        if not key:
            return key
        if kept is None or rank < kept[0]:
            self.best[key] = (rank, _compact(stored))
            if len(self.best) > MAX_NAMES:
                raise InputError(f"it has over {MAX_NAMES:,} different cards")
        elif rank == kept[0] and len(kept) <= MAX_ENTRIES + 1:
            text = _compact(stored)
            self.best[key] = kept if text in kept else (*kept, text)
        return key

    def finish(self) -> bytes:
        best = self.best
        if self.misnamed and all(each[0] == Rank.MISNAMED for each in best.values()):
            fault = fault_in_name(self.misnamed)
            raise InputError(f"the card {usable_name(self.misnamed)!r:.80} is damaged: {fault}")
        if not best:
            raise InputError("it has only tokens, or other things that no deck holds")
        # A face's name gives way to a card that has it for its own, unless that ranks lower.
        aliases = {
            alias: key
            for alias, key in self.aliases.items()
            if alias not in best or best[key][0] < best[alias][0]
        }
        lines = [b"%b\t%b\n" % (alias.encode(), _compact(key)) for alias, key in aliases.items()]

        def rank_of_name(name: str) -> int | None:
            kept = best.get(aliases.get(name, name))
            return None if kept is None else kept[0]

        for other, keys in self.other_names.cards(rank_of_name):
            lines.append(b'%b\t{"of":%b}\n' % (other.encode(), _compact(keys)))
        while best:
            key, kept = best.popitem()
            if key not in aliases:
                lines.append(b"%b\t[%b]\n" % (key.encode(), b",".join(kept[1:])))
        lines.sort()
        return b"".join(lines)
