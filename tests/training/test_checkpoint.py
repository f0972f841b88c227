import hashlib
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import mtg_agents
from mtg_agents.ppo import PPOAgent, checkpoint
from mtg_agents.ppo.cards import Cards, cards_for
from mtg_agents.ppo.network import run
from mtg_agents.ppo.packed import pack
from mtg_env import Game, InputError
from mtg_env.encoding import features

FIXTURE = Path(__file__).parent / "format-1"


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(FIXTURE, tmp_path / "run"))


def edit(folder, **entries):
    file = folder / "policy.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | entries))


def tensors_in(folder):
    (file,) = folder.glob("policy-*.safetensors")
    return file


@pytest.mark.parametrize("path", [FIXTURE, FIXTURE / "policy.json"])
def test_a_policy_of_format_1_loads_and_plays(path):
    game = Game(["slivers"] * 2, seed=1, max_turns=4)
    assert game.play([mtg_agents.make(f"ppo:{path}")] * 2) > 0
    assert game.is_over


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"format": 2}, "has format 2, and this mtg-env reads format 1"),
        ({"encoding": 7}, "trained on encoding version 7, and this mtg-env has version 0"),
        ({"features": {"count": 9999, "sha256": "0"}}, "card features that this mtg-env does not"),
        ({"tensors": None}, "is damaged: it lacks the entries"),
        ({"tensors": {"file": "../a-00000000.safetensors", "sha256": ""}}, "is not the name of"),
    ],
)
def test_a_mismatch_is_named(folder, entries, message):
    edit(folder, **entries)
    with pytest.raises(InputError, match=message):
        PPOAgent(folder)


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda run: tensors_in(run).write_bytes(b"short"), "damaged: .* its checksum differs"),
        (lambda run: tensors_in(run).unlink(), "damaged: cannot read policy-"),
        (lambda run: (run / "policy.json").write_text('{"form'), "damaged: it is not JSON"),
        (lambda run: (run / "policy.json").write_text("[]"), "is not a checkpoint"),
        (lambda run: (run / "policy.json").unlink(), "cannot read checkpoint .*No such file"),
        (lambda run: shutil.copy(run / "run.json", run / "policy.json"), "does not hold a policy"),
    ],
)
def test_damage_is_named(folder, harm, message):
    harm(folder)
    with pytest.raises(InputError, match=message):
        PPOAgent(folder)


def test_tensors_that_are_not_safetensors_are_refused_whatever_their_checksum(folder):
    file = tensors_in(folder)
    file.write_bytes(data := b"\x80\x04 not safetensors")
    edit(folder, tensors={"file": file.name, "sha256": hashlib.sha256(data).hexdigest()})
    with pytest.raises(InputError, match="damaged: cannot read policy-"):
        PPOAgent(folder)


@pytest.mark.parametrize(
    ("bias", "message"), [([0, 0], "of another network: 'value.bias'"), ([np.nan], "finite")]
)
def test_weights_that_cannot_be_played_are_refused(folder, bias, message):
    _, weights = checkpoint.load_policy(folder)
    checkpoint.save(folder / "policy.json", {}, weights | {"value.bias": np.float32(bias)})
    with pytest.raises(InputError, match=message):
        PPOAgent(folder)


def test_arrays_come_back_however_they_lay_in_memory(tmp_path):
    whole = np.arange(24, dtype=np.float32).reshape(4, 6)
    arrays = {
        "by column": np.asfortranarray(whole),
        "transposed": whole.T,
        "every other": whole[::2, 1::2],
        "backwards": whole[::-1],
        "repeated": np.broadcast_to(whole[0], (3, 6)),
        "one number": np.array(7, np.float32),
    }
    checkpoint.save(tmp_path / "a.json", {}, arrays)
    loaded = checkpoint.load(tmp_path / "a.json")[1]
    for name, array in arrays.items():
        np.testing.assert_array_equal(loaded[name], array, name, strict=True)


def test_a_save_that_stops_half_way_leaves_the_last_checkpoint(folder, monkeypatch):
    _, weights = checkpoint.load_policy(folder)
    changed = weights | {"value.bias": np.float32([5])}
    write = checkpoint.write_whole

    def stopping(file, data):
        if file.suffix == ".json":
            raise KeyboardInterrupt
        write(file, data)

    with monkeypatch.context() as patch:
        patch.setattr(checkpoint, "write_whole", stopping)
        with pytest.raises(KeyboardInterrupt):
            checkpoint.save(folder / "policy.json", {}, changed)
    np.testing.assert_equal(checkpoint.load(folder / "policy.json")[1], weights)
    checkpoint.save(folder / "policy.json", {}, changed)
    np.testing.assert_equal(checkpoint.load_policy(folder)[1], changed)
    assert tensors_in(folder).is_file()


def test_card_features_that_are_added_later_change_nothing(monkeypatch):
    """Whether they take spare columns or widen the table."""
    document, _ = checkpoint.load(checkpoint.BUNDLED)
    monkeypatch.setattr(features, "FEATURES", (*features.FEATURES, "newer"))
    _, weights = checkpoint.load(checkpoint.BUNDLED)
    game = Game(["slivers"] * 2, seed=1)
    seen = pack({name: each[None] for name, each in game.observe(game.decision.player).items()})
    cards = cards_for(frozenset(game._timeline.state.match.faces))
    wider = np.pad(cards.table.rows, ((0, 0), (0, 128)))
    wider[1:, document["features"]["count"] :] = 3
    later = Cards(features.FeatureTable(cards.table.ids, wider, cards.table.tops))
    for before, after in zip(run(weights, seen, cards), run(weights, seen, later), strict=True):
        assert after == pytest.approx(before, abs=1e-4)
