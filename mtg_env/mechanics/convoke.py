"""Convoke (702.51)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.nodes.mana_spent import Convokers
from mtg_env.language.nodes.queries import Amount

CONVOKE: Final = PaidWith(Spend(Verb.TAP, w.CREATURE), "convoke", colored=True)
plain("convoke", CONVOKE)


@rule("objects", "each creature that convoked <@reference>")
def _convokers(s: Scope, reference: Phrase) -> Thing:
    expect(reference.read(s.copy()).selector == w.THIS)
    return Thing(Convokers(), frozenset({"creature"}), each=True)


@rule("counted", "creature/s that convoked <@reference>")
def _how_many(s: Scope, reference: Phrase) -> Amount:
    return w.number_of(_convokers(s, reference).selector)
