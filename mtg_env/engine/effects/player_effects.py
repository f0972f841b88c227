"""Instructions that act on players and on the course of the game."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import players, present, remember, true_controller
from mtg_env.engine.events import actions, instead
from mtg_env.engine.turn.leaving import lose
from mtg_env.engine.zones import command_zone, moves
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    Designate,
    ExchangeLife,
    ExtraCombat,
    FlipCoins,
    GainLife,
    LoseGame,
    LoseLife,
    Restart,
    Shuffle,
    SkipTurn,
    Venture,
)
from mtg_env.language.terms import Special, Step, Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.faces import face_of
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import checked, how_many, team_has_rule
from mtg_env.state.state import Stage, State


def gain_life(state: State, effect: GainLife, by: GameObject) -> Procedure:
    amount = how_many(state, effect.amount, by)
    for player in players(state, effect.who, by):
        yield from instead.gain_life(state, player, amount, player.seat == true_controller(by))


def lose_life(state: State, effect: LoseLife, by: GameObject) -> None:
    amount = how_many(state, effect.amount, by)
    losing = players(state, effect.who, by)
    lost: i64 = 0
    for player in losing:
        before = player.life
        actions.lose_life(state, player, amount)
        lost += before - player.life
    by.choices.this_way = checked(lost)


def exchange_life(state: State, effect: ExchangeLife, by: GameObject) -> Procedure:
    """All of an exchange happens, or none of it (701.12a)."""
    pair = players(state, effect.who, by)
    if len(pair) == 2:
        poorer, richer = (pair[0], pair[1]) if pair[0].life < pair[1].life else (pair[1], pair[0])
        difference = richer.life - poorer.life
        if actions.can_gain_life(state, poorer) and richer.life_to_pay() == richer.life:
            yield from instead.gain_life(
                state, poorer, difference, poorer.seat == true_controller(by)
            )
            actions.lose_life(state, richer, difference)


def flip_coins(state: State, effect: FlipCoins, by: GameObject) -> None:
    tails: list[GameObject] = []
    for player in players(state, effect.who, by):
        side = state.random.below(2)
        state.record(Happened.FLIPPED, player.seat, by.face, side)
        if side:
            tails.append(player.avatar)
    remember(by, tails, len(tails))


def lose_game(state: State, effect: LoseGame, by: GameObject) -> None:
    named = players(state, effect.who, by)
    losing = [each for each in named if not team_has_rule(state, Special.CANT_LOSE, each.seat)]
    if len(losing) > 0:
        lose(state, losing)


def skip_turn(state: State, effect: SkipTurn, by: GameObject) -> None:
    """805.8"""
    count = i64(1) if effect.count is None else how_many(state, effect.count, by)
    for team in {player.team for player in players(state, effect.who, by)}:
        if effect.combat:
            state.players[team].combats_to_skip += count
        else:
            state.players[team].turns_to_skip += count


def shuffle(state: State, effect: Shuffle, by: GameObject) -> None:
    for player in players(state, effect.who, by):
        moves.shuffle(state, player)


def designate(state: State, effect: Designate, by: GameObject) -> None:
    card = effect.designation
    face = state.objects[by.source].card if card is None else face_of(card)
    for player in players(state, effect.who, by):
        command_zone.give_designation(state, player, face)


def venture(state: State, effect: Venture, by: GameObject) -> Procedure:
    return command_zone.venture(state, state.players[by.controller], face_of(effect.dungeon))


def add_combat(state: State, effect: ExtraCombat, by: GameObject) -> None:
    """The phases added last come first (500.8)."""
    step = state.step
    in_main_phase = step == Step.MAIN1 or step == Step.MAIN2
    if not Step.MAIN1 <= step <= Step.MAIN2 or (effect.main and not in_main_phase):
        return
    if len(state.agenda) == 0:
        later = [each for each in (Step.BEGIN_COMBAT, Step.MAIN2, Step.END) if each > step]
        state.agenda = tuple(later)
    added: tuple[int, ...] = (
        (Step.BEGIN_COMBAT, Step.MAIN2) if effect.main else (Step.BEGIN_COMBAT,)
    )
    state.agenda = added + state.agenda


def restart(state: State, effect: Restart, by: GameObject) -> None:
    """The new game begins once this has resolved."""
    by.choices.them = ids_of(present(state, effect.kept, by, Zone.EXILE))
    state.restarted_by = by
    state.stage = Stage.RESTART


HANDLERS: Final[dict[type[Effect], Handler]] = {
    GainLife: gain_life,
    LoseLife: lose_life,
    ExchangeLife: exchange_life,
    FlipCoins: flip_coins,
    LoseGame: lose_game,
    ExtraCombat: add_combat,
    Restart: restart,
    SkipTurn: skip_turn,
    Shuffle: shuffle,
    Designate: designate,
    Venture: venture,
}
