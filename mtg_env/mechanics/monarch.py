"""The monarch (725)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.parser import define, means, rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.designations import ExileUntilDesignated
from mtg_env.language.nodes.effects import Designate

MONARCH: Final = w.designation(
    "the monarch",
    w.at(w.YOUR_END_STEP, w.draw()),
    w.when(w.deals_combat_damage_to(w.YOU, w.CREATURE), Designate(w.controller_of(w.IT))),
)
_IS_THE_MONARCH: Final = w.with_designation(MONARCH)

define("deed", "become/s the monarch", lambda s: Designate(s.actor(), MONARCH))
worded(Designate(OBJECTS, MONARCH), "{objects} become the monarch")
means("qualifier", {"the monarch controls": w.controlled_by(w.PLAYER & _IS_THE_MONARCH)})
means(
    "fact",
    {
        "you ('re|are) the monarch": w.is_a(w.YOU, _IS_THE_MONARCH),
        "a opponent is the monarch": w.exists(w.OPPONENT & _IS_THE_MONARCH),
        "there is no monarch": w.not_(w.exists(w.PLAYER & _IS_THE_MONARCH)),
    },
)


@rule("deed", "exile <target> until a opponent becomes the monarch")
def _exile_until(s: Scope, target: Thing) -> Effect:
    effect = ExileUntilDesignated(s.in_play(target), MONARCH.name)
    s.move(target, None)
    return effect
