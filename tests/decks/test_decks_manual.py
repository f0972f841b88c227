import re
from pathlib import Path

from mtg_env import load_deck

MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")


def test_the_examples_run():
    names = {}
    for code in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(code, names)
    assert names["green"].name == "green"


def test_the_list_can_be_played(tmp_path):
    (tmp_path / "deck").write_text(re.search(r"```text\n(.*?)```", MANUAL, re.DOTALL)[1])
    deck = load_deck(tmp_path / "deck")
    assert (deck.name, len(deck.cards()), sum(deck.sideboard.values())) == ("Rhinos", 60, 2)
