"""What a mana ability does besides making mana."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.counters import stat_change
from mtg_env.language.nodes.abilities import Effect, ManaAbility
from mtg_env.language.nodes.changes import Restrict
from mtg_env.language.nodes.combat import Exert
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.nodes.effects import (
    AddCounters,
    Apply,
    DealDamage,
    GainLife,
    If,
    LoseLife,
    Sacrifice,
    Sequence,
)
from mtg_env.language.nodes.queries import Filter, Reference, Role, Whose

_THIS: Final = Reference(Role.THIS)
_YOU: Final = Reference(Role.YOU)


class SideEffect:
    """Masks. All but the first matter only where some card notices them."""

    MATTERS: Final = 1
    COSTS_LIFE: Final = 2
    GIVES_LIFE: Final = 4  # to an opponent
    SACRIFICES_ITSELF: Final = 8
    REMOVES_COUNTERS: Final = 16
    TAPS_OTHERS: Final = 32


def side_effects_of(ability: ManaAbility) -> i64:
    cost = ability.cost
    mask: i64 = 0 if ability.rider is None else drawback_of(ability.rider)
    for action in cost.actions:
        assert isinstance(action.effect, Effect)
        mask |= drawback_of(action.effect)
    if cost.life:
        mask |= SideEffect.COSTS_LIFE
    if cost.counters < 0:
        mask |= SideEffect.REMOVES_COUNTERS
    changes_stats = stat_change(cost.counter)
    is_wear = cost.counters > 0 and min(changes_stats) < 0
    if cost.untap or (not is_wear and (cost.counters > 0 or changes_stats != (0, 0))):
        mask |= SideEffect.MATTERS
    for spend in cost.spends:
        if spend.verb == Verb.TAP:
            mask |= SideEffect.TAPS_OTHERS
        elif spend.filter is None and spend.verb == Verb.SACRIFICE:
            mask |= SideEffect.SACRIFICES_ITSELF
        elif spend.filter is not None or spend.verb != Verb.EXILE:
            mask |= SideEffect.MATTERS
    return mask


def drawback_of(effect: Effect) -> i64:
    """It is `MATTERS` for any instruction that is not known to be a mere price."""
    if (isinstance(effect, DealDamage) and effect.to == _YOU) or (
        isinstance(effect, LoseLife) and effect.who == _YOU
    ):
        return SideEffect.COSTS_LIFE
    if isinstance(effect, GainLife) and isinstance(effect.who, Filter):
        return SideEffect.GIVES_LIFE if effect.who.whose == Whose.OPPONENTS else SideEffect.MATTERS
    if isinstance(effect, Exert):
        return 0
    if isinstance(effect, Sequence):
        mask: i64 = 0
        for each in effect.effects:
            mask |= drawback_of(each)
        return mask
    if isinstance(effect, If) and effect.then is not None and effect.otherwise is None:
        return drawback_of(effect.then)
    if isinstance(effect, Sacrifice) and effect.what == _THIS:
        return SideEffect.SACRIFICES_ITSELF
    if isinstance(effect, Apply) and all(isinstance(each, Restrict) for each in effect.changes):
        return 0 if effect.what == _THIS else SideEffect.MATTERS
    is_depletion = isinstance(effect, AddCounters) and effect.kind == "depletion"
    return 0 if is_depletion else SideEffect.MATTERS
