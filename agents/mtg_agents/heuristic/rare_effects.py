"""What the less common instructions would gain the heuristic agent's player, in points."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.counters import best_change, best_proliferation, counters_value
from mtg_agents.heuristic.designations import designation_gain
from mtg_agents.heuristic.fights import force
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.unseen import unseen_value
from mtg_agents.heuristic.valuers import EFFECT_VALUES
from mtg_agents.heuristic.worth import CARD, MORPH, SMALL_GAIN, WIN, face_up, life_loss, worth
from mtg_env.engine.casting.targeting import legal_targets
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    AnotherCounter,
    Cast,
    ChangeTarget,
    ChangeText,
    ChooseSource,
    CopyCards,
    CopyForEach,
    CopySpell,
    CreateCopies,
    Designate,
    DiscardThese,
    ExchangeControl,
    ExchangeLife,
    ExtraCombat,
    FlipCoins,
    Keep,
    LoseGame,
    Mark,
    MoveCounters,
    Name,
    NewTargets,
    Pair,
    PhaseOut,
    Proliferate,
    RemoveDamage,
    RemoveFromCombat,
    RemoveUpTo,
    Restart,
    Scry,
    SkipTurn,
    TransferCounters,
    Transform,
    TurnFaceDown,
    TurnFaceUp,
    Unattach,
    Venture,
)
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Status, Step, Type
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.traits import is_transformed


def rare_value(reading: Reading, effect: Effect) -> i64:
    valuer = EFFECT_VALUES.get(type(effect))
    if valuer is not None:
        return valuer(reading, effect)
    state, by = reading.state, reading.by
    sign = reading.side(by)
    total: i64 = 0
    if isinstance(effect, Proliferate):
        total = sign * best_proliferation(state, by.controller)
    elif isinstance(effect, AnotherCounter):
        for each in reading.named(effect.what):
            total += sign * best_change(state, by.controller, each, "", 1)
    elif isinstance(effect, RemoveUpTo):
        most = reading.amount(effect.most)
        for each in reading.named(effect.what):
            total += sign * best_change(state, by.controller, each, effect.kind, -most)
    elif isinstance(effect, MoveCounters):
        for each in reading.named(effect.off):
            total += sign * best_change(state, by.controller, each, effect.kind, -WIN)
    elif isinstance(effect, TransferCounters):
        for off in reading.named(effect.off):
            for onto in reading.named(effect.onto):
                gains = [
                    _transfer_gain(reading, effect, off, onto, kind)
                    for kind in off.counters.by_kind
                ]
                if len(gains) > 0:
                    total += max(gains) if effect.one else sum(gains)
    elif isinstance(effect, Transform):
        for each in reading.named(effect.what):
            total += reading.side(each) * _gain_by_transforming(each)
    elif isinstance(effect, (CopyForEach, Scry)):
        total = sign * SMALL_GAIN
    elif isinstance(effect, (CopySpell, CreateCopies)):
        for each in reading.named(effect.what if isinstance(effect, CopySpell) else effect.of):
            total += sign * worth(each)
        if isinstance(effect, CopySpell) and effect.count is not None:
            total *= reading.amount(effect.count)
    elif isinstance(effect, (NewTargets, ChangeTarget)):
        to = effect.to if isinstance(effect, ChangeTarget) else None
        for each in reading.named(effect.what):
            total += _saved_from(reading, each, to)
    elif isinstance(effect, TurnFaceUp):
        for each in reading.named(effect.what):
            total += reading.side(each) * (worth(face_up(state, reading.seat, each)) - worth(each))
    elif isinstance(effect, TurnFaceDown):
        for each in reading.named(effect.what):
            if not each.status & Status.FACE_DOWN:
                total += reading.side(each) * (MORPH - worth(each))
    elif isinstance(effect, ExchangeControl):
        for first in reading.named(effect.first):
            for second in reading.named(effect.second):
                swing = reading.side(first) - reading.side(second)
                total += swing * (worth(second) - worth(first))
    elif isinstance(effect, DiscardThese):
        for each in reading.named(effect.what):
            total -= reading.side(each) * (CARD - 5 + each.face.mana_value)
        total -= unseen_value(reading, effect.what)
    elif isinstance(effect, Unattach):
        for each in reading.named(effect.what):
            total -= reading.side(each) * SMALL_GAIN if each.attached_to else 0
    elif isinstance(effect, Keep):
        kept = ids_of(reading.named(effect.what))
        by.choices.piles += tuple([(int(effect.pile), id) for id in kept])
    elif isinstance(effect, Cast):
        total = sign * CARD
    elif isinstance(effect, FlipCoins):
        reading.remember([])
    elif not isinstance(effect, (Name, ChangeText, ChooseSource, CopyCards)):
        total = _on_statuses(reading, effect)
    return total


def _on_statuses(reading: Reading, effect: Effect) -> i64:
    total: i64 = 0
    if isinstance(effect, PhaseOut):
        for each in reading.named(effect.what):
            total -= reading.side(each) * worth(each)
    elif isinstance(effect, Mark):
        for each in reading.named(effect.what):
            if effect.on != (each.status & effect.status != 0):
                gain = SMALL_GAIN + force(each)
                total += reading.side(each) * (gain if effect.on else -gain)
    elif isinstance(effect, Pair):
        for each in reading.named(effect.second):
            total += reading.side(each) * (SMALL_GAIN + force(each))
    elif isinstance(effect, RemoveFromCombat):
        for each in reading.named(effect.what):
            total -= reading.side(each) * force(each) if each.status & Status.ATTACKING else 0
    elif isinstance(effect, RemoveDamage):
        for each in reading.named(effect.what):
            total += reading.side(each) * each.damage
    else:
        total = _on_the_game(reading, effect)
    return total


def _transfer_gain(
    reading: Reading, effect: TransferCounters, off: GameObject, onto: GameObject, kind: str
) -> int:
    count = i64(1) if effect.one else off.count(kind)
    lost = reading.side(off) * counters_value(reading.state, off, kind, -count)
    return lost + reading.side(onto) * counters_value(reading.state, onto, kind, count)


def _gain_by_transforming(permanent: GameObject) -> i64:
    """A back face is taken to be the better one, a little."""
    back = permanent.card.back
    if back is None:
        return 0
    gain = worth(GameObject(0, face_of(back), 0, permanent.zone)) + SMALL_GAIN
    gain -= worth(GameObject(0, permanent.card, 0, permanent.zone))
    return -gain if is_transformed(permanent) else gain


def _on_the_game(reading: Reading, effect: Effect) -> i64:
    state, by = reading.state, reading.by
    total: i64 = 0
    if isinstance(effect, (LoseGame, SkipTurn)):
        for each in reading.named(effect.who):
            total -= reading.side(each) * (WIN if isinstance(effect, LoseGame) else 3 * CARD)
    elif isinstance(effect, ExchangeLife):
        pair = reading.named(effect.who)
        lives = [state.players[each.owner].life for each in pair]
        for place in range(2 if len(pair) == 2 else 0):
            lost = lives[place] - lives[1 - place]
            total -= reading.side(pair[place]) * life_loss(lives[place], lost)
    elif isinstance(effect, ExtraCombat):
        for each in state.battlefield if state.step > Step.MAIN1 else []:
            if state.is_active(each.controller) and each.types & Type.CREATURE:
                total += reading.side(each) * 5 * force(each)
    elif isinstance(effect, Restart):
        for each in reading.named(effect.kept):
            total += reading.side(by) * 2 * worth(each)
        for each in state.battlefield:
            total -= reading.side(each) * worth(each)
    elif isinstance(effect, Designate):
        face = by.face if effect.designation is None else face_of(effect.designation)
        for each in reading.named(effect.who):
            total += reading.side(each) * designation_gain(state, each.owner, face)
    elif isinstance(effect, Venture):
        total = reading.side(by) * CARD
    else:
        total = reading.side(by) * SMALL_GAIN
    return total


def _saved_from(reading: Reading, spell: GameObject, to: Selector | None) -> i64:
    """The most that is spared by turning an opponent's spell or ability elsewhere."""
    best: i64 = 0
    stand_in = Reading(reading.state, reading.seat, spell).by
    for chosen_mode in spell.choices.modes if reading.side(spell) < 0 else ():
        stand_in.choices.resolving = chosen_mode
        for target in chosen_mode.mode.targets:
            ids = chosen_mode.targets[target.slot]
            allowed = None if to is None else ids_of(reading.named(to))
            for new in legal_targets(reading.state, target, stand_in, spell.id):
                if new.id not in ids and (allowed is None or new.id in allowed):
                    for old in reading.state.by_ids(tuple(ids)):
                        spared = reading.side(old) * worth(old) - reading.side(new) * worth(new)
                        best = max(best, spared)
    return best
