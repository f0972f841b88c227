"""Ways to cast, permissions and limits, unusual modes, and time counters."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.abilities import with_cost
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.granting import ability_list
from mtg_env.language.english.grammar import (
    IT,
    Phrase,
    capitalized,
    listed,
    number,
    plural,
    sentence,
    spaced,
)
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.paying.costs import cost_action, cost_text, participle, spend_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import (
    all_of,
    counted,
    kind,
    one,
    select,
    several,
    symbol,
    taken,
)
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.structure.effects import effect_text, script_text
from mtg_env.language.english.terms import zone_words
from mtg_env.language.nodes import casting
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    AlternativeCost,
    CastOnly,
    Static,
)
from mtg_env.language.nodes.base import rewrite
from mtg_env.language.nodes.changes import (
    AsItResolves,
    CantPlayLands,
    CastingLimit,
    ChosenBefore,
    CostChange,
    Gives,
)
from mtg_env.language.nodes.costs import ANY_COUNT, EVERY_ONE, FREE, Cost, Spend, Verb
from mtg_env.language.nodes.effects import (
    CopyOf,
    Counter,
    Discover,
    If,
    Plotted,
    TakeSpell,
)
from mtg_env.language.nodes.effects.time_counters import ChangeTime, Suspend
from mtg_env.language.nodes.queries import (
    All,
    Condition,
    Exists,
    Filter,
    Not,
    Selector,
    Target,
    Whose,
)
from mtg_env.language.terms import Type, Zone
from mtg_env.language.vocabulary.casting import (
    CASTING_TIMES,
    DEADLINES,
    FIRST_THREE_TURNS,
    FLASH_FOR_ONE_TURN,
    exchange_spell,
)

# A card's own costs.


_CONTROLLED: Final = {
    Whose.ANYONES: "",
    Whose.YOURS: "you control",
    Whose.OPPONENTS: "your opponents control",
    Whose.NOT_YOURS: "you don't control",
}
_ALSO: Final = "As an additional cost to cast this spell"
_OPEN_HAND: Final = Cost(spends=(Spend(Verb.REVEAL, w.IN_HAND, EVERY_ONE),))


@prints(AdditionalCost)
def _additional(ability: AdditionalCost, context: Context) -> str:
    keyword = ability.keyword
    if not keyword:
        return _mandatory(ability.cost, context)
    if ability.names_opponent:
        return f"{capitalized(keyword)}—Choose an opponent"
    if keyword in ("additional cost", "collect evidence"):
        times = " any number of times" if ability.repeats else ""
        return f"{_ALSO}, you may {cost_action(ability.cost, context)}{times}."
    if ability.repeats and ability.cost == FREE:
        return f"{capitalized(keyword)}—Pay its mana cost"
    keyword = "multikicker" if keyword == "kicker" and ability.repeats else keyword
    return with_cost(keyword, ability.cost, context, ability.then is not None)


def _mandatory(cost: Cost, context: Context) -> str:
    if cost == Cost(least_x=1):
        return "X can't be 0."
    if cost == Cost(x_mana=cost.x_mana) and cost.x_mana:
        return sentence(cost_action(cost, context))
    match cost.spends:
        case (Spend(filter=Filter() as wanted, least=0) as spend,) if spend.count == ANY_COUNT:
            if cost == Cost(spends=(spend,)):
                text = f"{_ALSO}, you may {spend_text(replace(spend, less=0), context)}."
                each = f"{short_noun(wanted)} {participle(spend)} this way"
                less = f" This spell costs {{{spend.less}}} less to cast for each {each}."
                return text + less * bool(spend.less)
    return f"{_ALSO}, {cost_action(cost, context)}."


@prints(AlternativeCost)
def _alternative(way: AlternativeCost, context: Context) -> str:
    condition, cost = way.condition, way.cost
    if way.keyword == casting.FROM_EXILE:
        return "You may cast this card from exile."
    if way.keyword not in (casting.INSTEAD, casting.GIVEN, casting.WITH_FLASH):
        return _by_keyword(way, context)
    holds = "" if condition is None else _holds(condition, cost, context)
    this = "it" if holds.startswith("this spell is") else "this spell"
    flash = "as though it had flash" * way.flash
    if way.keyword == casting.WITH_FLASH:
        more = cost_action(cost, context) + " more" * (cost == Cost(cost.mana))
        text = f"you may cast {this} {flash}" + f" if you {more} to cast it" * (cost != FREE)
    elif cost == FREE:
        text = f"you may cast {this} without paying its mana cost" + f" and {flash}" * way.flash
    else:
        text = f"you may {cost_action(cost, context)} rather than pay this spell's mana cost"
        text += f", and cast it {flash} if you do" * way.flash
    return sentence(f"if {holds}, {text}" if holds else text)


def _holds(condition: Condition, cost: Cost, context: Context) -> str:
    """The spell has left the hand that is revealed to pay for it."""
    match condition:
        case Not(
            condition=Exists(of=Filter(zone=Zone.HAND, whose=Whose.YOURS, other=True) as cards)
        ):
            if cost == _OPEN_HAND:
                cards = replace(cards, whose=Whose.ANYONES, other=False)
                return f"you have no {several(cards, context, Zone.HAND)} in hand"
    return condition_text(condition, context)


def _by_keyword(way: AlternativeCost, context: Context) -> str:
    cost = way.cost
    if way.zone == Zone.EXILE and way.condition is not None:
        paying = cost_text(cost, context)
        return f"If {way.keyword} on an earlier turn, cast it from exile for {paying}."
    if way.plus_mana_cost and way.keyword not in ("retrace", "jump-start"):
        more = "" if cost == FREE or way.less_spent else f" and {cost_action(cost, context)}"
        return f"{capitalized(way.keyword)}—Pay its mana cost{more}"
    implied = way.plus_mana_cost or (way.less_spent and way.zone == Zone.HAND)
    return with_cost(way.keyword, cost, context, implied)


@prints_abilities(AlternativeCost)
def _for_one_turn(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    if abilities[:2] != FLASH_FOR_ONE_TURN:
        return None
    late = "If you cast it any time a sorcery couldn't have been cast"
    leaves = "the controller of the permanent it becomes sacrifices it"
    when = "at the beginning of the next cleanup step"
    return f"You may cast this spell as though it had flash. {late}, {leaves} {when}.", 2


@prints(CastOnly)
def _cast_only(ability: CastOnly, context: Context) -> str:
    condition = ability.condition
    if condition == w.not_(FIRST_THREE_TURNS):
        return "You can't cast this spell during your first, second, or third turns of the game."
    times = {when: words for words, when in (DEADLINES | CASTING_TIMES).items()}
    if condition in times:
        return f"Cast this spell only {times[condition]}."
    if period := period_text(condition):
        return f"Cast this spell only during {period}."
    if isinstance(condition, Not) and not isinstance(condition.condition, Exists):
        return f"You can't cast this spell if {condition_text(condition.condition, context)}."
    return f"Cast this spell only if {condition_text(condition, context)}."


@prints_abilities(Static)
def _on_the_stack(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    assert isinstance(ability, Static)
    if ability.zone != Zone.STACK or ability.keyword:
        return None
    match ability.changes, ability.condition:
        case (CostChange(generic=more) as tax,), None if tax == CostChange(more) and more > 0:
            if ability.affected == w.SPELL & w.targeting(w.THIS):
                dearer = f"spells that target it cost {{{more}}} more to cast"
                return f"As long as {context.this} is on the stack, {dearer}.", 1
        case (Gives(ability=given),), Condition() as condition if ability.affected == w.THIS:
            has = ability_list((given,), "this spell", context)
            return f"This spell has {has} as long as {condition_text(condition, context)}.", 1
        case (w.CANT_BE_COUNTERED,), Condition() as condition if ability.affected == w.THIS:
            return f"If {condition_text(condition, context)}, this spell can't be countered.", 1
    return None


# Limits, and what spells are given.


@prints(Gives)
def _gives(rule: Gives, affected: Phrase, context: Context) -> str:
    return f"have {ability_list((rule.ability,), 'this card', context)}"


@prints(AsItResolves)
def _as_it_resolves(rule: AsItResolves, affected: Phrase, context: Context) -> str:
    inner = replace(context, this="that permanent", them=IT)
    return f"enter so that {effect_text(rule.effect, inner)}"


@prints(CastingLimit)
def _casting_limit(limit: CastingLimit, affected: Phrase, context: Context) -> str:
    spells = several(limit.spells, context, Zone.STACK)
    if limit.as_sorceries:
        return f"can cast {spells} only any time they could cast a sorcery"
    if limit.in_own_turn:
        return f"can cast {spells} only during their own turns"
    if limit.each_turn:
        many = kind(limit.spells, context, limit.each_turn > 1, Zone.STACK)
        return f"can't cast more than {number(limit.each_turn)} {many} each turn"
    if limit.theirs:
        spells = re.sub(r"\byou\b", "they", re.sub(r"\byour\b", "their", spells))
    return f"can't cast {spells}"


@prints(CantPlayLands)
def _no_lands(rule: CantPlayLands, affected: Phrase, context: Context) -> str:
    zones = listed(zone_words(rule.zones), "or") if rule.zones else ""
    return spaced("can't play lands", zones and f"from {plural(zones)}")


@prints(ChosenBefore)
def _chosen_before(rule: ChosenBefore, affected: Phrase, context: Context) -> str:
    return "have had a mode chosen"


# Instructions.


def _countered(what: Selector, context: Context) -> Phrase:
    if what == w.ABILITY & w.is_among(w.IT):
        return Phrase("that ability")
    if isinstance(what, Filter) and what.whose in _CONTROLLED:
        whose, kinds = _CONTROLLED[what.whose], replace(what, whose=Whose.ANYONES)
        if kinds == w.ABILITY:
            return Phrase(spaced("all abilities", whose), plural=True)
        if kinds == w.SPELL_OR_ABILITY:
            return Phrase(spaced("all spells", whose, "and all abilities", whose), plural=True)
    return all_of(what, context)


@prints(Counter)
def _counter(effect: Counter, context: Context) -> Clause:
    what = _countered(effect.what, context)
    leave(what, "countered", context)
    if isinstance(effect.what, Filter) and not effect.what.not_types & Type.ABILITY:
        context.units[w.THIS_WAY] = "spell and ability countered this way"
    if effect.zone == Zone.GRAVEYARD:
        return order(f"counter {what}")
    end = "the bottom" if effect.bottom else "top"
    where = (
        "into its owner's hand" if effect.zone == Zone.HAND else f"on {end} of its owner's library"
    )
    goes = f"put it {where} instead of into that player's graveyard"
    if effect.zone == Zone.EXILE:
        goes = "exile it instead of putting it into its owner's graveyard"
    return order(f"counter {what}. If that spell is countered this way, {goes}")


@prints(Suspend)
def _suspend(effect: Suspend, context: Context) -> Clause:
    seen, counters = context.seen, counted(effect.count, "time counter", context)
    is_found = seen is not None and seen.end_with(effect.what, context.them)
    what = Phrase("that card", cards=True) if is_found else taken(effect.what, context)
    text = f"exile {what} with {counters} on {what.pronoun}"
    if seen is not None and is_found and seen.zone == Zone.EXILE and effect.gains:
        text = f"put {counters} on {what}"
    leave(what, "exiled", context)
    return order(text + (". If it doesn't have suspend, it gains suspend" if effect.gains else ""))


@prints(ChangeTime)
def _change_time(effect: ChangeTime, context: Context) -> Clause:
    counters, what = counted(effect.count, "time counter", context), select(effect.what, context)
    leave(what, "removed", context)
    return order(f"put {counters} on {what}" if effect.more else f"remove {counters} from {what}")


# Queries.


@prints(casting.IsOnTop)
def _on_top(test: casting.IsOnTop, context: Context, many: bool) -> str:
    return "on top"


@prints(casting.IsSuspended)
def _suspended(test: casting.IsSuspended, context: Context, many: bool) -> str:
    return f"that {'are' if many else 'is'} suspended"


@prints(casting.WasDiscarded)
def _discarded(test: casting.WasDiscarded, context: Context, many: bool) -> str:
    return f"that {'were' if many else 'was'} discarded this turn"


@prints(casting.IsNextSpell)
def _next_spell(test: casting.IsNextSpell, context: Context, many: bool) -> str:
    return f"that is the next {kind(test.filter, context, zone=Zone.STACK)} to be cast"


@prints(casting.Promised)
def _promised(selector: casting.Promised, context: Context) -> Phrase:
    return Phrase("the opponent who was promised the gift")


@prints(casting.WasPaidWith)
def _paid_with(condition: casting.WasPaidWith, context: Context, holds: bool) -> str:
    was = "was" if holds else "wasn't"
    return f"{context.this} {was} kicked with its {condition.mana} {condition.keyword}"


@prints(casting.Encoded)
def _encoded(selector: casting.Encoded, context: Context) -> Phrase:
    return Phrase("the encoded card", cards=True)


@prints(casting.HasEmblem)
def _has_emblem(condition: casting.HasEmblem, context: Context, holds: bool) -> str:
    return f"you {'have' if holds else 'have no'} {condition.name}"


@prints(casting.IsAbility)
def _is_ability(test: casting.IsAbility, context: Context, many: bool) -> str:
    kinds = {casting.Kinds.ACTIVATED: "activated", casting.Kinds.TRIGGERED: "triggered"}
    text = f"that {'are' if many else 'is'} {kinds[test.kinds]}" if test.kinds in kinds else ""
    source = test.source and one(test.source, context).removesuffix(" permanent")
    return spaced(text, f"from {source} source" if source else "")


@prints(CopyOf)
def _copy_of(effect: CopyOf, context: Context) -> Clause:
    context.them = Phrase("the copy", cards=True)
    return order(f"create a copy of {effect.card.name} in exile")


@prints(casting.IsMiracle)
def _is_miracle(condition: casting.IsMiracle, context: Context, holds: bool) -> str:
    return f"you {'revealed' if holds else 'did not reveal'} {context.this} as you drew it"


@prints(casting.IsFirstSpell)
def _is_first(condition: casting.IsFirstSpell, context: Context, holds: bool) -> str:
    return f"this spell is {'' if holds else 'not '}the first spell you've cast this game"


@prints(casting.Compleated)
def _compleated(ability: casting.Compleated, context: Context) -> str:
    return "Compleated"


@prints(TakeSpell)
def _take_spell(effect: TakeSpell, context: Context) -> Clause:
    what = select(effect.what, context)
    leave(what, "taken", context)
    return order(f"gain control of {what}")


@says_run(If)
def _exchange(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (If(All((Exists(Target() as spell), Exists(Target() as permanent), _))), _, *_):
            said = rewrite(
                w.do(*steps[:2]), lambda it: w.targeted(it.slot) if isinstance(it, Target) else it
            )
            if said == exchange_spell(w.targeted(spell.slot), w.targeted(permanent.slot), 0):
                both = f"{select(spell, context)} and {select(permanent, context)}"
                then = "Then the spell's controller may choose new targets for it"
                return Clause(f"exchange control of {both}. {then}"), 2
    return None


@prints(casting.AsYouCast)
def _as_you_cast(condition: casting.AsYouCast, context: Context, holds: bool) -> str:
    held = condition_text(condition.condition, context, holds)
    return f"{held.replace('you control ', 'you controlled ', 1)} as you cast this spell"


@prints(casting.WasAttacked)
def _was_attacked(condition: casting.WasAttacked, context: Context, holds: bool) -> str:
    if condition.anyone:
        return f"{'an' if holds else 'no'} attacker was declared in this combat"
    return "you've been attacked this step" if holds else "you haven't been attacked this step"


@prints(casting.IsSorceryTime)
def _is_sorcery_time(condition: casting.IsSorceryTime, context: Context, holds: bool) -> str:
    return f"you {'could' if holds else 'could not'} cast a sorcery"


@prints(casting.CommanderCasts)
def _commander_casts(amount: casting.CommanderCasts, context: Context) -> str:
    return "the number of times you've cast your commander from the command zone this game"


@prints(Discover)
def _discover(effect: Discover, context: Context) -> Clause:
    return order(f"discover {symbol(effect.most, context)}")


@prints(casting.SourceOf)
def _source_of(selector: casting.SourceOf, context: Context) -> Phrase:
    return Phrase(f"the source of {select(selector.of, context)}")


@prints(casting.WhenPlotted)
def _when_plotted(ability: casting.WhenPlotted, context: Context) -> str:
    effect = script_text(ability.ability.script, context)
    return sentence(f"when {context.this} becomes plotted, {effect}")


@prints(Plotted)
def _plotted(effect: Plotted, context: Context) -> Clause:
    return Clause(select(effect.what, context).does("become plotted"))


@prints(casting.TurnsTaken)
def _turns_taken(amount: casting.TurnsTaken, context: Context) -> str:
    return "the number of turns you've begun this game"
