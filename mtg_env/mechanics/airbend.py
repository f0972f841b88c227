"""Airbend (701.65)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope, Thing, tally
from mtg_env.language.nodes.abilities import (
    Effect,
)
from mtg_env.language.nodes.changes import Caster, MayPlay
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Zone

_FOR_TWO: Final = MayPlay(cost=w.mana("{2}"), caster=Caster.OWNER)


@rule("deed", "airbend <objects>")
def _airbend(s: Scope, objects: Thing) -> Effect:
    exiles = w.exile(s.in_play(objects, Zone.BATTLEFIELD | Zone.STACK))
    effect, cards = s.did(exiles, "exiled", replace(objects, zone=Zone.EXILE))
    s.move(objects, cards)
    return w.do(effect, _once_exiled(s.deeds[-1].pile))


def _once_exiled(pile: int) -> Effect:
    acts = w.if_(w.at_least(1, tally(pile)), Acts("airbend", w.YOU))
    return w.do(acts, w.indefinitely(w.pile(pile), _FOR_TWO))


worded(w.do(w.exile(OBJECTS), w.keep(), _once_exiled(0)), "airbend {objects}", leaves="exiled")


means("player_action", {"airbend/s": "airbend"})
