"""Fetches today's cards from Scryfall or MTGJSON, keeping the old ones until the new are whole."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final, NamedTuple
from urllib.parse import urlsplit

from mtg_env.card_files.fetched import fetched_path
from mtg_env.errors import InputError, RunError, unknown

SOURCES: Final = {
    "scryfall": "https://api.scryfall.com/bulk-data",
    "mtgjson": "https://mtgjson.com/api/v5/AtomicCards.json.zip",
}
_BULK_TYPE: Final = "oracle_cards"  # one printing of each card
_LARGEST_LISTING: Final = 1_000_000  # bytes


class Download(NamedTuple):
    path: Path
    cards: int  # different ones, playable or not


def fetch_cards(
    source: str = "scryfall", *, url: str | None = None, progress: bool = False
) -> Download:
    """Downloads the cards that are used wherever `cards=` is not given.

    `source` is "scryfall" or "mtgjson". `url` is that of a mirror of it, or of any card file.
    Raises InputError for a bad argument, and RunError if the download fails or is not a whole card
    file. Cards that were fetched before are then kept.
    """
    # Imported here so that games start without the network and archive libraries.
    from mtg_env.card_files.download import download
    from mtg_env.card_files.file import keep_index
    from mtg_env.card_files.index import count_cards

    address, path = _address(source, url), fetched_path()
    try:
        with _draft_of(path) as draft:
            download(address, draft, progress)
            if listed := _bulk_address(draft, address):
                download(address := listed, draft, progress)
            index = _checked_index(draft, address)
            draft.replace(path)
            keep_index(path, index)
    except RunError as error:
        kept = "; the cards that were fetched before are kept" if os.path.isfile(path) else ""
        raise RunError(f"{error}{kept}") from None
    return Download(path, count_cards(index))


def _address(source: object, url: object) -> str:
    """An address that names no file is a mirror's, and gets the name of the source's."""
    if not isinstance(source, str) or source.lower() not in SOURCES:
        raise unknown("source", source, SOURCES)
    usual = SOURCES[source.lower()]
    if url is None:
        return usual
    if not isinstance(url, str) or not _is_web_address(url):
        raise InputError(f"expected an address that begins http:// or https://, not {url!r:.80}")
    parts = urlsplit(url)
    if parts.path.rpartition("/")[2]:
        return url
    return parts._replace(path=(parts.path or "/") + usual.rpartition("/")[2]).geturl()


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_server = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    is_plain = url.isascii() and url.isprintable() and " " not in url
    return has_server and is_plain and parts.scheme in ("http", "https")


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A file beside it, for one process at a time. A draft that a kill leaves is reused."""
    from filelock import FileLock, Timeout

    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=0):
            try:
                yield draft
            finally:
                draft.unlink(missing_ok=True)
    except Timeout:
        raise RunError(f"another process is fetching cards into {path.parent}") from None
    except OSError as error:
        raise RunError(
            f"cannot write to {path.parent}: {error.strerror or error}; "
            "MTG_ENV_DATA chooses another folder"
        ) from None


def _bulk_address(answer: Path, address: str) -> str | None:
    """Of the cards, if the answer is Scryfall's list of bulk files or its description of one."""
    try:
        with answer.open("rb") as file:
            said = json.loads(file.read(_LARGEST_LISTING))
    except (ValueError, RecursionError):
        return None
    if not isinstance(said, dict):
        return None
    is_list = isinstance(said.get("data"), list)
    entries: list[Any] = said["data"] if is_list else [said]
    files = [each for each in entries if isinstance(each, dict) and _is_bulk_file(each)]
    if not files:
        return None
    for each in files:
        listed = each.get("jsonl_download_uri") or each.get("download_uri")
        is_wanted = not is_list or each.get("type") == _BULK_TYPE
        if is_wanted and isinstance(listed, str) and _is_web_address(listed):
            return listed
    raise RunError(f"{address} lists no web address for Scryfall's {_BULK_TYPE} file")


def _is_bulk_file(entry: dict[str, Any]) -> bool:
    return entry.get("object") == "bulk_data" or "jsonl_download_uri" in entry


def _checked_index(draft: Path, address: str) -> bytes:
    """Reading every card also checks an archive's checksum."""
    from mtg_env.card_files.indexing import build_index

    try:
        return build_index(draft)
    except InputError as cause:
        with draft.open("rb") as file:
            is_page = file.read(1000).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        why = "it is an HTML page, as a proxy or a network's login sends" if is_page else cause
        raise RunError(f"what {address} sent is not a card file: {why}") from None
