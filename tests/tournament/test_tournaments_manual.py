import re
from pathlib import Path

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "tournaments.md"


def test_the_examples_run():
    names = {"__name__": "__main__"}
    for code in re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL):
        exec(code, names)
    assert (names["results"].errors, names["teams"].pods[0].games) == (0, 4)
