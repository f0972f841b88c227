"""Changes to what spells and abilities cost, and to how they are paid for."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.statics import static_text
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.grammar import Phrase, number, ordinal, plural, sentence, spaced
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.nouns.spell_nouns import (
    are_spells,
    players_text,
    sources_text,
    spells_cast,
    while_it_holds,
)
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import (
    any_of,
    for_each,
    group,
    kind,
    one,
    select,
    several,
    symbol,
    value,
)
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.terms import type_words
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Change, Discount, SpendOnly, Static
from mtg_env.language.nodes.costs import NO_SOURCE
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    Condition,
    Conditional,
    Count,
    Filter,
    Fixed,
    Selector,
    Whose,
)
from mtg_env.language.terms import EVERY_ZONE, Restriction, Type, Zone
from mtg_env.language.vocabulary.casting import NO_EQUIP_YET

_ANY_SOURCE: Final = Filter(zone=EVERY_ZONE)


def _generic(generic: int) -> str:
    return f"{{{abs(generic)}}} {'more' if generic > 0 else 'less'}"


def _times(times: Amount | None, context: Context) -> str:
    if times is None or times == Fixed(1):
        return ""
    return f", {symbol(times, context)} times{context.where()}"


def reduction(amount: Amount, context: Context) -> tuple[str, str]:
    """How much generic mana, and the words that follow "to cast"."""
    match amount:
        case Fixed():
            return str(amount.value), ""
        case Conditional(then=Fixed() as then, otherwise=Fixed(value=0)):
            if period := period_text(amount.condition):
                return str(then.value), f" during {period}"
            return str(then.value), f" if {condition_text(amount.condition, context)}"
    if each := for_each(amount, context):
        return str(each[0]), f" {each[1]}"
    return "X", "" if amount == w.X else f", where X is {value(amount, context)}"


@prints(Discount)
def _discount(ability: Discount, context: Context) -> str:
    only = f" if it targets {one(ability.targeting, context)}" if ability.targeting else ""
    only += " for each target beyond the first" * ability.per_target
    size, why = reduction(ability.amount, context)
    mana = f"{{{size}}}" if ability.each is None else ability.each.text
    if ability.each is not None and size != "1":
        why = _times(ability.amount, context)
    return f"This spell costs {mana} {'more' if ability.more else 'less'} to cast{only}{why}."


@prints(SpendOnly)
def _spend_only(ability: SpendOnly, context: Context) -> str:
    if ability.types == NO_SOURCE:
        return "You can't spend mana to cast this spell."
    types = ability.types | Type.LAND if ability.types == Type.BASIC else ability.types
    return f"Spend only mana produced by {plural(' '.join(type_words(types)))} to cast this spell."


# Other spells.


def _of_its_caster(times: Amount | None, context: Context) -> str:
    """In the amount, "you" is who casts the spell."""
    if times == w.number_of(w.this_turn(w.casts(w.YOU))):
        return " for each other spell that player has cast this turn"
    if times == Conditional(w.DURING_YOUR_TURN, Fixed(0), Fixed(1)):
        return " except during its controller's turn"
    match times:
        case Count(of=Filter(whose=Whose.YOURS, zone=0) as things):
            each = kind(replace(things, whose=Whose.ANYONES), context)
            return f" for each {each} its controller controls"
    return f"{_times(times, context)} for who casts it"


def costing(change: changes.CostChange, context: Context) -> str:
    """A predicate in the plural, without what the spells must measure."""
    life = f"an additional {change.life} life" * bool(change.life)
    if life and change == changes.CostChange(0, life=change.life, measured=change.measured):
        return f"cost {life} to cast"
    colored = change.more or change.less
    mana = f"{{{abs(change.generic)}}}" * bool(change.generic) + (colored.text if colored else "")
    why = ""
    if change.of_caster:
        why = _of_its_caster(change.times, context)
    elif change.times is not None:
        size, why = reduction(change.times, context)
        if mana == "{1}" and size == "X":
            mana = "{X}"
        elif size != "1":
            why = _times(change.times, context)
    text = f"cost {mana} {'more' if change.generic > 0 or change.more else 'less'} to cast{why}"
    text += f", and {life}" * bool(life)
    return (
        text + ". This effect reduces only the amount of colored mana you pay" * change.only_colored
    )


def affinity(change: changes.CostChange, context: Context) -> str:
    """What it is affinity for, if it is that."""
    match change.times:
        case Count(of=Filter(whose=Whose.YOURS, zone=0) as things):
            if replace(change, measured=None) == changes.CostChange(-1, change.times, True):
                return several(replace(things, whose=Whose.ANYONES), context)
    return ""


def _measured(spells: Filter, change: changes.CostChange) -> Filter:
    """What they must measure comes before where they are cast from."""
    tests = change.measured.tests if change.measured else ()
    return replace(spells, tests=tests + spells.tests)


@says_whole(changes.CostChange)
def _spells_cost(spells: Selector, rules: Changes, context: Context) -> str | None:
    change = rules[0]
    if rules[1:] or not isinstance(change, changes.CostChange) or not are_spells(spells):
        return None
    if change.measured is not None and change.measured != Filter(tests=change.measured.tests):
        return None
    spells = _measured(spells, change)
    if things := affinity(change, context):
        return f"{spells_cast(spells, context)} have affinity for {things}"
    match change.times:
        case Conditional(then=times, otherwise=Fixed(value=0)) if not change.of_caster:
            if nth := _nth_spell(spells, change.times.condition, context):
                change = replace(change, times=None if times == Fixed(1) else times)
                return Phrase(nth).does(costing(change, context))
    if change.of_caster and not spells.whose:
        return Phrase(f"each {spells_cast(spells, context, False)}").does(costing(change, context))
    return f"{spells_cast(spells, context)} {costing(change, context)}"


def _nth_spell(spells: Filter, is_due: Condition, context: Context) -> str:
    """As in "the second spell you cast each turn", if the condition means that."""
    wanted = replace(spells, whose=Whose.ANYONES)
    cast = w.number_of(w.this_turn(w.casts(w.YOU, wanted)))
    for before in (0, 1) if spells.whose == Whose.YOURS else ():
        is_nth = Between(cast, Fixed(before), Fixed(before))
        if is_due in (is_nth, w.all_of(w.DURING_YOUR_TURN, is_nth)):
            when = "each turn" if is_due == is_nth else "during each of your turns"
            return f"the {ordinal(before)} {spells_cast(spells, context, False)} {when}"
    return ""


@says_whole(changes.CostFloor, changes.HasPaidWith, changes.SpendsAsAnyColor)
def _paying_for(affected: Selector, rules: Changes, context: Context) -> str | None:
    if not isinstance(affected, Filter):
        return None
    match rules:
        case (changes.CostFloor(least=least),) if affected == w.SPELL:
            mana = f"{number(least)} mana to cast"
            return f"each spell that would cost less than {mana} costs {mana}"
        case (changes.HasPaidWith(ability=ability),) if are_spells(affected):
            return f"{spells_cast(affected, context)} have {ability.keyword}"
        case (changes.SpendsAsAnyColor(of=None) as rule,):
            spend = "you may spend mana as though it were mana of any "
            spend += "type" if rule.any_type else "color"
            if rule.abilities:
                return f"{spend} to activate abilities of {_sources(affected, context)}"
            if are_spells(affected) and affected.whose == Whose.YOURS:
                spells = replace(affected, whose=Whose.ANYONES)
                return f"{spend} to cast {spells_cast(spells, context)}"
    return None


# Activated abilities.


def _sources(sources: Filter, context: Context) -> str:
    zone = {0: Zone.BATTLEFIELD, EVERY_ZONE: 0}.get(sources.zone, sources.zone)
    return sources_text(replace(sources, zone=zone), context)


def _which(sources: Selector, keyword: str, players: Selector | None, context: Context) -> str:
    """As in "equip abilities you activate"."""
    if not isinstance(sources, Filter):
        text = f"{select(sources, context).possessive} {keyword or 'activated'} abilities"
    elif sources == _ANY_SOURCE:
        text = spaced(keyword or "activated" * (players is None), "abilities")
    else:
        text = f"{keyword or 'activated'} abilities of {_sources(sources, context)}"
    return spaced(text, "" if players is None else players_text(players, context).does("activate"))


def _abilities_cost(
    sources: Selector, change: changes.AbilityCostChange, of_mana: bool, context: Context
) -> str:
    which = _which(sources, change.keyword, change.players, context)
    if change.targeting is not None:
        which += f" that target {any_of(change.targeting, context)}"
    if not (of_mana or change.keyword or change.targeting):
        which += " that aren't mana abilities"
    size, why = ("1", "") if change.times is None else reduction(change.times, context)
    why = why if size == "1" else _times(change.times, context)
    text = f"{which} cost {_generic(change.generic)} to activate{why}"
    if change.least:
        floor = f"the mana in that cost to less than {number(change.least)} mana"
        text += f". This effect can't reduce {floor}"
    return text


def _on_the_battlefield(sources: Selector) -> Selector | None:
    if not isinstance(sources, Filter):
        return sources
    return replace(sources, zone=0) if sources.zone in (0, EVERY_ZONE) else None


@says_whole(changes.AbilityCostChange, changes.AbilityBan)
def _of_abilities(sources: Selector, rules: Changes, context: Context) -> str | None:
    is_apart = _on_the_battlefield(sources) is None
    match rules:
        case (changes.AbilityCostChange(keyword="plot" | "foretell", generic=generic) as change,):
            if sources == w.IN_YOUR_HAND and change == changes.AbilityCostChange(
                generic, change.keyword
            ):
                doing = "plotting" if change.keyword == "plot" else "foretelling"
                return f"{doing} cards from your hand costs {_generic(generic)}"
        case (changes.AbilityCostChange() as change,) if is_apart or not change.mana_elsewhere:
            return _abilities_cost(sources, change, change.mana_elsewhere, context)
        case (changes.AbilityBan(keyword="loyalty", players=Selector() as who),):
            if sources == w.PLANESWALKER:
                who_text = players_text(who, context)
                return who_text.does("can't activate planeswalkers' loyalty abilities")
        case (changes.AbilityBan(players=None) as ban,) if is_apart or not ban.mana_abilities:
            text = f"{_which(sources, ban.keyword, None, context)} can't be activated"
            return text + " unless they're mana abilities" * (ban == changes.AbilityBan())
    return None


@prints_abilities(Static)
def _with_mana_abilities(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    """What holds for the mana abilities of permanents too is a second ability."""
    first = abilities[0]
    assert isinstance(first, Static)
    sources, condition = first.affected, first.condition
    text = ""
    also: Change | None = None
    match first.changes:
        case (
            changes.AbilityCostChange(
                keyword="", targeting=None, times=None, players=None
            ) as change,
        ):
            also = changes.ManaCostChange(change.generic, change.least)
            text = _abilities_cost(sources, change, True, context.copy())
        case (changes.AbilityBan(keyword="", mana_abilities=True, players=None),):
            also = w.CANT_ACTIVATE
            text = f"{_which(sources, '', None, context.copy())} can't be activated"
    permanents = _on_the_battlefield(sources)
    if also is None or permanents is None or first != Static(sources, first.changes, condition):
        return None
    if abilities[1:2] != (Static(permanents, (also,), condition),):
        return None
    return sentence(while_it_holds(condition, text, context)), 2


@says_whole(changes.ActivatesAsInstant, changes.ActivatesTwice, changes.ActivatesForFree)
def _may_activate(sources: Selector, rules: Changes, context: Context) -> str | None:
    match rules:
        case (changes.ActivatesAsInstant(keyword=keyword),):
            which = _own_abilities(sources, keyword, context)
            return f"you may activate {which} any time you could cast an instant"
        case (changes.ActivatesTwice(keyword="loyalty"),):
            which = _own_abilities(sources, "loyalty", context)
            return f"you may activate {which} twice each turn rather than only once"
        case (changes.ActivatesForFree(keyword="equip", condition=is_due),) if sources == w.YOURS:
            if is_due in (NO_EQUIP_YET, w.all_of(w.DURING_YOUR_TURN, NO_EQUIP_YET)):
                when = "each turn" if is_due == NO_EQUIP_YET else "during each of your turns"
                first = f"the first equip ability you activate {when}"
                return f"you may pay {{0}} rather than pay the equip cost of {first}"
    return None


def _own_abilities(sources: Selector, keyword: str, context: Context) -> str:
    if (sources, keyword) == (w.YOURS, "equip"):
        return "equip abilities"
    return f"{keyword} abilities of {group(sources, context)}"


@prints_abilities(Static)
def _boasts_twice(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    first = abilities[0]
    assert isinstance(first, Static)
    if first != Static(first.affected, (changes.ActivatesTwice("boast"),), w.DURING_YOUR_TURN):
        return None
    who = group(first.affected, context)
    return sentence(who.does("can boast twice during each of your turns rather than once")), 1


@says_whole(changes.Restrict)
def _as_though_haste(sources: Selector, rules: Changes, context: Context) -> str | None:
    if rules != (changes.Restrict(Restriction.TAPS_AS_HASTE),) or not isinstance(sources, Filter):
        return None
    haste = "as though those creatures had haste"
    return f"you may activate abilities of {several(sources, context)} {haste}"


@says_whole(changes.CantPayLife)
def _no_paying_life(players: Selector, rules: Changes, context: Context) -> str | None:
    who = players_text(players, context)
    return None if rules[1:] else who.does(_no_life(changes.CantPayLife(), who, context))


@prints_abilities(Static)
def _for_borrowed_abilities(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities:
        case (
            Static(changes=(changes.ActivatedAbilitiesOf(of=of),), condition=None) as first,
            second,
            *_,
        ):
            if second == w.static(w.THIS, changes.SpendsAsAnyColor(abilities=True, of=of)):
                spend = "You may spend mana as though it were mana of any color"
                return f"{static_text(first, context)} {spend} to activate those abilities.", 2
    return None


# As predicates, for any subject.


@prints(changes.CostChange)
def _cost_change(change: changes.CostChange, affected: Phrase, context: Context) -> str:
    if change.measured is None:
        return costing(change, context)
    return f"{costing(change, context)} as {several(change.measured, context, Zone.STACK)}"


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
    how = f"as though {its} power were {change.more} greater"
    how = f"using {its} toughness rather than {its} power" if change.toughness else how
    if change.saddles:
        return f"saddle Mounts and {affected.agree('crew Vehicles')} {how}"
    return f"crew Vehicles {how}"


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
