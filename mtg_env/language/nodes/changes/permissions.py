"""Changes to what can be played, and how."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
    Effect,
    OnResolving,
    Triggered,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes.rules import Rule
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Condition, DuringCombat, Filter
from mtg_env.language.terms import Does, Event, Step, Zone


class Caster:
    """Whom a permission is for."""

    YOU: Final = 0
    OWNER: Final = 1  # of each card
    ANYONE: Final = 2


@final
@dataclass(frozen=True)
class MayPlay(Rule):
    """You may cast these cards, or with `lands` play them, and may look at them (601.3).

    It also gives the terms on which an instruction has a card cast.
    """

    lands: bool = False
    any_mana: bool = False  # mana of any type pays for them
    front: bool = False  # but not as another of their faces
    spells: bool = True  # if not, only lands may be played
    spell: Filter | None = None  # what the spell must fit
    cost: Cost | None = None  # in place of the mana cost
    per_mana_value: bool = False  # the life or energy of that is for each of its mana value
    extra: Cost | None = None  # in addition to its other costs
    any_color: bool = False  # mana can be spent as though it were of any colour
    flash: bool = False
    sorcery: bool = False  # only when a sorcery could be cast
    caster: i64 = Caster.YOU
    condition: Condition | None = None
    later: bool = False  # not in the turn in which this began
    once: bool = False  # for one card, or as a static ability, for one each turn
    keyword: str = ""  # only for the alternative cost with this keyword
    then: Effect | None = None  # followed for a spell or land, which is `THEM`, played in this way
    land: Filter | None = None  # what the land must fit
    tapped: bool = False  # the land enters so

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT

    def tracks(self) -> i64:
        """Options are then gathered afresh as combat begins and ends."""
        minds_combat = any(isinstance(node, DuringCombat) for node in walk(self.condition))
        return i64(1 << Step.BEGIN_COMBAT | 1 << Step.MAIN2) if minds_combat else i64(0)


@final
@dataclass(frozen=True)
class Gives(Rule):
    """Spells, or cards in graveyards, have an ability that works there."""

    ability: Ability

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT

    def fault(self) -> str:
        ability = self.ability
        works = isinstance(ability, OnResolving)
        if isinstance(ability, Activated):
            works = ability.zone == Zone.GRAVEYARD
        elif isinstance(ability, AdditionalCost):
            works = len(ability.keyword) > 0
        elif isinstance(ability, AlternativeCost):
            works = ability.zone != Zone.EXILE and ability.face is None
        elif isinstance(ability, Triggered):
            works = ability.zone == Zone.STACK
        why = "only a way to cast, or an ability activated from a graveyard, can be given"
        return "" if works else why


@final
@dataclass(frozen=True)
class AsItResolves(Rule):
    """This is followed once the spell has become a permanent, which is `THIS` and `THEM` to it."""

    effect: Effect

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT


@final
@dataclass(frozen=True)
class CastingLimit(Rule):
    """These players cannot cast the spells that fit, except as the other fields allow."""

    spells: Filter
    each_turn: i64 = 0  # they can cast this many
    as_sorceries: bool = False  # they can when they could cast a sorcery
    in_own_turn: bool = False
    theirs: bool = False  # in `spells`, the player who casts is "you"

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.CHANGE_COSTS

    def tracks(self) -> i64:
        return i64(Event.IS_CAST) if self.each_turn else i64(0)


@final
@dataclass(frozen=True)
class ChosenBefore(Rule):
    """The mode with this key has been chosen for an ability of this permanent. No card has one."""

    mode: i64


@final
@dataclass(frozen=True)
class CantPlayLands(Rule):
    """For players."""

    zones: i64 = 0  # from these only, if any

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.CHANGE_COSTS
