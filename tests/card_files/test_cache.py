import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from invented_cards import MOTH, PRINTED, scryfall

from mtg_env.card_files import cache as caching
from mtg_env.card_files import card_pool, file, indexing, verdicts
from mtg_env.card_files.coverage import coverage
from mtg_env.resources import PACKAGE


@pytest.fixture
def path(saved):
    """Of a file that is large enough to be cached."""
    return saved([{**PRINTED[0], "flavor_text": "x" * 30_000}, *PRINTED[1:]])


def moth(path):
    """As a new process would find it."""
    file._opened.cache_clear()
    return card_pool(path).find("Lantern Moth")


def test_the_second_time_nothing_is_parsed_or_compiled_again(path, monkeypatch):
    first = coverage(path)
    monkeypatch.delattr(indexing, "build_index")
    assert moth(path) == MOTH
    monkeypatch.delattr(verdicts, "compiled")
    assert coverage(path) == first


def test_another_compiler_does_not_trust_the_cache(path, monkeypatch):
    coverage(path)
    monkeypatch.setattr(caching, "version_of", lambda *sources: "next")
    monkeypatch.setattr(verdicts, "compiled", lambda stored, entries_of: MOTH)
    assert not coverage(path).unsupported


@pytest.mark.parametrize(
    "source", ["oracle/rules/paying/costs.py", "mechanics/cycling.py", "language/grammar/parser.py"]
)
def test_a_change_to_any_part_of_the_compiler_changes_its_version(source, tmp_path, monkeypatch):
    monkeypatch.setattr(caching.card_files, "__file__", str(tmp_path / "card_files/__init__.py"))
    assert (PACKAGE / source).is_file()
    (tmp_path / source).parent.mkdir(parents=True)
    versions = set()
    for text in ("old", "new"):
        (tmp_path / source).write_text(text)
        versions.add(caching.version_of.__wrapped__(*file._COMPILER))
    assert len(versions) == 2


def test_an_edit_is_seen_even_if_it_keeps_the_size_and_time(path):
    assert moth(path).power == 2
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b'"power": "2"', b'"power": "3"'))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert card_pool(path).find("Lantern Moth").power == 3


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b'"2"', b'"7"')]
)
def test_a_damaged_cache_is_made_again(path, cache, damage):
    moth(path)
    (kept,) = cache.iterdir()
    whole = kept.read_bytes()
    kept.write_bytes(damage(whole))
    assert kept.read_bytes() != whole
    assert moth(path) == MOTH
    assert kept.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(path, cache):
    cache.write_text("a file is in the way")
    assert moth(path) == moth(path) == MOTH


def test_many_readers_at_once_leave_one_whole_file(path, cache):
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(moth, [path] * 24)) == {MOTH}
    assert len(list(cache.iterdir())) == 1


def test_only_its_own_old_files_make_room(saved, cache, monkeypatch):
    monkeypatch.setattr(caching, "MAX_FILES", 2)
    cache.mkdir()
    (cache / "mine.cards").write_text("mine")
    for number in range(4):
        card_pool(saved([scryfall("Moth", flavor_text="x" * 30_000)], f"cards-{number}"))
    assert len(list(cache.iterdir())) == 3
    assert (cache / "mine.cards").exists()
