"""Conditions, as clauses that can follow "if"."""

from dataclasses import replace
from typing import Final, cast

from mtg_env.language.english.context import Context
from mtg_env.language.english.facts import fact_about, quantity, said_of, something_happened
from mtg_env.language.english.grammar import YOU, Phrase, listed, with_article
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import (
    among,
    bounds,
    happened,
    likely_zone,
    one,
    select,
    several,
    test_text,
    value,
)
from mtg_env.language.english.terms import counter_noun, mana_symbols
from mtg_env.language.nodes.qualities import Tested, Where
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Between,
    BlockersOf,
    CastFrom,
    Condition,
    Count,
    CountersOn,
    During,
    DuringCombat,
    Except,
    Exists,
    Fails,
    Filter,
    HasDesignation,
    IsAmong,
    IsNewcomer,
    ManaSpent,
    Not,
    Pile,
    Reference,
    Role,
    Selector,
    Test,
    ThisTurn,
    TopCards,
    WasPaid,
    Whose,
    WithStat,
)
from mtg_env.language.terms import Event, Step, Type, Zone

_YOU: Final = Reference(Role.YOU)
_YOUR_CREATURE: Final = Filter(types=Type.CREATURE, whose=Whose.YOURS)
_TURNS: Final = {
    Whose.ANYONES: "a",
    Whose.YOURS: "your",
    Whose.OPPONENTS: "an opponent's",
    Whose.NOT_YOURS: "another player's",
}
_STEPS: Final = {
    Step.UNTAP: "untap step",
    Step.UPKEEP: "upkeep",
    Step.DRAW: "draw step",
    Step.MAIN1: "first main phase",
    Step.BEGIN_COMBAT: "beginning of combat step",
    Step.ATTACKERS: "declare attackers step",
    Step.BLOCKERS: "declare blockers step",
    Step.FIRST_DAMAGE: "first-strike damage step",
    Step.DAMAGE: "combat damage step",
    Step.END_COMBAT: "end of combat step",
    Step.MAIN2: "later main phase",
    Step.END: "end step",
    Step.CLEANUP: "cleanup step",
}


def condition_text(condition: Condition, context: Context, holds: bool = True) -> str:
    if printer := PRINTERS.get(type(condition)):
        return cast("str", printer(condition, context, holds))
    if said := _plainly(condition if holds else Not(condition), context):
        return said
    is_ = "is" if holds else "is not"
    match condition:
        case Not():
            return condition_text(condition.condition, context, not holds)
        case Between():
            limits = bounds(condition.least, condition.most, context)
            return f"{value(condition.amount, context)} {is_} {limits}"
        case All():
            parts = [condition_text(each, context, holds) for each in condition.conditions]
            return listed(parts, "and" if holds else "or")
        case DuringCombat():
            return f"it {is_} the combat phase"
        case During():
            steps = [name for step, name in _STEPS.items() if condition.steps >> step & 1]
            turn = f"{_TURNS[condition.whose]} turn"
            return f"it {is_} the {listed(steps, 'or')} of {turn}" if steps else f"it {is_} {turn}"
        case IsNewcomer():
            came = "came" if holds else "did not come"
            return f"{context.this} {came} under your control since your last upkeep began"
        case ManaSpent():
            symbol = listed(mana_symbols(condition.mana))
            return f"{symbol} {'was' if holds else 'was not'} spent to cast {context.this}"
        case WasPaid("kicker"):
            return context.this + (" was kicked" if holds else " wasn't kicked")
        case WasPaid("additional cost") if holds:
            return "this spell's additional cost was paid"
        case WasPaid():
            return f"the {condition.keyword} cost {'was' if holds else 'was not'} paid"
    assert isinstance(condition, Exists), condition
    return _exists(condition.of, context, holds)


def _plainly(condition: Condition, context: Context) -> str:
    """In the words of a card, where it has a plain subject."""
    match condition:
        case Between(amount=Count(of=Filter(zone=Zone.GRAVEYARD) as cards)) if quantity(condition):
            return f"there are {quantity(condition)} {several(cards, context)}"
        case Between(amount=CountersOn(kind=kind, of=Reference() as of)) if of != _YOU:
            if quantity(condition):
                counters = f"{quantity(condition)} {counter_noun(kind)}s"
                return f"there are {counters} on {select(of, context)}"
        case Exists(Filter(zone=Zone.SEAT, tests=(Where(inner),)) as players):
            if fact := fact_about(Tested(), inner, context):
                return said_of(Phrase(one(replace(players, tests=()), context)), fact)
        case Exists(Among(of, Filter(tests=(HasDesignation(name),)))) if of == _YOU:
            return f"you're {name}" if name == "the monarch" else f"you have {name}"
        case Exists(ThisTurn() as past) if past == ThisTurn(Event.ATTACKS, _YOUR_CREATURE):
            return "you attacked this turn"
        case Exists(ThisTurn() as past) if something_happened(past, context):
            return something_happened(past, context)
    fact = fact_about(_YOU, condition, context)
    return fact and said_of(YOU, fact)


def _yours(wanted: Filter) -> bool:
    return wanted.whose == Whose.YOURS and wanted.zone in (0, Zone.BATTLEFIELD)


def _predicate(test: Test, of: Phrase, context: Context, holds: bool) -> str:
    """That one object passes a test, where there is a short way to say so."""
    match test:
        case Fails(Filter(tests=(inner,)) as unwanted) if unwanted == Filter(tests=(inner,)):
            return _predicate(inner, of, context, not holds)
        case CastFrom():
            how = test_text(test, context, False, Zone.STACK).removeprefix("that was ")
            return f"{of} {'was' if holds else 'was not'} {how}"
        case IsAmong(ThisTurn()) if holds and of != YOU:
            what = test_text(test, context, False, Zone.BATTLEFIELD)
            return f"{of} {what.removeprefix('that ')}"
        case WithStat() if of != YOU:
            what = test_text(test, context, False, Zone.BATTLEFIELD)
            if what.startswith("with "):
                return of.does("have" if holds else "don't have") + what.removeprefix("with")
    return ""


def _exists(selector: Selector, context: Context, holds: bool) -> str:
    if isinstance(selector, Filter):
        yours = _yours(selector)
        wanted = replace(selector, whose=Whose.ANYONES) if yours else selector
        if holds:
            return f"{'you control' if yours else 'there is'} {one(wanted, context)}"
        return f"{'you control' if yours else 'there are'} no {several(wanted, context)}"
    if isinstance(selector, Among):
        of = select(selector.of, context)
        if of.plural or isinstance(selector.of, (Filter, TopCards, ThisTurn)):
            found = among(selector, context)
            return f"there is {with_article(found) if holds else f'no {found}'}"
        wanted = selector.filter
        is_one_test = len(wanted.tests) == 1 and wanted == Filter(tests=wanted.tests)
        if is_one_test and (said := _predicate(wanted.tests[0], of, context, holds)):
            return said
        if of == YOU:
            return of.does(f"are {'' if holds else 'not '}{one(wanted, context, Zone.SEAT)}")
        if of.text.endswith(" spell"):
            wanted = replace(wanted, zone=Zone.STACK, not_types=wanted.not_types | Type.ABILITY)
        wanted_text = one(wanted, context, wanted.zone or likely_zone(of))
        return of.does(f"are {wanted_text}" if holds else f"are not {wanted_text}")
    if isinstance(selector, ThisTurn):
        found = happened(selector, context)
        return f"there is {with_article(found) if holds else f'no {found}'}"
    if selector == Reference(Role.THEM):
        return "there is one" if holds else "there is none"
    if isinstance(selector, Pile | Except | BlockersOf) or selector == Reference(Role.EXILED):
        return f"there is {'something' if holds else 'nothing'} among {select(selector, context)}"
    return select(selector, context).does("are still there" if holds else "are gone")
