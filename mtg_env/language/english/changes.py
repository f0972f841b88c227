"""Continuous effects: what something has, is, or may not do."""

from typing import Final

from mtg_env.language import changes
from mtg_env.language.abilities import Ability, Change, Keywords
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed, number, plural, spaced, with_article
from mtg_env.language.english.queries import (
    condition_text,
    counted,
    kind,
    multiple,
    select,
    several,
    symbol,
)
from mtg_env.language.english.terms import color_text, counter_noun, keyword_words, type_words
from mtg_env.language.queries import Amount, Fixed, Times
from mtg_env.language.terms import Event, Restriction

_RESTRICTIONS: Final = {
    Restriction.CANT_ATTACK: "can't attack",
    Restriction.CANT_BLOCK: "can't block",
    Restriction.CANT_BE_BLOCKED: "can't be blocked",
    Restriction.CANT_ATTACK_ALONE: "can't attack alone",
    Restriction.CANT_CREW: "can't crew Vehicles",
    Restriction.CANT_ACTIVATE: "can't have {its} activated abilities activated",
    Restriction.DOESNT_UNTAP: "don't untap in {its} controller's untap step",
    Restriction.CANT_GAIN_LIFE: "can't gain life",
}


def changes_text(
    affected: Phrase, parts: tuple[Change, ...], context: Context, starting: bool = False
) -> str:
    """A clause for all the parts. `starting` is for an instruction: "gains", not "has"."""
    predicates, clauses = [], []
    for change in parts:
        if isinstance(change, changes.PreventDamage):
            clauses.append(_prevention(change, affected, context))
        else:
            predicates += _predicates(change, affected, context, starting)
    if predicates:
        clauses.insert(0, f"{affected.subject} {listed(map(affected.agree, predicates))}")
    return listed(clauses) if clauses else affected.does("are unchanged")


def ability_list(abilities: tuple[Ability, ...], holder: str, context: Context) -> str:
    """Abilities within a sentence: keywords as they are, and the others in quotes."""
    items = []
    for ability in abilities:
        if isinstance(ability, Keywords):
            items += keyword_words(ability.mask)
        else:
            text = context.inner(ability, holder)
            items.append(f'"{text}"' if text.endswith((".", '"')) else text[0].lower() + text[1:])
    return listed(items)


def _predicates(change: Change, affected: Phrase, context: Context, starting: bool) -> list[str]:
    """In the plural, for the subject to agree with."""
    its = affected.pronoun.possessive
    if isinstance(change, changes.Restrict):
        return [text.format(its=its) for bit, text in _RESTRICTIONS.items() if bit & change.mask]
    if isinstance(change, changes.Rule):
        return [_rule(change, affected, context)]
    return [_characteristic(change, its, context, starting)]


def _characteristic(change: Change, its: str, context: Context, starting: bool) -> str:
    are = "become" if starting else "are"
    match change:
        case changes.Control():
            return f"{'come' if starting else 'are'} under your control"
        case changes.AddTypes():
            types = with_article(spaced(*change.subtypes, *type_words(change.types)))
            return f"{are} {types} in addition to {its} other types"
        case changes.SetLandType():
            return f"{are} {with_article(change.subtype)}"
        case changes.SetColors():
            return f"{are} {color_text(change.colors)}"
        case changes.Grant():
            granted = ability_list((change.ability,), "this permanent", context)
            return f"{'gain' if starting else 'have'} {granted}"
        case changes.LoseKeywords():
            return f"lose {listed(keyword_words(change.mask))}"
        case changes.LoseAbilities():
            return "lose all abilities"
        case changes.SetStats():
            stats = f"{symbol(change.power, context)}/{symbol(change.toughness, context)}"
            return f"have base power and toughness {stats}"
    assert isinstance(change, changes.ModifyStats), change
    power, toughness = _signed(change.power, context), _signed(change.toughness, context)
    if "-" in power + toughness:
        power, toughness = ("-0" if each == "+0" else each for each in (power, toughness))
    return f"get {power}/{toughness}"


def _signed(amount: Amount, context: Context) -> str:
    if isinstance(amount, Fixed):
        return f"{amount.value:+}"
    if isinstance(amount, Times) and amount.factor < 0:
        size = amount.amount if amount.factor == -1 else Times(-amount.factor, amount.amount)
        return f"-{symbol(size, context)}"
    return f"+{symbol(amount, context)}"


def _rule(rule: changes.Rule, affected: Phrase, context: Context) -> str:
    it = affected.pronoun
    match rule:
        case changes.BlockedOnlyBy():
            return f"can be blocked only by {several(rule.filter, context)}"
        case changes.BlocksOnly():
            return f"can block only {several(rule.filter, context)}"
        case changes.CostChange():
            return f"cost {{{abs(rule.generic)}}} {'less' if rule.generic < 0 else 'more'} to cast"
        case changes.EntersTapped():
            unless = f"unless {condition_text(rule.unless, context)}" if rule.unless else ""
            return spaced("enter tapped", unless)
        case changes.EntersWith():
            return f"enter with {counted(rule.count, counter_noun(rule.kind), context)} on {it}"
        case changes.EntersAsCopy():
            text = f"may enter as a copy of any {kind(rule.filter, context)}"
            added = " ".join(type_words(rule.types))
            return f"{text}, except that it is also {with_article(added)}" if added else text
        case changes.Devour():
            return f"have devour {rule.counters}"
        case changes.Amplify():
            return f"have amplify {rule.counters}"
        case changes.ExileInstead(event=Event.LEAVES):
            return f"are exiled if {it.subject} would leave the battlefield for another zone"
        case changes.ExileInstead():
            return "are exiled instead of being put into a graveyard"
        case changes.Regenerate():
            return f"regenerate the next time {it.subject} would be destroyed"
        case changes.MultiplyDamage():
            return f"are dealt {multiple(rule.factor)} as much damage"
        case changes.ChangeCounters():
            return _counter_change(rule, it)
    assert isinstance(rule, changes.MultiplyTokens), rule
    return f"create {multiple(rule.factor)} as many tokens"


def _counter_change(rule: changes.ChangeCounters, it: Phrase) -> str:
    counter = counter_noun(rule.kind)
    size = f"{number(abs(rule.plus))} {'more' if rule.plus > 0 else 'fewer'}"
    if rule.factor == 1:
        count = f"{size} {counter if abs(rule.plus) == 1 else plural(counter)}"
    else:
        count = f"{multiple(rule.factor)} as many {plural(counter)}"
        count += f", and then {size}," if rule.plus else ""
    cause = f"an effect would give {it}" if rule.by_effect else f"{it.subject} would get"
    return f"get {count} whenever {cause} any"


def _prevention(rule: changes.PreventDamage, affected: Phrase, context: Context) -> str:
    return spaced(
        "prevent",
        f"the next {rule.shield}" if rule.shield else "all",
        "combat" if rule.combat else "",
        f"damage that would be dealt to {affected}",
        f"by {select(rule.source, context)}" if rule.source else "",
    )
