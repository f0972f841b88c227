"""The examples in the README and in the manual of games run."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/games.md"])
def test_the_example_plays_a_game_to_its_end(page):
    example, *_ = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names.get("guess", names["game"]).is_over


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\((docs/.*?\.md)\)", (ROOT / "README.md").read_text("utf-8")))
    assert linked == {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")}
