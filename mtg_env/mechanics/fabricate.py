"""Fabricate (702.123)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability

SERVO: Final = w.artifact_token(1, 1, "Servo")


@numbered("fabricate")
def fabricate(count: int) -> Ability:
    counters = w.add_counters(w.THIS, w.PLUS_ONE, count)
    effect = w.may(counters, otherwise=w.create(SERVO, count), possible=w.exists(w.THIS))
    return w.when(w.ENTERS, effect, keyword=f"fabricate {count}")
