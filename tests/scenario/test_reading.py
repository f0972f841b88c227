"""Scenario files that cannot be run get an error that names the cause."""

import re
from pathlib import Path

import pytest
import yaml

from mtg_env.errors import InputError
from mtg_env.scenario import game_from, read_file, read_scenario, read_text, run_scenario
from mtg_env.scenario.reading import files

GOOD = "- name: one\n  script:\n    - expect: {stack: 0}\n"
BOARD = "players: {A: {hand: [Shock], battlefield: [{card: Mountain, as: land}]}}"

BAD_BOARDS = {
    "playres: {}": "unknown key 'playres'; did you mean 'players'",
    "players: {C: {}}": "no player C: the duel format has at most 2 players",
    "players: {Z: {}}": "unknown player 'Z'",
    "format: commander\nplayers: {E: {}}": "the commander format has at most 4 players",
    "format: free-for-all\nstart: {active: D}": "no player D: this game has A, B, C",
    "format: two-headed-giant\nplayers: {C: {life: 1}, D: {life: 2}}": "a team shares its life",
    "format: two-headed-giant\nplayers: {A: {counters: {poison: 1}}, B: {counters: {poison: 2}}}": (
        "a team shares its poison, which cannot be both 1 and 2"
    ),
    "players: []": "players must be a map",
    "players: {A: {hand: [Shok]}}": "player A: hand: unknown card 'Shok'; did you mean 'Shock'",
    "players: {A: {hand: [Chandra, Pyrogenius]}}": "'Chandra, Pyrogenius'",
    "players: {A: {hand: [7]}}": "card must be text, not 7",
    "players: {A: {hand: [1999 Fog]}}": "at most 2000 cards",
    "players: {A: {life: true}}": "life must be a whole number",
    "players: {A: {counters: {enrgy: 1}}}": "did you mean 'energy'",
    "players: {A: {battlefield: [Shock]}}": "Shock cannot be a permanent",
    "players: {A: {battlefield: [{card: Forest, taped: true}]}}": "did you mean 'tapped'",
    "players: {A: {battlefield: [{card: Forest, as: B}]}}": "already means something else",
    "players: {A: {battlefield: [{card: 2 Forest, as: f}]}}": "must name one card",
    "players: {A: {battlefield: [{card: Pacifism, attached_to: x}]}}": "unknown permanent 'x'",
    "players: {A: {hand: [{card: Forest, tapped: true}]}}": "only for permanents",
    "players: {A: {hand: [{card: Forest, owner: B}]}}": "its owner's hand",
    "start: {step: untap}": "unknown step 'untap'",
    "format: dual": "did you mean 'duel'",
    "players: {A: {command: [Pia Nalaar]}}": "only with `format: commander`",
    "format: commander\nplayers: {A: {command: [2 Pia Nalaar]}}": "A can have only one commander",
    "format: commander\nplayers: {A: {command: [Pia Nalaar], hand: [Pia Nalaar]}}": "rule 903.5b",
    "players: {A: {hand: [{card: Clone, face_down: true}]}}": "face down only on the battlefield",
}
BAD_STEPS = {
    "reslove": "did you mean 'resolve'",
    "{resolve: true}": "a step by itself",
    "{by: A, cats: Shock}": "unknown step 'cats'; did you mean 'cast'",
    "{cast: Shock}": "needs `by`",
    "{by: A, cast: Shock, play: land}": "exactly one of",
    "{by: A, cast: Shock, target: [B]}": "did you mean 'targets'",
    "{by: A, cast: Shock, targets: [lnad]}": "did you mean 'land'",
    "{by: A, cast: Shock, x: 1.5}": "x must be a whole number",
    "{illegal: {by: A, cast: Fog}}": "unknown name 'Fog'",
    "{illegal: {by: A, choose: purple}}": "unknown name or word 'purple'",
    "{illegal: {expect: {stack: 0}}}": "something that a player does",
    "{illegal: {by: A, activate: land, ability: mana, makes: Q}}": "type of mana 'Q'",
    "{by: A, cast: Shock, face_down: 1}": "face_down must be true or false",
    "{by: A, cast: Shock, with: [splice]}": "optional cost 'splice'",
    "{by: A, activate: land, ability: crue}": "did you mean 'crew'",
    "{by: A, block: [land]}": "a map from each blocker",
    "{by: A, choose: null}": "choose must be",
    "{by: C, cast: Shock}": "no player C: this game has A, B",
    "{by: A, cast: Shock, targets: [D]}": "no player D",
    "{by: A, concede: false}": "concede must be true",
    "{expect: {C: {life: 20}}}": "no player C",
    "{expect: {A: {commander_damage: {C: 1}}}}": "no player C",
    "{until: cleanup}": "unknown step 'cleanup'",
    "{expect: {}}": "is empty",
    "{expect: {land: {}}}": "nothing is expected",
    "{expect: {land: {has: [], lacks: []}}}": "nothing is expected",
    "{expect: {A: {count: {}, library_top: []}}}": "nothing is expected",
    "{expect: {stak: 0}}": "did you mean 'stack'",
    "{expect: {A: {lfe: 1}}}": "did you mean 'life'",
    "{expect: {A: {count: {Sevro: 0}}}}": "did you mean 'Servo'",
    "{expect: {land: {lacks: [flyng]}}}": "did you mean 'flying'",
    "{expect: {land: {counters: {loyality: 0}}}}": "did you mean 'loyalty'",
    "{expect: {land: {types: [land]}}}": "did you mean 'Land'",
    "{expect: {land: {colors: [red]}}}": "unknown colour 'red'",
    "resolve_all": "needs an `expect` or `illegal` step",
}
_DOUBLINGS = "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(20))
BAD_FILES = {
    "empty": ("# nothing\n", "no scenario"),
    "not a list": ("hello", "must be a list of scenarios"),
    "syntax": ("- {name: x\n- y: [", "line 2, column 4: not valid YAML"),
    "pasted": ("- name:\N{NO-BREAK SPACE}x\n  rules: []", "replace the no-break spaces"),
    "control character": ("- \x00", "not valid YAML"),
    "repeated key": ("- name: x\n  name: y", "line 2: the key 'name' is repeated"),
    "deep": ("[" * 5000, "nested more than 30 deep"),
    "endless": ("- &a [*a]", "nested more than 30 deep"),
    "aliases": ("- &a0 [x]\n" + _DOUBLINGS, "at most 500,000 values"),
    "Python tag": ("- !!python/name:os.getcwd", "not valid YAML"),
    "no such day": ("- name: 2020-02-31", "line 1: cannot read '2020-02-31'"),
    "newer": ("version: 2\nscenarios: []", "needs format version 2; this release reads 1"),
}


@pytest.mark.parametrize(("board", "cause"), BAD_BOARDS.items(), ids=list(BAD_BOARDS))
def test_a_bad_board(board, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_scenario(yaml.safe_load(f"{board}\nscript: [expect: {{stack: 0}}]"))


@pytest.mark.parametrize(("step", "cause"), BAD_STEPS.items(), ids=list(BAD_STEPS))
def test_a_bad_step(step, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_scenario(yaml.safe_load(f"{BOARD}\nscript: [{step}]"))


@pytest.mark.parametrize(("text", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_text(text)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("odd", [None, True, -1, 1.5, "", "x", [], [[]], [{}], {}, {1: [2]}])
def test_any_value_in_any_place_is_read_or_refused(odd):
    text = """
      name: n
      rules: [1]
      start: {active: A, step: main1}
      players:
        A: {life: 1, counters: {energy: 1}, library_filler: 1, battlefield: [Fog Bank]}
      script:
        - {by: A, cast: c, targets: [B], x: 1, modes: [1], life: 0, with: [kicker], divide: [1]}
        - {by: A, activate: c, ability: 1, pay: [c], mana: [c]}
        - {by: A, attack: {c: B}}
        - {illegal: {by: A, choose: {c: 1}}}
        - {until: end, active: A}
        - expect: {A: {hand: [c], count: {c: 1}}, c: {zone: hand, types: [Land], has: [haste]}}
    """.replace("Fog Bank", "{card: Clone, as: c, owner: B, counters: {x: 1}, attached_to: null}")
    refused = 0
    for path in list(places(yaml.safe_load(text)))[1:]:
        scenario = holder = yaml.safe_load(text)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = odd
        try:
            read_scenario(scenario)
        except InputError:
            refused += 1
    assert refused > 30
    assert read_scenario(yaml.safe_load(text)).name == "n"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (GOOD * 2, [1, 4]),
        (f"version: 1\nscenarios:\n{GOOD}", [3]),
        (f"{GOOD}---\n{GOOD}", [1, 5]),
        ("name: one\nscript: [expect: {stack: 0}]", [1]),
    ],
)
def test_the_forms_of_a_file(text, lines):
    found = read_text(text)
    assert [line for line, _ in found] == lines
    assert {read_scenario(each).name for _, each in found} == {"one"}


def test_a_file_of_version_1_passes_and_its_path_may_be_text():
    path = Path(__file__).with_name("version-1.yaml")
    assert files.find_files(str(path)) == [path]
    ((_, written),) = read_file(str(path))
    assert run_scenario(read_scenario(written)) is None
    with pytest.raises(InputError, match="what read_scenario gives"):
        run_scenario(written)
    with pytest.raises(InputError, match="text or a Path"):
        read_file(None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    path = tmp_path / "a.yaml"
    path.write_text(GOOD.replace("one", "é"), encoding=encoding, newline="\r\n")
    assert read_file(path)[0][1]["name"] == "é"


def test_other_encodings_and_large_files_are_refused(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(GOOD + "# é", encoding="cp1252")
    with pytest.raises(InputError, match="line 4 is not UTF-8"):
        read_file(path)
    path.write_text("#" * (files.MAX_BYTES + 1))
    with pytest.raises(InputError, match="at most 2,000,000 bytes"):
        read_file(path)


def test_a_board_becomes_a_game():
    game = game_from(yaml.safe_load(BOARD))
    assert [str(option) for option in game.decision.options] == ["pass", "cast Shock"]
    idle = {"start": {"active": "B"}, "library_filler": 0}
    assert game_from(idle).winners == (1,)
    assert game_from(idle, stop_always=True).decision.player == 1
