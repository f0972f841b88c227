"""results.db: a tournament's configuration and every finished game, in SQLite."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from mtg_agents.versions import is_as_saved
from mtg_env.errors import InputError, RunError
from mtg_env.tournament.scheduling.configuration import (
    Configuration,
    configuration_data,
    configuration_from_data,
)
from mtg_env.tournament.scheduling.pods import Sides
from mtg_env.tournament.storage.rows import Row

FILE_NAME: Final = "results.db"
VERSION: Final = 1

_APPLICATION: Final = int.from_bytes(b"MTGe")
_BUSY_SECONDS: Final = 120
_BATCH: Final = 2048  # matches; even, so that no pair is parted
_TABLES: Final = (
    "CREATE TABLE tournament (configuration TEXT NOT NULL)",
    "CREATE TABLE pods (pod INTEGER PRIMARY KEY, sides TEXT NOT NULL)",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, pod INTEGER, match INTEGER, leg INTEGER, seed INTEGER,
        starter INTEGER, endings TEXT, turns INTEGER, mulligans TEXT, drawn BLOB, answers BLOB,
        truncation TEXT, failures TEXT)""",
)
_INSERT: Final = f"INSERT INTO games VALUES ({', '.join('?' * len(Row._fields))})"


class StorageError(RunError):
    """Results cannot be written."""

    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(
            f"cannot write {file}: {cause}. The games saved so far are safe; "
            "once there is room, run the same command to go on"
        )


class Database:
    """Each write is one transaction, so a kill at any moment loses only games not yet saved."""

    def __init__(self, file: Path, wanted: Configuration | None = None) -> None:
        """With a configuration, it is made if need be, and must not hold any other."""
        self.file = file
        if wanted is None and not os.path.isfile(file):
            raise InputError(f"there are no results at {file}")
        with self.reading():
            self._connection = sqlite3.connect(file, timeout=_BUSY_SECONDS, isolation_level=None)
        try:
            with self.reading():
                if wanted is not None and self._one("SELECT count(*) FROM sqlite_master") == 0:
                    self._create(wanted)
                self.configuration = self._read_configuration()
            if wanted is not None:
                self._require(wanted)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def pods(self) -> list[Sides]:
        with self.reading():
            stored = self._connection.execute("SELECT sides FROM pods ORDER BY pod")
            return [tuple(map(tuple, json.loads(sides))) for (sides,) in stored]

    def rows(self, pod: int, matches: range) -> Iterator[list[Row]]:
        """The saved games among these matches, in order, a batch of whole deals at a time."""
        configuration = self.configuration
        start, stop = (configuration.game_id(pod, at) for at in (matches.start, matches.stop))
        while True:
            with self.reading():
                first = self._one("SELECT min(id) FROM games WHERE id >= ?", start)
                if not isinstance(first, int) or first >= stop:
                    return
                start = min(first + _BATCH * configuration.legs, stop)
                query = "SELECT * FROM games WHERE id >= ? AND id < ? ORDER BY id"
                batch = list(map(Row._make, self._connection.execute(query, (first, start))))
            yield batch

    def row(self, id: int) -> Row | None:
        with self.reading():
            found = self._connection.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
        return None if found is None else Row._make(found)

    def count(self) -> int:
        with self.reading():
            return int(self._one("SELECT count(*) FROM games"))

    def add_pods(self, first: int, pods: Iterable[Sides]) -> None:
        numbered = ((number, json.dumps(sides)) for number, sides in enumerate(pods, first))
        with self._writing():
            self._connection.executemany("INSERT OR IGNORE INTO pods VALUES (?, ?)", numbered)

    def add_rows(self, rows: Iterable[Row]) -> None:
        with self._writing():
            self._connection.executemany(_INSERT, rows)

    def _create(self, configuration: Configuration) -> None:
        with self._writing():
            self._connection.execute(f"PRAGMA application_id = {_APPLICATION}")
            self._connection.execute(f"PRAGMA user_version = {VERSION}")
            for table in _TABLES:
                self._connection.execute(table)
            text = json.dumps(configuration_data(configuration))
            self._connection.execute("INSERT INTO tournament VALUES (?)", (text,))

    def _read_configuration(self) -> Configuration:
        if self._one("PRAGMA application_id") != _APPLICATION:
            raise ValueError("mtg-env did not write it")
        if (version := self._one("PRAGMA user_version")) != VERSION:
            raise ValueError(f"it is version {version}, and this mtg-env reads {VERSION}")
        text = self._one("SELECT configuration FROM tournament")
        return configuration_from_data(json.loads(text))

    def _require(self, wanted: Configuration) -> None:
        saved, asked = configuration_data(self.configuration), configuration_data(wanted)
        changes = [
            _change(key, saved[key], asked[key])
            for key in asked
            if saved[key] != asked[key] and key != "agent_versions"
        ]
        edited = []
        if saved["entrants"] == asked["entrants"]:
            edited = [name for name, deck in asked["decks"].items() if saved["decks"][name] != deck]
            changes += (
                f"agent {spec!r}, which has changed since"
                for spec, version in wanted.agent_versions.items()
                if not is_as_saved(spec, version, saved["agent_versions"].get(spec), self.file)
            )
        if changes:
            decks = f". The list or cards of {edited[0]!r} have changed since" if edited else ""
            raise InputError(
                f"{self.file.parent} holds a tournament that differs in its "
                f"{', '.join(changes)}; choose another folder{decks}"
            )
        if saved != asked:  # The first release saved less of each agent's version.
            with self._writing():
                query = "UPDATE tournament SET configuration = ?"
                self._connection.execute(query, (json.dumps(asked),))

    def _one(self, query: str, *values: int) -> Any:
        return self._connection.execute(query, values).fetchone()[0]

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever goes wrong with what is read within it is put down to the file."""
        try:
            yield
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
            if isinstance(error, InputError):
                raise
            cause = f"it has no {error}" if isinstance(error, KeyError) else error
            raise InputError(
                f"cannot read {self.file} as a tournament's results: {cause}"
            ) from None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise StorageError(self.file, error) from None


def _change(key: str, saved: object, asked: object) -> str:
    is_short = isinstance(asked, str | int | float)
    return key.replace("_", " ") + (f" ({saved!r:.40} there, {asked!r} here)" if is_short else "")
