"""Estimates a side's chance of winning where a playout stops.

A side's strength is in hundredths of a log-odds. The weights are rounded from a logistic
regression on the heuristic's games against itself.
"""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.designations import at_stake
from mtg_agents.heuristic.worth import clamp, lands_in_play, worth
from mtg_env.engine.turn.state_based import LETHAL_COMMANDER_DAMAGE
from mtg_env.language.terms import ENERGY, POISON, Keyword, Restriction, Status, Type
from mtg_env.state.players import Player
from mtg_env.state.state import State

CERTAIN: Final = 100_000

_UNFINISHED: Final = 0.9  # the part of the scale that estimates span, inside true wins and losses
_DELAY: Final = 400  # for each turn: it would rather win soon and lose late
_WIDEST_GAP: Final = 3000
_EVASION: Final = Keyword.FLYING | Keyword.FEAR | Keyword.INTIMIDATE
_HELD_BACK: Final[i64] = Restriction.CANT_ATTACK | Restriction.DOESNT_UNTAP


def chance(state: State, seat: i64, first_turn: i64) -> i64:
    """From 0 to `CERTAIN`, for a playout that began on `first_turn`."""
    delay = _DELAY * clamp(state.turn - first_turn, 0, 10)
    if state.over and seat in state.winners():
        return CERTAIN - delay
    if state.is_out(seat):
        is_draw = state.over and state.out == (1 << len(state.players)) - 1
        return i64(CERTAIN // 2) if is_draw else delay
    if state.over:
        return CERTAIN // len(_sides(state))
    sides = _sides(state)
    own = _strength(state, state.players[state.players[seat].team], sides)
    odds = 1.0
    for other in sides:
        if state.are_opponents(seat, other.seat):
            gap = clamp(_strength(state, other, sides) - own, -_WIDEST_GAP, _WIDEST_GAP)
            odds += math.exp(float(gap) / 100.0)
    return int(CERTAIN * (0.5 + _UNFINISHED * (1.0 / odds - 0.5)))


def life_left(state: State, player: Player) -> i64:
    """By the nearest way to lose, with a poison counter as two life."""
    life = min(player.life, 2 * (state.match.lethal_poison - player.avatar.count(POISON)))
    for taken in player.commander_damage:
        life = min(life, 2 * (LETHAL_COMMANDER_DAMAGE - i64(taken)))
    return max(life, i64(1))


def _sides(state: State) -> list[Player]:
    """The first player of each that is still in the game."""
    return [
        each for each in state.players if each.seat == each.team and not state.is_out(each.seat)
    ]


def _strength(state: State, first: Player, sides: list[Player]) -> i64:
    total = 6 * min(life_left(state, first), i64(60))
    power: i64 = 0
    evasive: i64 = 0
    for each in state.battlefield:
        if state.are_opponents(first.seat, each.controller):
            continue
        if each.types & Type.CREATURE:
            total += 15 + worth(each) * 32 // 100
            if each.keywords & Keyword.DEFENDER == 0 and each.restrictions & _HELD_BACK == 0:
                power += clamp(each.power, 0, 1000)
                if each.keywords & _EVASION:
                    evasive += clamp(each.power, 0, 1000)
        elif each.types & Type.LAND == 0:
            total += worth(each) * (70 if each.types & Type.PLANESWALKER else 50) // 100
    for player in state.team_of(first.seat):
        total += _resources(state, player)
    to_deal: i64 = 0
    for other in sides:
        if other is not first:
            to_deal += life_left(state, other)
    total += (350 if state.is_active(first.seat) else 280) * power // (power + to_deal)
    return total + 190 * evasive // (evasive + to_deal)


def _resources(state: State, player: Player) -> i64:
    """Lands, cards in hand, energy, and a library that is about to run out."""
    lands = lands_in_play(state, player.seat)
    total = 16 * min(lands, i64(8))
    for card in player.hand:
        if card.types & Type.LAND:
            lands += 1
    total += 15 * min(lands, i64(5))
    for card in player.hand:
        if card.types & Type.LAND == 0:
            cost = card.face.mana_value
            total += 8 + 9 * min(cost, i64(7)) - 20 * clamp(cost - lands, 0, 3)
    if len(player.command) > 0:
        total += max(50 - 5 * player.commander_tax, i64(0))
    for card in state.exile:
        if card.owner == player.seat and card.status & (Status.PLOTTED | Status.FORETOLD):
            total += 40
    total += at_stake(state, player.seat)
    total += 7 * min(player.avatar.count(ENERGY), i64(10))
    return total + 60 * clamp(len(player.library), 0, 4)
