"""What a run is given, and what is checked before PyTorch is needed."""

import subprocess
import sys

import pytest

from mtg_agents.training import Settings
from mtg_agents.training.decks import decks_for, names_of
from mtg_env import InputError
from mtg_env.language.subtypes import BASIC_LAND_MANA


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"steps": -1}, "steps must be a whole number from 0"),
        ({"steps": 0}, "nothing to train"),
        ({"self_play": 2}, "self_play must be a number from 0 to 1"),
        ({"learning_rate": float("nan")}, "learning_rate must be a number"),
        ({"decks": "slivers"}, "decks must be a list"),
        ({"opponents": None}, "opponents must be a list"),
        ({"teacher": None}, "teacher must be a string"),
        ({"format": "comander"}, "did you mean 'commander'"),
        ({"format": "commander", "generate": 1}, "cannot be generated"),
        ({"envs": 60_000, "rollout": 60_000}, "envs times rollout must be at most"),
        ({"hold_out": 0.001}, "too few to build decks of"),
        ({"card_set": "kaladish"}, "did you mean 'kaladesh'"),
    ],
)
def test_a_bad_setting_is_named(given, message):
    with pytest.raises(InputError, match=message):
        decks_for(Settings(**given))


def test_held_out_cards_are_in_no_deck_that_is_trained_on():
    decks = decks_for(Settings(generate=40, hold_out=0.25))
    unseen = names_of(decks.held_out) - set(BASIC_LAND_MANA)
    assert len(unseen) > 100
    assert not unseen & names_of(decks.training())
    assert len(set(decks.training())) == len(decks.listed) + 40


def test_a_missing_extra_is_named_with_its_install_command(tmp_path):
    code = (
        "import sys; sys.modules['sb3_contrib'] = None; from mtg_env.cli import main\n"
        "sys.exit(main(['train', '--out', 'run']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "pip install '.[train]'" in done.stderr
    assert not list(tmp_path.iterdir())
