import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/environments.md").read_text()
PETTINGZOO, GYMNASIUM, VECTOR, SB3, WORKERS, PACKED = re.findall(
    r"```python\n(.*?)```", MANUAL, re.DOTALL
)


def run(example):
    names = {}
    exec(example, names)
    return names


@pytest.mark.parametrize("example", [PETTINGZOO, GYMNASIUM], ids=["pettingzoo", "gymnasium"])
def test_the_example_plays_a_game_to_its_end(example):
    names = run(example)
    assert names["env"].unwrapped.game.is_over
    assert not names["info"]["illegal_action"]


def test_the_self_play_example():
    assert set(run(VECTOR)["seats"]) == {0, 1}


def test_the_example_with_workers():
    names = run(WORKERS)
    assert names["observations"] in names["envs"].observation_space


def test_the_packed_example():
    names = run(PACKED)
    assert len(names["third"]) == (names["games"] == 2).sum() > 0


def test_the_training_example():
    pytest.importorskip("sb3_contrib", reason="needs the sb3 extra")
    assert run(SB3)["model"].num_timesteps == 512
