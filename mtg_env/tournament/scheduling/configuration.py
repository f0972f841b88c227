"""All that decides a tournament's results, and its stored form."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from typing import Any, Final

from mtg_env.build import VERSION
from mtg_env.decks import Deck
from mtg_env.decks.stored import deck_data, deck_from_data
from mtg_env.errors import unknown
from mtg_env.language.terms import Format
from mtg_env.matches import FORMATS, whole_number

ROUND_ROBIN: Final = "round-robin"
FIELD: Final = "field"
SWISS: Final = "swiss"

TIME_LIMIT: Final = 30.0
MOST_LEGS: Final = 5
"""The most games in a best of three, since drawn ones count for nobody."""

Plans = Mapping[str, Mapping[str, Mapping[str, int]]]
"""By deck, then by the opposing deck, the main deck after sideboarding."""


@dataclass(frozen=True)
class Entrant:
    """A deck played by an agent. `deck` is the bundled name or path as given, or a Deck's name."""

    deck: str
    agent: str

    def __str__(self) -> str:
        return f"{self.deck} ({self.agent})"


@dataclass(frozen=True, kw_only=True)
class Configuration:
    """An entrant's place is its index in `entrants`. In a field, the challengers come first."""

    entrants: tuple[Entrant, ...]
    decks: Mapping[str, Deck]
    games: int
    seed: int = 0
    format: str = "duel"
    players: int = 2
    schedule: str = ROUND_ROBIN
    challengers: int = 0
    rounds: int = 0
    best_of: int = 1
    sideboards: Plans = field(default_factory=dict)
    time_limit: float = TIME_LIMIT
    trajectories: bool = False
    stop_early: bool = False
    margin: float = 0.0
    agent_versions: Mapping[str, str] = field(default_factory=dict)
    engine_version: str = VERSION

    @property
    def has_teams(self) -> bool:
        return FORMATS[self.format].code == Format.TWO_HEADED_GIANT

    @property
    def is_paired(self) -> bool:
        """Whether a table has two sides, who play each deal twice."""
        return self.players == 2 or self.has_teams

    @property
    def deal_size(self) -> int:
        """How many matches share a deal."""
        return 2 if self.is_paired else 1

    @property
    def legs(self) -> int:
        return 1 if self.best_of == 1 else MOST_LEGS

    def game_id(self, pod: int, match: int, leg: int = 0) -> int:
        return (pod * self.games + match) * self.legs + leg

    def deck_of(self, place: int) -> Deck:
        return self.decks[self.entrants[place].deck]

    def main_after_boarding(self, place: int, opponent: int) -> Mapping[str, int]:
        plans = self.sideboards.get(self.entrants[place].deck, {})
        return plans.get(self.entrants[opponent].deck, self.deck_of(place).main)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """A different name for each entrant, with its deck's own name unless another shares it."""
        decks_named = Counter(deck.name for deck in self.decks.values())
        seen: Counter[str] = Counter()
        names = []
        for entrant in self.entrants:
            own = self.decks[entrant.deck].name
            name = f"{own if decks_named[own] == 1 else entrant.deck} ({entrant.agent})"
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
        return tuple(names)

    def name_of(self, side: tuple[int, ...]) -> str:
        return " + ".join(self.names[place] for place in side)


def configuration_data(configuration: Configuration) -> dict[str, Any]:
    data = {each.name: getattr(configuration, each.name) for each in fields(configuration)}
    data["entrants"] = [asdict(entrant) for entrant in configuration.entrants]
    data["decks"] = {label: deck_data(deck) for label, deck in configuration.decks.items()}
    return data


def configuration_from_data(data: Mapping[str, Any]) -> Configuration:
    if data["format"] not in FORMATS:
        raise unknown("format", data["format"], tuple(FORMATS))
    rules = FORMATS[data["format"]]
    whole_number(data["players"], "players", rules.fewest, rules.most)
    entrants = tuple(Entrant(**each) for each in data["entrants"])
    decks = {label: deck_from_data(each) for label, each in data["decks"].items()}
    return Configuration(**{**data, "entrants": entrants, "decks": decks})
