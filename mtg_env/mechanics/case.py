"""Cases (719), and solved (702.169)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.grammar.sections import also, had_while
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    Card,
    ManaAbility,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.effects import Solve
from mtg_env.language.nodes.faces import SOLVES
from mtg_env.language.nodes.queries import Condition, Filter
from mtg_env.language.terms import Event, Status

_SOLVED: Final = Filter(status=Status.SOLVED)
_IS_SOLVED: Final = w.is_a(w.THIS, _SOLVED)

define("this", "this case", lambda s: s.mention(s.this()))


@rule("ability", "to solve — <condition>")
def _to_solve(s: Scope, condition: Condition) -> Abilities:
    expect("Case" in s.source.subtypes)
    unsolved = w.all_of(condition, w.is_a(w.THIS, ~_SOLVED))
    return (w.at(w.YOUR_END_STEP, Solve(w.THIS), only_if=unsolved),)


def _once_solved(ability: Ability) -> Ability:
    if isinstance(ability, Activated | ManaAbility):
        return replace(ability, condition=also(_IS_SOLVED, ability.condition))
    if isinstance(ability, Triggered):
        events = (replace(t, condition=also(_IS_SOLVED, t.condition)) for t in ability.triggers)
        return replace(ability, triggers=tuple(events))
    return had_while(_IS_SOLVED, ability)


define("ability", "solved — <ability>", lambda s, ability: tuple(map(_once_solved, ability)))


@rule("trigger", "you solve a case")
def _you_solve(s: Scope) -> tuple[Trigger, ...]:
    s.mentions, s.has_x = (), False
    return (Trigger(Event.ACTS, w.YOURS & Filter(subtypes=("Case",)), counter=SOLVES),)


@finishes("Case")
def _with_a_solution(card: Card) -> Card:
    require(Solve(w.THIS) in walk(card), "a Case that cannot be solved")
    return card
