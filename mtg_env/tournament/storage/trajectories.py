"""Shards of trajectories for offline learning: what each player saw, did and got."""

from __future__ import annotations

import io
import json
import os
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from mtg_env.decks.stored import deck_data
from mtg_env.encoding import layout
from mtg_env.encoding.arrays import Observation, observe
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import InputError
from mtg_env.matches import FORMATS
from mtg_env.tournament.scheduling.configuration import Configuration

VERSION: Final = 1
FOLDER: Final = "trajectories"

_STEP_TYPES: Final = {
    "game_id": np.int64,
    "seat": np.int8,
    "entrant": np.int32,
    "action": np.int16,
    "outcome": np.int8,
    "truncated": np.bool_,
}
_ADDED: Final = ("library", "decks")  # arrays that the first shards lack
_ABOUT: Final = "about"
_MOST_BYTES: Final = 8 << 30


class Shard:
    def __init__(self, configuration: Configuration) -> None:
        self._configuration = configuration
        self._seen: list[Observation] = []
        self._legal: list[int] = []
        self._steps: list[tuple[int, ...]] = []
        self._places: set[int] = set()

    def add(self, id: int, finished: Timeline, seats: tuple[int, ...]) -> None:
        """Plays a game's answers again as an environment would take them, page turns included."""
        self._places.update(seats)
        end = finished.state
        outcomes = [(seat in end.winners()) - end.is_out(seat) for seat in range(len(seats))]
        timeline = Timeline(end.match, finished.seed, finished.first)
        for option in finished.entries(0, len(finished.log)):
            decision = timeline.state.decision
            assert decision is not None
            seat, options = decision.player, len(decision.options)
            cut_short = end.truncated is not None and outcomes[seat] == 0
            turns = 0 if options <= layout.ACTIONS else option // layout.PAGE_SIZE
            for page in range(turns + 1):
                on_page = option - layout.first_on_page(options, page)
                action = on_page if page == turns else layout.PAGE_SIZE
                self._seen.append(observe(timeline.state, seat, page))
                self._legal.append(layout.legal_actions(options, page))
                self._steps.append((id, seat, seats[seat], action, outcomes[seat], cut_short))
            timeline.answer(option)

    def data(self) -> bytes | None:
        """An .npz file, unless no game could be used."""
        if not self._steps:
            return None
        arrays = {name: np.stack([each[name] for each in self._seen]) for name in layout.SHAPES}
        legal = np.arange(layout.ACTIONS) < np.array(self._legal)[:, None]
        arrays["action_mask"] = legal.astype(np.int8)
        columns = zip(_STEP_TYPES.items(), zip(*self._steps, strict=True), strict=True)
        arrays |= {name: np.array(values, type) for (name, type), values in columns}
        arrays[_ABOUT] = np.frombuffer(json.dumps(self._about()).encode(), np.uint8)
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, array in arrays.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.save(member, array)
        return stream.getvalue()

    def _about(self) -> dict[str, object]:
        configuration = self._configuration
        entrants = {place: configuration.entrants[place] for place in sorted(self._places)}
        labels = [each.deck for each in entrants.values()]
        return {
            "version": VERSION,
            "encoding": layout.VERSION,
            "engine_version": configuration.engine_version,
            "format": configuration.format,
            "entrants": {place: asdict(each) for place, each in entrants.items()},
            "decks": {label: deck_data(configuration.decks[label]) for label in labels},
        }


def shard_file(folder: Path, first_game: int) -> Path:
    return folder / FOLDER / f"{first_game:012}.npz"


def load_shard(path: str | os.PathLike[str]) -> tuple[dict[str, NDArray[Any]], dict[str, Any]]:
    """A shard's arrays, with a row for each step, and what it says of its versions and decks."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
                raise ValueError(f"it unpacks to more than {_MOST_BYTES:,} bytes")
        with np.load(path) as file:
            about = json.loads(file[_ABOUT].tobytes())
            if about["version"] != VERSION:
                raise ValueError(f"it is version {about['version']!r:.20}, not {VERSION}")
            steps = {name: file[name] for name in ("action_mask", *_STEP_TYPES)}
            return _observations(file, FORMATS[about["format"]].code) | steps, about
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"cannot read {path} as a shard of trajectories: {error}") from None


def _observations(file: Mapping[str, NDArray[Any]], format: int) -> Observation:
    """In today's shapes. Arrays, rows and columns that are newer than the shard are 0."""
    steps = len(file["game"])
    arrays = {}
    for name, shape in layout.shapes(format).items():
        is_newer = name in _ADDED and name not in file
        stored = np.zeros((steps, *shape), np.int16) if is_newer else file[name]
        missing = [size - has for size, has in zip((steps, *shape), stored.shape, strict=True)]
        if missing[0] != 0 or min(missing) < 0:
            raise ValueError(f"its {name} has a shape that this mtg-env does not know")
        arrays[name] = np.pad(stored, [(0, size) for size in missing]) if any(missing) else stored
    return arrays
