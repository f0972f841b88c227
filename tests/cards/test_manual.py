import re
from pathlib import Path

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "cards.md"


def test_the_examples_print_what_the_manual_shows(capsys):
    text = MANUAL.read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", text, re.DOTALL)
    assert len(examples) == text.count("```python") > 0
    for code, shown in examples:
        exec(code, {})
        assert capsys.readouterr().out == shown
