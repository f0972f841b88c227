"""The scenarios of today's cards, read once for all the tests that use them."""

from pathlib import Path

from mtg_env.scenario import read_file

FOLDER = Path(__file__).parents[1] / "oracle" / "today"
WRITTEN = [each for path in sorted(FOLDER.rglob("cards-*.yaml")) for _, each in read_file(path)]
