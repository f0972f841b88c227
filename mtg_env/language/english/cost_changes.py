"""Changes to what spells and abilities cost, and to how they are paid for."""

from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, number, plural, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, one, select, several, symbol
from mtg_env.language.english.terms import type_words
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Discount, SpendOnly
from mtg_env.language.nodes.costs import NO_SOURCE
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.terms import Zone


def _generic(generic: int) -> str:
    return f"{{{abs(generic)}}} {'more' if generic > 0 else 'less'}"


def _times(times: Amount | None, context: Context) -> str:
    if times is None or times == Fixed(1):
        return ""
    return f", {symbol(times, context)} times{context.where()}"


@prints(Discount)
def _discount(ability: Discount, context: Context) -> str:
    way = "more" if ability.more else "less"
    only = f" if it targets {one(ability.targeting, context)}" if ability.targeting else ""
    only += " for each target beyond the first" * ability.per_target
    if ability.each is not None:
        only += _times(ability.amount, context)
        return f"This spell costs {ability.each.text} {way} to cast{only}."
    size = symbol(ability.amount, context)
    return f"This spell costs {{{size}}} {way} to cast{only}{context.where()}."


@prints(SpendOnly)
def _spend_only(ability: SpendOnly, context: Context) -> str:
    if ability.types == NO_SOURCE:
        return "You can't spend mana to cast this spell."
    return f"Only mana from {plural(' '.join(type_words(ability.types)))} can pay for this spell."


@prints(changes.CostChange)
def _cost_change(change: changes.CostChange, affected: Phrase, context: Context) -> str:
    if change.life:
        return f"cost an additional {change.life} life to cast"
    colored = change.more or change.less
    generic = f"{{{abs(change.generic)}}}" if change.generic else ""
    way = "more" if change.generic > 0 or change.more else "less"
    text = f"cost {generic}{colored.text if colored else ''} {way} to cast"
    if change.measured is not None:
        text += f" as {several(change.measured, context, Zone.STACK)}"
    text += _times(change.times, context) + " for who casts it" * change.of_caster
    return text + ", in colored mana only" * change.only_colored


@prints(changes.CostFloor)
def _floor(change: changes.CostFloor, affected: Phrase, context: Context) -> str:
    return f"cost at least {number(change.least)} mana to cast"


@prints(changes.HasPaidWith)
def _has_paid_with(change: changes.HasPaidWith, affected: Phrase, context: Context) -> str:
    return f"have {change.ability.keyword}"


@prints(changes.AbilityCostChange)
def _abilities(change: changes.AbilityCostChange, affected: Phrase, context: Context) -> str:
    return spaced(
        f"have {affected.pronoun.possessive} {change.keyword or 'nonmana'} abilities",
        "and, off the battlefield, mana abilities" * change.mana_elsewhere,
        f"that target {any_of(change.targeting, context)}" if change.targeting else "",
        f"cost {_generic(change.generic)}",
        f"for {select(change.players, context)}" if change.players else "",
        "to activate" + _times(change.times, context) + _but_not_below(change.least),
    )


@prints(changes.ManaCostChange)
def _mana_abilities(change: changes.ManaCostChange, affected: Phrase, context: Context) -> str:
    cost = f"cost {_generic(change.generic)} to activate{_but_not_below(change.least)}"
    return f"have {affected.pronoun.possessive} mana abilities {cost}"


def _but_not_below(least: int) -> str:
    return f", but not less than {number(least)} mana" if least else ""


@prints(changes.AbilityBan)
def _ban(change: changes.AbilityBan, affected: Phrase, context: Context) -> str:
    which = change.keyword or ("activated" if change.mana_abilities else "nonmana")
    by = f" by {select(change.players, context)}" if change.players else ""
    return f"can't have {affected.pronoun.possessive} {which} abilities activated{by}"


@prints(changes.SpendsAsAnyColor)
def _any_color(change: changes.SpendsAsAnyColor, affected: Phrase, context: Context) -> str:
    what = f"have {affected.pronoun.possessive} abilities" if change.abilities else "be"
    what += f" from {select(change.of, context)}" if change.of else ""
    return f"can {what} paid for by you with mana of any {'type' if change.any_type else 'color'}"


@prints(changes.CantPayLife)
def _no_life(change: changes.CantPayLife, affected: Phrase, context: Context) -> str:
    return "can't pay life to cast spells or to activate abilities that aren't mana abilities"


@prints(changes.CrewsWith)
def _crews(change: changes.CrewsWith, affected: Phrase, context: Context) -> str:
    its = affected.pronoun.possessive
    how = f"using {its} toughness" if change.toughness else f"with {change.more} more power"
    return f"crew Vehicles {how}" + ", and likewise for Mounts" * change.saddles


@prints(changes.ActivatesAsInstant)
def _as_instant(change: changes.ActivatesAsInstant, affected: Phrase, context: Context) -> str:
    abilities = f"{affected.pronoun.possessive} {change.keyword} abilities"
    return f"can have {abilities} activated any time you could cast an instant"


@prints(changes.ActivatesTwice)
def _twice(change: changes.ActivatesTwice, affected: Phrase, context: Context) -> str:
    abilities = f"{affected.pronoun.possessive} {change.keyword} abilities"
    return f"can have {abilities} activated twice each turn"


@prints(changes.ActivatesForFree)
def _for_free(change: changes.ActivatesForFree, affected: Phrase, context: Context) -> str:
    abilities = f"{affected.pronoun.possessive} {change.keyword} abilities"
    return (
        f"can have {abilities} activated for {{0}} if {condition_text(change.condition, context)}"
    )
