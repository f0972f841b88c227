"""Myriad (702.116). The opponents are chosen first, so that the tokens enter together."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.effects import CreateCopies, ForEach

_OTHERS: Final = w.all_but(w.OPPONENT, w.DEFENDING_PLAYER)
_CHOSEN: Final = w.both(w.pile(), w.PLANESWALKER & w.controlled_by(w.pile()))
_COPIES: Final = w.do(
    CreateCopies(w.THIS, tapped=True, against=_CHOSEN, one_each=True),
    w.if_(w.exists(w.THEM), w.at_next(w.END_OF_COMBAT, w.exile(w.THEM), about=w.THEM)),
)
plain(
    "myriad",
    w.when(
        w.ATTACKS,
        ForEach(_OTHERS, w.may(w.keep(w.THEM))),
        w.if_(w.exists(w.pile()), _COPIES),
        keyword="myriad",
    ),
)
