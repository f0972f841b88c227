"""What manifesting, flipping, levels, doors, and day and night are worth."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES, OPTION_SCORES
from mtg_agents.heuristic.worth import CARD, MORPH, POWER, SMALL_GAIN, TOUGHNESS, worth
from mtg_env.engine.layers.daytime import bound_to
from mtg_env.language.nodes.effects import (
    ChooseDoor,
    Flip,
    GainLevel,
    Harness,
    Manifest,
    Meld,
    Merge,
    SetDaytime,
    SetDoor,
    Solve,
    TurnUpInExile,
)
from mtg_env.language.nodes.faces import CantTransform, MayBeLookedAt
from mtg_env.language.nodes.queries import TopCards
from mtg_env.language.terms import Daytime, Status, Type, Zone
from mtg_env.state.decisions import Decision, Option
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _manifest(reading: Reading, effect: Manifest) -> int:
    count = reading.amount(effect.what.count) if isinstance(effect.what, TopCards) else i64(1)
    total: i64 = count * (MORPH + SMALL_GAIN)
    if reading.is_choosing:  # a creature card can be turned face up later
        for card in reading.chosen:
            if card.card.types & Type.CREATURE:
                total += SMALL_GAIN + POWER * card.card.power
    reading.remember([])
    return total


def _improve(reading: Reading, effect: Flip | GainLevel | Solve) -> int:
    """New text is taken to be worth a card."""
    total: i64 = 0
    for permanent in reading.named(effect.what):
        total += CARD * reading.side(permanent)
    return total


def _harness(reading: Reading, effect: Harness) -> int:
    total: i64 = 0
    for permanent in reading.named(effect.what):
        if not permanent.status & Status.HARNESSED:
            total += 3 * CARD * reading.side(permanent)
    return total


def _meld(reading: Reading, effect: Meld) -> int:
    """It is better than the two cards, whose exile has been counted as a loss."""
    return 2 * worth(GameObject(0, face_of(effect.into), reading.seat, Zone.BATTLEFIELD))


def _turn_up_in_exile(reading: Reading, effect: TurnUpInExile) -> int:
    """What follows it has the value."""
    return 0


def _merge(reading: Reading, effect: Merge) -> int:
    """What triggers is taken to be worth most of a card, and the larger body goes on top."""
    spell = reading.by.face
    total: i64 = 0
    for host in reading.named(effect.onto):
        total += CARD
        if effect.over:
            total += POWER * (spell.power - host.face.power)
            total += TOUGHNESS * (spell.toughness - host.face.toughness)
    return total


def _set_door(reading: Reading, effect: SetDoor) -> int:
    return -CARD if effect.locked else CARD + SMALL_GAIN


def _choose_door(reading: Reading, effect: ChooseDoor) -> int:
    for room in reading.named(effect.among):
        if room.face.is_split and len(room.face.special_actions) > 0:
            return CARD * reading.side(room)
    return 0


def _score_door(state: State, decision: Decision, option: Option) -> int:
    door = option.node
    return -CARD if isinstance(door, SetDoor) and door.locked else CARD


def _set_daytime(reading: Reading, effect: SetDaytime) -> int:
    """Night is better for whoever has more permanents that it transforms."""
    if (reading.state.daytime & Daytime.NIGHT != 0) == effect.night:
        return 0
    total: i64 = 0
    for permanent in reading.state.battlefield:
        if bound_to(permanent):
            total += 2 * SMALL_GAIN * reading.side(permanent)
    return total if effect.night else -total


def _hindrance(state: State, subject: GameObject, change: CantTransform | MayBeLookedAt) -> int:
    return -SMALL_GAIN // 3


CHANGE_VALUES[CantTransform] = _hindrance
CHANGE_VALUES[MayBeLookedAt] = _hindrance
EFFECT_VALUES[Manifest] = _manifest
EFFECT_VALUES[Meld] = _meld
EFFECT_VALUES[TurnUpInExile] = _turn_up_in_exile
EFFECT_VALUES[Merge] = _merge
EFFECT_VALUES[Flip] = _improve
EFFECT_VALUES[GainLevel] = _improve
EFFECT_VALUES[Solve] = _improve
EFFECT_VALUES[Harness] = _harness
EFFECT_VALUES[SetDoor] = _set_door
EFFECT_VALUES[ChooseDoor] = _choose_door
EFFECT_VALUES[SetDaytime] = _set_daytime
OPTION_SCORES[ChooseDoor] = _score_door
