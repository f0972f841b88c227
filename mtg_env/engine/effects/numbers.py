"""Instructions that come to a number: dice, coins, choices and votes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import remember
from mtg_env.engine.events.actions import lose_life
from mtg_env.engine.events.triggers import emit_action
from mtg_env.engine.questions import Question, number, one_word
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    ROLL,
    ChooseNumber,
    FlipSeveral,
    PowerOfTwo,
    Result,
    RollDice,
    Vote,
)
from mtg_env.state.decisions import Ask, Procedure, word_option
from mtg_env.state.evaluators import AMOUNTS
from mtg_env.state.history import Happened
from mtg_env.state.limits import MAX_ROUNDS, LimitError
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import how_many
from mtg_env.state.state import State


def _bounded(count: i64) -> i64:
    if count > MAX_ROUNDS:
        raise LimitError(f"more than {MAX_ROUNDS} dice or coins were thrown at once")
    return count


def roll_dice(state: State, effect: RollDice, by: GameObject) -> None:
    total: i64 = 0
    odd: i64 = 0
    for _ in range(_bounded(how_many(state, effect.count, by))):
        result = state.random.below(effect.sides) + 1
        state.record(Happened.ROLLED, by.controller, by.face, result)
        total += result
        odd += result % 2
    by.choices.that_much = odd if effect.counts_odd else total
    if total > 0:
        emit_action(state, ROLL, state.players[by.controller].avatar)


def flip_several(state: State, effect: FlipSeveral, by: GameObject) -> None:
    """To call a coin and be wrong is as likely as to get tails."""
    count = effect.count
    won: i64 = 0
    for _ in range(i64(MAX_ROUNDS) if count is None else _bounded(how_many(state, count, by))):
        side = state.random.below(2)
        state.record(Happened.FLIPPED, by.controller, by.face, side)
        if side == 0:
            won += 1
        elif count is None:
            break
    by.choices.that_much = won


def choose_number(state: State, effect: ChooseNumber, by: GameObject) -> Procedure:
    if effect.random:
        by.choices.that_much = effect.low + state.random.below(effect.high - effect.low + 1)
        state.record(Happened.ROLLED, by.controller, by.face, by.choices.that_much)
        return
    player = state.players[by.controller]
    most = max(i64(0), player.life_to_pay()) if effect.paying_life else effect.high
    chosen = yield from number(
        state, Question(player.seat, Ask.NUMBER, by, effect), effect.low, most
    )
    by.choices.that_much = chosen
    if effect.paying_life:
        lose_life(state, player, chosen)


def vote(state: State, effect: Vote, by: GameObject) -> Procedure:
    options = [word_option(effect.first), word_option(effect.second)]
    in_favor: list[GameObject] = []
    for player in state.players[by.controller :] + state.players[: by.controller]:
        if not player.lost and state.in_range(by.controller, player.seat):
            word = yield from one_word(state, Question(player.seat, Ask.NAME, by, effect), options)
            state.record(Happened.VOTED, player.seat, by.face, 1 if word == effect.first else 2)
            if word == effect.first:
                in_favor.append(player.avatar)
    remember(by, in_favor, len(in_favor))


def _result(state: State, amount: Result, by: GameObject) -> int:
    return by.choices.that_much


def _power_of_two(state: State, amount: PowerOfTwo, by: GameObject) -> int:
    """It is only ever a number of cards to draw, and no library has as many as the limit."""
    return 1 << min(how_many(state, amount.exponent, by), i64(16))


AMOUNTS[Result] = _result
AMOUNTS[PowerOfTwo] = _power_of_two
HANDLERS: Final[dict[type[Effect], Handler]] = {
    RollDice: roll_dice,
    FlipSeveral: flip_several,
    ChooseNumber: choose_number,
    Vote: vote,
}
