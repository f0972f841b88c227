"""results.json: a tournament's configuration and results, in a versioned form."""

from __future__ import annotations

import json
import os
import tempfile
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, Final

from mtg_env.decks import Deck
from mtg_env.errors import InputError, unknown
from mtg_env.matches import FORMATS, whole_number
from mtg_env.tournament.pods import Sides
from mtg_env.tournament.results import (
    COUNTS,
    Configuration,
    Entrant,
    Failure,
    Pairing,
    Pod,
    Record,
    Results,
    Side,
    side_of,
)

FILE_NAME: Final = "results.json"
FILE_VERSION: Final = 1


def to_json(results: Results) -> str:
    document: dict[str, object] = {
        "version": FILE_VERSION,
        "configuration": _configuration_data(results.configuration),
    }
    if results.configuration.players == 2:
        document["pairings"] = [
            {"a": asdict(each.a), "b": asdict(each.b), **_record_data(each), **_mishaps(each)}
            for each in results.pairings
        ]
    else:
        document["pods"] = list(map(_pod_data, results.pods))
    if results.configuration.has_teams:
        document["teams"] = list(map(_side_data, results.teams))
    document["standings"] = [
        {**asdict(each.entrant), **_record_data(each)} for each in results.standings
    ]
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
        key = "pairings" if configuration.players == 2 else "pods"
        expected = configuration.pods()
        if len(document[key]) != len(expected):
            raise ValueError(f"its {key} do not match its entrants")
        pods = tuple(map(partial(_read_pod, configuration), expected, document[key]))
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"cannot read {file} as a tournament's results: {cause}") from None
    return Results(configuration, pods)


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
    draft = folder / f".{FILE_NAME}.{os.getpid()}"
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(to_json(results))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / FILE_NAME)
    except OSError as error:
        raise InputError(f"cannot write {folder / FILE_NAME}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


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
        "players": configuration.players,
        "engine_version": configuration.engine_version,
    }


def _pod_data(pod: Pod) -> dict[str, object]:
    counts = {"draws": pod.draws, "truncated": pod.truncated, "errors": pod.errors}
    return {"sides": list(map(_side_data, pod.sides)), **counts, **_mishaps(pod)}


def _side_data(side: Side) -> dict[str, object]:
    entrants = [asdict(entrant) for entrant in side.entrants]
    return {"entrants": entrants, "places": side.places, **_record_data(side)}


def _mishaps(games: Pod | Pairing) -> dict[str, object]:
    failures = [asdict(failure) for failure in games.failures]
    return {"truncation_reasons": games.truncation_reasons, "failures": failures}


def _record_data(record: Record) -> dict[str, object]:
    return {
        **record.counts(),
        "win_rate": round(record.win_rate, 6),
        "interval": [round(bound, 6) for bound in record.interval],
    }


def _read_configuration(data: dict[str, Any]) -> Configuration:
    if data["format"] not in FORMATS:
        raise unknown("format", data["format"], tuple(FORMATS))
    rules = FORMATS[data["format"]]
    whole_number(data["players"], "players", rules.fewest, rules.most)
    entrants = tuple(Entrant(**each) for each in data["entrants"])
    decks = {label: Deck(**each) for label, each in data["decks"].items()}
    return Configuration(**{**data, "entrants": entrants, "decks": decks})


def _read_pod(configuration: Configuration, sides: Sides, data: dict[str, Any]) -> Pod:
    if configuration.players == 2:
        records = [data, {**data, "wins": data["losses"], "losses": data["wins"]}]
    else:
        records = data["sides"]
        if tuple(tuple(record["places"]) for record in records) != sides:
            raise ValueError("its pods do not match its entrants")
    counts = [{key: int(record[key]) for key in COUNTS} for record in records]
    failures = tuple(
        Failure(**{**each, **{key: tuple(each[key]) for key in ("seats", "agent_seeds")}})
        for each in data["failures"]
    )
    read = tuple(map(partial(side_of, configuration), sides, counts))
    return Pod(read, dict(data["truncation_reasons"]), failures)
