"""Reinforce (702.77)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.terms import Zone


def reinforce(count: int | Amount, cost: str) -> Ability:
    """`count` is a number or `X`."""
    effect = w.add_counters(w.target(w.CREATURE), w.PLUS_ONE, count)
    keyword = f"reinforce {'X' if count == w.X else count}"
    return w.activated(w.mana(cost) + w.DISCARD_THIS, effect, zone=Zone.HAND, keyword=keyword)


@rule("keyword", "reinforce <number> — <mana>")
def _reinforce(s: Scope, number: Amount, mana: Cost) -> Abilities:
    expect(number == w.X if has_x(mana) else isinstance(number, Fixed))
    return (reinforce(number.value if isinstance(number, Fixed) else w.X, mana.mana.text),)
