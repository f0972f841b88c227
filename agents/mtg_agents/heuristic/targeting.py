"""Finds the modes and targets that gain the heuristic agent most."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.changes import attachment_value
from mtg_agents.heuristic.effects import price_asked, value
from mtg_agents.heuristic.mana import mana_available
from mtg_agents.heuristic.reading import Reading, is_own_trigger
from mtg_agents.heuristic.worth import CARD, WIN, clamp
from mtg_env.engine.casting.targeting import open_targets, to_divide
from mtg_env.language.nodes.abilities import Mode, Script
from mtg_env.language.nodes.effects import Counter, If, MayPay
from mtg_env.language.terms import LOYALTY, Event, Type
from mtg_env.state.objects import ChosenMode, GameObject

IMPOSSIBLE: Final = -10 * WIN
_TIMES_TRIGGERED: Final = 8
_MOST_TRIES: Final = 500  # after this many sets of targets, the first that is legal is taken


def script_value(reading: Reading, script: Script) -> i64:
    """With the best modes and targets."""
    if len(script.modes) == 1:
        return mode_value(reading, script.modes[0]) + value(reading, script.after)
    gains = sorted([-mode_value(reading, mode) for mode in script.modes])
    total: i64 = 0
    for place in range(min(script.high, len(gains))):
        if place < script.low or gains[place] < 0:
            total -= gains[place]
    return total + value(reading, script.after)


def mode_value(reading: Reading, mode: Mode) -> i64:
    return aim_value(reading, ChosenMode(mode, [[] for _ in mode.targets], None), 0)


def aim_value(reading: Reading, chosen_mode: ChosenMode, slot: i64) -> i64:
    """With the best targets added from `slot` on. The aim's targets are left as they were."""
    reading.by.choices.resolving = chosen_mode
    if slot == len(chosen_mode.targets):
        return _fully_aimed(reading, chosen_mode)
    state, by = reading.state, reading.by
    target = chosen_mode.mode.targets[slot]
    if target.condition is not None and not reading.holds(target.condition):
        return aim_value(reading, chosen_mode, slot + 1)
    chosen = chosen_mode.targets[slot]
    if target.chooser is not None and len(chosen) == 0 and reading.side(by) > 0:
        return _aimed_by_an_opponent(reading, chosen_mode, slot)
    given = len(chosen)
    high = min(target.high, to_divide(state, target, by)) if target.divide else target.high
    low = i64(0) if target.for_each_player else target.low
    best = aim_value(reading, chosen_mode, slot + 1) if given >= low else IMPOSSIBLE
    while len(chosen) < high:
        pick: i64 = 0
        most: i64 = IMPOSSIBLE
        for candidate in open_targets(state, by, by.id, chosen_mode, slot):
            chosen.append(candidate.id)
            gain = aim_value(reading, chosen_mode, slot + 1)
            chosen.pop()
            if candidate.abilities.listens & Event.BECOMES_TARGET:
                gain = past_ward(reading, candidate, gain)
            if gain > most:
                pick = candidate.id
                most = gain
            if reading.tries > _MOST_TRIES:
                break
        if pick == 0 or (len(chosen) >= low and most <= best):
            break
        chosen.append(pick)
        if len(chosen) >= low:
            best = most
    del chosen[given:]
    return best


def _aimed_by_an_opponent(reading: Reading, chosen_mode: ChosenMode, slot: i64) -> i64:
    worst: i64 = -IMPOSSIBLE
    for candidate in open_targets(reading.state, reading.by, reading.by.id, chosen_mode, slot):
        chosen_mode.targets[slot].append(candidate.id)
        worst = min(worst, aim_value(reading, chosen_mode, slot + 1))
        chosen_mode.targets[slot].pop()
        if reading.tries > _MOST_TRIES:
            break
    return IMPOSSIBLE if worst == -IMPOSSIBLE else worst


def past_ward(reading: Reading, target: GameObject, gain: i64) -> i64:
    """What is left of a gain, if its target asks a price for being targeted."""
    if reading.side(target) > 0:
        return gain
    state = reading.state
    player = state.players[reading.seat]
    spare = mana_available(state, player) - reading.mana_owed
    for ability in target.abilities.triggered:
        if is_own_trigger(ability, Event.BECOMES_TARGET):
            toll = ability.script.modes[0].effect
            toll = toll.then if isinstance(toll, If) else toll
            if isinstance(toll, MayPay) and isinstance(toll.otherwise, Counter):
                spare -= toll.cost.mana.value
                if spare < 0 and toll.cost.mana.value > 0:
                    return min(gain, i64(0)) - 1
                gain -= price_asked(reading, toll, reading.seat)
    return gain


def aura_value(reading: Reading, aura: GameObject, host: GameObject) -> i64:
    """One on a player is taken to trigger a few times, and is a curse unless it shows otherwise."""
    total = attachment_value(reading, aura, host)
    if not host.types & Type.PLAYER:
        return total
    cursing = Reading(reading.state, reading.seat, aura)
    cursing.by.attached_to = cursing.by.choices.it = cursing.by.choices.player = host.id
    cursing.chosen = [host]
    for ability in aura.abilities.triggered:
        total += _TIMES_TRIGGERED * clamp(script_value(cursing, ability.script), -CARD, CARD)
    return total if total != 0 else -reading.side(host) * CARD


def _fully_aimed(reading: Reading, chosen_mode: ChosenMode) -> i64:
    state, by = reading.state, reading.by
    reading.tries += 1
    reading.energy_gained = reading.unseen = reading.milled = 0
    if by.face.enchant is not None and len(chosen_mode.targets) > 0 and not by.types & Type.ABILITY:
        script = by.face.script
        if script is not None and chosen_mode.mode is script.modes[0]:
            return aura_value(reading, by, state.objects[chosen_mode.targets[0][0]])
    for target in chosen_mode.mode.targets:
        if target.divide:
            ids = chosen_mode.targets[target.slot]
            shares: dict[int, int] = {}
            left = to_divide(state, target, by)
            for place in range(len(ids)):
                later: i64 = len(ids) - place - 1
                needed = enough_for(state.objects[ids[place]])
                share = clamp(needed, 1, left - later) if later else left
                shares[ids[place]] = share
                left -= share
            chosen_mode.shares = shares
    return value(reading, chosen_mode.mode.effect)


def enough_for(subject: GameObject) -> i64:
    """Its fair share of what is divided: as much damage as would finish a permanent."""
    if subject.types & Type.CREATURE:
        return subject.toughness - subject.damage
    return subject.count(LOYALTY)


def copy_of(chosen_mode: ChosenMode) -> ChosenMode:
    return ChosenMode(
        chosen_mode.mode, [ids.copy() for ids in chosen_mode.targets], chosen_mode.shares
    )
