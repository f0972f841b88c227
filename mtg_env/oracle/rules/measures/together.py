"""What is said of several together: creatures, the spells of a turn, and two instructions."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, Effect, Trigger
from mtg_env.language.nodes.queries import Amount, Between, Fixed
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.continuous.statics import one_static
from mtg_env.oracle.rules.nouns.descriptions import Kind, everything


@rule("event", "each <@kind> deals <count> damage to that <noun>")
def _each_deals(s: Scope, kind: Phrase, count: Amount, noun: str) -> Effect:
    """ "That creature" was named before them, and is none of them."""
    victim = s.in_play(s.recall(noun))
    sources: Kind = kind.read(s)
    expect(sources.zone == Zone.BATTLEFIELD and not sources.other and isinstance(count, Fixed))
    s.that_much = None
    return w.deal(count, victim, everything(s, sources))


@rule(
    "standing",
    "for each <kind> , you may have that creature assign its combat damage "
    "as though it weren't blocked",
)
def _each_as_unblocked(s: Scope, kind: Kind) -> tuple[Ability, ...]:
    expect(kind.zone == Zone.BATTLEFIELD and kind.filter.whose == w.YOURS.whose)
    return one_static(everything(s, kind), w.MAY_ASSIGN_AS_UNBLOCKED)


@rule("trigger", "the <nth> <kind> of a turn is cast")
def _nth_of_all(s: Scope, nth: int, kind: Kind) -> tuple[Trigger, ...]:
    expect(kind.zone == Zone.STACK and not (kind.other or kind.plural))
    s.mentions, s.has_x = (kind.thing(w.IT),), False
    casting = w.casts(w.PLAYER, kind.filter)
    return (
        w.provided(casting, Between(w.number_of(w.this_turn(casting)), Fixed(nth), Fixed(nth))),
    )


@rule("sentences", "<@sentence> , and <rest:sentences>")
def _and_if(s: Scope, sentence: Phrase, rest: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """A permission, and a replacement effect that lasts as long, are two instructions."""
    expect(sentence.first_word == "you" and sentence.contains("this turn"))
    expect(rest[0].first_word == "if" and rest[0].says("would") and rest[0].contains("this turn"))
    return (sentence, *rest)
