"""Renown (702.112)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.effects import Mark
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Status

_RENOWNED: Final = Filter(status=Status.RENOWNED)


@numbered("renown")
def renown(count: int) -> Ability:
    return w.when(
        w.deals_combat_damage_to(w.PLAYER),
        w.add_counters(w.THIS, w.PLUS_ONE, count),
        Mark(w.THIS, Status.RENOWNED),
        Acts("become renowned", w.THIS),
        only_if=w.exists(~_RENOWNED & w.is_among(w.THIS)),
    )


means("quality", {"renowned": _RENOWNED})
means("object_action", {"becomes renowned": "become renowned"})
