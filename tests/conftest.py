import json
import re
import tempfile
from pathlib import Path

import pytest

from mtg_env import cards
from mtg_env.build import WrongBuildError, require_current_build

ROOT = Path(__file__).resolve().parents[1]


def pytest_configure(config):
    try:
        require_current_build(ROOT)
    except WrongBuildError as error:
        raise pytest.UsageError(str(error)) from None
    # No test, nor any module as it is collected, may find the cards that the developer fetched.
    data, patch = tempfile.TemporaryDirectory(prefix="mtg-env-data-"), pytest.MonkeyPatch()
    patch.setenv("MTG_ENV_DATA", data.name)
    config.add_cleanup(data.cleanup)
    config.add_cleanup(patch.undo)


@pytest.fixture(scope="session", autouse=True)
def _card_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MTG_ENV_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of reference material that cannot be distributed with the project."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip(f"needs the reference material in {folder}, which is not distributed")
    return folder


@pytest.fixture(scope="session")
def today(shared):
    """The entry of each built-in card in today's card data, with its text less reminder text."""
    entries = json.loads((shared / "cards" / "today.json").read_text(encoding="utf-8"))
    return {
        entry["name"]: entry | {"text": re.sub(r" ?\(.*?\)", "", entry["oracle_text"])}
        for entry in entries
        if cards.is_built_in(entry["name"])
    }
