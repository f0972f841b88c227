"""Amass (701.47)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.doers import taken_by
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import AddTypes
from mtg_env.language.nodes.queries import Amount, Filter, Pile
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import Type

_ARMY: Final = w.CREATURE & w.subtype("Army")
_NOUNS: Final = frozenset({"army", "creature"})


@rule("deed", "amass/es <subtypes> <number>")
def _amass(s: Scope, subtypes: str, number: Amount) -> Effect:
    expect(subtypes in CREATURE_TYPES)
    counts_the_army = any(
        isinstance(node, Filter) and not node.zone and node.types == Type.CREATURE
        for node in walk(number)
    )
    require(not counts_the_army, "an X that could change")
    choice, army = s.did(w.choose(_ARMY & w.YOURS), "amassed", Thing(w.THEM, _NOUNS))
    action = w.do(
        w.if_(w.not_(w.you_control(_ARMY)), w.create(w.token(0, 0, "B", f"{subtypes} Army"))),
        choice,
        w.add_counters(army.selector, w.PLUS_ONE, number),
        w.if_(
            w.is_a(army.selector, ~w.subtype(subtypes)),
            w.indefinitely(army.selector, AddTypes(0, (subtypes,))),
        ),
    )
    return taken_by(s.actor(), action, number)


@rule("definite", "the (amassed army|army you amassed)")
def _the_army(s: Scope) -> Thing:
    piles = [deed.pile for deed in s.deeds if deed.verb == "amassed"]
    require(piles, "a reference to nothing")
    return s.mention(Thing(Pile(piles[-1]), _NOUNS))
