"""Replay files: old ones stay readable, and bad ones are refused by name."""

import errno
import json
import os
import random
from pathlib import Path

import pytest

from mtg_env import InputError
from mtg_env.replay import files, load_replay, record, replays, terminal

VERSION_1 = Path(__file__).with_name("version-1.json")


def test_a_version_1_file_is_shown_without_the_engine(monkeypatch):
    for name in ("Recording", "timeline_from"):
        monkeypatch.setattr(replays, name, None)
    replay = load_replay(VERSION_1)
    assert replay.names == ("sparks", "imps")
    assert "Kettle Spark #5: targets player_0" in replay.text(1)
    assert "Kettle Spark deals 2 damage" in replay.html(0)


def test_a_version_1_file_can_be_played_on():
    replay = load_replay(VERSION_1)
    assert replay.game(at=6).decision.source == "Kettle Spark"
    assert replay.game().winners == (0,)


def test_a_version_1_file_plays_on_with_a_token_that_has_become_a_phyrexian():
    replay = load_replay(VERSION_1.with_name("version-1-golem.json"))
    assert "Phyrexian Golem" not in replay.text()
    assert "Phyrexian Golem Token" in str(replay.game().view(0))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_indenting_and_encoding_do_no_harm(saved, encoding):
    text = load_replay(saved).text()
    data = json.loads(saved.read_text())
    saved.write_text(json.dumps(data, indent=2, sort_keys=True), encoding, newline="\r\n")
    assert load_replay(saved).text() == text


def _other_life(data):
    data["start"]["board"]["lives"][0] = 19


def _other_answer(data):
    data["moves"][2] = 0


def _no_such_answer(data):
    data["moves"][2] = 50


def _lost_card(data):
    data["start"]["board"]["cards"][0][0] = "Withdrawn Card"


def _bad_board(data):
    data["start"]["board"]["cards"][3][-1] = 9_000


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (_other_life, "from its start, the position or the options differ"),
        (_other_answer, "at decision 3, the position or the options differ"),
        (_no_such_answer, "at decision 2, the recorded answer is not an option"),
        (_lost_card, "'Withdrawn Card' is not among today's built-in cards"),
        (_bad_board, "from its start, the engine raised IndexError"),
    ],
)
def test_a_game_that_plays_differently_says_so_and_can_still_be_read(saved, rewrite, edit, message):
    text = load_replay(saved).text()
    replay = load_replay(rewrite(edit))
    with pytest.raises(InputError, match=message):
        replay.game()
    assert replay.text() == text


def test_decisions_before_the_difference_can_be_reached(rewrite):
    assert load_replay(rewrite(_other_answer)).game(at=2).decision.kind == "attackers"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: "", "not a replay: it is not JSON"),
        (lambda text: "4 Forest\n", "not a replay: it is not JSON"),
        (lambda text: '{"data": {}}', 'not a replay: it lacks "kind"'),
        (lambda text: "[" * 200_000, "nested too deeply"),
        (lambda text: text[:900], "damaged replay: .* line 1 column"),
        (lambda text: text.replace('"version":2', '"version":3'), "version 3 replay.*upgrade"),
        (lambda text: text.replace('"version":2', '"version":"2"'), "Expected `int`.*version"),
        (lambda text: text.replace("[20,", "[21,"), "changed since it was saved"),
        (lambda text: text.replace('"seed":7', '"seed":' + "7" * 5000), "damaged replay"),
        (lambda text: text.replace('"seed":7', '"seed":NaN'), r"Expected `int`.*start\.seed"),
        (lambda text: text.replace('"card":0', '"card":99'), r"<= .*tiles\[\d+\]\.card"),
        (lambda text: text.replace('"colors":"R"', '"colors":"x y"'), "WUBRG.*colors"),
        (lambda text: text.replace('"0 hand":[0,0', '"0 hand":[3,0'), "fits the zone '0 hand'"),
        (lambda text: text.replace('"0 hand"', '"__proto__"'), "unknown field `__proto__`"),
        (lambda text: text.replace('"0 hand"', '"\\ud800"'), "damaged replay"),
        (lambda text: text.replace('"checks":[', '"checks":[1,'), "length .*checks"),
        (lambda text: text.replace('"moves":[', '"moves":[["concede",0,1],'), r"moves\[0\]"),
        (lambda text: text.replace('"moves":[', '"moves":[["deal",2,1],'), r"moves\[0\]\[1\]"),
        (lambda text: text.replace("red", "r" * 200_000), "length <= 100000"),
    ],
)
def test_a_bad_file_is_refused(saved, change, message):
    saved.write_text(change(saved.read_text()))
    with pytest.raises(InputError, match=f"fight.json.*{message}"):
        load_replay(saved)


def test_a_huge_missing_or_binary_file_is_refused(tmp_path):
    path = tmp_path / "odd"
    with pytest.raises(InputError, match=r"cannot read .*No such file"):
        load_replay(path)
    path.write_bytes(b"\x89PNG\r\n\xff")
    with pytest.raises(InputError, match="not a replay"):
        load_replay(path)
    os.truncate(path, files.MAX_BYTES + 1)
    with pytest.raises(InputError, match="the limit is 64 MB"):
        load_replay(path)


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


def test_any_one_value_changed_is_refused_or_can_be_shown(saved, rewrite):
    rng, sound, outcomes = random.Random(1), saved.read_text(), set()

    def edit(data):
        holder, key = rng.choice(list(_places(data)))
        holder[key] = rng.choice([None, -1, 0, 1, 5, 10**20, 0.5, True, "x", [], {}, [[]]])

    for _ in range(150):
        saved.write_text(sound)
        try:
            replay = load_replay(rewrite(edit))
            assert all((replay.text(), replay.text(1), replay.html(0), replay.game()))
            outcomes.add("shown")
        except InputError:
            outcomes.add("refused")
    assert outcomes == {"shown", "refused"}


def test_text_has_a_limit(saved, monkeypatch):
    monkeypatch.setattr(terminal, "MAX_CHARACTERS", 500)
    with pytest.raises(InputError, match="over 500 characters"):
        load_replay(saved).text()


def test_a_full_disk_leaves_the_old_file(fight, saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"cannot write .*No space left"):
        record(fight, note="newer").save(saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_ordinary_files_are_replaced(fight, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    causes = {"pipe": "not an ordinary file", "": "is a folder", "no/file": "does not exist"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            record(fight).save(tmp_path / name)


def test_a_path_may_begin_at_the_home_folder(fight, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    record(fight, note="at home").save("~/game.json")
    assert (tmp_path / "game.json").is_file()
    assert load_replay("~/game.json").note == "at home"


def test_a_determinized_game_of_version_2_opens_at_its_deal():
    replay = load_replay(VERSION_1.with_name("version-2-guess.json"))
    assert "Grizzly Bears died" in replay.text(0)
    start = replay.game(at=0)
    assert (start.decision.kind, start.decision.source, start.seed) == ("targets", "Shock", 3)
    assert "graveyard: Grizzly Bears" in str(replay.game().view(0))
