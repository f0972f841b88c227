"""The worth of suspending cards, and of limits on casting."""

from __future__ import annotations

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES
from mtg_agents.heuristic.worth import CARD, worth
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import AsItResolves, CantPlayLands, CastingLimit, ChosenBefore
from mtg_env.language.nodes.effects import CopyOf, Discover, Plotted, TakeSpell
from mtg_env.language.nodes.effects.time_counters import ChangeTime, Suspend
from mtg_env.language.terms import Zone
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _suspending(reading: Reading, effect: Suspend) -> int:
    """What is in play is lost for a while, and any other card is cast later for nothing."""
    total = 0
    for each in reading.named(effect.what):
        if each.zone == Zone.BATTLEFIELD:
            total -= reading.side(each) * worth(each) // 2
        elif each.zone == Zone.STACK and each.id != reading.by.source:
            total -= reading.side(each) * CARD
        else:
            total += reading.side(each) * CARD // 2
    return total


def _changing_time(reading: Reading, effect: ChangeTime) -> int:
    """Time is wanted on a permanent, and not on a suspended card."""
    total = 0
    for each in reading.named(effect.what):
        is_welcome = effect.more == (each.zone == Zone.BATTLEFIELD)
        total += reading.side(each) * (CARD if is_welcome else -CARD) // 4
    return total


def _limit(state: State, subject: GameObject, change: Change) -> int:
    return -CARD // 2


def _nothing(state: State, subject: GameObject, change: Change) -> int:
    return 0


def _copying(reading: Reading, effect: CopyOf) -> int:
    return CARD


def _taking(reading: Reading, effect: TakeSpell) -> int:
    return sum([2 * CARD for each in reading.named(effect.what) if reading.side(each) < 0])


EFFECT_VALUES[TakeSpell] = _taking


def _discovering(reading: Reading, effect: Discover) -> int:
    return CARD + 4 * min(reading.amount(effect.most), 8)


EFFECT_VALUES[Discover] = _discovering


def _announcing(reading: Reading, effect: Plotted) -> int:
    return 0


EFFECT_VALUES[Plotted] = _announcing
EFFECT_VALUES[CopyOf] = _copying
EFFECT_VALUES[Suspend] = _suspending
EFFECT_VALUES[ChangeTime] = _changing_time
CHANGE_VALUES[CastingLimit] = _limit
CHANGE_VALUES[CantPlayLands] = _limit
CHANGE_VALUES[AsItResolves] = _nothing
CHANGE_VALUES[ChosenBefore] = _nothing
