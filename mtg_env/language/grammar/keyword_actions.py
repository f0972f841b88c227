"""Prints a keyword action as its name, by matching instructions against what it stands for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM
from mtg_env.language.english.queries import select, symbol
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.grammar.linking import linked, steps
from mtg_env.language.grammar.scope import Scope, Source
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node, parts
from mtg_env.language.nodes.effects import Keep, Sequence
from mtg_env.language.nodes.queries import (
    Amount,
    Named,
    Pile,
    Reference,
    Selector,
    Target,
    Targeted,
)

# The blanks of a pattern.
OBJECTS: Final = Reference(-2)
NUMBER: Final = Named(99)


@dataclass
class Match:
    """What a pattern's blanks and piles were found to be, in the first `count` steps."""

    count: int = 0
    blanks: dict[Node, Node] = field(default_factory=dict)
    piles: dict[int, int] = field(default_factory=dict)
    kept: list[int] = field(default_factory=list)  # the piles that only later steps need

    @property
    def objects(self) -> Selector:
        found = self.blanks[OBJECTS]
        assert isinstance(found, Selector)
        return found

    @property
    def number(self) -> Amount:
        found = self.blanks[NUMBER]
        assert isinstance(found, Amount)
        return found

    def steps_that_fit(self, pattern: Steps, given: Steps) -> int:
        """How many of the given steps the pattern covers, or 0."""
        at = 0
        for wanted in pattern:
            while 0 < at < len(given) and not isinstance(wanted, Keep) and self._keeps(given[at]):
                at += 1
            if at == len(given) or not self._fits(wanted, given[at]):
                return 0
            at += 1
        return at

    def _keeps(self, step: Effect) -> bool:
        if not isinstance(step, Keep) or step.what != w.THEM:
            return False
        self.kept.append(step.pile)
        return True

    def _fits(self, pattern: object, given: object) -> bool:
        if isinstance(pattern, Node) and isinstance(given, Node):
            return self._fills(pattern, given) or self._is_alike(pattern, given)
        if isinstance(pattern, tuple) and isinstance(given, tuple):
            return len(pattern) == len(given) and all(map(self._fits, pattern, given))
        return pattern == given

    def _fills(self, blank: Node, given: Node) -> bool:
        """A target is named in full only once, and `THEM` is a pile once it has changed."""
        if blank not in (OBJECTS, NUMBER):
            return False
        first = self.blanks.setdefault(blank, given)
        if isinstance(first, Target):
            return given in (first, Targeted(first.slot)) and not first.for_each_player
        if first == w.THEM and isinstance(given, Pile):
            self.blanks[blank] = given
        return given == self.blanks[blank]

    def _is_alike(self, pattern: Node, given: Node) -> bool:
        if isinstance(pattern, Sequence) and isinstance(given, Sequence):
            return self.steps_that_fit(pattern.effects, given.effects) == len(given.effects)
        if type(pattern) is not type(given):
            return False
        wanted, found = parts(pattern), parts(given)
        if isinstance(pattern, Pile | Keep):
            name = "number" if isinstance(pattern, Pile) else "pile"
            wanted[name] = self.piles.setdefault(wanted[name], found[name])
        return all(self._fits(wanted[name], found[name]) for name in wanted)


@cache
def _as_linked(pattern: Effect) -> Steps:
    return steps(linked(Scope(Source("", 0), has_x=True, piles=1), pattern).effect)


def matched(pattern: Effect, given: Steps) -> Match | None:
    """The pattern is as the grammar reads it, with `OBJECTS` and `NUMBER` for what may vary."""
    match = Match()
    match.count = match.steps_that_fit(_as_linked(pattern), given)
    return match if match.count else None


def said_as(pattern: Effect, say: Callable[[Match, Context], Clause | None]) -> None:
    def recognise(given: Steps, context: Context) -> Said | None:
        match = matched(pattern, given)
        clause = say(match, context) if match else None
        return (clause, match.count) if match and clause else None

    says_run(type(steps(pattern)[0]))(recognise)


def worded(pattern: Effect, wording: str, *, leaves: str = "", several: bool = False) -> None:
    """As in "adapt {number}", "goad {objects}" and, with a verb in the plural, "{objects} explore".

    `leaves` is what was done to the object, or to `several`, that later steps may speak of.
    """

    def say(match: Match, context: Context) -> Clause:
        objects = select(match.objects, context) if OBJECTS in match.blanks else IT
        number = symbol(match.number, context) if NUMBER in match.blanks else ""
        action = wording.removeprefix("{objects} ").format(objects=objects, number=number)
        if leaves:
            leave(THEM if several else objects, leaves, context)
            context.piles.update(dict.fromkeys(match.kept, context.them))
        return by(objects, action) if wording.startswith("{objects} ") else order(action)

    said_as(pattern, say)
