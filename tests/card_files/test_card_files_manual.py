import re
from pathlib import Path

import card_loading
import pytest

from mtg_env.card_files import card_pool

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "card-files.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL):
        exec(code, names)
    assert names["courier"] in names["couriers"].cards()


@pytest.mark.parametrize("kind", card_loading.KINDS)
def test_the_benchmark_makes_files_of_playable_cards(tmp_path, kind):
    card_loading.write_card_file(tmp_path / "cards", kind, 200_000, compressed=False)
    pool = card_pool(tmp_path / "cards")
    assert [pool.find(f"Moth {number}").power for number in range(96, 100)] == [2] * 4
