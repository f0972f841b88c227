"""What banding, exerting, suspecting and blocking a creature by an effect are worth."""

from __future__ import annotations

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES, OPTION_SCORES
from mtg_env.language.nodes.combat import Banded, BecomeBlocked, Exert, Suspect
from mtg_env.language.terms import Keyword, Status
from mtg_env.state.decisions import DONE, Decision, Option
from mtg_env.state.state import State


def _exert(reading: Reading, effect: Exert) -> int:
    """One with vigilance is not tapped, and so loses nothing."""
    tiring = [each for each in reading.named(effect.what) if not each.keywords & Keyword.VIGILANCE]
    return -sum([reading.side(each) * 2 * max(each.power, 1) for each in tiring])


def _suspect(reading: Reading, effect: Suspect) -> int:
    """Menace for what hits hard, and no block for what is tough."""
    named = reading.named(effect.what)
    gain = sum([reading.side(each) * 2 * (each.power - each.toughness) for each in named])
    return gain if effect.on else -gain


def _become_blocked(reading: Reading, effect: BecomeBlocked) -> int:
    free = [each for each in reading.named(effect.what) if not each.status & Status.BLOCKED]
    return -sum([reading.side(each) * 5 * each.power for each in free])


def _joins_a_band(state: State, decision: Decision, option: Option) -> int:
    """One blocker would stop the whole band, so evasion stays out of it."""
    evades = option.subject.keywords & (Keyword.FLYING | Keyword.MENACE | Keyword.SHADOW)
    return 0 if option is DONE else -1 if evades else 1 + option.subject.toughness


OPTION_SCORES[Banded] = _joins_a_band
EFFECT_VALUES[BecomeBlocked] = _become_blocked
EFFECT_VALUES[Exert] = _exert
EFFECT_VALUES[Suspect] = _suspect
