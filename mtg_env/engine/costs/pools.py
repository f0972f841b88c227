"""Mana that outlasts a step, and mana that does something to the spell that it pays for."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.mana import has_rider
from mtg_env.engine.costs.produced import retyped
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.events.triggers import ability_object
from mtg_env.language.nodes.activation import Lasts
from mtg_env.language.nodes.changes import KeepsMana
from mtg_env.language.nodes.effects import WhenSpent
from mtg_env.language.terms import Step, Uses
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Mana, Player
from mtg_env.state.queries import affects, fits
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


def empty_pool(state: State, player: Player) -> None:
    """As a step ends (500.5)."""
    kept: list[Mana] = []
    if state.match.uses & Uses.MANA_TERMS:
        rules = _keeping(state, player)
        becomes = [each.becomes for each in rules if each.becomes]
        for mana in player.pool:
            if _lasts(mana, state.step) or any(
                each.types & mana.mask != 0 and not each.becomes for each in rules
            ):
                kept.append(mana)
            elif len(becomes) > 0:
                kept.append(retyped(mana, becomes[0]))
    player.pool = tuple(kept)
    state.forget_options()


def _lasts(mana: Mana, step: i64) -> bool:
    lasts = i64(Lasts.STEP) if mana.terms is None else mana.terms.lasts
    if lasts == Lasts.COMBAT:
        return Step.BEGIN_COMBAT <= step < Step.END_COMBAT
    return lasts == Lasts.TURN and step != Step.CLEANUP


def _keeping(state: State, player: Player) -> list[KeepsMana]:
    return [
        change
        for effect in state.in_force.rules
        for change in effect.changes
        if isinstance(change, KeepsMana) and affects(state, effect, player.avatar)
    ]


def minds_the_pool(state: State, player: Player) -> bool:
    """Whether it matters which mana stays there, so that the player makes and spends it by hand."""
    if not state.match.uses & Uses.MANA_TERMS:
        return False
    return any(has_rider(mana.terms) for mana in player.pool) or len(_keeping(state, player)) > 0


def follow_riders(state: State, payment: TotalCost, spent: list[Mana]) -> None:
    """Each mana has its own effect or trigger (106.6a)."""
    for mana in spent if payment.spell is not NOTHING else []:
        rider = None if mana.terms is None else mana.terms.when_spent
        if not isinstance(rider, WhenSpent):
            continue
        if rider.of_source and not _is_yet_to_trigger(state, mana, payment):
            continue
        by = ability_object(state, state.objects[mana.source], rider.ability)
        by.controller, by.choices.it = payment.player.seat, payment.spell.id
        if fits(state, rider.spells, payment.spell, by):
            if len(rider.changes) > 0:
                _change(state, rider, payment.spell, by)
            if rider.ability is not None:
                state.triggered.append(by)
                state.changed = True


def _is_yet_to_trigger(state: State, mana: Mana, payment: TotalCost) -> bool:
    source = state.objects[mana.source]
    if not state.is_permanent(source) or source.controller != payment.player.seat:
        return False
    return not any(
        each.source == source.id and each.choices.it == payment.spell.id for each in state.triggered
    )


def _change(state: State, rider: WhenSpent, spell: GameObject, by: GameObject) -> None:
    effect = Continuous(by.id, rider.changes, 0, state.next_timestamp())
    effect.duration, effect.turn, effect.ids, effect.does = (
        rider.duration,
        state.turn,
        (spell.id,),
        0,
    )
    for change in rider.changes:
        effect.layers |= change.layer()
        effect.does |= change.does()
    state.effects += (effect,)
    state.stale = True
