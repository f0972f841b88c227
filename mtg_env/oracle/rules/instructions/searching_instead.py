"""A later sentence that changes where a card that was searched for goes (614.15)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, steps
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import If, Move, Search
from mtg_env.language.nodes.queries import Among, Condition, Exists
from mtg_env.language.terms import Zone


@rule("fact", "<definite> is the chosen (type|color)")
def _is_the_chosen(s: Scope, definite: Thing) -> Condition:
    expect(not definite.is_several)
    return Exists(Among(definite.selector, w.CHOSEN))


@rule(
    "passage",
    "<@statement> . if <@condition> , <@clauses> instead of putting it into your hand",
)
def _elsewhere(s: Scope, statement: Phrase, condition: Phrase, clauses: Phrase) -> Effect:
    """The last sentence is read as though the card were still where it was found."""
    expect(statement.first_word == "search" and not clauses.says("may", "target"))
    moves, s.resolving = s.moves, True
    search: Search = statement.read(s)
    require(isinstance(search, Search) and search.count == 1, "an unclear replacement")
    done, taking = steps(search.then), actions(search.then)[-1]
    require(isinstance(taking, Move) and taking.zone == Zone.HAND, "an unclear replacement")
    s.moves = moves
    either = If(condition.read(s), clauses.read(s), taking)
    return replace(search, then=w.do(*done[: done.index(taking)], either))
