"""Monstrosity (701.37)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Mark
from mtg_env.language.nodes.queries import Amount, Filter
from mtg_env.language.nodes.triggering import Action, Acts
from mtg_env.language.terms import Status

_MONSTROUS: Final = Filter(status=Status.MONSTROUS)


@rule("deed", "monstrosity <count>")
def _monstrosity(s: Scope, count: Amount) -> Effect:
    this = s.in_play(s.mention(s.this()))
    return w.if_(
        w.exists(~_MONSTROUS & w.is_among(this)),
        Mark(this, Status.MONSTROUS),
        Acts(Action.MONSTROUS, this, amount=count),
        w.add_counters(this, w.PLUS_ONE, count),
    )


means("quality", {"monstrous": _MONSTROUS})
means("object_action", {"becomes monstrous": Action.MONSTROUS})
