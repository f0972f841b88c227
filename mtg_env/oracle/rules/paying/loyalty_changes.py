"""Loyalty symbols as instructions, and more activations of a loyalty ability."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, rule, terminal
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects.players import Result
from mtg_env.language.nodes.queries import Between, Condition, Fixed
from mtg_env.language.nodes.triggering import MoreActivations
from mtg_env.language.terms import IN_PLAY, LOYALTY, Type
from mtg_env.oracle.rules.nouns.references import choose

terminal("left_bracket", lambda token: token.word == "[" or None)
terminal("right_bracket", lambda token: token.word == "]" or None)


@rule("event", "<left_bracket> <loyalty> <right_bracket>")
def _loyalty_symbol(s: Scope, left_bracket: bool, loyalty: int, right_bracket: bool) -> Effect:
    """107.7"""
    expect(loyalty and s.source.types & Type.PLANESWALKER)
    change = w.add_counters if loyalty > 0 else w.remove_counters
    return change(s.in_play(s.this()), LOYALTY, abs(loyalty))


@rule("event", "you may activate <this> 's loyalty ability <integer> more times this turn")
def _more_activations(s: Scope, this: Thing, integer: int) -> Effect:
    return MoreActivations(integer)


@rule("row", "<low:integer> or <high:integer> <bar> <@first:statement>")
def _two_results(
    s: Scope, low: int, high: int, bar: bool, first: Phrase
) -> tuple[Condition, Phrase]:
    expect(high == low + 1)
    return Between(Result(), Fixed(low), Fixed(high)), first


@rule("recipient", "a creature or player")
def _a_creature_or_player(s: Scope) -> Thing:
    """It is chosen as the damage is dealt, and is no target."""
    either = w.CREATURE | w.PLAYER
    return choose(s, either, Thing(either, frozenset({"creature"}), IN_PLAY), 1, 1)
