import json

import pytest

from mtg_env.card_files import file


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """The cache's folder, which starts empty."""
    monkeypatch.setenv("MTG_ENV_CACHE", str(tmp_path / "cache"))
    file._opened.cache_clear()
    return tmp_path / "cache"


@pytest.fixture
def saved(tmp_path):
    """Writes bytes, or data as JSON, and gives the path."""

    def save(data, name="cards"):
        path = tmp_path / name
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return path

    return save
