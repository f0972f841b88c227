"""The terms of a permission to play: its costs, and what comes of it."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.grammar import IT, Phrase, spaced, with_article
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.paying.costs import cost_paying
from mtg_env.language.english.structure.effects import effect_text
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import rewrite
from mtg_env.language.nodes.changes import AddTypes, EntersWith, MayPlay
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import Apply, Sequence
from mtg_env.language.vocabulary.casting import EXILED_AFTER, EXILED_IF_YOURS

_BY_VALUE: Final = {Cost(life=1): "life", Cost(energy=1): "an amount of {E}"}
_THE_SPELL: Final = w.among(w.THEM, ~w.LAND)


def terms_text(terms: MayPlay, many: bool, when: str, only: str, context: Context) -> str:
    """All but who may play what. `when` comes first, and `only` after the costs."""
    it, its = ("them", "their") if many else ("it", "its")
    words = [when, *_costs(terms, many, context)]
    flags = {
        f"using {its} {terms.keyword} {'abilities' if many else 'ability'}": terms.keyword,
        f"as though {'they' if many else 'it'} had flash": terms.flash,
        "as a sorcery": terms.sorcery,
        "on a later turn": terms.later,
        f"but only as {its} front": terms.front,
    }
    words += [text for text, holds in flags.items() if holds] + [only]
    if terms.condition is not None:
        period = period_text(terms.condition)
        words.append(
            f"during {period}" if period else f"while {condition_text(terms.condition, context)}"
        )
    text = f" {spaced(*words)}".rstrip()
    text += f", and mana of any type can be spent to cast {it}" * terms.any_mana
    if terms.any_color:
        text += f", and you may spend mana as though it were mana of any color to cast {it}"
    if terms.per_mana_value and terms.cost is not None:
        price = _BY_VALUE.get(terms.cost)
        pay = f"{price} equal to" if price else f"by {cost_paying(terms.cost, context)} for each of"
        text += f". If you cast a spell this way, pay {pay} its mana value"
        text += " rather than pay its mana cost"
    if _is_a_tax(terms.extra) and terms.extra is not None:
        text += f". A spell cast this way costs {terms.extra.mana.text} more to cast"
    text += ". Each land played this way enters tapped" * terms.tapped
    return text if terms.then is None else f"{text}. {_rider(terms.then, terms.lands, context)}"


def _is_a_tax(extra: Cost | None) -> bool:
    return extra is not None and extra == w.mana(f"{{{extra.mana.generic}}}")


def _costs(terms: MayPlay, many: bool, context: Context) -> list[str]:
    mana_cost = "their mana costs" if many else "its mana cost"
    words = []
    if terms.cost == FREE:
        words.append(f"without paying {mana_cost}")
    elif terms.cost is not None and not terms.per_mana_value:
        words.append(f"by {cost_paying(terms.cost, context)} rather than paying {mana_cost}")
    if terms.extra is not None and not _is_a_tax(terms.extra):
        others = f"{'their' if many else 'its'} other costs"
        words.append(f"by {cost_paying(terms.extra, context)} in addition to paying {others}")
    return words


def _rider(then: Effect, lands: bool, context: Context) -> str:
    """What follows for a card that is played, as a sentence with no stop."""
    of_spell = rewrite(then, lambda node: w.THEM if node == _THE_SPELL else node)
    if lands != (of_spell == then):
        if of_spell in (EXILED_AFTER, EXILED_IF_YOURS):
            whose = "a" if of_spell == EXILED_AFTER else "your"
            return f"If a spell cast this way would be put into {whose} graveyard, exile it instead"
        if enters := _entering(of_spell):
            return f"If you cast a spell this way, it enters with {enters}"
    if isinstance(then, Apply) and then == w.indefinitely(w.THEM, *then.changes):
        return f"If you do, {changes_text(IT, then.changes, context, True)}"
    inner = replace(context, them=Phrase("what is played this way"))
    return f"If you do, {effect_text(then, inner)}"


def _entering(then: Effect) -> str:
    first, *rest = then.effects if isinstance(then, Sequence) else (then,)
    match first:
        case Apply(changes=(EntersWith(kind=kind),)):
            if first != w.until_end_of_turn(w.THEM, w.enters_with(kind)):
                return ""
            text = f"{with_article(counter_noun(kind))} on it"
            match rest:
                case []:
                    return text
                case [Apply(changes=(AddTypes(subtypes=(name,)),)) as becomes]:
                    if becomes == w.indefinitely(w.THEM, w.becomes(w.subtype(name))):
                        return f"{text} and is {with_article(name)} in addition to its other types"
    return ""
