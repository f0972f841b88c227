"""results.json: a tournament's configuration and results, in a versioned form."""

from __future__ import annotations

import json
import os
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final

from mtg_env.decks import Deck
from mtg_env.errors import InputError
from mtg_env.tournament.results import Configuration, Entrant, Failure, Pairing, Record, Results

FILE_NAME: Final = "results.json"
FILE_VERSION: Final = 1

_COUNTS: Final = ("wins", "losses", "draws", "truncated", "errors")


def to_json(results: Results) -> str:
    document = {
        "version": FILE_VERSION,
        "configuration": _configuration_data(results.configuration),
        "pairings": [
            {
                "a": asdict(pairing.a),
                "b": asdict(pairing.b),
                **_record_data(pairing),
                "truncation_reasons": pairing.truncation_reasons,
                "failures": [asdict(failure) for failure in pairing.failures],
            }
            for pairing in results.pairings
        ],
        "standings": [{**asdict(each.entrant), **_record_data(each)} for each in results.standings],
    }
    return json.dumps(document, indent=2) + "\n"


def load_results(path: str | os.PathLike[str]) -> Results:
    """The results saved in a folder, or in the file at `path`."""
    file = Path(path)
    try:
        file = file / FILE_NAME if file.is_dir() else file
        document = json.loads(file.read_bytes())
        if document["version"] != FILE_VERSION:
            raise ValueError(f"it is version {document['version']!r}, not {FILE_VERSION}")
        configuration = _read_configuration(document["configuration"])
        pairings = tuple(_read_pairing(each) for each in document["pairings"])
        if len(pairings) != len(configuration.pairs()):
            raise ValueError("its pairings do not match its entrants")
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"cannot read {file} as a tournament's results: {cause}") from None
    return Results(configuration, pairings)


def prepare_folder(folder: Path, configuration: Configuration) -> None:
    """Make the folder, and check that results can be saved there without losing any others."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"cannot use {folder} as the folder for results: {cause}") from None
    file = folder / FILE_NAME
    if not file.exists():
        return
    try:
        saved = _configuration_data(load_results(file).configuration)
    except InputError as error:
        raise InputError(f"{error}; choose another folder, or delete that file") from None
    wanted = _configuration_data(configuration)
    if differing := [key for key in wanted if saved[key] != wanted[key]]:
        raise InputError(
            f"{file} holds a tournament that differs in its {', '.join(differing)}; "
            "choose another folder, or delete that file"
        )


def save_results(results: Results, folder: Path) -> None:
    """Write results.json whole or not at all."""
    prepare_folder(folder, results.configuration)
    partial = folder / f".{FILE_NAME}.{os.getpid()}"
    try:
        with partial.open("w", encoding="utf-8") as file:
            file.write(to_json(results))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(folder / FILE_NAME)
    except OSError as error:
        raise InputError(f"cannot write {folder / FILE_NAME}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


def _configuration_data(configuration: Configuration) -> dict[str, object]:
    return {
        "entrants": [asdict(entrant) for entrant in configuration.entrants],
        "decks": {
            label: {"name": deck.name, **deck.boards()}
            for label, deck in configuration.decks.items()
        },
        "games": configuration.games,
        "seed": configuration.seed,
        "format": configuration.format,
        "engine_version": configuration.engine_version,
    }


def _record_data(record: Record) -> dict[str, object]:
    return {
        **{count: getattr(record, count) for count in _COUNTS},
        "win_rate": round(record.win_rate, 6),
        "interval": [round(bound, 6) for bound in record.interval],
    }


def _read_configuration(data: dict[str, Any]) -> Configuration:
    entrants = tuple(Entrant(**each) for each in data["entrants"])
    decks = {label: Deck(**each) for label, each in data["decks"].items()}
    return Configuration(**{**data, "entrants": entrants, "decks": decks})


def _read_pairing(data: dict[str, Any]) -> Pairing:
    failures = tuple(
        Failure(**{**each, "agent_seeds": tuple(each["agent_seeds"])}) for each in data["failures"]
    )
    return Pairing(
        Entrant(**data["a"]),
        Entrant(**data["b"]),
        dict(data["truncation_reasons"]),
        failures,
        **{count: int(data[count]) for count in _COUNTS},
    )
