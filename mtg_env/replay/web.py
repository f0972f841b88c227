"""A stored record as one page, made of the files in `page/`."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any, Final

from mtg_env.replay.tables import packed, unpacked
from mtg_env.replay.terminal import inert

_FILES: Final = Path(__file__).with_name("page")
_SCRIPTS: Final = ("record.js", "cards.js", "table.js", "viewer.js")


def replay_page(record: Mapping[str, Any], seat: int | None) -> str:
    """With a seat, nothing of any other view is in the page's source."""
    data = {**record, "names": [inert(name) for name in record["names"]]}
    if seat is not None:
        frames = (frame._replace(moment=0) for frame in unpacked(record, seat))
        data |= {**packed({seat: frames}), "error": None}
    script, style = "".join(map(_read, _SCRIPTS)), _read("page.css")
    return Template(_read("page.html")).substitute(
        record=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_hash=_hash(script),
        style=style,
        style_hash=_hash(style),
    )


def _read(name: str) -> str:
    return (_FILES / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """For the page's policy, which lets nothing else run or load."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
