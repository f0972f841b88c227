"""What a player has to spend, so that the search can tell when some moves have cost nothing."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.worth import colors_wanted
from mtg_env.language.terms import Status, Type
from mtg_env.state.state import State

# A resource is one of these kinds, with a card's id above it if it belongs to a card.
_PERMANENT: Final = 0
_PLUS_ONE: Final = 1
_OTHER_COUNTER: Final = 2
_ENERGY: Final = 3
_LIFE: Final = 4
_LAST_THAT_LASTS: Final = _LIFE
_IN_HAND: Final = 5
_UNTAPPED: Final = 6
_MINUS_ONE: Final = 7  # counted below zero, as is damage
_DAMAGE: Final = 8
_MANA: Final = 9
_POWER: Final = 10
_EVENTS: Final = 11  # of this turn that some card counts, as storm does
_KIND: Final = 15
_KIND_BITS: Final = 4

_LOST_PERMANENT: Final = 4  # against 1 for any other resource


def opposing_reserves(state: State, seat: i64) -> i64:
    """The life, room for poison and library that the opponents have left, all together."""
    total: i64 = 0
    for player in state.players:
        if state.are_opponents(seat, player.seat) and not player.lost:
            room = state.match.lethal_poison - player.avatar.counters.poison
            total += max(player.life, i64(0)) + max(room, i64(0)) + len(player.library)
    return total


def colors_asked_for(state: State, seat: i64) -> i64:
    """By a player's hand and their permanents' abilities."""
    wanted = colors_wanted(state.players[seat])
    for each in state.battlefield:
        if each.controller == seat:
            for ability in each.abilities.activated:
                wanted |= ability.cost.mana.colors
    return wanted


@final
class Resources:
    def __init__(self, state: State, seat: i64) -> None:
        player = state.players[seat]
        self.reserves = opposing_reserves(state, seat)
        self.amounts: dict[int, i64] = {}
        self._add(_LIFE, player.life)
        self._add(_ENERGY, player.avatar.counters.energy)
        self._add(_MANA, len(player.pool))
        self._add(_EVENTS, len(state.this_turn))
        for card in player.hand:
            self._add(card.face.id << _KIND_BITS | _IN_HAND, 1)
        for each in state.battlefield:
            if each.controller == seat:
                card_id, counters = each.face.id << _KIND_BITS, each.counters
                others = counters.total - counters.plus_one - counters.minus_one
                self._add(card_id | _PERMANENT, 1)
                self._add(card_id | _UNTAPPED, i64(each.status & Status.TAPPED == 0))
                self._add(card_id | _PLUS_ONE, counters.plus_one)
                self._add(card_id | _MINUS_ONE, -counters.minus_one)
                self._add(card_id | _OTHER_COUNTER, others)
                self._add(card_id | _DAMAGE, -each.damage)
                self._add(_POWER, each.power if each.types & Type.CREATURE else i64(0))

    def _add(self, resource: i64, amount: i64) -> None:
        if amount != 0:
            self.amounts[resource] = self.amounts.get(resource, 0) + amount

    def above(self, other: Resources) -> set[int]:
        """The resources of which it has more."""
        found: set[int] = set()
        for resource, amount in self.amounts.items():
            if amount > other.amounts.get(resource, 0):
                found.add(resource)
        for resource, amount in other.amounts.items():
            if amount < 0 and resource not in self.amounts:
                found.add(resource)
        return found

    def shortfall(self, earlier: Resources) -> i64:
        """Roughly what has been used up since. Life and power may be, by a loop that wins first."""
        total: i64 = 0
        for resource in earlier.above(self):
            kind = resource & _KIND
            if kind != _LIFE and kind != _POWER:
                total += _LOST_PERMANENT if kind == _PERMANENT else 1
        return total


def outlasts_the_turn(resources: set[int]) -> bool:
    return any(resource & _KIND <= _LAST_THAT_LASTS for resource in resources)
