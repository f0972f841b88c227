"""A card from your hand or the top card of your library, which is not seen before it is chosen."""

from typing import Final

from mtg_env.language import vocabulary as w

_HAND, _TOP = w.IN_YOUR_HAND, w.top_cards(1)
_EITHER: Final = w.if_(
    w.exists(_TOP), w.one_of(w.choose(_HAND), w.mention(_TOP)), otherwise=w.choose(_HAND)
)
CHOOSE_FROM_HAND_OR_TOP: Final = w.if_(w.exists(_HAND), _EITHER, otherwise=w.mention(_TOP))
