"""What a card can do while its owner decides on a mulligan (103.5b)."""

from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.mulligans import NewHand

_WHEN = "any time you could mulligan and (~|this card) is in your hand"
_WHAT = "you may exile (all the cards from your hand|your hand) , then draw that many cards"

means("ability", {f"{_WHEN} , {_WHAT}": (NewHand(),)})
