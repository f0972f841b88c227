import json

import pytest
from browser import browser, open_page  # noqa: F401

from mtg_env.replay import record
from mtg_env.replay.files import checksum_of
from mtg_env.scenario.starts import game_from


def _take(game, *texts):
    for text in texts:
        offered = [str(option) for option in game.decision.options]
        game.step(next(index for index, each in enumerate(offered) if each.startswith(text)))


@pytest.fixture
def take():
    """Answers decisions by the first words of an option."""
    return _take


@pytest.fixture
def fight():
    """A Rhino with a counter and an Aura attacks, two creatures block, and one is bolted."""
    rhino = {"card": "Thriving Rhino", "counters": {"+1/+1": 1}}
    morph = {"card": "Skinthinner", "face_down": True}
    aura = {"card": "Giant Spectacle", "attached_to": "Thriving Rhino"}
    players = {
        "A": {"hand": ["Lightning Bolt", "Plains"], "battlefield": ["Mountain", rhino, aura]},
        "B": {"hand": ["Mind Control"], "battlefield": [morph, "Gearshift Ace"]},
    }
    game = game_from({"name": "a fight", "players": players}, 7)
    _take(game, "pass", "pass", "Thriving Rhino", "pass", "pass", "face-down")
    _take(game, "cast Lightning Bolt", "face-down")
    return game


@pytest.fixture
def saved(fight, tmp_path):
    path = tmp_path / "fight.json"
    record(fight, ["red", "blue"]).save(path)
    return path


@pytest.fixture
def rewrite(saved):
    """Changes the saved file's data, and gives it the checksum of a sound file."""

    def change(edit):
        data = json.loads(saved.read_text())
        edit(data)
        saved.write_text(json.dumps({**data, "checksum": checksum_of(data)}))
        return saved

    return change
