"""The nodes that keep the books for triggered abilities."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.effects import effect_text, script_text
from mtg_env.language.english.grammar import Phrase, spaced, with_article
from mtg_env.language.english.nouns import short_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, select, value
from mtg_env.language.english.triggers import triggers_text
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.effects import Delay, Reflexive
from mtg_env.language.nodes.own_tokens import LinkTokens, OwnTokens
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.nodes.triggering import (
    AbilityOf,
    Acts,
    Attacked,
    BeforeActing,
    Defender,
    DrawnInDrawStep,
    MoreActivations,
    Remember,
    Remembered,
    RememberNumber,
    RememberX,
    Resolving,
    Tallied,
    Tally,
    TriggersMore,
    TriggersNever,
    WouldAct,
    XOf,
)
from mtg_env.language.terms import Duration

_PERIODS: Final = {
    Duration.END_OF_TURN: "this turn",
    Duration.YOUR_NEXT_TURN: "until your next turn",
}


@prints(Acts)
def _acts(effect: Acts, context: Context) -> Clause:
    return Clause(f"with that, {select(effect.who, context).does(effect.name)}")


@prints(WouldAct)
def _would_act(effect: WouldAct, context: Context) -> Clause:
    return Clause(select(effect.who, context).does(f"are about to {effect.name}"))


@prints(BeforeActing)
def _before_acting(change: BeforeActing, affected: Phrase, context: Context) -> str:
    return f"{change.name} only after you {effect_text(change.effect, replace(context))}"


@prints(MoreActivations)
def _more_activations(effect: MoreActivations, context: Context) -> Clause:
    times = f"{effect.count} more times this turn"
    return Clause(f"you may activate {context.this}'s loyalty ability {times}")


@prints(LinkTokens)
def _link_tokens(effect: LinkTokens, context: Context) -> Clause:
    return Clause("that is the token")


@prints(OwnTokens)
def _own_tokens(selector: OwnTokens, context: Context) -> Phrase:
    return Phrase("the token")


@prints(Delay)
def _delay(effect: Delay, context: Context) -> Clause:
    about, ability = select(effect.about, context), effect.ability
    noun = short_noun(effect.about) if isinstance(effect.about, Filter) else "one"
    later = replace(context, them=Phrase(f"that {noun}") if effect.each else about)
    when = triggers_text(ability.triggers, later, delayed=not effect.repeats)
    period = _PERIODS.get(ability.lasts, "this turn" if effect.repeats else "")
    text = spaced(when, period, _limit(ability)) + _intervening(ability, later)
    script = script_text(ability.script, later)
    text += f", {_as_one(script) if period or ability.condition else script}"
    return Clause(f"for {about.text}, {text}" if effect.each else text)


@prints(Reflexive)
def _reflexive(effect: Reflexive, context: Context) -> Clause:
    later = replace(context, them=select(effect.about, context))
    script = _as_one(script_text(effect.ability.script, later))
    triggers = spaced("this triggers", _limit(effect.ability))
    return Clause(f"{triggers}{_intervening(effect.ability, later)}: {script}")


def _limit(ability: Triggered) -> str:
    return "only once each turn" if ability.once else ""


def _intervening(ability: Triggered, context: Context) -> str:
    return "" if ability.condition is None else f", if {condition_text(ability.condition, context)}"


def _as_one(text: str) -> str:
    """So that the later sentences of an inner ability are not read as outside it."""
    return f"[{text}]" if ". " in text else text


@prints(Remember)
def _remember(effect: Remember, context: Context) -> Clause:
    named = context.piles[-1 - effect.slot] = select(effect.what, context)
    return order(f"note {named}")


@prints(Remembered)
def _remembered(selector: Remembered, context: Context) -> Phrase:
    named = context.piles.get(-1 - selector.slot)
    if named is None:
        return Phrase("those objects", True)
    return replace(named, text=named.text.replace("target ", "that "))


@prints(RememberX)
def _remember_x(effect: RememberX, context: Context) -> Clause:
    return Clause(f"X is {value(effect.amount, context)}")


@prints(RememberNumber)
def _remember_number(effect: RememberNumber, context: Context) -> Clause:
    return order(f"note {value(effect.amount, context)}")


@prints(XOf)
def _x_of(amount: XOf, context: Context) -> str:
    return f"{select(amount.of, context).possessive} X"


@prints(Tally)
def _tally(effect: Tally, context: Context) -> Clause:
    return order("count this time")


@prints(Tallied)
def _tallied(amount: Tallied, context: Context) -> str:
    return "the number of times counted this turn"


@prints(Resolving)
def _resolving(selector: Resolving, context: Context) -> Phrase:
    return Phrase("what is resolving")


@prints(Attacked)
def _attacked(selector: Attacked, context: Context) -> Phrase:
    return Phrase(f"the player or planeswalker {select(selector.of, context)} is attacking")


@prints(Defender)
def _defender(selector: Defender, context: Context) -> Phrase:
    return Phrase("defending player")


@prints(DrawnInDrawStep)
def _drawn(amount: DrawnInDrawStep, context: Context) -> str:
    return f"the number of cards drawn so far in {select(amount.who, context).possessive} draw step"


@prints(AbilityOf)
def _ability_of(test: AbilityOf, context: Context, many: bool) -> str:
    source = "" if test.source is None else f"of {any_of(test.source, context)}"
    sort = "loyalty" if test.loyalty else test.keyword
    return spaced(source, f"that is {with_article(sort)} ability" if sort else "")


@prints(TriggersMore)
def _triggers_more(change: TriggersMore, affected: Phrase, context: Context) -> str:
    cause = triggers_text(change.causes, replace(context)) if change.causes else ""
    return spaced("have each triggered ability trigger an additional time", cause)


@prints(TriggersNever)
def _triggers_never(change: TriggersNever, affected: Phrase, context: Context) -> str:
    return f"have no ability trigger {triggers_text(change.causes, replace(context))}"
