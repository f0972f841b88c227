"""How games ended, for a side, a table or an entrant."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Final

from mtg_env.tournament.scheduling.configuration import Entrant
from mtg_env.tournament.statistics.intervals import (
    paired_interval,
    variance_of_sum,
    wilson_interval,
)

WIN: Final = "W"
LOSS: Final = "L"
DRAW: Final = "D"
TRUNCATED: Final = "T"
ERROR: Final = "E"
COUNTS: Final = {
    WIN: "wins",
    LOSS: "losses",
    DRAW: "draws",
    TRUNCATED: "truncated",
    ERROR: "errors",
}
_MAX_FAILURES: Final = 10

Deals = Mapping[tuple[str, ...], int]
"""How often a deal went each way: a string for each match, with a letter for each side."""


@dataclass(frozen=True)
class Rate:
    """Wins among games that are taken to be independent."""

    wins: int = 0
    games: int = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)


@dataclass(frozen=True, kw_only=True)
class Record:
    """How some games ended, for one side. In a best of three, these count matches.

    `forfeits` counts the games that its agent gave up, which are losses too. `paired` games were
    played in pairs, and the number of wins in those had this `variance`.
    """

    wins: int = 0
    losses: int = 0
    draws: int = 0
    truncated: int = 0
    errors: int = 0
    forfeits: int = 0
    paired: int = field(default=0, repr=False)
    variance: float = field(default=0.0, repr=False)

    def counts(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in COUNTS.values()}

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws + self.truncated + self.errors

    @property
    def win_rate(self) -> float:
        """Wins as a share of all games, so that neither stalling nor crashing can raise it."""
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `win_rate`, which allows for the pairing."""
        return paired_interval(self.wins, self.games, self.paired, self.variance)


def total(records: Iterable[Record]) -> dict[str, Any]:
    """The fields of a record of all these games."""
    listed = list(records)
    return {each.name: sum(getattr(one, each.name) for one in listed) for each in fields(Record)}


def record_in(deals: Deals, side: int) -> dict[str, Any]:
    """The fields of one side's record."""
    letters: Counter[str] = Counter()
    pairs: Counter[int] = Counter()
    for matches, count in deals.items():
        own = [match[side] for match in matches]
        for letter in own:
            letters[COUNTS[letter]] += count
        if len(own) == 2:
            pairs[own.count(WIN)] += count
    if pairs.total() < 2:
        return {**letters}
    return {**letters, "paired": 2 * pairs.total(), "variance": variance_of_sum(pairs)}


@dataclass(frozen=True)
class Side(Record):
    """Some games of an entrant or a team, whose places in the configuration's list are `places`."""

    entrants: tuple[Entrant, ...]
    places: tuple[int, ...]


@dataclass(frozen=True, order=True)
class Failure:
    """A forfeit by the entrant at `place`, or an error of the engine if that is None."""

    game: int
    place: int | None = field(compare=False)
    cause: str


def first_failures(failures: Iterable[Failure]) -> tuple[list[Failure], list[Failure]]:
    """The errors and the forfeits that are described. All are counted."""
    ordered = sorted(failures)
    errors = [each for each in ordered if each.place is None]
    forfeits = [each for each in ordered if each.place is not None]
    return errors[:_MAX_FAILURES], forfeits[:_MAX_FAILURES]


@dataclass(frozen=True)
class Pod:
    """The games of one table. A side that is knocked out has lost, however the game then ends."""

    sides: tuple[Side, ...]
    deals: Deals = field(default_factory=dict, repr=False)
    truncation_reasons: Mapping[str, int] = field(default_factory=dict)
    failures: tuple[Failure, ...] = ()

    @property
    def games(self) -> int:
        return self.sides[0].games

    @property
    def draws(self) -> int:
        return self.games - sum(side.wins for side in self.sides) - self.truncated - self.errors

    @property
    def truncated(self) -> int:
        return sum(self.truncation_reasons.values())

    @property
    def errors(self) -> int:
        return self.sides[0].errors


@dataclass(frozen=True)
class Pairing(Record):
    """A pod of two players, from the side of `a`."""

    a: Entrant
    b: Entrant
    opponent_forfeits: int = 0
    truncation_reasons: Mapping[str, int] = field(default_factory=dict)
    failures: tuple[Failure, ...] = ()


@dataclass(frozen=True)
class Standing(Record):
    """All the games of one entrant, whose place in the configuration's list is `index`.

    Only a Swiss tournament has `points`.
    """

    entrant: Entrant
    index: int
    points: int | None = None


@dataclass(frozen=True)
class Stage:
    """One entrant's games before sideboarding, or those after it.

    `cards` has the games in which it drew each card, opening hands included, and `in_deck` those
    in which its main deck had the card.
    """

    games: Rate
    on_the_play: Rate
    on_the_draw: Rate
    cards: Mapping[str, Rate]
    in_deck: Mapping[str, Rate]

    def ranked_cards(self) -> list[str]:
        """Those that were drawn, by what that added to the win rate with them in the deck."""
        drawn = [name for name, rate in self.cards.items() if rate.games]
        return sorted(
            drawn, key=lambda each: self.in_deck[each].win_rate - self.cards[each].win_rate
        )


@dataclass(frozen=True)
class Profile:
    """One entrant's single games, without those that had an error or a forfeit.

    Only a best of three has games `after_boarding`. Its `on_the_play`, `on_the_draw` and `cards`
    are of those before.
    """

    games: Rate
    after_mulligan: Rate
    mean_turns: float
    before_boarding: Stage
    after_boarding: Stage | None

    @property
    def on_the_play(self) -> Rate:
        return self.before_boarding.on_the_play

    @property
    def on_the_draw(self) -> Rate:
        return self.before_boarding.on_the_draw

    @property
    def cards(self) -> Mapping[str, Rate]:
        return self.before_boarding.cards

    @property
    def mulligan_rate(self) -> float:
        return self.after_mulligan.games / (self.games.games or 1)
