"""A search for a card that costs the difference, where its mana value is above a limit."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import YOU, Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.nodes.effects import MayPay, Search
from mtg_env.language.nodes.queries import Amount, Pile
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.structure.clauses import instruction


@rule(
    "deed",
    "search your library for <kind:a_kind> . "
    "if that card 's mana value is less than or equal to <limit:amount> , <@cheap:simple> . "
    "if it 's greater , you may pay {x} , where x is the difference . "
    "if you do , <@paid:simple> . if you don't , <@unpaid:simple> . then shuffle",
)
def _search_and_pay(
    s: Scope, kind: Kind, limit: Amount, cheap: Phrase, paid: Phrase, unpaid: Phrase
) -> Effect:
    """A card to be paid for is shown first, since the price tells of it and it ends up public."""
    expect(kind.zone == 0 and s.doer == YOU)
    expect(all(each.says("battlefield", "graveyard") for each in (cheap, paid, unpaid)))
    pile = s.new_pile()
    found = s.mention(Thing(Pile(pile), kind.nouns, Zone.LIBRARY))
    branches: list[Effect] = []
    for phrase in (cheap, paid, unpaid):
        inner = s.copy()
        branches.append(instruction(inner, phrase))
        s.piles = inner.piles
    s.move(found, None)
    worth = w.mana_value_of(found.selector)
    offer = MayPay(w.YOU, FREE, branches[1], branches[2], w.plus(worth, w.minus(limit)))
    then = w.if_(
        w.at_most(limit, worth), branches[0], otherwise=w.do(w.reveal(found.selector), offer)
    )
    return Search(kind.filter, Zone.LIBRARY, w.do(w.keep(w.THEM, pile), then))
