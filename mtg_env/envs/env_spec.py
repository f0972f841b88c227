"""An environment's arguments as plain data, so that its Gymnasium spec can be stored as JSON."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import Any, SupportsIndex

from gymnasium.envs.registration import EnvSpec

from mtg_env.card_files import CardPool, card_data, card_from_data
from mtg_env.card_files.definitions import is_card_data
from mtg_env.decks import Deck
from mtg_env.decks.stored import deck_data, deck_from_data
from mtg_env.language.nodes.abilities import Card


class PlainSpec:
    """Gymnasium gives an environment its `spec`, with the arguments as they were passed."""

    _spec: EnvSpec | None = None

    @property
    def spec(self) -> EnvSpec | None:
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = None if spec is None else replace(spec, kwargs=_plain_arguments(spec.kwargs))


def with_decks_and_cards(argument: Any, depth: int = 2) -> Any:
    """Reads the data of decks and cards back, in a list or a list of lists."""
    if isinstance(argument, list | tuple) and depth > 0:
        return [with_decks_and_cards(each, depth - 1) for each in argument]
    if is_card_data(argument):
        return card_from_data(argument)
    is_deck_data = isinstance(argument, Mapping) and "main" in argument
    return deck_from_data(argument) if is_deck_data else argument


def _plain_arguments(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """An opponent that is an object has no such form, and stays as it is."""
    return {name: each if name == "opponent" else _plain(each) for name, each in arguments.items()}


def _plain(argument: Any) -> Any:
    match argument:
        case Deck():
            return deck_data(argument)
        case Card():
            return card_data(argument)
        case CardPool():
            return _plain([argument])
        case os.PathLike():  # a relative one might be taken for a bundled name
            return os.path.abspath(os.path.expanduser(os.fsdecode(argument)))
        case Enum():
            return argument.value
        case Mapping():
            return {key: _plain(value) for key, value in argument.items()}
        case list() | tuple():
            return [_plain(part) for each in argument for part in _parts(each)]
        case SupportsIndex() if not isinstance(argument, bool):
            return int(argument)
    return argument


def _parts(entry: object) -> list[object]:
    """A pool stands for its definitions and its files."""
    if not isinstance(entry, CardPool):
        return [entry]
    own = [each for each in entry.own if isinstance(each, Card)]
    return [*own, *(file.path for file in entry.files)]
