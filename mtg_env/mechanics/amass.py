"""Amass (701.47)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, plural
from mtg_env.language.english.queries import symbol
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.grammar.doers import taken_by
from mtg_env.language.grammar.keyword_actions import NUMBER, matched
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import AddTypes
from mtg_env.language.nodes.effects import CreateTokens, If
from mtg_env.language.nodes.queries import Amount, Filter, Pile, Selector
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
    return taken_by(s.actor(), _action(subtypes, number, choice, army.selector), number)


def _action(subtype: str, number: Amount, choice: Effect, army: Selector) -> Effect:
    return w.do(
        w.if_(w.not_(w.you_control(_ARMY)), w.create(w.token(0, 0, "B", f"{subtype} Army"))),
        choice,
        w.add_counters(army, w.PLUS_ONE, number),
        w.if_(w.is_a(army, ~w.subtype(subtype)), w.indefinitely(army, AddTypes(0, (subtype,)))),
    )


@says_run(If)
def _amass_text(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case If(then=CreateTokens(token=Card(subtypes=(subtype, "Army")))):
            choice = w.do(w.choose(_ARMY & w.YOURS), w.keep())
        case _:
            return None
    match = matched(_action(subtype, NUMBER, choice, Pile(0)), steps)
    if match is None:
        return None
    context.them = Phrase("the amassed Army")
    context.piles.update(dict.fromkeys((*match.kept, *match.piles.values()), context.them))
    return order(f"amass {plural(subtype)} {symbol(match.number, context)}"), match.count


@rule("definite", "the (amassed army|army you amassed)")
def _the_army(s: Scope) -> Thing:
    piles = [deed.pile for deed in s.deeds if deed.verb == "amassed"]
    require(piles, "a reference to nothing")
    return s.mention(Thing(Pile(piles[-1]), _NOUNS))
