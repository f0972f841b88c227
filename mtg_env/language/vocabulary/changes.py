"""Words for the parts of continuous effects, for `static`, `until_end_of_turn` and the like."""

from typing import Final

from mtg_env.language.nodes.abilities import Ability, Change, Keywords
from mtg_env.language.nodes.changes import (
    AddChosenType,
    AddTypes,
    BlockedOnlyBy,
    BlocksOnly,
    ChangeCounters,
    CommanderMana,
    Control,
    CostChange,
    EntersAsCopy,
    EntersChoosing,
    EntersTapped,
    EntersWith,
    ExileInstead,
    ExtraMana,
    Grant,
    LoseAbilities,
    LoseKeywords,
    ModifyStats,
    MultiplyDamage,
    MultiplyTokens,
    PreventDamage,
    ProtectionFromChosen,
    Redirect,
    Restrict,
    SetColors,
    SetCreatureTypes,
    SetLandType,
    SetPower,
    SetStats,
    SwitchStats,
)
from mtg_env.language.nodes.costs import mana_mask
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Event, Naming, Restriction
from mtg_env.language.vocabulary.amounts import as_amount
from mtg_env.language.vocabulary.things import PERMANENT

YOU_CONTROL_IT: Final = Control()
LOSES_ALL_ABILITIES: Final = LoseAbilities()
IS_THE_CHOSEN_TYPE: Final = AddChosenType(only=True)
IS_THE_CHOSEN_LAND_TYPE: Final = SetLandType("")
SWITCHES_STATS: Final = SwitchStats()
IS_ALSO_THE_CHOSEN_TYPE: Final = AddChosenType()
PROTECTED_FROM_THE_CHOSEN_COLOR: Final = ProtectionFromChosen()
TAPS_FOR_COMMANDER_COLORS: Final = CommanderMana()
TAPS_FOR_EXTRA_MANA: Final = ExtraMana()
ADDS_EXTRA_OF_THE_CHOSEN_COLOR: Final = ExtraMana(chosen=True)

CANT_ATTACK: Final = Restrict(Restriction.CANT_ATTACK)
CANT_BLOCK: Final = Restrict(Restriction.CANT_BLOCK)
CANT_BE_BLOCKED: Final = Restrict(Restriction.CANT_BE_BLOCKED)
CANT_ATTACK_ALONE: Final = Restrict(Restriction.CANT_ATTACK_ALONE)
CANT_CREW: Final = Restrict(Restriction.CANT_CREW)
CANT_ACTIVATE: Final = Restrict(Restriction.CANT_ACTIVATE)
CANT_GAIN_LIFE: Final = Restrict(Restriction.CANT_GAIN_LIFE)
DOESNT_UNTAP: Final = Restrict(Restriction.DOESNT_UNTAP)
MUST_ATTACK: Final = Restrict(Restriction.MUST_ATTACK)
MUST_BE_BLOCKED: Final = Restrict(Restriction.MUST_BE_BLOCKED)
ONE_BLOCKER_AT_MOST: Final = Restrict(Restriction.ONE_BLOCKER_AT_MOST)
IGNORES_DEFENDER: Final = Restrict(Restriction.IGNORES_DEFENDER)

ENTERS_TAPPED: Final = EntersTapped()
ENTERS_CHOOSING_A_COLOR: Final = EntersChoosing(Naming.COLOR)
ENTERS_CHOOSING_A_CREATURE_TYPE: Final = EntersChoosing(Naming.CREATURE_TYPE)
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


def base_power(power: int | Amount) -> Change:
    return SetPower(as_amount(power))


def gains(ability: Ability) -> Change:
    return Grant(ability)


has: Final = gains


def loses(keywords: Keywords) -> Change:
    return LoseKeywords(keywords.mask)


def becomes(kind: Filter) -> Change:
    """It has the filter's types and subtypes in addition to its own."""
    return AddTypes(kind.types, kind.subtypes)


def is_creature_type(*subtypes: str) -> Change:
    """In place of its others."""
    return SetCreatureTypes(subtypes)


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


def enters_tapped_unless_revealed(card: Filter) -> Change:
    return EntersTapped(unless_revealed=card)


def enters_with(kind: str, count: int | Amount = 1) -> Change:
    return EntersWith(kind, as_amount(count))


def enters_as_copy(
    original: Filter, also: Filter = PERMANENT, *, counters: Amount | None = None
) -> Change:
    """`also` gives the types that the copy has in addition, and `counters` its +1/+1 counters."""
    return EntersAsCopy(original, also.types, counters)


def prevent_next(damage: int) -> Change:
    return PreventDamage(damage)


def prevent_damage(
    *, combat: bool = False, by: Selector | None = None, removes: str = ""
) -> Change:
    """`removes` is a kind of counter, of which it loses one for each 1 damage."""
    return PreventDamage(combat=combat, source=by, removes=removes)


def redirect_next(*, by: Selector, to: Selector) -> Change:
    return Redirect(by, to)


def extra_counters(kind: str, count: int) -> Change:
    return ChangeCounters(kind, plus=count)


def cant_get_counters(kind: str) -> Change:
    return ChangeCounters(kind, factor=0)
