"""Hideaway (702.75)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("hideaway")
def _hideaway(count: int) -> Ability:
    return w.when(
        w.ENTERS,
        w.look_at(w.top_cards(count)),
        w.keep(),
        w.choose(w.pile()),
        w.exile(w.THEM, face_down=True, linked=True),
        w.to_bottom(w.pile(), random=True),
    )
