"""Ward (702.21)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost


@costed("ward", chosen_late=True)
def ward(cost: str | Cost) -> Ability:
    price = w.as_cost(cost)
    require(all(spend.filter for spend in price.spends), "spending another's")
    toll = w.unless_paid(price, w.counter(w.THAT), by=w.controller_of(w.THAT))
    return w.when(
        w.becomes_target(w.THIS, w.SPELL_OR_ABILITY & w.OPPONENTS),
        w.if_(w.exists(w.THAT), toll),
        keyword=f"ward {price.mana.text}" if price == Cost(price.mana) else "",
    )
