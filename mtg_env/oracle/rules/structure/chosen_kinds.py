"""A choice among kinds of permanent that are more than card types, and what is done with it."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Either, Filter, IsChosen
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import speaks_of_you
from mtg_env.oracle.rules.structure.clauses import instruction


@rule("kind_to_choose", "<@bare:bare_kind>")
def _kind_to_choose(s: Scope, bare: Phrase) -> Filter:
    kind: Kind = bare.read(s)
    expect(not bare.says(",", "or") and kind.zone == Zone.BATTLEFIELD and not kind.plural)
    return kind.filter


series("kinds_to_choose", "kind_to_choose", "or", single=False)


@rule("last_clause", "<who:one_player> chooses <kinds:kinds_to_choose> . <@simple>")
def _chooses_a_kind(s: Scope, who: Thing, kinds: tuple[Filter, ...], simple: Phrase) -> Effect:
    expect(any(each != Filter(types=each.types) for each in kinds))
    effect = instruction(s, simple)
    is_plain = IsChosen() in own_nodes(effect) and not speaks_of_you(effect) and not s.coming
    require(is_plain, "an unclear choice")
    options = (substituted(effect, IsChosen(), Either((each,))) for each in kinds)
    return w.as_player(who.selector, w.one_of(*options))
