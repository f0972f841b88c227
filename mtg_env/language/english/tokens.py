"""Instructions that create tokens."""

from dataclasses import replace

from mtg_env.language.english.changes import ability_list, exception
from mtg_env.language.english.clauses import Clause, leave, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.copies import exceptions_text
from mtg_env.language.english.grammar import IT, THEM, listed, spaced, with_article
from mtg_env.language.english.objects import attacking_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, select, symbol
from mtg_env.language.english.terms import color_text, type_words
from mtg_env.language.nodes.effects import CreateCopies, CreateTokens
from mtg_env.language.nodes.queries import Fixed, Reference, Role, Target
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.tokens import PREDEFINED_TOKENS


@prints(CreateTokens)
def _create(effect: CreateTokens, context: Context) -> Clause:
    tapped = effect.tapped and effect.against is None
    kinds = (effect, *effect.others)
    tokens = listed(_tokens(replace(each, tapped=tapped), context) for each in kinds)
    text = spaced(f"create {tokens}", _attacking(effect, effect.tapped, context))
    clause = told(effect.who, text, context)
    leave(IT if effect.count == Fixed(1) and not effect.others else THEM, "created", context)
    return clause


def _attacking(effect: CreateTokens | CreateCopies, tapped: bool, context: Context) -> str:
    text = attacking_text(effect.against, context)
    if text:
        verb = "that's" if effect.count in (None, Fixed(1)) else "that are"
        text = spaced(verb, "tapped and" if tapped else "", text)
    return f"{text}, for each of those players" if effect.one_each else text


def _tokens(effect: CreateTokens, context: Context) -> str:
    token = effect.token
    if token in PREDEFINED_TOKENS and not (effect.counters or effect.attached_to):
        words = spaced("tapped" if effect.tapped else "", *token.subtypes, "token")
        return counted(effect.count, words, context)
    size = symbol(effect.size, context) if effect.size else ""
    toughness = token.toughness if effect.only_power or not size else size
    has_size = token.types & Type.CREATURE or "Vehicle" in token.subtypes
    words = spaced(
        "tapped" if effect.tapped else "",
        f"{size or token.power}/{toughness}" if has_size else "",
        color_text(token.colors or token.cost.colors),
        *token.subtypes,
        *type_words(token.types),
        "token",
    )
    is_named = not token.name.endswith(" Token")
    return spaced(
        counted(effect.count, words, context),
        f"named {token.name}" if is_named else "",
        f"with {ability_list(token.abilities, 'this token', context)}" if token.abilities else "",
        f"with {counted(effect.counters, '+1/+1 counter', context)}" if effect.counters else "",
        f"attached to {select(effect.attached_to, context)}" if effect.attached_to else "",
    )


@prints(CreateCopies)
def _create_copies(effect: CreateCopies, context: Context) -> Clause:
    of, count = select(effect.of, context), effect.count or Fixed(1)
    original = f"each of {of}" if isinstance(effect.of, Target) and of.plural else of.text
    tokens = counted(count, "tapped token" if effect.tapped else "token", context)
    copies = "that's a copy" if count == Fixed(1) else "that are copies"
    attacking = _attacking(effect, False, context)
    text = spaced(f"create {tokens} {copies} of {original}", attacking and f"and {attacking}")
    clause = told(
        effect.who or Reference(Role.YOU),
        text + _changed(effect) + exceptions_text(effect.exceptions, context),
        context,
    )
    leave(replace(of, cards=False) if count == Fixed(1) else THEM, "created", context)
    return clause


def _changed(copies: CreateCopies) -> str:
    """How the copies differ."""
    size = f"{copies.size}/{copies.size}" if copies.size else ""
    what = spaced(size, color_text(copies.colors) if copies.colors else "", *copies.subtypes)
    costless = " with no mana cost" if copies.colors else ""
    return exception(copies.types) + (
        f", except it's {with_article(what)}{costless}" if what else ""
    )
