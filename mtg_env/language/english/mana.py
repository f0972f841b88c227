"""Mana: adding it, its restrictions and riders, and what changes it."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.changes import changes_text
from mtg_env.language.english.clauses import Clause, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, Phrase, listed, number
from mtg_env.language.english.players import mana_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import how_many, one, select, several
from mtg_env.language.english.terms import color_text, mana_symbols
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.activation import (
    CouldProduce,
    Derived,
    HasActivated,
    IsSaddled,
    ItsTargets,
    Lasts,
    ManaTerms,
    ManaTypes,
    PaysFor,
)
from mtg_env.language.nodes.effects import AddMana, EmptyPool, WhenSpent
from mtg_env.language.nodes.mana_spent import (
    ColorsSpentOn,
    Convokers,
    Craft,
    ManaValueOfTargets,
    Materials,
    SpentAtLeast,
)
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import ANY_COLOR, ANY_MANA, Duration, Zone

_PERIODS: Final = {Lasts.COMBAT: "combat", Lasts.TURN: "turn"}


@prints(AddMana)
def _add_mana(effect: AddMana, context: Context) -> Clause:
    text = added_text(effect, context)
    return order(text) if effect.who is None else told(effect.who, text, context)


@prints(EmptyPool)
def _empty_pool(effect: EmptyPool, context: Context) -> Clause:
    return told(effect.who, "lose all unspent mana", context)


def added_text(effect: AddMana, context: Context, also: tuple[int, ...] = ()) -> str:
    terms = effect.terms or ManaTerms()
    if terms.types is None:
        text = mana_text(effect.mana, effect.amount, context, effect.mixed)
    else:
        text = _derived(effect, terms.types, context)
    text += "".join(mana_symbols(each)[0] for each in also) + context.where()
    if effect.only is not None:
        text += f". Spend this mana only to {_purposes(effect.only, context)}"
    return text + terms_text(terms, context)


def _derived(effect: AddMana, types: ManaTypes, context: Context) -> str:
    if types.derived == Derived.DEVOTION:
        return "add an amount of mana of any one color equal to your devotion to that color"
    start = f"add {how_many(effect.amount, context)} mana of"
    if types.derived == Derived.CHOSEN:
        return f"{start} the chosen color"
    if types.of is None:
        return f"{start} any color in your commander's color identity"
    things = (
        several(types.of, context)
        if isinstance(types.of, Filter)
        else select(types.of, context).text
    )
    if types.derived == Derived.COLORS:
        return f"{start} {'each' if types.each else 'any'} color among {things}"
    return (
        f"{start} any {'color' if effect.mana == ANY_COLOR else 'type'} that {things} could produce"
    )


def terms_text(terms: ManaTerms, context: Context) -> str:
    """The sentences that follow, each after its stop."""
    text = ""
    rider = terms.when_spent
    if isinstance(rider, WhenSpent) and rider.ability is not None:
        ability = context.inner(rider.ability, context.this).removesuffix(".")
        text += f". {ability.replace('Whenever you cast', 'When you spend this mana to cast', 1)}"
    elif isinstance(rider, WhenSpent):
        spell = one(rider.spells, context, Zone.STACK)
        text += (
            f". If that mana is spent on {spell}, {changes_text(IT, rider.changes, context, True)}"
        )
        text += " until end of turn" * (rider.duration == Duration.END_OF_TURN)
    if terms.lasts:
        period = _PERIODS[terms.lasts]
        text += f". Until end of {period}, you don't lose this mana as steps and phases end"
    return text


@prints(ManaTerms)
def _kept_mana(terms: ManaTerms, context: Context) -> str:
    return terms_text(terms, context).removeprefix(". ")


def _purposes(only: Filter, context: Context) -> str:
    test = only.tests[0] if only.tests else None
    return _uses(test if isinstance(test, PaysFor) else PaysFor(only), context)


def _uses(use: PaysFor, context: Context) -> str:
    ways = [f"cast {several(use.spells, context, Zone.STACK)}"] if use.spells else []
    if use.sources is not None:
        of = "" if use.sources == Filter() else f" of {sources_text(use.sources, context)}"
        ways.append(f"activate {use.keyword} abilities{of}".replace("  ", " "))
    if not use.generic:
        return "pay for what is not generic mana"
    return listed(ways + ["pay other costs"] * use.other_costs, "or")


def sources_text(sources: Filter, context: Context) -> str:
    if sources.zone:
        return several(sources, context)
    return f"sources that are {several(replace(sources, zone=0), context)}".replace(
        "permanents", "objects"
    )


@prints(PaysFor)
def _pays_for(test: PaysFor, context: Context, many: bool) -> str:
    return f"paid to {_uses(test, context)}"


@prints(CouldProduce)
def _could_produce(test: CouldProduce, context: Context, many: bool) -> str:
    return f"that could produce {listed(mana_symbols(test.mana), 'or')}"


@prints(IsSaddled)
def _is_saddled(test: IsSaddled, context: Context, many: bool) -> str:
    return f"that {'are' if many else 'is'} saddled"


@prints(changes.Saddled)
def _saddled(change: changes.Saddled, affected: Phrase, context: Context) -> str:
    return "are saddled"


@prints(changes.ExtraMana)
def _extra(change: changes.ExtraMana, affected: Phrase, context: Context) -> str:
    if change.chosen:
        how = "tapped for" if change.tapped else "adding"
        return f"add one more mana of the chosen color when {how} that color"
    if change.types != ANY_MANA:
        symbol = mana_symbols(change.types)[0]
        return f"add one more {symbol} when tapped for {symbol}"
    return "add one more mana of a type produced when tapped for mana"


@prints(changes.ProducesInstead)
def _produces(change: changes.ProducesInstead, affected: Phrase, context: Context) -> str:
    if not change.mana:
        return f"produce {number(change.factor)} times as much when tapped for mana"
    how_much = f"{number(change.least)} or more " * (change.least > 1)
    return f"produce only {mana_symbols(change.mana)[0]} when tapped for {how_much}mana"


@prints(changes.KeepsMana)
def _keeps(change: changes.KeepsMana, affected: Phrase, context: Context) -> str:
    if change.becomes:
        return f"keep unspent mana as {mana_symbols(change.becomes)[0]} as steps and phases end"
    color = "" if change.types == ANY_MANA else f"{color_text(change.types)} "
    return f"don't lose unspent {color}mana as steps and phases end"


@prints(SpentAtLeast)
def _was_spent(condition: SpentAtLeast, context: Context, holds: bool) -> str:
    symbols = mana_symbols(condition.mana)[0] * condition.count
    return f"{symbols} {'was' if holds else 'was not'} spent to cast {context.this}"


@prints(ColorsSpentOn)
def _colors_spent(amount: ColorsSpentOn, context: Context) -> str:
    return f"the number of colors of mana spent to cast {select(amount.of, context)}"


@prints(ManaValueOfTargets)
def _value_of_targets(amount: ManaValueOfTargets, context: Context) -> str:
    return "the total mana value of the permanents this spell targets"


@prints(Materials)
def _materials(selector: Materials, context: Context) -> Phrase:
    return Phrase(f"the exiled cards used to craft {context.this}", True, True)


@prints(Craft)
def _craft(effect: Craft, context: Context) -> Clause:
    return order(f"note the cards used to craft {select(effect.what, context)}")


@prints(ItsTargets)
def _its_targets(selector: ItsTargets, context: Context) -> Phrase:
    return Phrase("what it targets")


@prints(Convokers)
def _convokers(selector: Convokers, context: Context) -> Phrase:
    return Phrase(f"the creatures that convoked {context.this}", True)


@prints(HasActivated)
def _has_activated(test: HasActivated, context: Context, many: bool) -> str:
    return "with activated abilities" if many else "with an activated ability"


@prints(changes.CarriesRider)
def _carries(change: changes.CarriesRider, affected: Phrase, context: Context) -> str:
    rider = terms_text(ManaTerms(when_spent=change.rider), context).removeprefix(". ")
    return f'make mana with "{rider}."'
