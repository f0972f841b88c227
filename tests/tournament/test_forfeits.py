"""Agents that fail, workers that die, and errors of the engine."""

import os

import pytest
from lab import FIRST, endings, forests, play

from mtg_env import InputError
from mtg_env.replay import load_replay
from mtg_env.tournament import WorkerError, format_results, replay_of
from mtg_env.tournament.running import referee


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("agent", "workers", "cause"),
    [
        ("Illegal", 0, "10000 is not an option"),
        ("Raises", 0, "KeyError: 'no idea' (user_agents.py, line"),
        ("Dies", 1, "exit status 3"),
        ("Hangs", 1, "no answer within 0.5 s"),
        ("Spins", 1, "no answer within 0.5 s"),
    ],
)
def test_an_agent_that_fails_loses_that_game_and_the_run_goes_on(agent, workers, cause):
    agents = [f"user_agents:{agent}", "random"]
    results = play(forests(20), 2, agents, workers=workers, time_limit=0.5)
    [pairing] = results.pairings
    assert endings(pairing) == (0, 2, 0, 0, 0)
    assert (pairing.forfeits, pairing.opponent_forfeits, results.forfeits) == (2, 0, 2)
    assert [(each.game, each.place) for each in pairing.failures] == [(0, 0), (1, 0)]
    assert cause in pairing.failures[0].cause
    assert "Forfeits, which are counted as losses: 2" in format_results(results)
    assert results.profiles[1].games.games == 0


def test_an_agents_keyboard_interrupt_is_its_own_crash(tmp_path, monkeypatch):
    agent = "class Agent:\n    def act(self, view):\n        raise KeyboardInterrupt\n"
    (tmp_path / "interrupting.py").write_text(agent)
    monkeypatch.syspath_prepend(tmp_path)
    [pairing] = play(forests(20), 1, ["interrupting:Agent", FIRST], workers=1).pairings
    assert (pairing.forfeits, pairing.opponent_forfeits) == (1, 0)
    assert "ended its process" in pairing.failures[0].cause


def test_a_crash_is_replayed_up_to_where_it_happened():
    results = play(forests(20), 1, ["user_agents:FailsOnTurnThree", FIRST], workers=1, out="out")
    replay = replay_of("out", results.pairings[0].failures[0].game)
    assert "FailsOnTurnThree) forfeited" in replay.note
    assert replay.game().turn in (3, 4)


def test_a_worker_that_dies_by_chance_is_replaced_and_nobody_is_blamed():
    results = play(forests(10), 4, ["user_agents:DiesOnce", FIRST], workers=1)
    assert os.path.exists("died")
    assert (endings(results.pairings[0]), results.forfeits) == ((2, 2, 0, 0, 0), 0)


def test_the_others_play_on_after_a_forfeit():
    agents = ["user_agents:Raises"]
    results = play(
        forests(30), 3, agents, format="free-for-all", field=forests(9, 15), field_agents=[FIRST]
    )
    assert [(side.wins, side.forfeits) for side in results.pods[0].sides] == [
        (0, 3),
        (0, 0),
        (3, 0),
    ]


def test_only_the_first_failures_are_described():
    [pairing] = play(forests(20), 14, ["random", "user_agents:Illegal"]).pairings
    assert pairing.opponent_forfeits == 14
    assert [failure.game for failure in pairing.failures] == list(range(10))


def test_an_error_of_the_engine_is_a_win_for_nobody_and_has_a_replay(monkeypatch):
    option_index = referee.option_index

    def breaking_the_engine(timeline, answer):
        return None if timeline.answers == 5 else option_index(timeline, answer)

    monkeypatch.setattr(referee, "option_index", breaking_the_engine)
    results = play(forests(20, 30), 2, out="out")
    [pairing] = results.pairings
    assert (endings(pairing), results.forfeits) == ((0, 0, 0, 0, 2), 0)
    assert "Engine errors, which are wins for nobody: 2" in format_results(results)
    replay = load_replay(f"out/replays/game-{pairing.failures[0].game}.json")
    assert "the engine failed: TypeError" in replay.note
    assert replay.decisions >= 5


def test_workers_that_cannot_start_stop_the_run(monkeypatch):
    monkeypatch.setattr("mtg_env.processes.worker._PROGRAM", "raise SystemExit(4)")
    with pytest.raises(WorkerError, match=r"outside any game.*exit status 4"):
        play(forests(20), 2, workers=1)


def test_an_agent_that_workers_cannot_import_is_refused(monkeypatch):
    import user_agents

    monkeypatch.setattr("__main__.Mine", user_agents.First, raising=False)
    with pytest.raises(InputError, match="move it to a module"):
        play(forests(20), 2, ["__main__:Mine"], workers=1)
