import json

import pytest

from mtg_env.oracle import Printed, UnsupportedError, compile_card

LETTERS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}


def printed_from(entry):
    """From the shared files, which are in MTGJSON's third format."""
    return Printed(
        entry["name"],
        entry.get("manaCost", ""),
        *(tuple(entry.get(part, ())) for part in ("supertypes", "types", "subtypes")),
        *(str(entry.get(part) or "") for part in ("text", "power", "toughness", "loyalty")),
        colors="".join(LETTERS[color] for color in entry.get("colors", ())),
        layout=entry["layout"],
    )


def read_cards(path):
    return [printed_from(entry) for entry in json.loads(path.read_text(encoding="utf-8")).values()]


@pytest.fixture(scope="session")
def compile_all():
    """Gives those of some printed cards that compile, by name."""

    def compile_all(cards):
        compiled = {}
        for printed in cards:
            try:
                compiled[printed.name] = compile_card(printed)
            except UnsupportedError:
                continue
        return compiled

    return compile_all


@pytest.fixture(scope="session")
def pool(shared):
    return read_cards(shared / "cards" / "pool.json")


@pytest.fixture(scope="session")
def corpus(shared):
    return read_cards(shared / "cards" / "corpus.json")
