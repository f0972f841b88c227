"""Instructions that cast, copy or alter spells."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import (
    Phrase,
)
from mtg_env.language.english.queries import (
    how_many,
    kind,
    select,
    value,
)
from mtg_env.language.english.terms import naming_noun
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.terms import Naming


def on_spells(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.CopyCards():
            what = select(effect.what, context)
            context.them = Phrase("the copies" if what.plural else "the copy", what.plural, True)
            return order(f"copy {what}")
        case effects.CopySpell():
            times = f" {how_many(effect.count, context)} times" if effect.count else ""
            but = ", except the copy isn't legendary" if effect.nonlegendary else ""
            if effect.loyalty is not None:
                but += f" and has starting loyalty equal to {value(effect.loyalty, context)}"
            new = "" if effect.same_targets else ", with new targets if you wish"
            return order(f"copy {select(effect.what, context)}{times}{but}{new}")
        case effects.CopyForEach():
            each = f"each other {kind(effect.targets, context)} that it could target"
            return order(f"copy {select(effect.what, context)} once to target {each}")
        case effects.NewTargets():
            return Clause(f"you may choose new targets for {select(effect.what, context)}")
        case effects.ChangeTarget():
            text = f"change a target of {select(effect.what, context)}"
            return order(f"{text} to {select(effect.to, context)}" if effect.to else text)
        case effects.ChangeText():
            word = "color word" if effect.naming == Naming.COLOR else naming_noun(effect.naming)
            text = f"replace one {word} with another in the text of {select(effect.what, context)}"
            return order(f"{text}, but not with {effect.but}" if effect.but else text)
    return None
