import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from mtg_env.decks import Deck
from mtg_env.errors import InputError
from mtg_env.tournament import (
    Entrant,
    Failure,
    Pairing,
    Pod,
    Results,
    Side,
    format_results,
    load_results,
)
from mtg_env.tournament.statistics import wilson_interval
from mtg_env.tournament.storage import save_results, to_json
from mtg_env.tournament.tables import format_failures

FIXTURE = Path(__file__).with_name("results-v1.json")


@pytest.fixture
def results():
    return load_results(FIXTURE)


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (1, 29, (0.0061, 0.1718)),
        (0, 20, (0.0, 0.1611)),
        (20, 20, (0.8389, 1.0)),
    ],
)
def test_wilson_intervals(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=5e-5)


def test_version_1_is_read(results):
    assert (results.configuration.games, results.configuration.seed) == (29, 7)
    assert results.configuration.decks["red"] == Deck({"Mountain": 60}, name="red")
    assert results.pairings == (
        Pairing(
            Entrant("decks/green.txt", "random"),
            Entrant("red", "heuristic"),
            {"the turn limit": 1},
            (Failure(3, 123456789, 1, (0, 1), (11, 12), "KeyError: 'x' (bot.py, line 9)"),),
            wins=1,
            losses=24,
            draws=2,
            truncated=1,
            errors=1,
        ),
    )


def test_version_1_is_written(results):
    assert json.loads(to_json(results)) == json.loads(FIXTURE.read_text())


def test_undecided_games_are_wins_for_nobody(results):
    assert [each.win_rate for each in results.standings] == [24 / 29, 1 / 29]


def test_standings_add_up_both_sides_of_each_pairing(results):
    a, b, c = (Entrant("red", agent) for agent in "abc")

    def pod(one, other, wins, losses, **rest):
        first = Side(((a, b, c)[one],), (one,), wins=wins, losses=losses, **rest)
        return Pod((first, Side(((a, b, c)[other],), (other,), wins=losses, losses=wins, **rest)))

    pods = (pod(0, 1, 3, 7), pod(0, 2, 4, 5, draws=1), pod(1, 2, 1, 7, errors=2))
    standings = Results(replace(results.configuration, entrants=(a, b, c)), pods).standings
    assert [(s.entrant, s.wins, s.losses, s.draws, s.errors) for s in standings] == [
        (c, 12, 5, 1, 2),
        (b, 8, 10, 0, 2),
        (a, 7, 12, 1, 0),
    ]


def test_tables(results):
    rows = [" ".join(line.split()) for line in format_results(results).splitlines()]
    assert "green (random) red (heuristic) 3.4% 0.6% - 17.2% 1 24 2 1 1" in rows
    assert "green (random) 3.4% 0.6% - 17.2% 1 24 2 1 1" in rows
    assert "1 the turn limit" in rows
    assert "seed 123456789" in format_failures(results)
    assert "KeyError" in format_failures(results)


def test_saving_the_same_configuration_again(results, tmp_path):
    folder = tmp_path / "new" / "folder"
    save_results(results, folder)
    save_results(results, folder)
    assert load_results(folder) == results
    assert [path.name for path in folder.iterdir()] == ["results.json"]


@pytest.mark.parametrize(
    ("key", "value"),
    [("seed", 8), ("games", 30), ("engine_version", "9"), ("decks", {"red": Deck({"Island": 7})})],
)
def test_another_configuration_is_never_overwritten(results, tmp_path, key, value):
    save_results(results, tmp_path)
    other = replace(results, configuration=replace(results.configuration, **{key: value}))
    with pytest.raises(InputError, match=f"differs in its {key}"):
        save_results(other, tmp_path)
    assert load_results(tmp_path) == results


@pytest.mark.parametrize("text", ["", "[]", '{"mine": 1}', '{"version": 2}', '{"version": 1}'])
def test_a_file_that_is_not_understood_is_never_overwritten(results, tmp_path, text):
    (tmp_path / "results.json").write_text(text)
    with pytest.raises(InputError, match=r"cannot read .*results\.json"):
        save_results(results, tmp_path)
    assert (tmp_path / "results.json").read_text() == text


def test_a_failed_write_leaves_the_old_file_whole(results, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    save_results(results, tmp_path)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        save_results(replace(results, pods=(replace(results.pods[0], failures=()),)), tmp_path)
    assert load_results(tmp_path) == results
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(("name", "as_wide"), [("赤単", "abcd"), ("Noe\u0308l", "Noel")])
def test_columns_line_up_whatever_the_script(results, name, as_wide):
    def table(name):
        decks = {**results.configuration.decks, "red": Deck({"Mountain": 60}, name=name)}
        configuration = replace(results.configuration, decks=decks)
        return format_results(replace(results, configuration=configuration))

    assert table(name).replace(name, as_wide) == table(as_wide)
