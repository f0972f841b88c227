"""The files in the manual's page on your own network, with fewer steps and games."""

import re
import runpy
import sys
from pathlib import Path

import gymnasium
import pytest

from mtg_env import Deck
from mtg_env.language.words import creature
from mtg_env.tournament import run_tournament

pytest.importorskip("sb3_contrib", reason="needs the sb3 extra")

import torch

MANUAL = (Path(__file__).parents[2] / "docs/networks.md").read_text("utf-8")
SHORTER = {"64, 32, 30": "16, 32, 4", "= 500": "= 4", "SB3VecEnv(64": "SB3VecEnv(8", "30_000": "1"}


@pytest.fixture(scope="module", autouse=True)
def _folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("networks")
    text = MANUAL
    for long, short in SHORTER.items():
        assert text.count(long) == 1
        text = text.replace(long, short)
    for code, name in re.findall(r"(?s)```python\n(# (\S+).*?)```", text):
        (folder / name).write_text(code)
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.syspath_prepend(folder)
        patch.delitem(sys.modules, "agents", raising=False)
        yield
        for name in ("agents", "network"):
            sys.modules.pop(name, None)


def check_trained(network, spec):
    torch.manual_seed(1)
    untrained = type(network)()
    for before, after in zip(untrained.parameters(), network.parameters(), strict=True):
        assert after.isfinite().all()
        assert before.numel() == 1 or not torch.equal(before, after)
    results = run_tournament(["red-green-energy"], agents=[spec, "random"], games=2, workers=0)
    [pairing] = results.pairings
    assert (pairing.wins + pairing.losses, pairing.forfeits) == (2, 0)


def test_the_loop_trains_a_network_that_enters_a_tournament_and_is_evaluated():
    check_trained(runpy.run_path("train.py")["network"], "agents:Trained")
    evaluated = runpy.run_path("evaluate.py")
    assert not evaluated["playing"].any()
    assert 0 <= evaluated["wins"] <= 4


def test_the_network_refuses_a_card_that_it_could_not_read():
    bear = creature("Unread Bear", "{G}", "Bear", 2, 2)
    deck = Deck({"Forest": 20, bear.name: 20}, cards=[bear])
    seen, _ = gymnasium.make_vec("mtg_env:MTG-v0", decks=["slivers", deck]).reset()
    with pytest.raises(ValueError, match="a card that TABLE lacks"):
        runpy.run_path("network.py")["Network"]()(seen)


def test_stable_baselines3_trains_the_same_network():
    model = runpy.run_path("train_sb3.py")["model"]
    check_trained(model.policy.features_extractor.network, "agents:Trained:path=sb3.safetensors")
