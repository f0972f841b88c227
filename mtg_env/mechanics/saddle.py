"""Saddle (702.171)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Effect, Trigger
from mtg_env.language.nodes.activation import IsSaddled
from mtg_env.language.nodes.changes import Saddled
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.queries import Condition, Filter
from mtg_env.language.terms import Event

SADDLED: Final = Filter(tests=(IsSaddled(),))


@numbered("saddle")
def saddle(power: int) -> Ability:
    riders = Spend(Verb.CREW, w.OTHER & w.CREATURE, power, crewing=False, saddles=True)
    effect = w.until_end_of_turn(w.THIS, Saddled())
    return w.activated(Cost(spends=(riders,)), effect, sorcery=True, keyword=f"saddle {power}")


@rule("trigger", "<this> attacks while saddled")
def _attacks_saddled(s: Scope, this: Thing) -> tuple[Trigger, ...]:
    s.defender = w.DEFENDING_PLAYER
    s.has_x = False
    return (w.provided(w.ATTACKS, w.exists(w.among(w.THIS, SADDLED))),)


@rule("event", "<objects> become/s saddled until end of turn")
def _becomes_saddled(s: Scope, objects: Thing) -> Effect:
    return w.until_end_of_turn(s.in_play(objects), Saddled())


worded(w.until_end_of_turn(OBJECTS, Saddled()), "{objects} become saddled until end of turn")


@rule("fact", "<this> (how:is|isn't) saddled")
def _is_saddled(s: Scope, this: Thing, how: str) -> Condition:
    holds = w.exists(w.among(w.THIS, SADDLED))
    return holds if how == "is" else w.not_(holds)


@rule("qualifier", "that saddled <@reference> this turn")
def _saddled_it(s: Scope, reference: Phrase) -> Filter:
    expect(reference.read(s.copy()).selector == w.THIS)
    return w.is_among(w.this_turn(Trigger(Event.ACTS, w.PERMANENT, w.THIS, "saddle")))
