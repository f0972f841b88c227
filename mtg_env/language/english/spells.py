"""Instructions that cast, copy or alter spells."""

from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import (
    IT,
    Phrase,
    spaced,
    with_article,
)
from mtg_env.language.english.queries import (
    any_of,
    how_many,
    kind,
    plurally,
    select,
)
from mtg_env.language.english.terms import naming_noun
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.terms import Naming, Zone


def on_spells(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.Cast():
            return _cast(effect, context)
        case effects.CopyCards():
            what = select(effect.what, context)
            context.them = Phrase("the copies" if what.plural else "the copy", what.plural, True)
            return order(f"copy {what}")
        case effects.CopySpell():
            times = f" {how_many(effect.count, context)} times" if effect.count else ""
            return order(
                f"copy {select(effect.what, context)}{times}, with new targets if you wish"
            )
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


def _cast(effect: effects.Cast, context: Context) -> Clause:
    what = any_of(effect.what, context)
    text = spaced("cast", "one of" if what.plural else "", what.text)
    if effect.any_number:
        cards = what.text if what.plural else plurally(effect.what, context)
        text = f"cast any number of {cards}{', each' if effect.free else ''}"
    text += " without paying its mana cost" if effect.free else ""
    text += f" for its {effect.keyword} cost" if effect.keyword else ""
    if effect.spell is not None:
        text += f" as {with_article(kind(effect.spell, context, zone=Zone.STACK))}"
    leave(IT, "cast", context)
    return Clause(f"you may {text}") if effect.optional else order(f"{text} if able")
