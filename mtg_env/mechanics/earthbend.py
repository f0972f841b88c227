"""Earthbend (701.66)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.queries import select, symbol
from mtg_env.language.grammar.keyword_actions import NUMBER, OBJECTS, Match, said_as
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect, Keywords, Trigger
from mtg_env.language.nodes.effects import PutOntoBattlefield
from mtg_env.language.nodes.queries import Amount, CardOf, Either, Filter, Selector, Target
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Event, Keyword, Zone

_ANIMATED: Final = (w.becomes(w.CREATURE), w.base_stats(0, 0), w.gains(Keywords(Keyword.HASTE)))
_IN_GRAVEYARD_OR_EXILE: Final = Filter(tests=(Either((Filter(zone=Zone.GRAVEYARD | Zone.EXILE),)),))
_DIES_OR_IS_EXILED: Final = Trigger(
    Event.LEAVES, w.THEM, condition=w.exists(w.among(CardOf(w.THEM), _IN_GRAVEYARD_OR_EXILE))
)
_RETURNS: Final = PutOntoBattlefield(CardOf(w.THEM), tapped=True)


@rule("deed", "earthbend <number>")
def _earthbend(s: Scope, number: Amount) -> Effect:
    yours = w.LAND & w.YOURS
    return _action(s.target(Target(yours), Thing(yours, frozenset({"land"}))).selector, number)


def _action(land: Selector, number: Amount) -> Effect:
    return w.do(
        w.indefinitely(land, *_ANIMATED),
        w.add_counters(land, w.PLUS_ONE, number),
        w.at_next(_DIES_OR_IS_EXILED, _RETURNS, about=land, each=True),
        Acts("earthbend", w.YOU),
    )


def _text(match: Match, context: Context) -> Clause | None:
    land = match.objects
    if not isinstance(land, Target) or land != Target(w.LAND & w.YOURS, slot=land.slot):
        return None
    select(land, context)
    return order(f"earthbend {symbol(match.number, context)}")


said_as(_action(OBJECTS, NUMBER), _text)
means("player_action", {"earthbend/s": "earthbend"})
