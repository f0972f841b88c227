"""The keyword actions that a permanent takes, printed by name in place of their steps."""

from typing import Final

from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.queries import select
from mtg_env.language.nodes.effects import As, Sequence
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.vocabulary import THAT_MUCH, draw

_NAMES: Final = ("connive", "explore")


def permanent_action(effect: As, context: Context) -> Clause | None:
    """As in "it explores", if that is what the permanent's controller is made to do."""
    match effect.effect:
        case Sequence((*steps, Acts(name, who))) if name in _NAMES:
            action = f"{name} that many" if draw(THAT_MUCH) in steps else name
            doer = select(who, context)
            return Clause(doer.does(action), action, doer)
    return None
