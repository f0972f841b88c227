"""Ways to cast, permissions and limits, unusual modes, and time counters."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.abilities import with_cost
from mtg_env.language.english.changes import ability_list
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_action, cost_text
from mtg_env.language.english.effects import effect_text, mode_text, script_text
from mtg_env.language.english.grammar import (
    IT,
    Phrase,
    between,
    capitalized,
    listed,
    number,
    sentence,
    spaced,
    with_article,
)
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import (
    any_of,
    counted,
    kind,
    one,
    plurally,
    select,
    several,
    symbol,
)
from mtg_env.language.english.terms import zone_words
from mtg_env.language.nodes import casting
from mtg_env.language.nodes.abilities import AdditionalCost, AlternativeCost, Script
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import (
    AsItResolves,
    CantPlayLands,
    Caster,
    CastingLimit,
    ChosenBefore,
    ExileInstead,
    Gives,
    MayPlay,
)
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import (
    Apply,
    Cast,
    CopyOf,
    Counter,
    Discover,
    Plotted,
    TakeSpell,
)
from mtg_env.language.nodes.effects.time_counters import ChangeTime, Suspend
from mtg_env.language.nodes.modes import Fresh, ModeChoice
from mtg_env.language.nodes.queries import OwnedBy
from mtg_env.language.terms import Event, Zone

_EXILED_INSTEAD: Final = ExileInstead(Event.GOES_TO_GRAVEYARD)

# A card's own costs.


@prints(AdditionalCost)
def _additional(ability: AdditionalCost, context: Context) -> str:
    keyword = ability.keyword
    if not keyword:
        return f"To cast this spell, also {cost_action(ability.cost, context)}."
    if ability.names_opponent:
        return f"{capitalized(keyword)}—Choose an opponent"
    if keyword == "additional cost":
        action = cost_action(ability.cost, context)
        times = " any number of times" if ability.repeats else ""
        return f"As an additional cost to cast this spell, you may {action}{times}."
    if ability.repeats and ability.cost == FREE:
        return f"{capitalized(keyword)}—Pay its mana cost"
    keyword = "multikicker" if keyword == "kicker" and ability.repeats else keyword
    return with_cost(keyword, ability.cost, context, ability.then is not None)


@prints(AlternativeCost)
def _alternative(way: AlternativeCost, context: Context) -> str:
    condition, cost = way.condition, way.cost
    if way.keyword in (casting.INSTEAD, casting.GIVEN) and cost == FREE:
        text = "you may cast this spell without paying its mana cost"
    elif way.keyword in (casting.INSTEAD, casting.GIVEN):
        text = f"you may {cost_action(cost, context)} in place of this spell's mana cost"
    elif way.keyword == casting.WITH_FLASH:
        text = "you may cast this spell"
    elif way.keyword == casting.FROM_EXILE:
        return "You may cast this card from exile."
    elif way.zone == Zone.EXILE and condition is not None:
        paying = cost_text(cost, context)
        return f"If {way.keyword} on an earlier turn, cast it from exile for {paying}."
    else:
        is_given = way.plus_mana_cost and way.keyword not in ("retrace", "jump-start")
        if is_given:
            more = "" if cost == FREE or way.less_spent else f" and {cost_action(cost, context)}"
            return f"{capitalized(way.keyword)}—Pay its mana cost{more}"
        implied = way.plus_mana_cost or (way.less_spent and way.zone == Zone.HAND)
        return with_cost(way.keyword, cost, context, implied)
    text += " as though it had flash" if way.flash else ""
    if way.plus_mana_cost and cost != FREE:
        text += f" if you also {cost_action(cost, context)}"
    if condition is not None:
        text = f"if {condition_text(condition, context)}, {text}"
    return sentence(text)


# Permissions and limits.


def _terms_text(terms: MayPlay, context: Context) -> str:
    """All but who may play what."""
    words = []
    if terms.spell is not None:
        words.append(f"as {one(terms.spell, context, Zone.STACK)}")
    if terms.land is not None:
        words.append(f"(a land only if it is {one(terms.land, context)})")
    if terms.cost == FREE:
        words.append("without paying its mana cost")
    elif terms.cost is not None:
        each = " for each of its mana value" if terms.per_mana_value else ""
        words.append(f"for {_quoted(terms.cost, context)}{each} in place of its mana cost")
    if terms.extra is not None:
        words.append(f"for {_quoted(terms.extra, context)} in addition to its other costs")
    flags = {
        f"using its {terms.keyword} ability": terms.keyword,
        "with mana of any type": terms.any_mana,
        "spending mana as though it were of any color": terms.any_color,
        "as though it had flash": terms.flash,
        "(a land enters tapped)": terms.tapped,
        "as a sorcery": terms.sorcery,
        "on a later turn": terms.later,
        "but only as its front": terms.front,
    }
    words += [text for text, holds in flags.items() if holds]
    if terms.condition is not None:
        words.append(f"while {condition_text(terms.condition, context)}")
    if isinstance(terms.then, Apply) and terms.then.changes == (_EXILED_INSTEAD,):
        whose = "your" if any(isinstance(each, OwnedBy) for each in walk(terms.then)) else "a"
        words.append(
            f"(if a spell cast this way would be put into {whose} graveyard, exile it instead)"
        )
    elif terms.then is not None:
        inner = replace(context, them=Phrase("what is played this way"))
        words.append(f"({effect_text(terms.then, inner)})")
    return spaced(*words)


def _quoted(cost: Cost, context: Context) -> str:
    text = cost_text(cost, context)
    return text if cost == Cost(cost.mana) else f'"{text}"'


@prints(MayPlay)
def _may_play(terms: MayPlay, affected: Phrase, context: Context) -> str:
    as_spells, otherwise = ("played", "played as lands") if terms.lands else ("cast", "looked at")
    how = as_spells if terms.spells else otherwise
    who = {Caster.YOU: "you", Caster.OWNER: f"{affected.pronoun.possessive} owner"}
    once = "once (each turn, if this is a static ability)" if terms.once else ""
    by = f"may be {how} by {who.get(terms.caster, 'any player')}"
    return spaced(by, once, _terms_text(terms, context))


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
    return f"can't cast {spells}" + (' (where "you" is that player)' if limit.theirs else "")


@prints(CantPlayLands)
def _no_lands(rule: CantPlayLands, affected: Phrase, context: Context) -> str:
    zones = listed(zone_words(rule.zones), "or") if rule.zones else ""
    return spaced("can't play lands", zones and f"from {with_article(zones)}")


@prints(ChosenBefore)
def _chosen_before(rule: ChosenBefore, affected: Phrase, context: Context) -> str:
    return "have had a mode chosen"


# Instructions.


@prints(Cast)
def _cast(effect: Cast, context: Context) -> Clause:
    what, terms = any_of(effect.what, context), effect.terms
    verb = "play" if terms is not None and terms.lands else "cast"
    text = spaced(verb, "one of" if what.plural else "", what.text)
    if effect.any_number:
        cards = what.text if what.plural else plurally(effect.what, context)
        count = f"up to {number(effect.most)}" if effect.most else "any number"
        text = f"{verb} {count} of {cards}{', each' if effect.free else ''}"
    text += " transformed" if effect.transformed else ""
    text += " without paying its mana cost" if effect.free else ""
    text += f" for its {effect.keyword} cost" if effect.keyword else ""
    if effect.spell is not None:
        text += f" as {one(effect.spell, context, Zone.STACK)}"
    text = spaced(text, _terms_text(terms, context) if terms else "")
    leave(IT, "cast", context)
    return Clause(f"you may {text}") if effect.optional else order(f"{text} if able")


@prints(Counter)
def _counter(effect: Counter, context: Context) -> Clause:
    what = select(effect.what, context)
    leave(what, "countered", context)
    if effect.zone == Zone.GRAVEYARD:
        return order(f"counter {what}")
    goes = {Zone.EXILE: "exile it", Zone.HAND: "put it into its owner's hand"}.get(
        effect.zone, f"put it on {'the bottom' if effect.bottom else 'top'} of its owner's library"
    )
    return order(f"counter {what}. If that spell is countered this way, {goes} instead")


@prints(Suspend)
def _suspend(effect: Suspend, context: Context) -> Clause:
    what = select(effect.what, context)
    text = f"exile {what} with {counted(effect.count, 'time counter', context)} on it"
    leave(what, "exiled", context)
    return order(text + (". If it doesn't have suspend, it gains suspend" if effect.gains else ""))


@prints(ChangeTime)
def _change_time(effect: ChangeTime, context: Context) -> Clause:
    counters, what = counted(effect.count, "time counter", context), select(effect.what, context)
    leave(what, "removed", context)
    return order(f"put {counters} on {what}" if effect.more else f"remove {counters} from {what}")


# Modes.

_FRESH = {
    Fresh.THIS_TURN: " that hasn't been chosen this turn",
    Fresh.EVER: " that hasn't been chosen",
}


@prints(ModeChoice)
def _modes(script: Script, context: Context) -> str:
    choice = script.choosing
    assert choice is not None
    head = f"choose {between(max(script.low, choice.least), script.high)}"
    head += " {P} worth of modes" if choice.paws else ""
    head += _FRESH.get(choice.fresh, "") + (" at random" if choice.random else "")
    if choice.condition is not None:
        more = between(choice.low, choice.high)
        head += f". If {condition_text(choice.condition, context)}, choose {more} instead"
    if choice.escalate is not None:
        head += f". For each beyond the first, {cost_action(choice.escalate, context)}"
    head += ". You may choose the same mode more than once" if choice.repeats else ""
    prices = [cost_text(cost, context) for cost in choice.costs] or ["{P}" * n for n in choice.paws]
    lines = [
        f"• {f'{prices[place]} — ' if prices else ''}{sentence(mode_text(mode, context))}"
        for place, mode in enumerate(script.modes)
    ]
    return "\n".join((f"{head} —", *lines))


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
    return spaced(text, f"from {one(test.source, context)} source" if test.source else "")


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


@prints(casting.AsYouCast)
def _as_you_cast(condition: casting.AsYouCast, context: Context, holds: bool) -> str:
    return f"{condition_text(condition.condition, context, holds)} as you cast this spell"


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
