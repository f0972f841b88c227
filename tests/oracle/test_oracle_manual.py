import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANUAL = (ROOT / "docs" / "oracle.md").read_text(encoding="utf-8")


def test_the_examples_print_what_the_manual_shows(capsys):
    examples = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", MANUAL, re.DOTALL)
    assert len(examples) == MANUAL.count("```python") > 0
    for code, shown in examples:
        exec(code, {})
        assert capsys.readouterr().out == shown


def test_the_rule_that_it_shows_is_in_the_grammar():
    (rule,) = re.findall(r"```text\n(@rule.*?)```", MANUAL, re.DOTALL)
    assert rule in (ROOT / "mtg_env/oracle/rules/instructions/permanents.py").read_text(
        encoding="utf-8"
    )
