"""Hideaway (702.75)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered
from mtg_env.language.nodes.faces import MayBeLookedAt

_IS_SEEN: Final = w.static(w.IN_EXILE & w.is_among(w.EXILED), MayBeLookedAt())


@numbered("hideaway")
def _hideaway(count: int) -> Abilities:
    hides = w.when(
        w.ENTERS,
        w.look_at(w.top_cards(count)),
        w.keep(),
        w.choose(w.pile()),
        w.exile(w.THEM, face_down=True, linked=True),
        w.to_bottom(w.pile(), random=True),
    )
    return replace(hides, keyword=f"hideaway {count}"), _IS_SEEN
