"""`mtg-env scenario`: what it prints, and its exit status."""

import re
from pathlib import Path

import pytest

from mtg_env.cli import main

PASSES = "- {name: Passes, script: [expect: {A: {life: 20}}]}\n"
FAILS = "- {name: Fails, script: [expect: {A: {life: 7}}]}\n"
INVALID = "- {name: Invalid, players: {A: {hand: [Shok]}}, script: [expect: {stack: 0}]}\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Writes files into an empty folder and runs the command there."""
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        status = main(["scenario", *arguments])
        return status, *capsys.readouterr()

    return run


def test_files_and_folders_are_each_run_once(run):
    files = {"a.yaml": PASSES, "in/deep/b.yml": PASSES * 2, "in/notes.txt": "?"}
    assert run(files, "a.yaml", "in", "in/deep/b.yml") == (0, "3 passed, 0 failed\n", "")


def test_a_failure_gives_its_place_and_both_values(run):
    status, out, _ = run({"a.yaml": PASSES + FAILS}, "a.yaml", "--verbose")
    assert status == 1
    assert out.splitlines() == [
        "PASS a.yaml:1: Passes",
        "FAIL a.yaml:2: Fails",
        "  step 1, expect:",
        "    A: life: expected 7, actual 20",
        "1 passed, 1 failed",
    ]


def test_bad_input_exits_2_after_running_the_rest(run):
    status, out, err = run({"a.yaml": INVALID + PASSES, "b.yaml": "[", "c.yaml": FAILS}, ".")
    assert status == 2
    assert out.endswith("1 passed, 3 failed\n")
    assert "a.yaml:1: player A: hand: unknown card 'Shok'; did you mean 'Shock'" in err
    assert "b.yaml: line 1" in err


@pytest.mark.parametrize(("path", "cause"), [("no.yaml", "no such file"), ("in", "has no .yaml")])
def test_a_path_with_nothing_to_run(run, path, cause):
    status, out, err = run({"in/notes.txt": "", "a.yaml": PASSES}, "a.yaml", path)
    assert (status, out) == (2, "")
    assert cause in err


def examples(path):
    return "".join(re.findall(r"```yaml\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL))


def test_the_examples_in_the_manual(run):
    manual = Path(__file__).parents[2] / "docs/scenarios.md"
    assert run({"a.yaml": examples(manual)}, "a.yaml") == (0, "2 passed, 0 failed\n", "")


def test_the_example_of_the_published_format(run, shared):
    text = examples(shared / "scenario-format.md")
    assert run({"a.yaml": text}, "a.yaml") == (0, "1 passed, 0 failed\n", "")
