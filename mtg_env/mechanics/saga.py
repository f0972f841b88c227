"""Sagas (714)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.parser import Phrase, define, rule, terminal
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Card, Script, Trigger
from mtg_env.language.nodes.base import walk
from mtg_env.language.terms import LORE

NUMERALS: Final = ("I", "II", "III", "IV", "V", "VI")
FIRST_COUNTER: Final = w.static(w.THIS, w.enters_with(LORE))

terminal("chapter", lambda t: NUMERALS.index(t.written) + 1 if t.written in NUMERALS else None)
define(
    "chapters",
    "<chapter> [, <chapters>]",
    lambda s, chapter, chapters: (chapter, *(chapters or ())),
)


@rule("ability", "<chapters> — <@script>")
def _chapters(s: Scope, chapters: tuple[int, ...], script: Phrase) -> Abilities:
    """Each numeral is an ability of its own (714.2c)."""
    expect("Saga" in s.source.subtypes and not s.source.granted)
    s.has_x = False
    read: Script = script.read(s)
    lore = w.gets_counters(w.THIS, LORE)
    return tuple(w.when(replace(lore, reaches=each), read) for each in chapters)


@finishes("Saga")
def _with_its_first_counter(card: Card) -> Card:
    """714.3a"""
    require(any(isinstance(n, Trigger) and n.reaches for n in walk(card)), "a Saga with no chapter")
    return replace(card, abilities=(FIRST_COUNTER, *card.abilities))
