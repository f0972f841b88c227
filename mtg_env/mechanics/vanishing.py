"""Vanishing (702.63)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered, plain


@numbered("vanishing")
def vanishing(count: int) -> Abilities:
    left = w.counters_on(w.THIS, "time")
    last = w.provided(w.loses_a_counter(w.THIS, "time"), w.at_most(0, left))
    return (
        w.static(w.THIS, w.enters_with("time", count)),
        w.at(w.YOUR_UPKEEP, w.remove_counters(w.THIS, "time"), only_if=w.at_least(1, left)),
        w.when(last, w.sacrifice(w.THIS)),
    )


plain("vanishing", *vanishing(1)[1:])  # 702.63b
