"""Saves what a web address answers, and says in plain words why it could not."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse, IncompleteRead, responses
from pathlib import Path
from typing import Final
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from mtg_env.build import VERSION
from mtg_env.errors import RunError
from mtg_env.progress import progress_bar

MAX_BYTES: Final = 4_000_000_000
TIMEOUT: Final = 30.0
"""The seconds that a server may stay silent."""

_HEADERS: Final = {  # Scryfall refuses a request without both
    "User-Agent": f"mtg-env/{VERSION}",
    "Accept": "application/json;q=0.9,*/*;q=0.8",
}
_BLOCK: Final = 1 << 16


def download(address: str, target: Path, progress: bool) -> None:
    """Raises RunError for a fault of the network or the server, and OSError for one of the disk."""
    with _explained(address):
        answer: HTTPResponse = urlopen(Request(address, headers=_HEADERS), timeout=TIMEOUT)
    size, received = answer.length, 0
    layout = {"desc": "downloading", "total": size, "unit": "B", "unit_scale": True, "leave": False}
    with answer, target.open("wb") as file, progress_bar(progress, **layout) as bar:
        while True:
            if max(received, size or 0) > MAX_BYTES:
                raise RunError(f"{address} has over {MAX_BYTES:,} bytes, too many for a card file")
            with _explained(address):
                block = answer.read1(_BLOCK)
            if not block:
                break
            received += file.write(block)
            bar.update(len(block))
        file.flush()
        os.fsync(file.fileno())
    if size is not None and received < size:
        raise RunError(
            f"the download of {address} was cut off after {received:,} of {size:,} bytes; try again"
        )


@contextmanager
def _explained(address: str) -> Iterator[None]:
    try:
        yield
    except HTTPError as error:
        with error:
            status = f"{error.code} {responses.get(error.code, '')}".strip()
            raise RunError(f"{address} answered {status}; {_advice(error)}") from None
    except URLError as error:
        cause = getattr(error.reason, "strerror", None) or error.reason
        raise RunError(f"cannot reach {address}: {cause}") from None
    except TimeoutError:
        raise RunError(f"{address} sent nothing for {TIMEOUT:g} seconds; try again") from None
    except (ConnectionError, IncompleteRead):
        raise RunError(f"the download of {address} was cut off; try again") from None
    except (OSError, HTTPException, ValueError) as error:
        raise RunError(f"cannot download {address}: {error!r:.200}") from None


def _advice(error: HTTPError) -> str:
    wait = error.headers.get("Retry-After", "")
    if wait.isdecimal():
        return f"try again in {wait:.9} seconds"
    if error.code == 429:
        return "try again in a few minutes"
    if error.code >= 500:
        return "the service has a fault, so try again later, or another source"
    return "check the address, or try another source"
