"""A permanent that goes as a card comes."""

from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.nodes.trading import Trade


@prints(Trade)
def _trade(effect: Trade, context: Context) -> Clause:
    permanent, card = select(effect.permanent, context), select(effect.card, context)
    returns = f"returns {card} to the battlefield"
    return Clause(f"that player simultaneously sacrifices {permanent} and {returns}")
