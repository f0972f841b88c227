"""What replacement effects share (614): each can be a static ability or last for a while."""

from __future__ import annotations

from dataclasses import dataclass

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import linked, own_nodes
from mtg_env.language.grammar.parser import Phrase, define, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Change, Effect, Static
from mtg_env.language.nodes.effects import Apply, Keep
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Duration
from mtg_env.oracle.rules.continuous.statics import Statics
from mtg_env.oracle.rules.structure.sentences import read_passage

Sentences = tuple[Phrase, ...]


@dataclass(frozen=True)
class Replacing:
    """`now` is whether it says "this turn" or "the next time", as only an instruction can."""

    affected: Selector
    change: Change
    now: bool = False
    condition: Condition | None = None


@rule("standing", "<@replacing>")
def _stands(s: Scope, replacing: Phrase) -> Statics:
    read: Replacing = replacing.read(s)
    expect(not read.now and not s.resolving)
    return (Static(read.affected, (read.change,), read.condition),)


@rule("event", "<@replacing>")
def _lasts(s: Scope, replacing: Phrase) -> Effect:
    read: Replacing = replacing.read(s)
    duration = Duration.END_OF_TURN if read.now else s.duration
    expect(duration is not None and read.condition is None)
    assert duration is not None
    require(s.has_x or w.X not in own_nodes(read.affected), "an X that could change")
    is_open = any(isinstance(node, Filter) for node in own_nodes(read.affected))
    require(
        isinstance(read.affected, Filter) or not is_open,
        "a rule for objects that are not yet there",
    )
    require(
        not any(isinstance(node, Keep) for node in own_nodes(read.change)),
        "a replacement that sets objects aside",
    )
    return Apply(read.affected, (read.change,), duration)


define("first_sentence", "<@statement>", lambda s, statement: statement)


@rule(
    "in_its_place",
    "instead <first:first_sentence> [. <rest:sentences>]",
    "<first:first_sentence> instead [. <rest:sentences>]",
)
def _in_its_place(s: Scope, first: Phrase, rest: Sentences | None) -> Sentences:
    """In a spell or ability, a later sentence is its own instruction."""
    expect(rest is None or not s.resolving)
    return (first, *(rest or ()))


def instructions(
    s: Scope,
    sentences: Sentences,
    *about: Thing,
    that_much: Amount | None = None,
    prevented: bool = False,
    gone: bool = False,
) -> Effect:
    """Those of a replacement. They know nothing of any ability that set it up.

    With `gone`, the last thing that they are about has left its zone.
    """
    inner = s.within(s.source)
    inner.mentions, inner.that_much, inner.prevents = about, that_much, prevented
    inner.replaces = True
    if gone:
        inner.move(about[-1], None)
    if sentences[0].first_word == "when" and sentences[0].category == "if_done":
        inner.coming, inner.resolving = sentences[1:], True
        effect = sentences[0].read(inner).read(inner)
        expect(not inner.coming)
    else:
        effect = read_passage(inner, sentences)
    mode = linked(inner, effect)
    require(not mode.targets, "a replacement with a target")
    return mode.effect
