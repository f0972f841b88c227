"""Endure (701.63)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import by
from mtg_env.language.english.context import Context
from mtg_env.language.english.queries import select, symbol
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.grammar.doers import taken_by
from mtg_env.language.grammar.keyword_actions import NUMBER, OBJECTS, matched
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import AddCounters, As
from mtg_env.language.nodes.queries import Amount, Fixed, Selector


@rule("act", "endures <number>")
def _endures(s: Scope, number: Amount) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several)
    it = s.last_known(s.subject)
    return taken_by(w.controller_of(it), _action(it, number), number)


def _action(it: Selector, number: Amount) -> Effect:
    size = number.value if isinstance(number, Fixed) else 0
    spirit = w.create(w.token(size, size, "W", "Spirit"), size=None if size else number)
    choice = w.may(w.add_counters(it, w.PLUS_ONE, number), otherwise=spirit, possible=w.exists(it))
    return choice if size else w.if_(w.at_least(1, number), choice)


@says_run(As)
def _endures_text(steps: Steps, context: Context) -> Said | None:
    numbers = [node.count for node in own_nodes(steps[0]) if isinstance(node, AddCounters)]
    if len(numbers) != 1:
        return None
    number = numbers[0] if isinstance(numbers[0], Fixed) else NUMBER
    match = matched(w.as_player(w.controller_of(OBJECTS), _action(OBJECTS, number)), steps)
    if match is None:
        return None
    return by(select(match.objects, context), f"endure {symbol(numbers[0], context)}"), 1
