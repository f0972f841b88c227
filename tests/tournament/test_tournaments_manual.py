import re
import shlex
from pathlib import Path

from lab import play

from mtg_env import Deck, tournament
from mtg_env.cli import _parser

MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "tournaments.md").read_text("utf-8")


def test_the_example_runs():
    names = {}
    [code] = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(code, names)
    assert (names["results"].games, names["comparison"].results.games) == (60, 400)


def test_the_commands_are_understood():
    commands = re.findall(r"(?:^|`)mtg-env ((?:tournament|deck) [^`\n]*)", MANUAL, re.MULTILINE)
    assert len(commands) > 5
    assert all(callable(_parser().parse_args(shlex.split(each)).run) for each in commands)


def test_the_plans_are_understood(tmp_path):
    [plans] = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "plans.yaml").write_text(plans)
    main = {"Forest": 52, "Thriving Rhino": 4, "Longtusk Cub": 4}
    mine = Deck(main, name="mine", sideboard={"Welding Sparks": 2, "Appetite for the Unnatural": 1})
    field = ["slivers", "zombie-amplify", "simic-infect"]
    results = play([mine], 1, field=field, best_of=3, sideboards=tmp_path / "plans.yaml")
    after = results.configuration.sideboards["mine"]
    assert [after[deck]["Thriving Rhino"] for deck in field] == [2, 2, 4]


def test_every_public_name_is_described():
    assert [name for name in tournament.__all__ if f"`{name}" not in MANUAL] == []
