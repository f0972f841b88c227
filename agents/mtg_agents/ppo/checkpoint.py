"""Checkpoints: a JSON file, and the safetensors file that it names. Loading runs no code.

The tensors' file is named for its digest and written first, so replacing the JSON file switches
from one whole checkpoint to the next.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

import numpy as np
import safetensors
import safetensors.numpy

from mtg_agents.ppo.network import shapes
from mtg_agents.ppo.packed import Array
from mtg_env import saving
from mtg_env.encoding import features, layout
from mtg_env.errors import InputError

FORMAT: Final = 1
POLICY_FILE: Final = "policy.json"
BUNDLED: Final = Path(__file__).resolve().parent / "bundled" / POLICY_FILE

PathLike = str | os.PathLike[str]
Tensors = dict[str, Array]

_LARGEST_JSON: Final = 64 << 20
_TENSORS_FILE: Final = r"-[0-9a-f]{8}\.safetensors"


def save(file: Path, details: Mapping[str, Any], tensors: Mapping[str, Array]) -> None:
    # safetensors copies an array's memory as it lies, whatever its strides.
    data = safetensors.numpy.save({key: np.asarray(tensors[key], order="C") for key in tensors})
    digest = hashlib.sha256(data).hexdigest()
    name = f"{file.stem}-{digest[:8]}.safetensors"
    known = len(features.FEATURES)
    document = {
        "format": FORMAT,
        "encoding": layout.VERSION,
        "features": {"count": known, "sha256": _features_digest(known)},
        "tensors": {"file": name, "sha256": digest},
        **details,
    }
    write_whole(file.with_name(name), data)
    write_whole(file, json.dumps(document, indent=1).encode() + b"\n")
    for old in file.parent.iterdir():
        if old.name != name and re.fullmatch(re.escape(file.stem) + _TENSORS_FILE, old.name):
            with suppress(OSError):
                old.unlink()


def write_whole(file: Path, data: bytes) -> None:
    try:
        saving.write_whole(file, data)
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from None


def load(file: Path) -> tuple[dict[str, Any], Tensors]:
    """The JSON document and the tensors, or an error that says what is wrong with them."""
    document = _document(file)
    try:
        name, digest = document["tensors"]["file"], document["tensors"]["sha256"]
        _check_versions(file, document)
        if not re.fullmatch(r"[^/\\\0]*" + _TENSORS_FILE, name):
            raise damaged(file, f"{name!r:.80} is not the name of a file of tensors")
    except (KeyError, TypeError):
        raise damaged(file, "it lacks the entries that name its versions and tensors") from None
    try:
        data = file.with_name(name).read_bytes()
    except OSError as error:
        if _document(file) != document:  # a run that is still going has just saved
            return load(file)
        raise damaged(file, f"cannot read {name} beside it: {error.strerror}") from None
    if hashlib.sha256(data).hexdigest() != digest:
        raise damaged(file, f"{name} is not the file that was saved: its checksum differs")
    try:
        return document, safetensors.numpy.load(data)
    except (safetensors.SafetensorError, KeyError) as error:
        raise damaged(file, f"cannot read {name}: {error}") from None


def load_policy(path: PathLike | None) -> tuple[dict[str, Any], Tensors]:
    """From a run's folder or a policy's JSON file. None is the bundled policy."""
    file = policy_file(path)
    try:
        status = file.stat()
    except (OSError, ValueError):
        return load(file)  # which says why
    return _policy(file, status.st_mtime_ns, status.st_ino, status.st_size)


def policy_file(path: PathLike | None) -> Path:
    if path is None:
        return BUNDLED
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a policy's path must be a folder or a JSON file, not {path!r:.80}")
    file = Path(os.path.abspath(os.path.expanduser(path)))
    if file.suffix in (".safetensors", ".zip", ".pt", ".pth"):
        raise InputError(f"{file} is not a policy: give a run's folder, or its {POLICY_FILE}")
    return file / POLICY_FILE if os.path.isdir(file) else file


def check_weights(file: Path, weights: Mapping[str, Array]) -> None:
    card = weights.get("card")
    if card is None or card.ndim != 2:
        raise InputError(
            f"{file} does not hold a policy: give a run's folder, or its {POLICY_FILE}"
        )
    wanted = shapes(card.shape[1], card.shape[0])
    for name in sorted({*wanted, *weights}):
        if name not in weights or weights[name].shape != wanted.get(name):
            raise InputError(f"checkpoint {file} is of another network: {name!r} does not fit")
        if weights[name].dtype != np.float32 or not np.isfinite(weights[name]).all():
            raise damaged(file, f"{name!r} is not all finite float32 numbers")


def damaged(file: Path, cause: str) -> InputError:
    return InputError(f"checkpoint {file} is damaged: {cause}")


@lru_cache(maxsize=16)
def _policy(file: Path, *stamp: int) -> tuple[dict[str, Any], Tensors]:
    """Cached, since a tournament makes an agent for every game."""
    document, weights = load(file)
    check_weights(file, weights)
    return document, weights


def _document(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            data = stream.read(_LARGEST_JSON)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"cannot read checkpoint {file}: {cause}") from None
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise damaged(file, f"it is not JSON ({error})") from None
    if not isinstance(document, dict) or "format" not in document:
        raise InputError(f"{file} is not a checkpoint of `mtg-env train`")
    if document["format"] != FORMAT:
        raise InputError(
            f"checkpoint {file} has format {document['format']!r:.20}, and this mtg-env reads "
            f"format {FORMAT}: use the version of mtg-env that wrote it, or train again"
        )
    return document


def _check_versions(file: Path, document: Mapping[str, Any]) -> None:
    """Card features that were added after a checkpoint are no mismatch: it ignores them."""
    if document["encoding"] != layout.VERSION:
        raise InputError(
            f"checkpoint {file} was trained on encoding version {document['encoding']!r:.20}, and "
            f"this mtg-env has version {layout.VERSION}: train again"
        )
    if document["features"]["sha256"] != _features_digest(document["features"]["count"]):
        raise InputError(
            f"checkpoint {file} was trained on card features that this mtg-env does not have: "
            "upgrade mtg-env, or train again"
        )


def _features_digest(count: int) -> str:
    return hashlib.sha256(" ".join(features.FEATURES[:count]).encode()).hexdigest()
