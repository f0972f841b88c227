"""Dealing damage, and fighting."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.effects import clause_of, next_clause, plain_clause
from mtg_env.language.english.grammar import IT, Phrase, listed, with_article
from mtg_env.language.english.joints import followed_by, in_sentences
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import equal_to, for_each, how_much, kind, select
from mtg_env.language.english.reading_order import (
    in_reading_order,
    named_again,
    slots_in,
    targets_in,
)
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.damage_rules import CantPrevent, Harm
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Both,
    Conditional,
    Exists,
    Filter,
    Fixed,
    Selector,
    Target,
)

_EXCESS: Final = "excess damage is dealt to that creature's controller instead"
_UNPREVENTABLE: Final = w.until_end_of_turn(w.PERMANENT_OR_PLAYER, CantPrevent(Harm(w.THIS)))


@prints(e.DealDamage)
def _deal(hit: e.DealDamage, context: Context) -> Clause:
    source = select(hit.source, context)
    each = "each " if isinstance(hit.source, Target) and source.plural else ""
    clause = by(source, f"{each}deal {_damage(hit, context)}")
    context.this_way = "the damage dealt this way" if hit.counted else context.this_way
    if hit.excess:
        return Clause(followed_by(clause.text + context.where(), _EXCESS))
    return clause


@prints(e.DealTogether)
def _together(effect: e.DealTogether, context: Context) -> Clause:
    sources = [select(part.source, context) for part in effect.parts]
    damage = [_part(part, context) for part in effect.parts]
    if len({named_again(part.source) for part in effect.parts}) == 1:
        return by(sources[0], f"deal {listed(damage)}")
    return Clause(listed(each.does(f"deal {it}") for each, it in zip(sources, damage, strict=True)))


def _part(hit: e.DealDamage, context: Context) -> str:
    excess = ", with any excess going to its controller" * hit.excess
    if isinstance(hit.amount, Conditional) and hit.amount.otherwise == Fixed(0):
        damage = _damage(replace(hit, amount=hit.amount.then), context)
        return f"{damage} if {condition_text(hit.amount.condition, context)}{excess}"
    return _damage(hit, context) + excess


def _divided(hit: e.DealDamage, context: Context) -> Amount | None:
    """The total that is divided among some targets, if the amount is a share."""
    targets = (hit.to,) if isinstance(hit.to, Target) else context.targets
    totals = (target.total or Fixed(target.divide) for target in targets if target.divide)
    return next(totals, None) if hit.amount == w.SHARE else None


def _damage(hit: e.DealDamage, context: Context) -> str:
    if total := _divided(hit, context):
        among = select(hit.to, context)
        return f"{how_much(total, context)} damage divided as you choose among {among}"
    source = named_again(hit.source)
    new = {target.slot for target in targets_in(hit.amount)}
    is_later = context.third_person or any(
        slot <= max(new, default=-1) for slot in slots_in(hit.to)
    )
    to, amount = in_reading_order(hit.to, hit.amount) if is_later else (hit.to, hit.amount)
    recipients = "itself" if to == source and not isinstance(to, Filter) else _each_of(to, context)
    each = for_each(amount, context) if (is_later or not new) and not context.third_person else None
    if each and (each[0] > 1 or amount in context.units):
        return f"{each[0]} damage to {recipients} {each[1]}"
    equal = equal_to(amount, context, source)
    if not equal:
        return f"{how_much(amount, context)} damage to {recipients}"
    is_plain = equal.count(" ") <= 3 or bool(new)
    return (
        f"damage {equal} to {recipients}"
        if is_plain and not is_later
        else f"damage to {recipients} {equal}"
    )


def _each_of(things: Selector, context: Context) -> str:
    if isinstance(things, Both):
        return f"{_each_of(things.first, context)} and {_each_of(things.second, context)}"
    named = select(things, context)
    return f"each of {named}" if isinstance(things, Target) and named.plural else named.text


@says_run(e.Apply)
def _unpreventable(steps: Steps, context: Context) -> Said | None:
    if steps[0] != _UNPREVENTABLE or len(steps) < 2 or not isinstance(steps[1], e.DealDamage):
        return None
    if steps[1].source != w.THIS:
        return None
    text = plain_clause(steps[1], context).text
    return Clause(followed_by(text, "the damage can't be prevented")), 2


@prints(e.Fight)
def _fight(effect: e.Fight, context: Context) -> Clause:
    return by(select(effect.first, context), f"fight {select(effect.second, context)}")


@prints(e.MeasureExcess)
def _excess(effect: e.MeasureExcess, context: Context) -> Clause:
    clause = clause_of(effect.hit, context)
    context.this_way = "the amount of excess damage dealt this way"
    return clause


@says_run(e.MeasureExcess)
def _if_excess(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (e.MeasureExcess(hit) as measured, e.If(holds), *_) if holds == w.at_least(
            1, w.THIS_WAY
        ):
            first = plain_clause(measured, context)
            context.names[holds] = Phrase("excess damage was dealt this way")
            if isinstance(hit, e.Fight):
                second = select(named_again(hit.second), context)
                context.names[holds] = Phrase(f"{second} is dealt excess damage this way")
            then, end = next_clause(steps, 1, context)
            del context.names[holds]
            return in_sentences([first, then]), end
    return None


@prints(e.NoteDamaged)
def _note_damaged(effect: e.NoteDamaged, context: Context) -> Clause:
    clause = clause_of(effect.hit, context)
    context.them = Phrase("the recipients of that damage", True)
    context.them_were = "dealt damage"
    for noun, wanted in (("creature", w.CREATURE), ("permanent", w.PERMANENT)):
        context.names[w.among(w.THEM, wanted)] = Phrase(f"a {noun} dealt damage this way")
    return clause


@says_run(e.NoteDamaged)
def _if_damaged(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (noted, e.If(Exists(Among(w.THEM, wanted) as those) as holds), *_):
            first = plain_clause(noted, context)
            noun = kind(wanted, context)
            context.names[holds] = Phrase(f"{with_article(noun)} is dealt damage this way")
            context.names[those] = Phrase("that player") if wanted == w.PLAYER else IT
            then, end = next_clause(steps, 1, context)
            context.names.pop(holds, None)
            context.names.pop(those, None)
            return in_sentences([first, then]), end
    return None


@prints(e.EachDeals)
def _each_deals(effect: e.EachDeals, context: Context) -> Clause:
    sources, hit = select(effect.sources, context), effect.hit
    context.them = IT
    if hit.source != w.THEM or hit.excess:
        return Clause(f"for {sources} at once, {clause_of(hit, context).text}")
    if sources.plural and hit.amount == w.power_of(w.THEM):
        to = _each_of(hit.to, context)
        return Clause(f"{sources.subject} each deal damage equal to their power to {to}")
    each = sources if isinstance(effect.sources, Filter) else Phrase(f"each of {sources}")
    return Clause(each.does(f"deal {_damage(hit, context)}"))
