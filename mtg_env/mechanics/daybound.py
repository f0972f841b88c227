"""Daybound and nightbound (702.145), and day and night (731)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import define, means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.effects import SetDaytime
from mtg_env.language.nodes.faces import CHANGES_DAYTIME, BringsDay, Daybound, IsDaytime
from mtg_env.language.terms import Event

plain("daybound", Daybound())
plain("nightbound", Daybound(night=True))
means("fact", {"it ('s|is) day": IsDaytime(False), "it ('s|is) night": IsDaytime(True)})
means("event", {"it becomes day": SetDaytime(False), "it becomes night": SetDaytime(True)})
define(
    "ability",
    "if it 's neither day nor night , it becomes day as <this> enters [the battlefield]",
    lambda s, this: (BringsDay(),),
)


@rule("trigger", "day becomes night or night becomes day")
def _changes(s: Scope) -> tuple[Trigger, ...]:
    s.mentions, s.has_x, s.can_change_zone = (), False, True
    return (Trigger(Event.ACTS, w.PLAYER, counter=CHANGES_DAYTIME),)
