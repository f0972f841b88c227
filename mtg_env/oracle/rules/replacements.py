"""Static abilities that replace an event (614), but for those on how permanents enter."""

from __future__ import annotations

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import ChangeCounters, Regenerate
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.descriptions import Kind, described
from mtg_env.oracle.rules.statics import Statics, is_settled_later, one_static


@rule("static", "if <definite> would die , exile it instead")
def _exiled_instead(s: Scope, definite: Thing) -> Statics:
    return one_static(definite.selector, w.EXILED_INSTEAD_OF_GRAVEYARD)


@rule("static", "if <kind:a_kind> would die , exile it instead")
def _all_exiled_instead(s: Scope, kind: Kind) -> Statics:
    return one_static(described(s, kind), w.EXILED_INSTEAD_OF_GRAVEYARD)


@rule("static", "if <this> would be destroyed , regenerate it")
def _always_regenerates(s: Scope, this: Thing) -> Statics:
    return one_static(w.THIS, Regenerate())


means(
    "static",
    {
        "if a source would deal damage to a permanent or player , it deals double that damage to "
        "that permanent or player instead": one_static(w.PERMANENT_OR_PLAYER, w.DOUBLE_DAMAGE),
    },
)


@rule(
    "static",
    "if a card [(tokens:or token)] would be put into (whose:a|your|a opponent 's) graveyard "
    "from anywhere , exile it instead",
)
def _never_in_a_graveyard(s: Scope, tokens: str | None, whose: str) -> Statics:
    wanted = w.ANY_OBJECT if tokens else w.ANY_OBJECT & ~w.TOKEN
    if whose != "a":
        wanted &= w.owned_by(w.YOU if whose == "your" else w.OPPONENT)
    return one_static(wanted, w.EXILED_INSTEAD_OF_GRAVEYARD)


define(
    "static",
    "if damage would be dealt to <this> , prevent that damage and remove that many <counter> "
    "from it",
    lambda s, this, counter: one_static(w.THIS, w.prevent_damage(removes=counter)),
)
means(
    "static",
    {
        "(if a effect would create one or more tokens under your control , it creates twice that "
        "many of those tokens|if one or more tokens would be created under your control , twice "
        "that many of those tokens are created) instead": one_static(w.YOU, w.DOUBLE_TOKENS),
    },
)


def _getting_counters(s: Scope, kind: Kind) -> Filter:
    """Those that are entering get counters too (122.6)."""
    expect(kind.zone == Zone.BATTLEFIELD)
    is_too_soon = any(map(is_settled_later, walk(kind.filter)))
    require(not is_too_soon, "what is not known of a permanent as it enters")
    return described(s, kind)


@rule(
    "static",
    "if a effect would put one or more counters on <kind:a_kind> , it puts twice that many of "
    "those counters on that <noun> instead",
)
def _doubled_from_effects(s: Scope, kind: Kind, noun: str) -> Statics:
    return one_static(_getting_counters(s, kind), w.DOUBLE_COUNTERS_FROM_EFFECTS)


@rule(
    "static",
    "if one or more <counter> would be put on <kind:a_kind> , (how:that many plus one|twice that "
    "many) <again:counter> are put on (it|that <noun>) instead",
)
def _more_counters(
    s: Scope, counter: str, kind: Kind, how: str, again: str, noun: str | None
) -> Statics:
    expect(counter == again)
    change = ChangeCounters(counter, factor=2) if "twice" in how else w.extra_counters(counter, 1)
    return one_static(_getting_counters(s, kind), change)
