"""Every ruling has a scenario or a test, or stands in exceptions.yaml with its reason."""

import ast
import json
import re
from pathlib import Path

import pytest
import yaml

from mtg_env import cards
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
EXCEPTIONS = yaml.safe_load((HERE / "exceptions.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def scenarios():
    paths = find_files([scenarios_folder() / "rules"])
    return [read_scenario(written) for path in paths for _, written in read_file(path)]


def marked_in_tests():
    calls = [
        node
        for path in HERE.glob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.covers"
    ]
    return {ast.literal_eval(argument) for call in calls for argument in call.args}


def test_every_ruling_is_covered_or_has_a_reason(shared, scenarios):
    rulings = set(json.loads((shared / "reference/rulings.json").read_text(encoding="utf-8")))
    covered = {id for each in scenarios for id in each.covers} | marked_in_tests()
    excepted = {id for ids in EXCEPTIONS.values() for id in ids}
    assert sorted(rulings - covered - excepted) == []
    assert sorted((covered | excepted) - rulings) == []


def test_only_the_allowed_reasons_are_given():
    allowed = {"superseded", "contradicts-card", "no-effect-on-play"}
    assert set(EXCEPTIONS) <= allowed


def test_each_superseded_ruling_has_a_scenario_of_todays_outcome(scenarios):
    assert set(EXCEPTIONS["superseded"]) - {id for each in scenarios for id in each.covers} == set()


def test_the_manual_lists_the_superseded_rulings():
    manual = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`(\w+/[\w-]+/\d+)`", manual)) == set(EXCEPTIONS["superseded"])


def test_the_engine_names_no_card():
    folders = ("engine", "state", "fastpath", "encoding")
    paths = [path for folder in folders for path in (ROOT / "mtg_env" / folder).glob("*.py")]
    strings = {
        node.value
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    assert "Equipment" in strings
    assert strings & set(cards.names()) == set()
