"""Firebending (702.189)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.activation import Lasts, ManaTerms
from mtg_env.language.nodes.effects import AddMana
from mtg_env.language.nodes.queries import Amount
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Color
from mtg_env.language.vocabulary.expansions import stands_for


@numbered("firebending")
def firebending(amount: int | Amount) -> Ability:
    added = AddMana(Color.RED, w.as_amount(amount), terms=ManaTerms(lasts=Lasts.COMBAT))
    return w.when(w.ATTACKS, added, Acts("firebend", w.YOU))


@rule("ability", "firebending x , where x is <amount>")
def _firebending_x(s: Scope, amount: Amount) -> Abilities:
    return (firebending(amount),)


means("player_action", {"firebend/s": "firebend"})


stands_for("firebending X, where X is {amount}.", firebending)
