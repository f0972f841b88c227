"""Keyword actions that any player can be told to take."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import EACH
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Filter, Selector


def taken_by(who: Selector, action: Effect, amount: Amount) -> Effect:
    """The action is written for "you". Its amount must mean the same to whoever takes it."""
    if who == w.YOU:
        return action
    is_personal = any(
        node in (w.YOU, EACH) or (isinstance(node, Filter) and node.whose)
        for node in own_nodes(amount)
    )
    require(not is_personal, "an instruction for another player")
    return w.as_player(who, action)
