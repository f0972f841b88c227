"""Collect evidence (701.59)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.costs import X_OBJECTS, Cost, Spend, Total, Verb
from mtg_env.language.nodes.mana_spent import ManaValueOfTargets


@rule("payment", "collect/s evidence <integer>")
def _evidence(s: Scope, integer: int) -> Cost:
    expect(integer > 0)
    cards = w.IN_GRAVEYARD & w.OTHER
    return Cost(
        spends=(
            Spend(Verb.EXILE, cards, integer, total=Total.MANA_VALUE, action="collect evidence"),
        )
    )


@rule(
    "ability",
    "as a additional cost to cast <this> , collect evidence x , where x is the total mana value of "
    "the permanents <it:this> targets",
)
def _for_its_targets(s: Scope, this: Thing, it: Thing) -> Abilities:
    spend = replace(_evidence(s, 1).spends[0], count=X_OBJECTS)
    return (w.additional_cost(Cost(spends=(spend,), x_is=ManaValueOfTargets())),)


means("player_action", {"collect/s evidence": "collect evidence"})
means("fact", {"evidence was collected": w.was_paid("collect evidence")})
