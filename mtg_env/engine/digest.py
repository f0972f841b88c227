"""A hash of a position. It uses no ids, so a loop that makes new objects still repeats it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import key_of, stable_hash
from mtg_env.language.terms import Status
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_WORD: Final = 0x7FFFFFFF


@final
class _Hash:
    """Two 31-bit halves, so that no product overflows."""

    def __init__(self) -> None:
        self.low: i64 = 1
        self.high: i64 = 1

    def add(self, value: i64) -> None:
        folded = (value ^ (value >> 31)) & _WORD
        self.low = (self.low * 1_000_003 + folded + 1) % _WORD
        self.high = (self.high * 48_271 + (self.low ^ folded)) % _WORD

    def add_zone(self, state: State, zone: list[GameObject]) -> None:
        self.add(len(zone))
        for each in zone:
            self.add_object(state, each)

    def add_object(self, state: State, each: GameObject) -> None:
        self.add(each.face.id)
        self.add(each.card.id)
        self.add(each.controller)
        self.add(each.types)
        self.add(each.keywords)
        self.add(each.power)
        self.add(each.toughness)
        self.add(each.status & ~Status.SINGLED_OUT)
        self.add(each.damage)
        self.add(state.objects[each.attached_to].face.id)
        for kind, count in each.counters.by_kind.items():
            self.add(stable_hash(kind))
            self.add(count)
        ability = each.choices.ability
        if ability is not None:
            self.add(key_of(ability))


def digest(state: State) -> i64:
    total = _Hash()
    for number in (state.turn, state.step, state.active, state.random.a, state.random.c):
        total.add(number)
    for player in state.players:
        total.add(player.life)
        total.add(len(player.pool))
        total.add(player.commander_tax + sum(player.commander_damage))
        total.add_object(state, player.avatar)
        total.add_zone(state, player.library)
        total.add_zone(state, player.hand)
        total.add_zone(state, player.graveyard)
    total.add_zone(state, state.battlefield)
    total.add_zone(state, state.stack)
    total.add_zone(state, state.triggered)
    total.add_zone(state, list(state.exile))
    total.add(len(state.delayed))
    total.add(state.out)
    return total.high << 31 | total.low
