"""The nodes that keep the books for triggered abilities."""

from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.nodes.triggering import Acts


@prints(Acts)
def _acts(effect: Acts, context: Context) -> Clause:
    return Clause(f"with that, {select(effect.who, context).does(effect.name)}")
