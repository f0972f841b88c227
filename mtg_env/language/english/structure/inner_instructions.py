"""The instructions inside a replacement effect, which know nothing of what set it up."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM, Phrase
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.structure.effects import effect_text
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Both, Filter, Selector, Target
from mtg_env.language.terms import Zone


def instructions(effect: Effect, context: Context, it: Phrase = IT, them: Phrase = THEM) -> str:
    """`it` names what the event would have happened to."""
    return effect_text(effect, inner_context(context, it, them))


def inner_context(context: Context, it: Phrase = IT, them: Phrase = THEM) -> Context:
    return Context(
        context.this,
        context.inner,
        context.attached,
        it=it,
        them=them,
        that=Phrase("that source"),
        chosen=context.chosen,
        is_x_free=context.is_x_free,
    )


def in_its_place(text: str) -> str:
    """With "instead" on the first sentence."""
    first, stop, rest = text.partition(". ")
    if ", " in first or '"' in first:
        return f"instead {text}"
    return f"{first} instead{stop}{rest}"


def that_one(affected: Selector) -> Phrase:
    """Names again the one of them that an event would happen to."""
    wanted = affected.filter if isinstance(affected, Target) else affected
    if isinstance(wanted, Both):
        return Phrase("that permanent or player")
    if not isinstance(wanted, Filter):
        return Phrase("you", True) if wanted == w.YOU else IT
    if wanted.zone == Zone.BATTLEFIELD | Zone.SEAT:
        return Phrase("that permanent or player")
    return Phrase(f"that {short_noun(wanted)}")
