"""Connive (701.50)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.whole_rules import says_whole
from mtg_env.language.english.queries import any_of
from mtg_env.language.english.structure.effects import effect_text
from mtg_env.language.grammar.keyword_actions import NUMBER, OBJECTS, worded
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Change, Effect, Static
from mtg_env.language.nodes.queries import Amount, Fixed, Selector
from mtg_env.language.nodes.triggering import Acts, BeforeActing, RememberNumber, WouldAct


@rule("act", "connive/s [<count>]")
def _connives(s: Scope, count: Amount | None) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several)
    it = s.in_play(s.subject)
    if count is None:
        return _connive(it)
    s.that_much = None
    return _connive_several(it, count)


def _connive(it: Selector) -> Effect:
    grows = w.if_(w.is_a(w.THEM, ~w.LAND), w.add_counters(it, w.PLUS_ONE))
    steps = (WouldAct("connive", it), w.draw(), w.discard(), grows, Acts("connive", it))
    return w.as_player(w.controller_of(it), *steps)


def _connive_several(it: Selector, count: Amount) -> Effect:
    """701.50e. The number is worked out once, and for the ability's controller."""
    nonlands = w.number_of(w.among(w.THEM, ~w.LAND))
    steps = (w.draw(w.THAT_MUCH), w.discard(w.THAT_MUCH), w.add_counters(it, w.PLUS_ONE, nonlands))
    action = w.as_player(w.controller_of(it), WouldAct("connive", it), *steps, Acts("connive", it))
    return w.do(RememberNumber(count), action)


worded(_connive(OBJECTS), "{objects} connive")
worded(_connive_several(OBJECTS, NUMBER), "{objects} connive {number}")


@rule(
    "standing",
    "if <watched> would connive , "
    "instead you draw <count:cards> , then (it|that creature) connives",
)
def _draws_first(s: Scope, watched: Thing, count: Amount) -> tuple[Static, ...]:
    """Only draws, whose order among several such effects changes nothing."""
    expect(isinstance(count, Fixed))
    return (w.static(watched.selector, BeforeActing("connive", w.draw(count))),)


@says_whole(BeforeActing)
def _draws_first_text(
    affected: Selector, changes: tuple[Change, ...], context: Context
) -> str | None:
    match changes:
        case (BeforeActing(name="connive", effect=effect),):
            first = effect_text(effect, context)
            who = any_of(affected, context)
            return f"if {who} would connive, instead you {first}, then that creature connives"
    return None


means("object_action", {"connives": "connive"})
