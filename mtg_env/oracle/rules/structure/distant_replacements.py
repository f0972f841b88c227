"""An "instead" that changes more than the sentence before it, or another one (614.15)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import If
from mtg_env.language.nodes.queries import Condition, WasPaid
from mtg_env.oracle.rules.measures.conditions import negated
from mtg_env.oracle.rules.structure.sentences import read_passage


@rule("instead", "if <@condition> , <@clauses> instead of one")
def _instead_of_one(s: Scope, condition: Phrase, clauses: Phrase) -> tuple[Phrase, Phrase]:
    expect(clauses.contains("from among"))
    return condition, clauses


@rule("passage", "<sentences> . ¶ <@instead>")
def _with_a_later_number(s: Scope, sentences: tuple[Phrase, ...], instead: Phrase) -> Effect:
    """It is read just after the one sentence that takes a card from among others."""
    taking = [at for at, each in enumerate(sentences) if each.contains("card from among")]
    expect(instead.contains("instead of one") and len(taking) == 1)
    after = taking[0] + 1
    expect(after < len(sentences))
    return read_passage(s, (*sentences[:after], instead, *sentences[after:]))


@rule("passage", "<@usual:statement> . if <@condition> , instead <@other:statement> . <sentences>")
def _with_other_targets(
    s: Scope, usual: Phrase, condition: Phrase, other: Phrase, sentences: tuple[Phrase, ...]
) -> Effect:
    """The rest is about whichever targets were chosen (601.2c), so it is read once for each."""
    expect(usual.contains("choose target") and usual.first_word == other.first_word == "choose")
    expect(other.says("target") and not any(each.says("target") for each in sentences))
    paid: Condition = condition.read(s)
    is_clear = s.source.is_spell and isinstance(paid, WasPaid) and not s.targets
    require(is_clear, "a target that only a replacement has")
    before = s.copy()
    plain = read_passage(s, (usual, *sentences))
    first = tuple(replace(each, condition=negated(paid)) for each in s.targets)
    require(s.defined_x is None, "X defined twice")
    before.targets, before.piles = first, s.piles
    s.become(before)
    special = read_passage(s, (other, *sentences))
    s.targets = (*first, *(replace(each, condition=paid) for each in s.targets[len(first) :]))
    return If(paid, special, plain)
