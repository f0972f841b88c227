"""What is done with a card that could have been put somewhere, and was not."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.terms import Zone

_WAITING: Final = Zone.LIBRARY | Zone.GRAVEYARD | Zone.EXILE


@rule(
    "conditional",
    "if you don't put (it|the card|that card) (onto the battlefield|into your hand) , <@clauses>",
)
def _if_it_stayed(s: Scope, clauses: Phrase) -> Effect:
    cards = [each for each in s.mentions if each.zone & _WAITING and not each.is_several]
    require(len({each.selector for each in cards}) == 1, "a reference to nothing")
    card, moves = cards[0], s.moves
    s.moves = {thing: now for thing, now in moves.items() if thing != card.selector}
    s.mention(card)
    effect: Effect = clauses.read(s)
    s.moves = {**moves, card.selector: None}
    return w.if_(w.exists(card.selector), effect)
