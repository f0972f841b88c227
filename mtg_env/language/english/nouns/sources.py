"""Sources of damage and of abilities, which can be in any zone."""

import re
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import spaced, with_article
from mtg_env.language.english.queries import kind
from mtg_env.language.nodes.queries import Filter

_NOUN: Final = re.compile(r"\b(source)\b")
_PERMANENT: Final = re.compile(r"\b(creature|permanent|artifact(?! creature))\b")


def is_any_source(wanted: Filter) -> bool:
    return wanted.zone == w.ANY_OBJECT.zone


def _kind(wanted: Filter, context: Context, many: bool) -> str:
    text = kind(wanted, context, many)
    return re.sub(r"\bobject(s?)\b", r"source\1", text, count=1)


def a_source(wanted: Filter, context: Context) -> str:
    """As in "a red source you control"."""
    text = _kind(wanted, context, False)
    return f"another {text}" if wanted.other else with_article(text)


def sources(wanted: Filter, context: Context) -> str:
    return spaced("other" * wanted.other, _kind(wanted, context, True))


def of_your_choice(wanted: Filter | None, context: Context, anywhere: bool = True) -> str:
    """As in "a red source of your choice with flying", or if not `anywhere`, "a creature ..."."""
    wanted = wanted or Filter()
    text = a_source(wanted & w.ANY_OBJECT if anywhere else wanted, context)
    noun = _NOUN if anywhere else _PERMANENT
    return noun.sub(r"\1 of your choice", text, count=1) if noun.search(text) else ""
