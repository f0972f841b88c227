"""What a card can do while its owner decides on a mulligan."""

from mtg_env.language.english.context import Context
from mtg_env.language.english.printers import prints
from mtg_env.language.nodes.mulligans import GivesNewHand, NewHand


@prints(NewHand)
def _new_hand(ability: NewHand, context: Context) -> str:
    when = "Any time you could mulligan and this card is in your hand"
    return f"{when}, you may exile your hand, then draw that many cards."


@prints(GivesNewHand)
def _gives_new_hand(test: GivesNewHand, context: Context, many: bool) -> str:
    return "that can exchange a hand for a new one"
