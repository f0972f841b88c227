"""Instructions that act on permanents."""

from typing import Final

from mtg_env.language.english.clauses import Clause, by, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import (
    listed,
)
from mtg_env.language.english.queries import (
    all_of,
    select,
)
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import parts
from mtg_env.language.nodes.queries import Count, Pile
from mtg_env.language.terms import Status, words_in

# The instructions that are a verb and its object, with the verb's participle.
_VERBS: Final[dict[type, tuple[str, str]]] = {
    effects.Mention: ("choose {}", "chosen"),
    effects.Tap: ("tap {}", "tapped"),
    effects.Untap: ("untap {}", "untapped"),
    effects.RemoveDamage: ("remove all damage from {}", "healed"),
    effects.RemoveFromCombat: ("remove {} from combat", "removed"),
    effects.Unattach: ("unattach {}", "unattached"),
    effects.Transform: ("transform {}", "transformed"),
    effects.TurnFaceUp: ("turn {} face up", "turned"),
    effects.TurnFaceDown: ("turn {} face down", "turned"),
}


def on_objects(effect: Effect, context: Context) -> Clause:
    match effect:
        case effects.ExchangeControl():
            first, second = select(effect.first, context), select(effect.second, context)
            return order(f"exchange control of {first} and {second}")
        case effects.Mark():
            status = listed(words_in(effect.status, Status))
            what = select(effect.what, context)
            return by(what, f"become {status}" if effect.on else f"are no longer {status}")
        case effects.Pair():
            return order(
                f"pair {select(effect.first, context)} with {select(effect.second, context)}"
            )
        case effects.PhaseOut(briefly=True):
            return by(select(effect.what, context), "phase out")
        case effects.PhaseOut():
            if isinstance(effect.what, Pile) and "creatures" in select(effect.what, context).text:
                context.units[Count(effect.what)] = "creature that phased out this way"
            clause = by(
                select(effect.what, context),
                f"phase out until {context.this} leaves the battlefield",
            )
            return clause.plus(", to phase in tapped" if effect.tapped else "")
        case effects.Attach():
            return order(f"attach {all_of(effect.what, context)} to {select(effect.to, context)}")
    verb, participle = _VERBS[type(effect)]
    what = all_of(parts(effect)["what"], context)
    if effect.sets():
        leave(what, participle, context)
    return order(verb.format(what))
