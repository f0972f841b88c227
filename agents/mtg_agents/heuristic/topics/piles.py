"""Making two piles as alike as can be, and choosing the better."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES, OPTION_SCORES
from mtg_agents.heuristic.worth import CARD, worth
from mtg_env.language.nodes.effects.piles import Separate
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import DONE, YES, Ask, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import select
from mtg_env.state.state import State


def _separate(reading: Reading, effect: Separate) -> int:
    """The chosen pile is taken to be every other object."""
    named, unseen = reading.named(effect.what), reading.unseen
    reading.remember([named[place] for place in range(1, len(named), 2)])
    reading.unseen = (unseen + 1) // 2
    return 0


def _size(subject: GameObject) -> i64:
    return worth(subject) if subject.zone == Zone.BATTLEFIELD else i64(CARD)


def _score(state: State, decision: Decision, option: Option) -> int:
    effect = decision.node
    assert isinstance(effect, Separate)
    lead: i64 = 0  # of the pile that is picked, over the rest
    for each in select(state, effect.what, decision.source):
        lead += _size(each) if each.id in decision.picks else -_size(each)
    if decision.kind == Ask.CHOOSE:
        return -abs(lead if option is DONE else lead + 2 * _size(option.subject))
    is_glad = not (
        effect.for_loss or state.are_opponents(decision.player, decision.source.controller)
    )
    return (lead if is_glad else -lead) if option is YES else 0


EFFECT_VALUES[Separate] = _separate
OPTION_SCORES[Separate] = _score
