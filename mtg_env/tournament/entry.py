"""Turning a tournament's arguments into a configuration, checking each before any game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from math import ceil
from typing import Final, TypeVar

import mtg_agents
from mtg_env.build import VERSION
from mtg_env.decks import Deck, DeckSpec, load_deck
from mtg_env.decks.legality import check_deck
from mtg_env.errors import InputError, unknown
from mtg_env.game import Game
from mtg_env.language.terms import Format
from mtg_env.matches import FORMATS, whole_number
from mtg_env.tournament.results import Configuration, Entrant

MAX_GAMES: Final = 10**9
MAX_SEED: Final = 2**63 - 1
_USUAL_PLAYERS: Final = 4

T = TypeVar("T")


def configure(
    decks: Iterable[DeckSpec],
    agents: Iterable[str],
    games: int,
    seed: int,
    format: str,
    players: int | None,
) -> Configuration:
    """Enter each deck with each agent, and all of them again while a table cannot be filled."""
    games = whole_number(games, "games", 1, MAX_GAMES)
    seed = whole_number(seed, "seed", 0, MAX_SEED)
    decks, agents = _listed("decks", decks), _listed("agents", agents)
    players = _players(players, format, len(decks) * len(agents))
    labelled = _labelled_decks(decks, format)
    for _, deck in labelled:
        Game([deck] * players, seed=0, format=format)
    for agent in agents:
        mtg_agents.make(agent)
    entrants = tuple(Entrant(label, agent) for label, _ in labelled for agent in agents)
    sides = 2 if FORMATS[format].code == Format.TWO_HEADED_GIANT else players
    entrants *= ceil(sides / len(entrants))
    configuration = Configuration(entrants, dict(labelled), games, seed, format, players, VERSION)
    configuration.pods()  # raises if there are too many
    return configuration


def _players(asked: object, format: object, entrants: int) -> int:
    """By default a seat for each entrant, up to four, as far as the format allows."""
    if not isinstance(format, str) or format not in FORMATS:
        raise unknown("format", format, tuple(FORMATS))
    rules = FORMATS[format]
    if asked is None:
        return max(rules.fewest, min(entrants, _USUAL_PLAYERS, rules.most))
    try:
        return whole_number(asked, "players", rules.fewest, rules.most)
    except InputError:
        allowed = f"{rules.fewest}" + (f" to {rules.most}" if rules.most > rules.fewest else "")
        raise InputError(
            f"the {format} format is for {allowed} players, not {asked!r:.80} (rule {rules.rule})"
        ) from None


def _listed(name: str, given: Iterable[T]) -> list[T]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list, not a {type(given).__name__}")
    if listed := list(given):
        return listed
    raise InputError(f"the list of {name} is empty")


def _labelled_decks(specs: list[DeckSpec], format: str) -> list[tuple[str, Deck]]:
    """Each deck with its label in the results. Raises one error for all that cannot be played."""
    labelled: list[tuple[str, Deck]] = []
    problems: list[str] = []
    for spec in specs:
        try:
            deck = load_deck(spec)
            check_deck(deck, format)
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
