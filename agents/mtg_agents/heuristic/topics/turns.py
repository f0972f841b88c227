"""Extra and skipped turns, life totals, winning, and the replacement of damage and moves."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES, OPTION_SCORES
from mtg_agents.heuristic.worth import CARD, SMALL_GAIN, WIN, life_loss, worth
from mtg_env.language.nodes import damage_rules as damage
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import Diverted, KeptOut
from mtg_env.language.nodes.designations import Confers
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.nodes.token_rules import ChangeTokens
from mtg_env.language.nodes.turns import Awaits
from mtg_env.state.decisions import DONE, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _for(reading: Reading, who: Selector, gain: i64) -> int:
    return sum([reading.side(each) * gain for each in reading.named(who)])


def _extra_turn(reading: Reading, effect: effects.ExtraTurn) -> int:
    return _for(reading, effect.who, 3 * CARD * reading.amount(effect.count))


def _skip_step(reading: Reading, effect: effects.SkipStep) -> int:
    return _for(reading, effect.who, -CARD)


def _control(reading: Reading, effect: effects.ControlPlayer) -> int:
    return _for(reading, effect.who, -3 * CARD)


def _win(reading: Reading, effect: effects.WinGame) -> int:
    return _for(reading, effect.who, WIN)


def _end_turn(reading: Reading, effect: effects.EndTurn) -> int:
    """What is on the stack is lost, and so is the rest of the active player's turn."""
    state = reading.state
    lost = sum([reading.side(each) * CARD for each in state.stack if each.id != reading.by.id])
    return -lost - reading.side(state.players[state.active].avatar) * SMALL_GAIN


def _set_life(reading: Reading, effect: effects.SetLife) -> int:
    total: i64 = 0
    for each in reading.named(effect.who):
        life = reading.state.players[each.owner].life
        total -= reading.side(each) * life_loss(life, life - reading.amount(effect.amount))
    return total


def _helps(state: State, subject: GameObject, change: Change) -> int:
    return SMALL_GAIN


def _hurts(state: State, subject: GameObject, change: Change) -> int:
    return -SMALL_GAIN


def _depends(state: State, subject: GameObject, change: Change) -> int:
    return 0


def _adjustment(state: State, subject: GameObject, change: damage.AdjustDamage) -> int:
    return SMALL_GAIN if change.factor == 0 and not change.raises else -SMALL_GAIN


def _price_score(state: State, decision: Decision, option: Option) -> int:
    return -WIN if option is DONE else -worth(option.subject)


EFFECT_VALUES[effects.ExtraTurn] = _extra_turn
EFFECT_VALUES[effects.SkipStep] = _skip_step
EFFECT_VALUES[effects.ControlPlayer] = _control
EFFECT_VALUES[effects.WinGame] = _win
EFFECT_VALUES[effects.EndTurn] = _end_turn
EFFECT_VALUES[effects.SetLife] = _set_life
CHANGE_VALUES[damage.AdjustDamage] = _adjustment
CHANGE_VALUES[damage.Prevent] = _helps
CHANGE_VALUES[damage.RedirectDamage] = _helps
CHANGE_VALUES[damage.LifeFloor] = _helps
CHANGE_VALUES[damage.Toxic] = _helps
CHANGE_VALUES[ChangeTokens] = _helps
CHANGE_VALUES[Awaits] = _depends
CHANGE_VALUES[Confers] = _helps
CHANGE_VALUES[damage.CantPrevent] = _hurts
CHANGE_VALUES[damage.MultiplyLifeLoss] = _hurts
CHANGE_VALUES[KeptOut] = _hurts
CHANGE_VALUES[damage.InsteadOfDamage] = _depends
CHANGE_VALUES[Diverted] = _depends
OPTION_SCORES[KeptOut] = _price_score
