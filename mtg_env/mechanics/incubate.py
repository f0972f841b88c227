"""Incubate (701.53)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import NUMBER, OBJECTS, worded
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import CreateTokens
from mtg_env.language.nodes.queries import Amount, Fixed

INCUBATOR: Final = w.double_faced(
    w.predefined_token("Incubator", w.activated(w.mana("{2}"), w.transform(w.THIS))),
    w.artifact_token(0, 0, "Phyrexian"),
)


@rule("deed", "incubate/s <number> [(twice:twice)|<integer> times]")
def _incubate(s: Scope, number: Amount, twice: str | None, integer: int | None) -> Effect:
    once = CreateTokens(s.actor(), INCUBATOR, Fixed(1), counters=number)
    return w.do(*[once] * (2 if twice else integer or 1))


worded(CreateTokens(OBJECTS, INCUBATOR, Fixed(1), counters=NUMBER), "{objects} incubate {number}")
for _times, _words in enumerate(("", " twice", " three times"), 1):
    _once = CreateTokens(w.YOU, INCUBATOR, Fixed(1), counters=NUMBER)
    worded(
        w.do(*[_once] * _times), "incubate {number}" + _words, leaves="created", several=_times > 1
    )
