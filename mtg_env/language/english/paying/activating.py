"""Activated abilities and mana abilities, with their terms."""

from dataclasses import replace
from functools import reduce
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.abilities import with_cost
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import capitalized, listed, number, sentence
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.paying.cost_changes import reduction
from mtg_env.language.english.paying.costs import cost_text, note_spent, removes_x_counters
from mtg_env.language.english.paying.mana import added_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import one, value
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.structure.effects import effect_text, script_text
from mtg_env.language.english.terms import color_text, counter_noun, zone_words
from mtg_env.language.nodes.abilities import Activated, ManaAbility
from mtg_env.language.nodes.activation import ActivationTerms, ItsTargets, ManaTerms, Timing
from mtg_env.language.nodes.costs import Cost, CostChoice, Verb
from mtg_env.language.nodes.effects import AddMana, Search
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Amount,
    Condition,
    Conditional,
    Count,
    Filter,
    Fixed,
    Stat,
    StatOf,
    Times,
    Whose,
)
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.casting import CAN_BOAST, DEADLINES, YOUR_UPKEEP_STEP

_TIMINGS: Final = {Timing.INSTANT: "as an instant", Timing.SORCERY: "as a sorcery"}
_WHO: Final = {Whose.ANYONES: "Any player", Whose.OPPONENTS: "Only your opponents"}
_MOVING: Final = (Verb.EXILE, Verb.DISCARD)
_IMPLIED: Final = {
    "boast": CAN_BOAST,
    "forecast": YOUR_UPKEEP_STEP,
}
"""Keywords that mean "only once each turn" and only on this condition."""
_COLORS_OF_TARGET: Final = reduce(
    w.plus, (w.number_of(w.among(ItsTargets(), Filter(colors=1 << each))) for each in range(5))
)


@prints(ManaAbility)
def _mana_ability(ability: ManaAbility, context: Context) -> str:
    return _adding(ability, _added(ability, context), context)


@prints_abilities(ManaAbility)
def _either_mana(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    """One that adds other mana on a condition is an ability for each case."""
    match abilities:
        case (
            ManaAbility(terms=ManaTerms(only_if=Condition() as unless) as terms) as usual,
            ManaAbility(terms=ManaTerms(only_if=Condition() as when)) as other,
            *_,
        ) if unless == w.not_(when) and _but_its_mana(usual) == _but_its_mana(other):
            usual = replace(usual, terms=replace(terms, only_if=None))
            text = f"{_added(usual, context)}. If {condition_text(when, context)}, "
            return _adding(usual, f"{text}{_added(other, context)} instead", context), 2
    return None


@prints_abilities(ManaAbility)
def _either_cost(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    """One with a choice of costs, as to forage is, is an ability for each."""
    match abilities:
        case (ManaAbility() as first, ManaAbility() as second, *_):
            ways = tuple(replace(each.cost, tap=False) for each in (first, second))
            is_alike = (
                replace(second, cost=first.cost) == first and first.cost.tap == second.cost.tap
            )
            if is_alike and all([it.action for it in way.spends] == ["forage"] for way in ways):
                cost = Cost(tap=first.cost.tap, choice=CostChoice(ways))
                return _mana_ability(replace(first, cost=cost), context), 2
    return None


def _but_its_mana(ability: ManaAbility) -> tuple[object, ...]:
    timing = ability.terms and ability.terms.timing
    return ability.cost, ability.rider, ability.zone, ability.once, ability.condition, timing


def _added(ability: ManaAbility, context: Context) -> str:
    added = AddMana(ability.mana, ability.amount, ability.only, ability.mixed, ability.terms)
    _note_cost(ability.cost, context)
    amount = ability.amount
    if isinstance(amount, Conditional) and amount.otherwise != Fixed(0) and not ability.also:
        usual = added_text(replace(added, amount=amount.otherwise), context)
        holds = condition_text(amount.condition, context)
        more = added_text(replace(added, amount=amount.then), context)
        return f"{usual}. If {holds}, {more} instead"
    return added_text(added, context, ability.also)


def _adding(ability: ManaAbility, added: str, context: Context) -> str:
    parts = [added] + ([] if ability.rider is None else [effect_text(ability.rider, context)])
    cost = cost_text(ability.cost, replace(context, zone=ability.zone))
    text = f"{cost}: {' '.join(map(sentence, parts))}"
    return text + _only(_limits(ability, text, context))


@prints(Activated)
def _activated(ability: Activated, context: Context) -> str:
    x = f"X is {value(ability.x, context)}" if ability.x else ""
    searches = isinstance(ability.script.modes[0].effect, Search)
    if ability.keyword and not (ability.keyword == "cycling" and searches):
        text = with_cost(ability.keyword, ability.cost, context, implied=True)
        more = terms_of_activation(ability, context)
        return (f"{text}, where {x}" if x else text) + (f".{more}" if more else "")
    label, ability = _labelled(ability)
    cost = ability.cost
    not_zero = cost.least_x == 1 and not removes_x_counters(cost)
    text = cost_text(
        replace(cost, least_x=0) if not_zero else cost, replace(context, zone=ability.zone)
    )
    text += f", Reveal {context.this} from your hand" * (label == "forecast")
    _note_cost(cost, context)
    is_moved = any(each.filter is None and each.verb in _MOVING for each in cost.spends)
    inner = context if is_moved or label == "forecast" else replace(context, zone=ability.zone)
    text += f": {sentence(script_text(ability.script, inner))}"
    text += f" {x}." if x else ""
    if cost.x_mana:
        text += f" Spend only {color_text(cost.x_mana, 'or')} mana on X."
    text += " X can't be 0." * not_zero
    limits = _limits(ability, text, context)
    return f"{capitalized(label)} — " * bool(label) + text + _terms(ability, limits, context)


def _note_cost(cost: Cost, context: Context) -> None:
    note_spent(cost, context)
    if removes_x_counters(cost):
        noun = counter_noun(cost.counter) if cost.counter else "counter"
        context.units[w.THAT_MUCH] = f"{noun} removed this way"


def terms_of_activation(ability: Activated, context: Context) -> str:
    """The sentences that follow a keyword, each after a space."""
    return _terms(ability, ["once each turn"] * ability.once, context)


def _labelled(ability: Activated) -> tuple[str, Activated]:
    """The keyword before its dash, and the ability without what that implies."""
    terms = ability.terms
    if terms is None or not terms.label:
        return "", ability
    if terms.label in ("exhaust", "power-up"):
        is_new = terms.less_if_new and terms.label != "power-up"
        return terms.label, replace(
            ability, terms=replace(terms, only_once=False, less_if_new=is_new)
        )
    implied, condition = _IMPLIED.get(terms.label), ability.condition
    first, *rest = condition.conditions if isinstance(condition, All) else (condition,)
    if implied is None or first != implied:
        return terms.label, ability
    condition = w.all_of(*rest) if rest[1:] else next(iter(rest), None)
    return terms.label, replace(ability, once=False, condition=condition)


def _terms(ability: Activated, limits: list[str], context: Context) -> str:
    terms = ability.terms or ActivationTerms()
    text = "" if terms.less is None else f" This ability costs {_less(terms.less, context)}."
    if terms.less_if_new:
        text += f" Reduce the cost by {context.this}'s mana cost if it entered this turn."
    if terms.times:
        times = "twice" if terms.times == 2 else f"{number(terms.times)} times"
        text += f" Activate no more than {times} each turn."
    if terms.who not in _WHO:
        return text + _only(limits)
    but = f" but {_each_only(limits)}" if limits else ""
    return f"{text} {_WHO[terms.who]} may activate this ability{but}."


def _less(amount: Amount, context: Context) -> str:
    factor, unit = (amount.factor, amount.amount) if isinstance(amount, Times) else (1, amount)
    match unit:
        case Count(of=Among(of=ItsTargets(), filter=wanted)) if factor > 0:
            return f"{{{factor}}} less to activate if it targets {one(wanted, context)}"
        case StatOf(stat=Stat.POWER, of=ItsTargets()) if unit is amount:
            return "{X} less to activate, where X is the power of the creature it targets"
    if unit == _COLORS_OF_TARGET and factor > 0:
        return f"{{{factor}}} less to activate for each color of the creature it targets"
    size, why = reduction(amount, context)
    return f"{{{size}}} less to activate{why}"


def _each_only(limits: list[str]) -> str:
    return listed(f"only {each}" for each in limits).replace(";", ",")


def _only(limits: list[str]) -> str:
    return f" Activate {_each_only(limits)}." if limits else ""


def _limits(ability: Activated | ManaAbility, text: str, context: Context) -> list[str]:
    """`text` is the rest of the ability, which may show where it works (113.6m)."""
    limits = _times(ability.condition, ability.zone, context)
    if isinstance(ability, Activated):
        limits += ["as a sorcery"] * ability.sorcery
        limits += ["once"] * bool(ability.terms and ability.terms.only_once)
    elif ability.terms is not None:
        limits += [_TIMINGS[ability.terms.timing]] if ability.terms.timing else []
        limits += _times(ability.terms.only_if, ability.zone, context)
    if ability.zone != Zone.BATTLEFIELD:
        place = f"your {zone_words(ability.zone)[0]}"
        signs = [f"{context.this} from {place}", "this card and", f"this card is in {place}"]
        signs += [f"Discard {context.this}"] * (ability.zone == Zone.HAND)
        if not any(sign in " ".join((text, *limits)) for sign in signs):
            limits.append(f"from {place}")
    return limits + ["once each turn"] * ability.once


def _times(condition: Condition | None, zone: int, context: Context) -> list[str]:
    if condition is None:
        return []
    if condition == w.exists(w.THIS) and zone == Zone.GRAVEYARD:
        return ["if this card is in your graveyard"]
    if when := _when(condition):
        return [when]
    if isinstance(condition, All):
        whens = [_when(each) for each in condition.conditions]
        if [when.partition(" ")[0] for when in whens] == ["during", "before"]:
            return [", ".join(whens)]
        if _names_a_time(condition):
            return [text for each in condition.conditions for text in _times(each, zone, context)]
    return [f"if {condition_text(condition, context)}"]


def _names_a_time(condition: Condition) -> bool:
    is_in_a_part = isinstance(condition, All) and any(map(_names_a_time, condition.conditions))
    return is_in_a_part or bool(_when(condition))


def _when(condition: Condition) -> str:
    if period := period_text(condition):
        return f"during {period}"
    return next((words for words, each in DEADLINES.items() if each == condition), "")
