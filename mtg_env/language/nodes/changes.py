"""Nodes for the parts of continuous effects: characteristics, rules and replacements.

Each is used with a selector of what it affects, in a `Static` ability or an `Apply` effect.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Change, Effect, Static
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Does, Event, Layer, Special

_ON_CASTING: Final[i64] = (
    Special.CANT_BE_CAST | Special.SPENDS_AS_ANY_COLOR | Special.ONLY_MANA_ABILITIES
)


@final
@dataclass(frozen=True)
class Control(Change):
    """You control it."""

    def layer(self) -> i64:
        return Layer.CONTROL

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


@final
@dataclass(frozen=True)
class AddTypes(Change):
    types: i64 = 0
    subtypes: tuple[str, ...] = ()

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class AddChosenType(Change):
    """It has the chosen creature type, besides or, if `only`, in place of its others."""

    only: bool = False

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class ProtectionFromChosen(Change):
    """It has protection from the chosen colour."""

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class CommanderMana(Change):
    """It taps for one mana of any colour in the colour identity of its controller's commander."""

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class ChosenMana(Change):
    """It taps for one mana of the chosen colour, or of one of `colors`."""

    colors: i64 = 0

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class SetLandType(Change):
    """It has this basic land type in place of its land types and printed abilities (305.7)."""

    subtype: str  # empty for the chosen one

    def layer(self) -> i64:
        return Layer.TYPE

    def does(self) -> i64:
        return Does.ALTER | Does.CHANGE_STATICS


@final
@dataclass(frozen=True)
class SetCreatureTypes(Change):
    """It has these creature types in place of its others (205.1a)."""

    subtypes: tuple[str, ...] = ()

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class SwitchStats(Change):
    """Its power and toughness are switched (613.4d)."""

    def layer(self) -> i64:
        return Layer.SWITCH_STATS


@final
@dataclass(frozen=True)
class SetColors(Change):
    colors: i64

    def layer(self) -> i64:
        return Layer.COLOR


@final
@dataclass(frozen=True)
class Grant(Change):
    ability: Ability

    def layer(self) -> i64:
        return Layer.ABILITY

    def does(self) -> i64:
        return Does.ALTER | (Does.CHANGE_STATICS if isinstance(self.ability, Static) else 0)


@final
@dataclass(frozen=True)
class LoseKeywords(Change):
    mask: i64

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class LoseAbilities(Change):
    """It loses all abilities."""

    def layer(self) -> i64:
        return Layer.ABILITY

    def does(self) -> i64:
        return Does.ALTER | Does.CHANGE_STATICS


@final
@dataclass(frozen=True)
class SetStats(Change):
    """Base power and toughness."""

    power: Amount
    toughness: Amount

    def layer(self) -> i64:
        return Layer.SET_STATS


@final
@dataclass(frozen=True)
class SetPower(Change):
    """Base power alone."""

    power: Amount

    def layer(self) -> i64:
        return Layer.SET_STATS


@final
@dataclass(frozen=True)
class ModifyStats(Change):
    power: Amount
    toughness: Amount

    def layer(self) -> i64:
        return Layer.MODIFY_STATS


@final
@dataclass(frozen=True)
class Restrict(Change):
    mask: i64


@final
@dataclass(frozen=True)
class ExtraMana(Change):
    """Its mana abilities add one more mana of the same type.

    With `chosen`, those that add the chosen colour do; otherwise those that tap it.
    """

    chosen: bool = False

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


@final
@dataclass(frozen=True)
class BonusMana(Change):
    """Tapping it for mana also adds one mana of one of these types, or if 0, the chosen colour."""

    mana: i64 = 0

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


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
class CostChange(Rule):
    """The spells affected cost this much generic mana more, or if negative, less."""

    generic: i64

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.CHANGE_COSTS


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

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class AttackTax(Rule):
    """Each creature that attacks this player, or if so, their planeswalkers, costs this mana."""

    cost: Cost
    planeswalkers: bool = False

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT | Does.TAX_COMBAT


@final
@dataclass(frozen=True)
class CombatTax(Rule):
    """It costs this much generic mana to attack or block with."""

    amount: Amount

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
class MayPlay(Rule):
    """You may cast these exiled cards, or with `lands` play them, and may look at them."""

    lands: bool = False
    any_mana: bool = False  # mana of any type pays for them
    front: bool = False  # but not as another of their faces

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT


@final
@dataclass(frozen=True)
class Gives(Rule):
    """Spells have an optional `AdditionalCost`, or cards in graveyards an `Activated` ability."""

    ability: Ability

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT


@final
@dataclass(frozen=True)
class Elsewhere(Rule):
    """Applies `SetColors` or `AddChosenType` to objects that are not on the battlefield."""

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


@dataclass(frozen=True)
class WayToEnter(Replacement):
    """Changes how a permanent enters the battlefield (614.12)."""

    def replaces(self) -> i64:
        return Event.ENTERS


@final
@dataclass(frozen=True)
class Instead(Replacement):
    """Where `possible` holds, `effect` is followed in place of an event.

    To the effect, `IT` is what the event would have happened to, and `THAT_MUCH` its amount.
    """

    event: i64
    effect: Effect
    optional: bool = False  # for the affected player
    possible: Condition | None = None
    by_effect: bool = False  # not where a state-based action destroys it

    def replaces(self) -> i64:
        return self.event


@final
@dataclass(frozen=True)
class EntersMarked(WayToEnter):
    status: i64


@final
@dataclass(frozen=True)
class EntersAttacking(WayToEnter):
    """It attacks what `like` attacks, or last did (508.4)."""

    like: Selector


@final
@dataclass(frozen=True)
class EntersTapped(WayToEnter):
    unless: Condition | None = None
    unless_revealed: Filter | None = None  # you may reveal such a card from your hand
    unless_life: i64 = 0  # you may pay this much life


@final
@dataclass(frozen=True)
class EntersChoosing(WayToEnter):
    """As it enters, you choose a colour or a creature type."""

    naming: i64
    but: str = ""


@final
@dataclass(frozen=True)
class EntersWith(WayToEnter):
    kind: str
    count: Amount


@final
@dataclass(frozen=True)
class EntersAsCopy(WayToEnter):
    """You may have it enter as a copy of a permanent that fits, with `types` added."""

    filter: Filter
    types: i64 = 0
    counters: Amount | None = None  # +1/+1 counters that it enters with if it does


@final
@dataclass(frozen=True)
class Devour(WayToEnter):
    counters: i64


@final
@dataclass(frozen=True)
class Amplify(WayToEnter):
    counters: i64
    filter: Filter | None = None  # what may be revealed, if not what shares a creature type


@final
@dataclass(frozen=True)
class ExileInstead(Replacement):
    """`event` is `Event.GOES_TO_GRAVEYARD`, or `Event.LEAVES` for any move off the battlefield."""

    event: i64

    def replaces(self) -> i64:
        return self.event


@final
@dataclass(frozen=True)
class Regenerate(Replacement):
    """A shield that is used up once (701.19)."""

    def replaces(self) -> i64:
        return Event.IS_DESTROYED


@final
@dataclass(frozen=True)
class PreventDamage(Replacement):
    """Prevents the next `shield` damage to what it affects, or all of it if `shield` is 0."""

    shield: i64 = 0
    combat: bool = False
    source: Selector | None = None
    removes: str = ""  # as many counters of this kind are removed from it
    once: bool = False  # all of it, but only the next time
    gains_life: bool = False  # you gain as much life as it prevents
    removes_one: str = ""  # one counter of this kind is, for all that it would be dealt at once

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class Redirect(Replacement):
    """The next time that `source` would damage it, `to` is dealt that damage instead."""

    source: Selector
    to: Selector

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class MultiplyDamage(Replacement):
    factor: i64

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class ChangeCounters(Replacement):
    """Counters of a kind (empty for any) that would be put on it: `factor` times, `plus` more.

    A factor of 0 means that they cannot be put on it.
    `by_effect` leaves alone those put on as a cost or as the result of combat damage.
    """

    kind: str = ""
    factor: i64 = 1
    plus: i64 = 0
    by_effect: bool = False

    def replaces(self) -> i64:
        return Event.GETS_COUNTERS


@final
@dataclass(frozen=True)
class MultiplyTokens(Replacement):
    """Affects the player who would create them."""

    factor: i64

    def replaces(self) -> i64:
        return Event.CREATES_TOKENS
