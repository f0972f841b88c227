"""Myriad (702.116)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.effects import CreateCopies, ForEach

_THEIRS: Final = w.both(w.THEM, w.PLANESWALKER & w.controlled_by(w.THEM))
_COPY: Final = w.may(CreateCopies(w.THIS, tapped=True, against=_THEIRS), w.keep(w.THEM, 0))
plain(
    "myriad",
    w.when(
        w.ATTACKS,
        ForEach(w.all_but(w.OPPONENT, w.DEFENDING_PLAYER), _COPY),
        w.if_(w.exists(w.pile()), w.at_next(w.END_OF_COMBAT, w.exile(w.THEM), about=w.pile())),
        keyword="myriad",
    ),
)
