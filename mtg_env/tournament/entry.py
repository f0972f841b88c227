"""Turning a tournament's arguments into a configuration, checking each before any game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Final, TypeVar

import mtg_agents
from mtg_env.build import VERSION
from mtg_env.decks import Deck, DeckSpec, load_deck
from mtg_env.errors import InputError
from mtg_env.game import Game
from mtg_env.matches import whole_number
from mtg_env.tournament.results import Configuration, Entrant

MAX_GAMES: Final = 10**9
MAX_SEED: Final = 2**63 - 1

T = TypeVar("T")


def configure(
    decks: Iterable[DeckSpec], agents: Iterable[str], games: int, seed: int, format: str
) -> Configuration:
    """Enter each deck with each agent. A lone entrant is entered twice, for a mirror match."""
    games = whole_number(games, "games", 1, MAX_GAMES)
    seed = whole_number(seed, "seed", 0, MAX_SEED)
    labelled = _labelled_decks(_listed("decks", decks))
    agents = _listed("agents", agents)
    for _, deck in labelled:
        Game([deck, deck], seed=0, format=format)
    for agent in agents:
        mtg_agents.make(agent)
    entrants = tuple(Entrant(label, agent) for label, _ in labelled for agent in agents)
    if len(entrants) == 1:
        entrants *= 2
    return Configuration(entrants, dict(labelled), games, seed, format, VERSION)


def _listed(name: str, given: Iterable[T]) -> list[T]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list, not a {type(given).__name__}")
    if listed := list(given):
        return listed
    raise InputError(f"the list of {name} is empty")


def _labelled_decks(specs: list[DeckSpec]) -> list[tuple[str, Deck]]:
    """Each deck with its label in the results. Raises one error for all that cannot be played."""
    labelled: list[tuple[str, Deck]] = []
    problems: list[str] = []
    for spec in specs:
        try:
            deck = load_deck(spec)
            deck.cards()
        except InputError as error:
            problems.append(str(error))
            continue
        label = deck.name if isinstance(spec, Deck) else os.fsdecode(spec)
        if dict(labelled).get(label, deck) != deck:
            problems.append(f"two different decks are called {label!r}; give each its own name")
        labelled.append((label, deck))
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems)))
    return labelled
