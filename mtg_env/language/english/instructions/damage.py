"""Dealing damage, and fighting."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, Phrase, listed
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import equal_to, for_each, how_much, one, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.branches import EXCESS_GOES_ON
from mtg_env.language.english.structure.effects import clause_of, next_clause, plain_clause
from mtg_env.language.english.structure.joints import followed_by, in_a_chain, in_sentences
from mtg_env.language.english.structure.reading_order import (
    in_reading_order,
    named_again,
    slots_in,
    targets_in,
)
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.damage_rules import CantPrevent, Harm
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Both,
    Conditional,
    Filter,
    Fixed,
    Selector,
    StatOf,
    Target,
    Times,
)

_UNPREVENTABLE: Final = w.until_end_of_turn(w.PERMANENT_OR_PLAYER, CantPrevent(Harm(w.THIS)))


@prints(e.DealDamage)
def _deal(hit: e.DealDamage, context: Context) -> Clause:
    source = select(hit.source, context)
    match hit.to:
        case Target(total=Conditional(holds, more, usual)) as among if hit.amount == w.SHARE:
            first = _deal(replace(hit, to=replace(among, total=usual)), context).text
            rather = f"deal {how_much(more, context)} damage divided as you choose among them"
            later = f"if {condition_text(holds, context)}, {source.does(rather)} instead"
            return Clause(followed_by(first, later))
    each = "each " if isinstance(hit.source, Target) and source.plural else ""
    clause = by(source, f"{each}deal {_damage(hit, context)}")
    context.this_way = "the damage dealt this way" if hit.counted else context.this_way
    if hit.excess:
        return Clause(followed_by(clause.text + context.where(), EXCESS_GOES_ON))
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
    is_first = isinstance(amount, Times | StatOf) and not context.in_branch and not context.before
    is_alone = context.it == IT or context.it.text == context.this
    is_its = not is_later and (source != w.THIS or (is_first and is_alone))
    equal = equal_to(amount, context, source if is_its else None)
    if not equal:
        return f"{how_much(amount, context)} damage to {recipients}"
    is_plain = equal.count(" ") <= 3 or bool(new) or source in walk(amount)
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
            with context.naming({w.THIS_WAY: Phrase("that excess damage")}):
                then, end = next_clause(steps, 1, context)
            del context.names[holds]
            return in_sentences([first, then]), end
    return None


@prints(e.NoteDamaged)
def _note_damaged(effect: e.NoteDamaged, context: Context) -> Clause:
    clause = clause_of(effect.hit, context)
    context.them = Phrase("the recipients of that damage", True)
    context.them_were = "dealt damage"
    return clause


@says_run(e.NoteDamaged)
def _naming_the_damaged(steps: Steps, context: Context) -> Said:
    clause = plain_clause(steps[0], context)
    for node in walk(steps[1:]):
        if isinstance(node, Among) and node.of == w.THEM:
            thing = one(node.filter, context)
            context.names[w.exists(node)] = Phrase(f"{thing} is dealt damage this way")
            if w.exists(node) not in walk(steps[1:]):
                context.names[node] = Phrase(f"{thing} dealt damage this way")
            else:
                context.names[node] = Phrase("that player") if node.filter == w.PLAYER else IT
    match steps:
        case (_, e.GainLife() | e.LoseLife(), e.If(), *_):  # "this way" is of the sentence before
            return in_a_chain([clause, next_clause(steps, 1, context)[0]]), 2
    return clause, 1


@says_run(e.Choose)
def _to_any_creature_or_player(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (choice, e.DealDamage(to=w.THEM) as hit, *_) if choice == w.choose(
            w.CREATURE | w.PLAYER
        ):
            with context.naming({w.THEM: Phrase("a creature or player")}):
                return plain_clause(hit, context), 2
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
