"""The less common things that a description can ask of an object or a player."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.facts import fact_about, said_of
from mtg_env.language.english.grammar import Phrase, listed, ordinal, plural
from mtg_env.language.english.measures import facet_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, bounds, plurally, select
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import (
    Bears,
    Formerly,
    HasAbility,
    HasLeft,
    HasManaCost,
    IsAttacking,
    Jointly,
    Nth,
    Shares,
    Tested,
    Together,
    Where,
)
from mtg_env.language.nodes.queries import Both, Filter
from mtg_env.language.terms import Status

_BORNE: Final = {
    Status.WAS_ENCHANTED: "enchanted",
    Status.WAS_EQUIPPED: "equipped",
    Status.WAS_MODIFIED: "modified",
}
_SHORT: Final = {
    Where(w.at_most(1, w.number_of(w.ATTACKING))): "attacking alone",
    Where(w.exists(Filter(tests=(IsAttacking(Tested()),)))): "being attacked",
}


@prints(Tested)
def _tested(selector: Tested, context: Context) -> Phrase:
    return Phrase("that one")


@prints(Nth)
def _nth(selector: Nth, context: Context) -> Phrase:
    if isinstance(selector.of, Both) and selector.place == 1:
        return Phrase(f"{context.it} (or else {select(selector.of.second, context)})")
    return Phrase(f"the {ordinal(selector.place - 1)} of the {plurally(selector.of, context)}")


@prints(Formerly)
def _formerly(selector: Formerly, context: Context) -> Phrase:
    return Phrase(f"what was {context.them_were or 'moved'} this way", True)


@prints(Where)
def _where(test: Where, context: Context, many: bool) -> str:
    if test in _SHORT:
        return _SHORT[test]
    fact = fact_about(Tested(), test.condition, context)
    if not fact:
        return f"for which {condition_text(test.condition, context)}"
    fact = fact.replace("that one's", "their" if many else "its")
    if fact.startswith("have ") and not fact.endswith("this turn"):
        return "with" + fact.removeprefix("have")
    return said_of(Phrase("who" if fact.startswith("control ") else "that", many), fact)


@prints(Jointly)
def _jointly(test: Jointly, context: Context, many: bool) -> str:
    limit = test.limit
    noun = facet_noun(limit.facet)
    if limit.how == Together.TOTAL:
        return f"with total {noun} {bounds(limit.least, limit.most, context)}"
    if limit.how == Together.ONE_FOR_EACH:
        return f"(one for each {noun})"
    is_alike = limit.how == Together.ALIKE
    if limit.facet == Facet.CONTROLLER:
        return f"controlled by {'the same player' if is_alike else 'different players'}"
    return f"that share a {noun}" if is_alike else f"with different {plural(noun)}"


@prints(Shares)
def _shares(test: Shares, context: Context, many: bool) -> str:
    other = any_of(test.of, context)
    return Phrase("that", many).does(f"share a {facet_noun(test.facet)} with {other}")


@prints(Bears)
def _bears(test: Bears, context: Context, many: bool) -> str:
    words = [word for bit, word in _BORNE.items() if bit & test.what]
    return Phrase("that", many).does(f"are {listed(words, 'or')}")


@prints(IsAttacking)
def _is_attacking(test: IsAttacking, context: Context, many: bool) -> str:
    return f"attacking {any_of(test.of, context)}"


@prints(HasAbility)
def _has_ability(test: HasAbility, context: Context, many: bool) -> str:
    return f"with {test.keyword}"


@prints(HasManaCost)
def _has_mana_cost(test: HasManaCost, context: Context, many: bool) -> str:
    return f"with mana cost {test.cost}"


@prints(HasLeft)
def _has_left(test: HasLeft, context: Context, many: bool) -> str:
    return Phrase("that", many).does("have left")
