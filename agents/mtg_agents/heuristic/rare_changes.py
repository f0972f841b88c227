"""What the changes that leave a permanent's size and keywords alone are worth, in points."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.valuers import CHANGE_VALUES
from mtg_agents.heuristic.worth import CARD, SMALL_GAIN, lands_in_play
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import (
    ActivatedAbilitiesOf,
    AddChosenType,
    AddColors,
    AllCreatureTypes,
    Amplify,
    AttackTax,
    BlockedByAtLeast,
    BlockedOnlyBy,
    BlocksOnly,
    BonusMana,
    CantAttackPlayers,
    CantBeAttacked,
    ChangeCounters,
    ChosenColor,
    ChosenMana,
    CombatTax,
    CommanderMana,
    CostChange,
    Devour,
    Elsewhere,
    EntersAsCopy,
    EntersAttacking,
    EntersChoosing,
    EntersMarked,
    EntersTapped,
    EntersWith,
    ExileInstead,
    ExtraMana,
    GainEnchant,
    Gives,
    Goaded,
    HandSize,
    IgnoreLandwalk,
    Instead,
    MayPlay,
    MultiplyDamage,
    MultiplyTokens,
    MustAttack,
    MustTarget,
    Phasing,
    Redirect,
    Rename,
    SetColors,
    SetCreatureTypes,
    SetLandType,
    TriggersAgain,
)
from mtg_env.language.nodes.combat import AsItAttacks, Banded
from mtg_env.language.nodes.copies import IsCopy
from mtg_env.language.nodes.prohibitions import (
    CantSearch,
    IgnoreHexproof,
    KeepsAuras,
    NoForcedSacrifice,
    SilenceWard,
    UntapsAtMost,
    Untargetable,
)
from mtg_env.language.terms import Status
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def rare_change_value(state: State, subject: GameObject, change: Change) -> i64:
    """To the controller of what it affects, for as long as it lasts."""
    valuer = CHANGE_VALUES.get(type(change))
    if valuer is not None:
        return valuer(state, subject, change)
    if isinstance(change, (BonusMana, ExtraMana)):
        gain = 2 * CARD if lands_in_play(state, subject.controller) < 5 else i64(CARD)
        return gain - 1 if subject.status & Status.TAPPED else gain
    if isinstance(change, CostChange):
        return -SMALL_GAIN * change.generic
    if isinstance(change, ChangeCounters):
        return SMALL_GAIN if change.factor + change.plus > 1 else 0
    if _helps(change):
        return SMALL_GAIN
    if isinstance(
        change, (BlocksOnly, CantAttackPlayers, CombatTax, Goaded, MultiplyDamage, MustTarget)
    ):
        return -SMALL_GAIN
    if isinstance(
        change,
        (
            CantSearch,
            IgnoreLandwalk,
            MustAttack,
            Phasing,
            IgnoreHexproof,
            SilenceWard,
            UntapsAtMost,
        ),
    ):
        return -SMALL_GAIN
    return 0 if _depends_on_other_cards(change) or _is_over_once_entered(change) else 1


def _helps(change: Change) -> bool:
    return isinstance(
        change,
        (
            ActivatedAbilitiesOf,
            AsItAttacks,
            CantBeAttacked,
            NoForcedSacrifice,
            Untargetable,
            AttackTax,
            BlockedByAtLeast,
            BlockedOnlyBy,
            ChosenMana,
            CommanderMana,
            Gives,
            Instead,
            MultiplyTokens,
            Redirect,
            TriggersAgain,
        ),
    )


def _depends_on_other_cards(change: Change) -> bool:
    return isinstance(
        change,
        (
            AddChosenType,
            AddColors,
            GainEnchant,
            Rename,
            Banded,
            ChosenColor,
            KeepsAuras,
            AllCreatureTypes,
            IsCopy,
            Elsewhere,
            ExileInstead,
            HandSize,
            MayPlay,
            SetColors,
            SetCreatureTypes,
            SetLandType,
        ),
    )


def _is_over_once_entered(change: Change) -> bool:
    return isinstance(
        change,
        (
            Amplify,
            Devour,
            EntersAsCopy,
            EntersAttacking,
            EntersChoosing,
            EntersMarked,
            EntersTapped,
            EntersWith,
        ),
    )
