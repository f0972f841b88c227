"""Instructions that cast, copy or alter spells."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import (
    Phrase,
    plural,
    spaced,
)
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.queries import (
    for_each,
    how_many,
    kind,
    select,
    value,
)
from mtg_env.language.english.terms import naming_noun
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.casting import CommanderCasts
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.terms import Naming


def on_spells(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.CopyCards():
            what = select(effect.what, context)
            context.them = Phrase("the copies" if what.plural else "the copy", what.plural, True)
            return order(f"copy {what}")
        case effects.CopySpell():
            text = spaced("copy", select(effect.what, context).text, _times(effect, context))
            text += ", except the copy isn't legendary" * effect.nonlegendary
            if effect.loyalty is not None:
                text += f" and has starting loyalty equal to {value(effect.loyalty, context)}"
            if not effect.same_targets:
                copies = "copies" if effect.count else "copy"
                may = " and may" if context.third_person else ". You may"
                text += f"{context.where()}{may} choose new targets for the {copies}"
            return order(text)
        case effects.CopyForEach():
            what, noun = select(effect.what, context), short_noun(effect.targets)
            each = f"each other {kind(effect.targets, context)} that spell could target"
            apart = f"Each copy targets a different one of those {plural(noun)}"
            return order(f"copy {what} for {each}. {apart}")
        case effects.NewTargets():
            return Clause(f"you may choose new targets for {select(effect.what, context)}")
        case effects.ChangeTarget():
            what = select(effect.what, context)
            text = f"change {'the' if 'single target' in what.text else 'a'} target of {what}"
            return order(f"{text} to {select(effect.to, context)}" if effect.to else text)
        case effects.ChangeText():
            word = "color word" if effect.naming == Naming.COLOR else naming_noun(effect.naming)
            text = f"change the text of {select(effect.what, context)}"
            text += f" by replacing all instances of one {word} with another"
            return order(f"{text}. The new {word} can't be {effect.but}" if effect.but else text)
    return None


def _times(effect: effects.CopySpell, context: Context) -> str:
    if effect.count is None:
        return ""
    if effect.count == Fixed(2):
        return "twice"
    if effect.count == CommanderCasts():
        return "for each time you've cast your commander from the command zone this game"
    count, per = for_each(effect.count, context) or (0, "")
    return per if count == 1 else f"{how_many(effect.count, context)} times"
