"""Words for the parts of continuous effects, for `static`, `until_end_of_turn` and the like."""

from typing import Final

from mtg_env.language.abilities import Ability, Change, Keywords
from mtg_env.language.changes import (
    AddTypes,
    BlockedOnlyBy,
    BlocksOnly,
    ChangeCounters,
    Control,
    CostChange,
    EntersAsCopy,
    EntersTapped,
    EntersWith,
    ExileInstead,
    Grant,
    LoseAbilities,
    LoseKeywords,
    ModifyStats,
    MultiplyDamage,
    MultiplyTokens,
    PreventDamage,
    Restrict,
    SetColors,
    SetLandType,
    SetStats,
)
from mtg_env.language.costs import mana_mask
from mtg_env.language.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Event, Restriction
from mtg_env.language.words.amounts import as_amount
from mtg_env.language.words.things import PERMANENT

YOU_CONTROL_IT: Final = Control()
LOSES_ALL_ABILITIES: Final = LoseAbilities()

CANT_ATTACK: Final = Restrict(Restriction.CANT_ATTACK)
CANT_BLOCK: Final = Restrict(Restriction.CANT_BLOCK)
CANT_BE_BLOCKED: Final = Restrict(Restriction.CANT_BE_BLOCKED)
CANT_ATTACK_ALONE: Final = Restrict(Restriction.CANT_ATTACK_ALONE)
CANT_CREW: Final = Restrict(Restriction.CANT_CREW)
CANT_ACTIVATE: Final = Restrict(Restriction.CANT_ACTIVATE)
CANT_GAIN_LIFE: Final = Restrict(Restriction.CANT_GAIN_LIFE)
DOESNT_UNTAP: Final = Restrict(Restriction.DOESNT_UNTAP)

ENTERS_TAPPED: Final = EntersTapped()
EXILED_INSTEAD_OF_GRAVEYARD: Final = ExileInstead(Event.GOES_TO_GRAVEYARD)
EXILED_IF_IT_LEAVES: Final = ExileInstead(Event.LEAVES)
PREVENT_COMBAT_DAMAGE: Final = PreventDamage(combat=True)
DOUBLE_DAMAGE: Final = MultiplyDamage(2)
DOUBLE_TOKENS: Final = MultiplyTokens(2)
DOUBLE_COUNTERS_FROM_EFFECTS: Final = ChangeCounters(factor=2, by_effect=True)


def gets(power: int | Amount, toughness: int | Amount) -> Change:
    return ModifyStats(as_amount(power), as_amount(toughness))


def base_stats(power: int | Amount, toughness: int | Amount) -> Change:
    return SetStats(as_amount(power), as_amount(toughness))


def gains(ability: Ability) -> Change:
    return Grant(ability)


has: Final = gains


def loses(keywords: Keywords) -> Change:
    return LoseKeywords(keywords.mask)


def becomes(kind: Filter) -> Change:
    """It has the filter's types and subtypes in addition to its own."""
    return AddTypes(kind.types, kind.subtypes)


def is_land_type(subtype: str) -> Change:
    return SetLandType(subtype)


def becomes_colors(letters: str) -> Change:
    return SetColors(mana_mask(letters))


def blocked_only_by(blockers: Filter) -> Change:
    return BlockedOnlyBy(blockers)


def blocks_only(attackers: Filter) -> Change:
    return BlocksOnly(attackers)


def cost_more(generic: int) -> Change:
    return CostChange(generic)


def cost_less(generic: int) -> Change:
    return CostChange(-generic)


def enters_tapped_unless(condition: Condition) -> Change:
    return EntersTapped(condition)


def enters_with(kind: str, count: int | Amount = 1) -> Change:
    return EntersWith(kind, as_amount(count))


def enters_as_copy(original: Filter, also: Filter = PERMANENT) -> Change:
    """`also` gives the types that the copy has in addition."""
    return EntersAsCopy(original, also.types)


def prevent_next(damage: int) -> Change:
    return PreventDamage(damage)


def prevent_damage(*, combat: bool = False, by: Selector | None = None) -> Change:
    return PreventDamage(combat=combat, source=by)


def extra_counters(kind: str, count: int) -> Change:
    return ChangeCounters(kind, plus=count)
