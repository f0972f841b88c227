"""How long a deck takes to load from a large card file, and in how much memory.

    python benchmarks/card_loading.py [--megabytes 150] [--kind scryfall] [--gzip]

The files are made of invented cards. Each load is the whole of `mtg-env deck check`, in a new
process; `none` is that of a bundled deck, with no card file. It and `later` are medians of three.
The status is 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import gzip
import json
import sys
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from start_up import Usage, median_of, run_python, usage_text

KINDS = ("scryfall", "mtgjson", "names")
FIRST_SECONDS, FIRST_MEGABYTES, LATER_SECONDS = 10, 500, 1

_ENDS = {"scryfall": ("[", "]"), "mtgjson": ('{"data": {', "}}"), "names": ("{", "}")}
_PRINTINGS = 3  # of each card, except in `names`
_SET_SIZE = 300
_DECK_NAMES = 20
_REPEATS = 3
_TEXTS = (
    "Flying, vigilance",
    "When this creature enters, you gain 3 life and draw a card.",
    "{1}{G}, {T}: Target creature you control gets +2/+2 and gains trample until end of turn.",
    "Whenever this creature attacks, create a 1/1 green Insect creature token.",
)


def _card(kind: str, number: int) -> dict[str, Any]:
    """With as much beside its rules as a real entry has, except in `names`, the worst case."""
    card = number if kind == "names" else number // _PRINTINGS
    text, line = _TEXTS[card % len(_TEXTS)], "Creature \N{EM DASH} Insect"
    entry: dict[str, Any] = {"name": f"Moth {card}", "layout": "normal", "colors": ["G"]}
    entry |= {"power": "2", "toughness": "2", "id": f"{number:036}", "rarity": "common"}
    if kind == "scryfall":
        entry |= {"mana_cost": "{1}{G}", "type_line": line, "oracle_text": text}
    else:
        entry |= {"manaCost": "{1}{G}", "type": line, "text": text, "types": ["Creature"]}
        entry |= {"subtypes": ["Insect"], "colorIdentity": ["G"], "printings": ["AAA", "BBB"]}
    if kind != "names":
        entry["legalities"] = {f"format_{each}": "not_legal" for each in range(22)}
        entry["links"] = {f"link_{each}": f"{number:0100}" for each in range(18)}
        entry |= {f"fact_{each}": each % 2 == 0 for each in range(50)}
    return entry


def _pieces(kind: str, size: int) -> Iterator[str]:
    opening, closing = _ENDS[kind]
    yield opening
    cards = (_card(kind, number) for number in count())
    for group in count():
        some = list(islice(cards, _SET_SIZE))
        grouped: object = some
        if kind == "mtgjson":
            grouped = {f"S{group}": {"cards": some, "type": "expansion"}}
        elif kind == "names":
            grouped = {each["name"]: each for each in some}
        piece = json.dumps(grouped, ensure_ascii=False)[1:-1]
        yield (",\n" if group else "") + piece
        size -= len(piece)
        if size <= 0:
            break
    yield closing


def write_card_file(path: Path, kind: str, size: int, compressed: bool) -> None:
    with gzip.open(path, "wb", compresslevel=1) if compressed else path.open("wb") as file:
        for piece in _pieces(kind, size):
            file.write(piece.encode())


def _load(folder: str, *arguments: str) -> Usage:
    command = ["-m", "mtg_env", "deck", "check", *arguments]
    return run_python(command, folder, {"MTG_ENV_CACHE": str(Path(folder, "cache"))})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--megabytes", type=float, default=150, help="before any compression")
    parser.add_argument("--kind", choices=KINDS, action="append", help="default: each")
    parser.add_argument("--gzip", action="store_true")
    options = parser.parse_args()
    is_met = True
    for kind in options.kind or KINDS:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_card_file(folder / "cards", kind, int(options.megabytes * 1e6), options.gzip)
            lines = [f"2 Moth {number}" for number in range(_DECK_NAMES)]
            (folder / "deck").write_text("\n".join([*lines, "20 Forest"]))
            bare = median_of([_load(name, "slivers") for _ in range(_REPEATS)])
            first, *others = (_load(name, "deck", "--cards", "cards") for _ in range(_REPEATS + 1))
        later = median_of(others)
        for when, usage in (("first", first), ("later", later), ("none ", bare)):
            print(f"{kind:<9} {when}  {usage_text(usage)}")
        is_met &= first.seconds < FIRST_SECONDS and first.megabytes < FIRST_MEGABYTES
        is_met &= later.seconds < LATER_SECONDS
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
