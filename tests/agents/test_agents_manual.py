import re
from pathlib import Path

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "agents.md"


def test_the_example_plays_a_whole_game():
    [code] = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(code, names)
    assert names["game"].is_over
