from pathlib import Path

import numpy as np
import pytest
from lab import forests, play

from mtg_env import Deck, InputError
from mtg_env.encoding.layout import ACTIONS, PAGE_SIZE, SHAPES, TURN_PAGE, option_for
from mtg_env.tournament import load_shard, replay_of

FIXTURE = Path(__file__).with_name("shard-v1.npz")
# Naming a creature type has several pages of options.
NAMERS = Deck({"Island": 12, "Mistform Sliver": 1}, name="namers")


def test_a_shard_is_what_the_environment_shows_and_takes(tmp_path):
    play([NAMERS], 2, ["random"], trajectories=True, out=tmp_path)
    [file] = (tmp_path / "trajectories").iterdir()
    steps, about = load_shard(file)
    assert about["decks"]["namers"]["main"] == NAMERS.main
    assert PAGE_SIZE in steps["action"]
    for number in (0, 1):
        replay = replay_of(tmp_path, number)
        game, turns = replay.game(at=0), 0
        rows = np.flatnonzero(steps["game_id"] == number)
        for row in rows:
            seat, action, options = steps["seat"][row], steps["action"][row], game.decision.options
            assert seat == game.decision.player
            assert steps["action_mask"][row].sum() == min(len(options), ACTIONS) > action
            seen = game.observe(seat)
            assert all((seen[name] == steps[name][row]).all() for name in SHAPES) == (turns == 0)
            if (option := option_for(int(action), len(options), turns)) == TURN_PAGE:
                turns += 1
            else:
                game.step(option)
                turns = 0
        assert (game.is_over, game.decisions_made) == (True, replay.decisions)
        rewards = [1 if seat in game.winners else -1 for seat in steps["seat"][rows]]
        assert steps["outcome"][rows].tolist() == rewards


def test_shards_are_the_same_for_any_workers_and_leave_out_forfeits(tmp_path):
    agents = ["random", "heuristic", "user_agents:Raises"]
    shards = []
    for workers in (0, 2):
        folder = tmp_path / str(workers)
        play(forests(8), 40, agents, trajectories=True, out=folder, workers=workers)
        shards.append({path.name: path.read_bytes() for path in folder.glob("trajectories/*")})
    assert shards[0] == shards[1]
    games = [load_shard(path)[0]["game_id"] for path in folder.glob("trajectories/*")]
    assert (len(games), set(np.concatenate(games))) == (2, set(range(40)))


def test_version_1_is_read():
    steps, about = load_shard(FIXTURE)
    assert (about["version"], about["encoding"], set(about["decks"])) == (1, 0, {"f7", "f9"})
    assert (steps["outcome"] == np.where(steps["entrant"] == 1, 1, -1)).all()
    assert steps["objects"].shape[1:] == SHAPES["objects"]


@pytest.mark.parametrize("length", [0, 100, -30])
def test_a_damaged_shard_is_refused(tmp_path, length):
    (tmp_path / "shard.npz").write_bytes(FIXTURE.read_bytes()[:length])
    with pytest.raises(InputError, match=r"shard\.npz"):
        load_shard(tmp_path / "shard.npz")
