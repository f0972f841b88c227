"""Changes to the rules, which are looked up where they matter."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import Does, Special

_ON_CASTING: Final[i64] = (
    Special.CANT_BE_CAST | Special.SPENDS_AS_ANY_COLOR | Special.ONLY_MANA_ABILITIES
)


@dataclass(frozen=True)
class Rule(Change):
    """A change that the engine looks up when it matters, for whatever it names by then."""

    def does(self) -> i64:
        return Does.MAKE_RULES


@final
@dataclass(frozen=True)
class BlockedOnlyBy(Rule):
    filter: Filter


@final
@dataclass(frozen=True)
class BlockedByAtLeast(Rule):
    count: i64

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class Goaded(Rule):
    """It attacks a player other than you if it can (701.15b)."""

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class MustAttack(Rule):
    """A requirement to attack this player or permanent, and no other (508.1d)."""

    defender: Selector

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class IgnoreLandwalk(Rule):
    """It can be blocked as though it did not have this kind, or with "landwalk", any."""

    keyword: str

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.READ_SOURCE  # so that it is never applied piecemeal


@final
@dataclass(frozen=True)
class Phasing(Rule):
    """It phases out in its controller's untap step (702.26a)."""


@final
@dataclass(frozen=True)
class CantBeAttacked(Rule):
    """For a planeswalker."""

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@dataclass(frozen=True)
class FaceChange(Rule):
    """A change to what the rules look for on a permanent's face."""


@final
@dataclass(frozen=True)
class Rename(FaceChange):
    """It has this name in place of its others (612.8)."""

    name: str


@final
@dataclass(frozen=True)
class GainEnchant(FaceChange):
    """It has an enchant ability, as something that has become an Aura."""

    filter: Filter


@final
@dataclass(frozen=True)
class MustTarget(Rule):
    """As these players cast and activate, they target a permanent that fits if they can."""

    filter: Filter

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.REQUIRE_TARGETS


@final
@dataclass(frozen=True)
class BlocksOnly(Rule):
    filter: Filter


@final
@dataclass(frozen=True)
class SpecialRule(Rule):
    mask: i64  # of `Special`

    def does(self) -> i64:
        return (
            Does.MAKE_RULES
            | (Does.CHANGE_COSTS if self.mask & _ON_CASTING else 0)
            | (Does.PERMIT if self.mask & Special.AS_THOUGH_FLASH else 0)
        )


@final
@dataclass(frozen=True)
class MustBlock(Rule):
    """A requirement (509.1c)."""

    attacker: Selector

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class CantAttackPlayers(Rule):
    """It cannot attack these players, or their planeswalkers."""

    players: Selector
    planeswalkers: bool = True

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class AttackTax(Rule):
    """Each creature that attacks this player, or if so, their planeswalkers, costs this mana."""

    cost: Cost
    planeswalkers: bool = False
    generic: Amount | None = None  # and this much generic mana

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT | Does.TAX_COMBAT


@final
@dataclass(frozen=True)
class CombatTax(Rule):
    """It costs this much generic mana to attack or block with."""

    amount: Amount
    attacking: bool = True
    blocking: bool = True

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT | Does.TAX_COMBAT


@final
@dataclass(frozen=True)
class HandSize(Rule):
    """A player's maximum hand size becomes `amount` or, if `relative`, changes by it."""

    amount: Amount
    relative: bool = False


@final
@dataclass(frozen=True)
class Elsewhere(Rule):
    """Applies a change of colours or subtypes to objects that are not on the battlefield."""

    change: Change

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.REACH_ELSEWHERE


@final
@dataclass(frozen=True)
class TriggersAgain(Rule):
    """Its abilities trigger once more when the entering of something that fits triggers them."""

    entering: Filter


@dataclass(frozen=True)
class Replacement(Rule):
    """Changes an event that would happen to what it affects (614, 615)."""
