"""Importing the package registers the environments. Other slow libraries wait until used."""

import gc
import subprocess
import sys
from contextlib import suppress

import mtg_env
from mtg_env.collector import collector_paused


def run(program):
    done = subprocess.run([sys.executable, "-P", "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "registry" not in done.stderr  # as in Gymnasium's warning of a second registration
    return done.stdout.split()


def test_a_game_needs_no_optional_library_and_a_later_import_finds_the_environments():
    program = """
import gc, sys
finders = list(sys.meta_path)
import mtg_env
mtg_env.Game(["slivers", "slivers"])
slow = {"charset_normalizer", "ijson", "msgspec", "scipy", "torch", "tqdm", "yaml"}
print(*slow & set(sys.modules), gc.isenabled(), sys.meta_path == finders)
import gymnasium, pettingzoo
for env in gymnasium.make("MTG-v0"), gymnasium.make_vec("mtg_env:MTG-v0", num_envs=2):
    print(type(env.unwrapped).__name__)
print(type(pettingzoo.make("aec", "MTG-v0").unwrapped) is mtg_env.env)
"""
    assert run(program) == ["True", "True", "MTGEnv", "MTGVectorEnv", "True"]


def test_libraries_that_were_imported_first_find_the_environments():
    program = """
import gymnasium, pettingzoo
print(gymnasium.make("mtg_env:MTG-v0").spec.id, *pettingzoo.make("aec", "MTG-v0").possible_agents)
"""
    assert run(program) == ["MTG-v0", "player_0", "player_1"]


def test_every_public_name_is_listed_and_can_be_had():
    assert set(mtg_env.__all__) <= set(dir(mtg_env))
    assert all(callable(getattr(mtg_env, name)) for name in mtg_env.__all__)
    assert not hasattr(mtg_env, "Gaem")


def test_the_collector_is_left_as_it_was_found():
    with suppress(KeyError), collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
