"""The card file that `mtg-env cards fetch` keeps in the user's data folder."""

from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from platformdirs import user_data_dir

from mtg_env.errors import InputError

if TYPE_CHECKING:
    from mtg_env.card_files.file import CardFile

FETCH_COMMAND: Final = "`mtg-env cards fetch`"


def fetched_path() -> Path:
    """Where the fetched cards are kept, whether or not there are any yet."""
    folder = os.environ.get("MTG_ENV_DATA") or user_data_dir("mtg-env", appauthor=False)
    return Path(os.path.abspath(os.path.expanduser(folder)), "cards")


class Fetched(NamedTuple):
    """One download. It is not opened until a card that is not built in is asked for."""

    path: Path
    stamp: tuple[int, ...]  # so that what was read from one download is not cached for the next


def last_fetched() -> Fetched | None:
    path = fetched_path()
    try:
        status = path.stat()
    except OSError:
        return None
    return Fetched(path, (status.st_size, status.st_mtime_ns, status.st_ino))


@lru_cache(maxsize=2)
def open_fetched(fetched: Fetched) -> CardFile:
    from mtg_env.card_files.file import open_card_file  # with the compiler

    try:
        return open_card_file(fetched.path)
    except InputError as error:
        raise InputError(f"{error}; run {FETCH_COMMAND} again") from None
