"""Monstrosity (701.37)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import NUMBER, worded
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Mark
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.nodes.triggering import Action, Acts
from mtg_env.language.terms import Status

_MONSTROUS: Final = Filter(status=Status.MONSTROUS)


@rule("deed", "monstrosity <count>")
def _monstrosity(s: Scope, count: Amount) -> Effect:
    return _action(s.in_play(s.mention(s.this())), count)


def _action(this: Selector, count: Amount) -> Effect:
    return w.if_(
        w.exists(~_MONSTROUS & w.is_among(this)),
        Mark(this, Status.MONSTROUS),
        Acts(Action.MONSTROUS, this, amount=count),
        w.add_counters(this, w.PLUS_ONE, count),
    )


worded(_action(w.THIS, NUMBER), "monstrosity {number}")
means("quality", {"monstrous": _MONSTROUS})
means("object_action", {"becomes monstrous": Action.MONSTROUS})
