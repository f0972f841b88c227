"""The manual's links resolve, its commands are understood, and its shorter examples run."""

import re
import shlex
from pathlib import Path

import pytest

from mtg_env.cli import _parser

ROOT = Path(__file__).resolve().parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
EACH_PAGE = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)


def blocks(language, page):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", PAGES[page])


def run_example(page):
    [example] = blocks("python", ROOT / page)
    names = {}
    exec(example, names)
    return names


def flags_of(parser):
    commands = parser._commands.choices.values() if parser._commands else ()
    return set(parser._option_string_actions).union(*map(flags_of, commands))


@pytest.mark.parametrize(("page", "name"), [("README.md", "guess"), ("docs/games.md", "game")])
def test_the_example_plays_a_game_to_its_end(page, name):
    assert run_example(page)[name].is_over


def test_the_example_starts_a_game_from_a_board():
    assert "cast Shock" in map(str, run_example("docs/scenarios.md")["game"].decision.options)


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\((docs/.*?\.md)\)", PAGES[ROOT / "README.md"]))
    assert linked == {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")}


@EACH_PAGE
def test_links_lead_to_files_and_headings(page):
    for link in re.findall(r"\]\((?!https?:)(.*?)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", prose(target).lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_commands_are_understood():
    scripts = "".join(block for page in PAGES for block in blocks("sh", page)).replace("\\\n", "")
    commands = re.findall(r"(?m)^mtg-env ([^>\n]*)", scripts)
    assert len(commands) > 20
    parser = _parser()
    for command in commands:
        assert callable(parser.parse_args(shlex.split(command, comments=True)).run)


def test_every_flag_is_described():
    described = set(re.findall(r"--[a-z][\w-]*", "".join(PAGES.values())))
    assert flags_of(_parser()) - described == {"-h", "--help"}
