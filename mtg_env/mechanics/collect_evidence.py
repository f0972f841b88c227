"""Collect evidence (701.59)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.costs import Cost, Spend, Total, Verb


@rule("payment", "collect/s evidence <integer>")
def _evidence(s: Scope, integer: int) -> Cost:
    expect(integer > 0)
    cards = w.IN_GRAVEYARD & w.OTHER
    return Cost(
        spends=(
            Spend(Verb.EXILE, cards, integer, total=Total.MANA_VALUE, action="collect evidence"),
        )
    )


means("player_action", {"collect/s evidence": "collect evidence"})
means("fact", {"evidence was collected": w.was_paid("collect evidence")})
