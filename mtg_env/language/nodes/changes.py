"""Nodes for the parts of continuous effects: characteristics, rules and replacements.

Each is used with a selector of what it affects, in a `Static` ability or an `Apply` effect.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Change
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector


@final
@dataclass(frozen=True)
class Control(Change):
    """You control it."""


@final
@dataclass(frozen=True)
class AddTypes(Change):
    types: i64 = 0
    subtypes: tuple[str, ...] = ()


@final
@dataclass(frozen=True)
class AddChosenType(Change):
    """It has the chosen creature type, besides or, if `only`, in place of its others."""

    only: bool = False


@final
@dataclass(frozen=True)
class ProtectionFromChosen(Change):
    """It has protection from the chosen colour."""


@final
@dataclass(frozen=True)
class CommanderMana(Change):
    """It taps for one mana of any colour in the colour identity of its controller's commander."""


@final
@dataclass(frozen=True)
class SetLandType(Change):
    """It has this basic land type in place of its land types and printed abilities (305.7)."""

    subtype: str  # empty for the chosen one


@final
@dataclass(frozen=True)
class SetCreatureTypes(Change):
    """It has these creature types in place of its others (205.1a)."""

    subtypes: tuple[str, ...] = ()


@final
@dataclass(frozen=True)
class SwitchStats(Change):
    """Its power and toughness are switched (613.4d)."""


@final
@dataclass(frozen=True)
class SetColors(Change):
    colors: i64


@final
@dataclass(frozen=True)
class Grant(Change):
    ability: Ability


@final
@dataclass(frozen=True)
class LoseKeywords(Change):
    mask: i64


@final
@dataclass(frozen=True)
class LoseAbilities(Change):
    """It loses all abilities."""


@final
@dataclass(frozen=True)
class SetStats(Change):
    """Base power and toughness."""

    power: Amount
    toughness: Amount


@final
@dataclass(frozen=True)
class SetPower(Change):
    """Base power alone."""

    power: Amount


@final
@dataclass(frozen=True)
class ModifyStats(Change):
    power: Amount
    toughness: Amount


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


@dataclass(frozen=True)
class Rule(Change):
    """A change that the engine looks up when it matters, for whatever it names by then."""


@final
@dataclass(frozen=True)
class BlockedOnlyBy(Rule):
    filter: Filter


@final
@dataclass(frozen=True)
class BlocksOnly(Rule):
    filter: Filter


@final
@dataclass(frozen=True)
class CostChange(Rule):
    """The spells affected cost this much generic mana more, or if negative, less."""

    generic: i64


@final
@dataclass(frozen=True)
class SpecialRule(Rule):
    mask: i64  # of `Special`


@final
@dataclass(frozen=True)
class MustBlock(Rule):
    """A requirement (509.1c)."""

    attacker: Selector


@final
@dataclass(frozen=True)
class CantAttackPlayers(Rule):
    """It cannot attack these players, or their planeswalkers."""

    players: Selector


@final
@dataclass(frozen=True)
class AttackTax(Rule):
    """Each creature that attacks this player, or if so, their planeswalkers, costs this mana."""

    cost: Cost
    planeswalkers: bool = False


@final
@dataclass(frozen=True)
class CombatTax(Rule):
    """It costs this much generic mana to attack or block with."""

    amount: Amount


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


@final
@dataclass(frozen=True)
class Gives(Rule):
    """Spells have an optional `AdditionalCost`, or cards in graveyards an `Activated` ability."""

    ability: Ability


@final
@dataclass(frozen=True)
class Elsewhere(Rule):
    """Applies `SetColors` or `AddChosenType` to objects that are not on the battlefield."""

    change: Change


@final
@dataclass(frozen=True)
class TriggersAgain(Rule):
    """Its abilities trigger once more when the entering of something that fits triggers them."""

    entering: Filter


@dataclass(frozen=True)
class Replacement(Rule):
    """Changes an event that would happen to what it affects (614, 615)."""


@final
@dataclass(frozen=True)
class EntersTapped(Replacement):
    unless: Condition | None = None
    unless_revealed: Filter | None = None  # you may reveal such a card from your hand


@final
@dataclass(frozen=True)
class EntersChoosing(Replacement):
    """As it enters, you choose a colour or a creature type."""

    naming: i64


@final
@dataclass(frozen=True)
class EntersWith(Replacement):
    kind: str
    count: Amount


@final
@dataclass(frozen=True)
class EntersAsCopy(Replacement):
    """You may have it enter as a copy of a permanent that fits, with `types` added."""

    filter: Filter
    types: i64 = 0
    counters: Amount | None = None  # +1/+1 counters that it enters with if it does


@final
@dataclass(frozen=True)
class Devour(Replacement):
    counters: i64


@final
@dataclass(frozen=True)
class Amplify(Replacement):
    counters: i64
    filter: Filter | None = None  # what may be revealed, if not what shares a creature type


@final
@dataclass(frozen=True)
class ExileInstead(Replacement):
    """`event` is `Event.GOES_TO_GRAVEYARD`, or `Event.LEAVES` for any move off the battlefield."""

    event: i64


@final
@dataclass(frozen=True)
class Regenerate(Replacement):
    """A shield that is used up once (701.19)."""


@final
@dataclass(frozen=True)
class PreventDamage(Replacement):
    """Prevents the next `shield` damage to what it affects, or all of it if `shield` is 0."""

    shield: i64 = 0
    combat: bool = False
    source: Selector | None = None
    removes: str = ""  # as many counters of this kind are removed from it


@final
@dataclass(frozen=True)
class Redirect(Replacement):
    """The next time that `source` would damage it, `to` is dealt that damage instead."""

    source: Selector
    to: Selector


@final
@dataclass(frozen=True)
class MultiplyDamage(Replacement):
    factor: i64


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


@final
@dataclass(frozen=True)
class MultiplyTokens(Replacement):
    """Affects the player who would create them."""

    factor: i64
