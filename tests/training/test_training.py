import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from lab import save_policy
from observed import answer, position, put, random_actions

from mtg_agents.ppo import checkpoint, network
from mtg_agents.ppo.packed import pack
from mtg_agents.training import Settings, train
from mtg_agents.training.decks import cards_of, decks_for, names_of
from mtg_agents.training.evaluation import evaluate
from mtg_env import Deck, InputError, cards, load_deck
from mtg_env.cli import main
from mtg_env.encoding.arrays import observe
from mtg_env.language.terms import Zone

for library in ("sb3_contrib", "pytorch_optimizer", "tensorboard", "matplotlib"):
    pytest.importorskip(library, reason="needs the train extra")

import filelock  # noqa: E402
import torch  # noqa: E402
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator  # noqa: E402

from mtg_agents.training.arena import Scripted  # noqa: E402
from mtg_agents.training.policy import OptionPolicy  # noqa: E402
from mtg_env.envs.vector import MTGVectorEnv  # noqa: E402

HERE = Path(__file__).parent
MANUAL = (HERE.parents[1] / "docs/training.md").read_text("utf-8")
DECK = "red-green-energy"
RHINOS = Deck({"Forest": 16, "Thriving Rhino": 24}, name="rhinos")
# These made the run in format-1.
TINY = Settings(
    steps=300, decks=[RHINOS], width=2, envs=8, rollout=16, snapshots=1, snapshot_every=100
)
TINY = replace(TINY, eval_games=2)


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def progress_in(folder):
    return json.loads((folder / "run.json").read_text())["progress"]


def test_self_play_alone_learns_to_beat_random(tmp_path):
    """With credit crossing between the seats, it would not."""
    small = {"width": 16, "envs": 64, "rollout": 32, "batch_size": 256, "learning_rate": 3e-3}
    settings = Settings(steps=50_000, decks=[DECK], self_play=1, snapshot_every=20_000, **small)
    train(tmp_path / "new", replace(settings, steps=1, eval_games=2))
    assert evaluate(tmp_path / "new", "random", [DECK], games=100).rate < 0.7
    scores = train(tmp_path, replace(settings, eval_games=100))
    assert scores["random"].rate > 0.8
    logged = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert logged.Scalars("evaluation/random")[-1].value == pytest.approx(scores["random"].rate)
    assert {"train/approx_kl", "league/snapshot 1"} <= set(logged.Tags()["scalars"])
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_warm_start_alone_learns_to_beat_random(tmp_path):
    small = {"width": 16, "envs": 64, "rollout": 32, "batch_size": 64, "eval_games": 60}
    scores = train(tmp_path, Settings(steps=0, warm_start=12_000, decks=[DECK], **small))
    assert scores["random"].rate > 0.8
    assert evaluate(tmp_path / "warm-start.json", "random", [DECK], games=60, seed=5).rate > 0.8


def test_playouts_teach_what_the_teacher_does_not_know(tmp_path):
    small = {"width": 16, "envs": 64, "rollout": 16, "batch_size": 64, "eval_games": 100}
    settings = Settings(steps=0, warm_start=4_000, decks=[RHINOS], teacher="random", **small)
    assert train(tmp_path / "copies", settings)["random"].rate < 0.7
    assert train(tmp_path / "tries", replace(settings, playouts=3, reviews=1))["random"].rate > 0.8


def test_the_warm_start_gives_no_weight_to_a_feature_that_it_never_met(tmp_path):
    train(tmp_path, replace(TINY, steps=0, warm_start=1_000, batch_size=8))
    table = checkpoint.load_policy(tmp_path)[1]["card"]
    known = cards_of([RHINOS]).table.rows.any(0)
    assert table[known].any()
    assert not table[~known].any()


def test_the_settings_of_ppo_are_free_until_it_starts(tmp_path):
    taught = replace(TINY, warm_start=200, playouts=2)
    whole = replace(taught, learning_rate=1e-4, opponents=["random"])
    train(tmp_path / "parts", replace(taught, steps=0))
    for name in ("parts", "whole"):
        train(tmp_path / name, whole)
    parts, unbroken = (checkpoint.load_policy(tmp_path / name)[0] for name in ("parts", "whole"))
    assert parts["tensors"] == unbroken["tensors"]
    with pytest.raises(InputError, match="differs in its opponents"):
        train(tmp_path / "parts", taught)


def test_generated_decks_use_the_users_cards_but_no_copy_of_a_held_out_one():
    built_in = decks_for(Settings(decks=[RHINOS], hold_out=0.5))
    creatures = [
        card for card in map(cards.find, sorted(names_of(built_in.held_out))) if card.power
    ]
    copies = [replace(card, name=f"Copy {place}") for place, card in enumerate(creatures[:20])]
    new = [replace(card, name=f"New {place}", power=20) for place, card in enumerate(copies)]
    decks = decks_for(Settings(decks=[RHINOS], hold_out=0.5, generate=30, cards=copies + new))
    kinds = {name.split()[0] for name in names_of(decks.generated)}
    assert "New" in kinds
    assert "Copy" not in kinds
    assert decks.held_out == built_in.held_out


def test_a_large_card_file_leaves_the_built_in_cards_a_share_of_generated_decks():
    """With equal shares they would be under a sixth of the spells, and are meant to be a third."""
    spells = [card for card in map(cards.find, cards.names()) if card.cost.value]
    many = [replace(card, name=f"New {n} {card.name}") for card in spells for n in range(6)]
    decks = decks_for(Settings(decks=[RHINOS], generate=40, cards=many)).generated
    names = [name for deck in decks for name in deck.main if deck.card(name).cost.value]
    assert 0.25 < np.mean([cards.is_built_in(name) for name in names]) < 0.45


def test_workers_teach_alike_from_one_seed_and_a_run_resumes_without_them(tmp_path):
    settings = replace(TINY, steps=0, warm_start=400, playouts=2, workers=2)
    for name in "ab":
        train(tmp_path / name, settings)
    a, b = (json.loads((tmp_path / name / "policy.json").read_text()) for name in "ab")
    assert a["tensors"] == b["tensors"]
    assert progress_in(tmp_path / "a")["imitated"] == 4 * settings.envs * settings.rollout
    train(tmp_path / "a", replace(settings, steps=50, workers=1))
    assert progress_in(tmp_path / "a")["steps"] >= 50


def test_the_held_out_decks_are_saved_as_deck_files(tmp_path):
    settings = replace(TINY, steps=1, hold_out=0.25)
    assert "heuristic, held-out cards" in train(tmp_path, settings)
    for deck in decks_for(settings).held_out:
        assert load_deck(tmp_path / "held-out" / f"{deck.name}.txt").main == deck.main


def test_the_seed_decides_the_weights(tmp_path):
    def weights(name, seed):
        train(tmp_path / name, replace(TINY, seed=seed, warm_start=100, shaping=0.5))
        return json.loads((tmp_path / name / "policy.json").read_text())["tensors"]

    assert weights("a", 1) == weights("b", 1) != weights("c", 2)


@pytest.mark.parametrize(
    "changes",
    [
        {"format": "two-headed-giant", "generate": 2, "card_set": "legions"},
        {"format": "commander", "decks": ["commander-depala"], "opponents": ["random", "ppo"]},
        {"teacher": "mcts:simulations=2", "warm_start": 100},
        {"format": "free-for-all", "warm_start": 100, "playouts": 2, "reviews": 1},
        {"start_from": "bundled", "width": 64, "warm_start": 100},
    ],
    ids=lambda changes: str(next(iter(changes.values()))),
)
def test_other_kinds_of_run_train(tmp_path, changes):
    scores = train(tmp_path, replace(TINY, steps=100, **changes))
    assert progress_in(tmp_path)["steps"] >= 100
    assert scores["heuristic"].games >= 2


def test_a_teacher_turns_the_page_to_its_answer():
    library = [put(name, 0, Zone.LIBRARY) for name in cards.names()[:140]]
    game = position(*[put("Swamp")] * 4, put("Diabolic Tutor", 0, Zone.HAND), *library)
    answer(game, "Diabolic Tutor", "pass", "pass")
    teacher, first = Scripted("random", [0]), np.zeros(1, int)
    teacher._agents = [type("Hundredth", (), {"act": lambda self, view: 100})()]
    pages = [observe(game._timeline.state, 0, page)["game"][None] for page in (0, 1)]
    assert [teacher.actions([game], first, first, seen) for seen in pages] == [[63], [100 - 63]]


def test_numpy_and_pytorch_agree():
    decks = [load_deck(name) for name in (DECK, "tempo-morph")]
    known, (_, weights) = cards_of(decks), checkpoint.load_policy(None)
    envs, random = MTGVectorEnv(16, decks, autoreset_mode="SameStep"), np.random.default_rng(0)
    envs.reset(seed=0)
    for _ in range(32):
        seen, *_ = envs.step(random_actions(envs.action_masks(), random))
    legal, spaces = (
        envs.action_masks() == 1,
        (envs.single_observation_space, envs.single_action_space),
    )
    policy = OptionPolicy(*spaces, lambda _: 0, known, weights)
    scores, values = network.run(policy.arrays(), pack(seen), known)
    log_probs, torch_values = policy.infer(pack(seen))
    assert np.array_equal(scores > network.MASKED, legal)
    assert (log_probs - log_probs[:, :1])[legal] == pytest.approx(
        (scores - scores[:, :1])[legal], abs=1e-3
    )
    assert torch_values == pytest.approx(values, abs=1e-4)
    alone, _ = network.run(policy.arrays(), pack(seen, np.array([5])), known)
    assert alone[0] == pytest.approx(scores[5], abs=1e-3)


def test_a_killed_run_resumes(tmp_path, capsys):
    words = f"train --out {tmp_path} --deck {DECK} --width 4 --envs 8 --rollout 16".split()
    words += ["--warm-start=200", "--snapshot-every=100", "--eval-games=2"]
    command = [sys.executable, "-P", "-m", "mtg_env", *words]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while not (tmp_path / "run.json").exists() or progress_in(tmp_path)["steps"] < 500:
                assert process.poll() is None
                time.sleep(0.02)
        finally:
            process.kill()
    before, saved = progress_in(tmp_path), checkpoint.load(tmp_path / "run.json")[1]
    assert main([*words, "--steps", str(before["steps"] + 1)]) == 0
    assert f"from step {before['imitated'] + before['steps']:,}" in capsys.readouterr().err
    after, resumed = progress_in(tmp_path), checkpoint.load(tmp_path / "run.json")[1]
    assert after["imitated"] == before["imitated"]
    assert 0 < after["steps"] - before["steps"] <= 8 * 16
    assert after["history"][:-1] == before["history"]
    assert resumed["optimizer/step/row"] == saved["optimizer/step/row"] + 1
    assert 0 < np.abs(resumed["policy/row"] - saved["policy/row"]).max() < 0.005
    kept = [name for name in saved if re.fullmatch(r"league/\d+/row", name)]
    assert sum(np.array_equal(saved[name], resumed[name]) for name in kept) >= len(kept) - 1 > 0


@pytest.fixture
def old_run(tmp_path):
    return Path(shutil.copytree(HERE / "format-1", tmp_path / "run"))


def test_a_run_of_format_1_goes_on(old_run):
    train(old_run, replace(TINY, steps=500))
    assert [entry["steps"] // 200 for entry in progress_in(old_run)["history"]] == [1, 2]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seed": 4}, r"differs in its seed \(0 there, 4 here\);"),
        ({"decks": [Deck({"Forest": 40}, name="rhinos")]}, "differs in its deck_contents"),
    ],
)
def test_another_run_in_the_same_folder_is_refused(old_run, changes, message):
    with pytest.raises(InputError, match=message):
        train(old_run, replace(TINY, **changes))
    assert progress_in(old_run) == progress_in(HERE / "format-1")


@pytest.mark.parametrize(
    ("entry", "value", "cause"),
    [
        ("league", ..., "it lacks the entry league"),
        ("settings.seed", ..., "it lacks the entry settings.seed"),
        ("progress.steps", ..., "it lacks the entry progress.steps"),
        ("settings", [], "settings cannot be []"),
        ("progress.steps", "many", "progress.steps cannot be 'many'"),
        ("progress.cpu_seconds", None, "progress.cpu_seconds cannot be None"),
        ("progress.history", [{"steps": 1}], "progress.history cannot be [{'steps': 1}]"),
        ("league", [["heuristic", 2.0]], "league cannot be [['heuristic', 2.0]]"),
        ("league", [], "the fixed agents in its league are not its opponents"),
    ],
)
def test_a_damaged_run_is_refused_with_the_cause(old_run, entry, value, cause):
    file = old_run / "run.json"
    document = json.loads(file.read_text())
    outer, _, key = entry.rpartition(".")
    holder = document[outer] if outer else document
    holder[key] = value
    if value is ...:
        del holder[key]
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match=re.escape(f"run.json is damaged: {cause}")):
        train(old_run, TINY)
    assert json.loads(file.read_text()) == document


def test_a_run_takes_and_records_the_width_of_the_policy_that_it_starts_from(old_run, tmp_path):
    later = replace(TINY, steps=1, start_from=str(old_run), width=Settings.width)
    with pytest.raises(InputError, match="has width 2, which cannot be changed"):
        train(tmp_path / "later", replace(later, width=4))
    for width in (Settings.width, 2, Settings.width):
        train(tmp_path / "later", replace(later, width=width))
        assert checkpoint.load_policy(tmp_path / "later")[0]["training"]["settings"]["width"] == 2
        shutil.rmtree(old_run, ignore_errors=True)
    with pytest.raises(InputError, match=r"width \(2 there, 4 here\)"):
        train(tmp_path / "later", replace(later, width=4))


def test_a_folder_that_cannot_be_resumed_is_left_alone(old_run):
    with filelock.FileLock(old_run / ".lock"), pytest.raises(InputError, match="another run is"):
        train(old_run, TINY)
    file = old_run / "run.json"
    with pytest.raises(InputError, match="as the folder for a run: it is a file"):
        train(file, TINY)
    file.unlink()
    with pytest.raises(InputError, match=r"holds a policy but no run\.json"):
        train(old_run, TINY)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--device abacus", "cannot train on the device 'abacus'"),
        ("--teacher heuristc", "did you mean 'heuristic'"),
        ("--deck slivrs", "did you mean 'slivers'"),
        ("--deck slivers --start-from nowhere", "cannot read checkpoint"),
        ("--deck slivers --format commander", "commander"),
    ],
)
def test_bad_input_exits_2_and_makes_no_folder(tmp_path, capsys, flags, message):
    assert main(["train", "--out", str(tmp_path / "run"), *flags.split()]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    """With fewer steps and games."""
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        shorter = re.sub(r"\b\d+_000\b", "1", example).replace("Settings(", "Settings(envs=2, ")
        exec(re.sub(r"games=\d+", "games=2", shorter).replace("n_steps=128", "n_steps=8"), names)
    assert names["model"].num_timesteps == 512
    assert names["score"].games == 2


def test_the_commands_in_the_manual_are_valid_and_made_the_bundled_policy(monkeypatch):
    runs = []
    monkeypatch.setattr(
        "mtg_agents.training.train", lambda _, given, **__: runs.append(given) or {}
    )
    for command in re.findall(r"^mtg-env (train .*)", MANUAL.replace("\\\n", ""), re.MULTILINE):
        assert main(shlex.split(command, comments=True)) == 0
    record = checkpoint.load_policy(None)[0]["training"]
    while record is not None:
        saved = record["settings"] | {"decks": None}
        made = Settings(**{key: saved[key] for key in saved if key != "deck_contents"})
        assert made in [replace(each, cards=None) for each in runs]
        record = record["progress"]["started_from"]


@pytest.fixture
def rival(tmp_path, monkeypatch):
    """The file with the base class of the agent `rival:Rival`."""
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "rival.py").write_text("from rivals_base import Base\nclass Rival(Base): pass\n")
    (tmp_path / "rivals_base.py").write_text("class Base:\n    def act(self, view): return 0\n")
    yield tmp_path / "rivals_base.py"
    for module in ("rival", "rivals_base"):
        del sys.modules[module]


@pytest.mark.parametrize("is_recorded", [True, False], ids=["now", "by the first release"])
def test_a_run_does_not_resume_with_an_edited_opponent(tmp_path, rival, is_recorded):
    settings, file = replace(TINY, steps=1, opponents=["rival:Rival"]), tmp_path / "run/run.json"
    for steps in (1, 150):
        train(file.parent, replace(settings, steps=steps))
        if not is_recorded:
            file.write_text(file.read_text().replace('"agents"', '"unread"'))
    rival.write_text(rival.read_text().replace("0", "1"))
    os.utime(rival, (0, file.stat().st_mtime + 1))
    with pytest.raises(InputError, match="agent 'rival:Rival', which has changed"):
        train(file.parent, replace(settings, steps=1000))


def test_a_teacher_may_change_only_once_the_warm_start_is_over(tmp_path, rival):
    settings = replace(TINY, steps=0, warm_start=200, teacher="rival:Rival")
    train(tmp_path / "over", settings)
    file = Path(shutil.copytree(tmp_path / "over", tmp_path / "halfway")) / "run.json"
    file.write_text(re.sub(r'"imitated": \d+', '"imitated": 128', file.read_text()))
    rival.write_text(rival.read_text().replace("0", "1"))
    train(tmp_path / "over", replace(settings, steps=1))
    with pytest.raises(InputError, match="agent 'rival:Rival', which has changed"):
        train(tmp_path / "halfway", settings)


def test_an_opponent_is_the_checkpoint_that_the_run_began_with(tmp_path, monkeypatch):
    def trained(name):
        train(tmp_path / name, settings)
        return checkpoint.load_policy(tmp_path / name)[0]["tensors"]

    settings = replace(TINY, warm_start=1, self_play=0, opponents=[f"ppo:{tmp_path / 'rival'}"])
    save_policy(tmp_path / "rival", 1)
    unbroken = trained("unbroken")
    # The warm start's curve is drawn before any opponent sits down.
    monkeypatch.setattr(
        "mtg_agents.training.curve.plot", lambda *_: save_policy(tmp_path / "rival", -1)
    )
    assert trained("meddled") == unbroken != trained("other")
    with pytest.raises(InputError, match=r"agent 'ppo:.*rival', which has changed"):
        trained("meddled")
