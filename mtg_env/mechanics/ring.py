"""The Ring tempts you (701.54)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.grammar.keyword_actions import said_as
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability, Effect, Trigger
from mtg_env.language.nodes.changes import AddTypes
from mtg_env.language.nodes.effects import Designate, Mark
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import LEVEL, Status, Type

_BEARER: Final = w.YOURS & Filter(status=Status.RING_BEARER)


def _from_level(level: int, trigger: Trigger, *effects: Effect) -> Ability:
    return w.when(w.provided(trigger, w.at_least(level, w.counters_on(w.THIS, LEVEL))), *effects)


RING: Final = w.designation(
    "the Ring",
    w.static(_BEARER, AddTypes(Type.LEGENDARY)),
    w.static(_BEARER, w.blocked_only_by(w.CREATURE & w.with_power(most=w.power_of(_BEARER)))),
    _from_level(2, w.attacks(_BEARER), w.draw(), w.discard()),
    _from_level(
        3,
        w.blocks(w.CREATURE, _BEARER),
        w.at_next(w.END_OF_COMBAT, w.controllers_sacrifice(w.THEM), about=w.IT),
    ),
    _from_level(4, w.deals_combat_damage_to(w.PLAYER, _BEARER), w.lose_life(3, w.OPPONENT)),
    shared=False,
)
TEMPTATION: Final = w.do(
    Designate(w.YOU, RING),
    w.if_(
        w.you_control(w.CREATURE),
        w.choose(w.CREATURE & w.YOURS),
        Mark(_BEARER, Status.RING_BEARER, on=False),
        Mark(w.THEM, Status.RING_BEARER),
    ),
)
means("event", {"the ring tempts you": TEMPTATION})
said_as(TEMPTATION, lambda match, context: Clause("the Ring tempts you"))
