"""Graft (702.58)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered
from mtg_env.language.nodes.queries import Filter, HasTrait, Trait


@numbered("graft")
def graft(count: int) -> Abilities:
    takes_one = w.is_a(w.IT, Filter(tests=(HasTrait(Trait.TAKES_PLUS_ONE),)))
    move = w.may(
        w.remove_counters(w.THIS, w.PLUS_ONE),
        w.add_counters(w.IT, w.PLUS_ONE),
        possible=w.all_of(w.exists(w.THIS), w.exists(w.IT), takes_one),
    )
    has_one = w.at_least(1, w.counters_on(w.THIS, w.PLUS_ONE))
    grafts = w.when(w.enters(w.OTHER & w.CREATURE), move, only_if=has_one)
    return w.static(w.THIS, w.enters_with(w.PLUS_ONE, count)), grafts
