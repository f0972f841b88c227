"""`deck check --legal` and `cards check --decks`."""

import json

import pytest

from mtg_env.cli import main


def entry(name, legalities, text="", line="Artifact"):
    facts = {"name": name, "layout": "normal", "type_line": line, "oracle_text": text}
    return facts | {"mana_cost": "" if "Land" in line else "{1}", "legalities": legalities}


EVERYWHERE = dict.fromkeys(("modern", "vintage"), "legal")
ENTRIES = [
    entry("Forest", EVERYWHERE, line="Basic Land — Forest"),
    entry("Plain Urn", EVERYWHERE),
    entry("Strong Urn", {"modern": "banned", "vintage": "restricted"}),
    entry("Old Urn", [{"format": "Vintage", "legality": "Legal"}]),
    entry("New Urn", {}),
    entry("Odd Urn", EVERYWHERE, "Whistle twice."),
    entry("Queer Urn", EVERYWHERE, "Hum."),
]


@pytest.fixture
def cards(tmp_path):
    path = tmp_path / "cards.json"
    path.write_text(json.dumps(ENTRIES), encoding="utf-8")
    return str(path)


@pytest.mark.parametrize(
    ("format", "text", "fault"),
    [
        ("modern", "56 Forest\n4 Plain Urn", ""),
        ("Vintage", "58 Forest\n1 Strong Urn\n1 Old Urn", ""),
        ("modern", "55 Forest\n4 Plain Urn", "has 59 cards, and needs 60"),
        ("modern", "60 Forest\nSideboard\n16 Forest", "has 16 cards, and may have 15"),
        ("modern", "56 Forest\n4 Plain Urn\nSideboard\n1 Plain Urn", "copies: 5 Plain Urn"),
        ("modern", "55 Forest\n5 Odd Urn", "copies: 5 Odd Urn"),
        ("modern", "60 Forest\nSideboard\n1 Strong Urn", "banned: Strong Urn"),
        ("modern", "60 Forest\n1 Old Urn", "not in the format: Old Urn"),
        ("vintage", "60 Forest\n1 Strong Urn\nSideboard\n1 Strong Urn", "one copy: Strong Urn"),
        ("modern", "60 Forest\n1 New Urn", "does not say whether these are legal: New Urn"),
        ("legacy", "60 Forest", "no card file says what is legal in legacy"),
        ("modren", "60 Forest", "modern"),
    ],
)
def test_legality(tmp_path, cards, capsys, format, text, fault):
    (deck := tmp_path / "deck.txt").write_text(text, encoding="utf-8")
    status = main(["deck", "check", str(deck), "--legal", format, "--cards", cards])
    assert status == (2 if fault else 0)
    assert (fault or f"is legal in {format}") in capsys.readouterr().err


def test_the_cards_that_stop_most_lists_come_first(tmp_path, cards, capsys):
    (folder := tmp_path / "lists" / "more").mkdir(parents=True)
    lists = {
        "a.txt": "60 Forest",
        "b.txt": "60 Forest\nSideboard\n1 Queer Urn",
        "c.dec": "60 Forest\n1 Queer Urn\n1 Odd Urn",
        "d.txt": "",
        "notes.md": "not a deck",
    }
    for name, text in lists.items():
        (folder / name).write_text(text, encoding="utf-8")
    assert main(["cards", "check", cards, "--decks", str(folder.parent), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["playable"] == ["more/a.txt"]
    assert list(found["unreadable"]) == ["more/d.txt"]
    ranked = [(each["name"], each["lists"], each["alone"]) for each in found["cards"]]
    assert ranked == [("Queer Urn", 2, 1), ("Odd Urn", 1, 0)]
    assert main(["cards", "check", "--cards", cards, "--decks", str(folder)]) == 0
    assert "1 of 3 lists can be played with their sideboards (33.3%)" in capsys.readouterr().out
