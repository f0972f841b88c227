"""A pod's players in their seats, and how a game ended for each side."""

from __future__ import annotations

from functools import cache

from mtg_env.state.match import Match
from mtg_env.state.state import State
from mtg_env.tournament.running.drawing import Draws, bytes_for, card_names
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.deck_order import match_at
from mtg_env.tournament.scheduling.pods import Sides, places_in
from mtg_env.tournament.statistics.records import DRAW, LOSS, TRUNCATED, WIN


class Seating:
    """One order of seats, before or after sideboarding."""

    def __init__(
        self, configuration: Configuration, sides: Sides, seats: tuple[int, ...], sideboarded: bool
    ) -> None:
        self.seats = seats
        self.match: Match = match_at(configuration, seats, sideboarded)
        self.names = [configuration.names[place] for place in seats]
        self.agents = [configuration.entrants[place].agent for place in seats]
        self.side_at = [next(i for i, side in enumerate(sides) if at in side) for at in seats]
        self.side_seats = tuple(seats.index(side[0]) for side in sides)
        order = places_in(sides)
        self.player_seats = sorted(range(len(seats)), key=lambda seat: order.index(seats[seat]))
        bits, size = [-1] * len(self.match.zeros), 0
        for seat in self.player_seats:
            deck = configuration.deck_of(seats[seat])
            bit_of = {name: bit for bit, name in enumerate(card_names(deck), 8 * size)}
            for card, first in zip(self.match.decks[seat], self.match.libraries[seat], strict=True):
                bits[first.id] = bit_of[card.name]
            size += bytes_for(deck)
        self.draws = Draws(bits, size)

    def endings(self, state: State) -> str:
        """A letter for each side."""
        return _endings(self.side_seats, state.winners(), state.out, state.truncated is None)


@cache
def _endings(seats: tuple[int, ...], winners: tuple[int, ...], out: int, is_whole: bool) -> str:
    undecided = DRAW if is_whole else TRUNCATED
    return "".join(WIN if at in winners else LOSS if out >> at & 1 else undecided for at in seats)
