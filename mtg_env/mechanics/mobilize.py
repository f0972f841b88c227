"""Mobilize (702.181)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.effects import CreateTokens
from mtg_env.language.nodes.queries import Amount
from mtg_env.language.vocabulary.expansions import stands_for

_WARRIOR: Final = CreateTokens(
    w.YOU, w.token(1, 1, "R", "Warrior"), w.as_amount(1), tapped=True, against=w.PERMANENT_OR_PLAYER
)


@numbered("mobilize")
def mobilize(amount: int | Amount) -> Ability:
    made = replace(_WARRIOR, count=w.as_amount(amount))
    return w.when(w.ATTACKS, made, w.at_next(w.EACH_END_STEP, w.sacrifice(w.THEM)))


@rule("keyword", "mobilize x , where x is <amount>")
def _mobilize_x(s: Scope, amount: Amount) -> Abilities:
    return (mobilize(amount),)


stands_for("mobilize X, where X is {amount}.", mobilize)
