"""Fading (702.32)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered


@numbered("fading")
def fading(count: int) -> Abilities:
    gone = w.if_(w.at_most(0, w.THIS_WAY), w.sacrifice(w.THIS))
    return (
        w.static(w.THIS, w.enters_with("fade", count)),
        w.at(w.YOUR_UPKEEP, w.remove_counters(w.THIS, "fade"), gone),
    )
