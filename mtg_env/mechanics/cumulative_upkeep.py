"""Cumulative upkeep (702.24)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost, Verb
from mtg_env.language.nodes.queries import Amount
from mtg_env.language.vocabulary.expansions import stands_for


@costed("cumulative upkeep", chosen_late=True)
def cumulative_upkeep(cost: Cost) -> Ability:
    ages = w.counters_on(w.THIS, "age")
    price: Cost | Amount
    if cost == w.mana(f"{{{cost.mana.generic}}}"):
        price = ages if cost.mana.generic == 1 else w.times(cost.mana.generic, ages)
    else:
        plain = all(
            part.filter and part.verb in (Verb.SACRIFICE, Verb.DISCARD) for part in cost.spends
        )
        require(
            plain and not (cost.choice or cost.actions or cost.x_is), "a cost that is multiplied"
        )
        price = Cost(x_is=ages, per_x=cost)
    return w.at(
        w.YOUR_UPKEEP,
        w.add_counters(w.THIS, "age"),
        w.unless_paid(price, w.sacrifice(w.THIS)),
        only_if=w.exists(w.THIS),
    )


@rule("keyword", "cumulative upkeep <first:mana> or <second:mana>")
def _either_color(s: Scope, first: Cost, second: Cost) -> tuple[Ability, ...]:
    """The choice is made for each counter (702.24a), as for a hybrid symbol."""
    expect(all(len(each.mana.text) == 3 and each.mana.colors for each in (first, second)))
    return (cumulative_upkeep(w.mana(f"{first.mana.text[:2]}/{second.mana.text[1:]}")),)


stands_for(
    "cumulative upkeep {{{number}}}", lambda number: cumulative_upkeep(w.mana(f"{{{number}}}"))
)
