"""Exert (701.43)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import linked
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Effect, Script, Trigger, Triggered
from mtg_env.language.nodes.combat import AsItAttacks, Exert
from mtg_env.language.nodes.effects import Reflexive
from mtg_env.language.nodes.queries import Filter, Selector
from mtg_env.language.terms import Event, Status

_FRESH: Final = w.is_a(w.THIS, Filter(not_status=Status.EXERTED))


def exert(what: Selector) -> Effect:
    return Exert(what)


@rule(
    "ability",
    "[if <again:this> hasn't been exerted this turn ,] you may exert <reference> as "
    "(it|he|she) attacks [. when you do , <@passage>]",
)
def _may_exert(
    s: Scope, again: Thing | None, reference: Thing, passage: Phrase | None
) -> tuple[Ability, ...]:
    expect(reference.selector == w.THIS)
    s.has_x, s.defender = False, w.DEFENDING_PLAYER
    offer = w.may(exert(w.THIS))
    if passage is not None:
        then = Triggered((), Script((linked(s, passage.read(s)),)))
        offer = w.may(exert(w.THIS), Reflexive(then, w.THIS))
    return (w.static(w.THIS, AsItAttacks(w.if_(_FRESH, offer) if again else offer)),)


@rule("trigger", "you exert a creature")
def _you_exert(s: Scope) -> tuple[Trigger, ...]:
    s.mention(Thing(w.IT, frozenset({"creature"}), leads=True))
    return (Trigger(Event.IS_EXERTED, w.CREATURE, w.YOU),)
