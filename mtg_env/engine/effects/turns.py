"""Instructions that add, skip, end and take over turns, win the game or set a life total."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents, players, remember, true_controller
from mtg_env.engine.events import actions, instead
from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.turn.leaving import lose
from mtg_env.engine.turn.settling import perform_findings
from mtg_env.engine.turn.state_based import scan
from mtg_env.engine.turn.steps import skip_to_cleanup
from mtg_env.engine.zones.moves import move
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.designations import ExileUntilDesignated
from mtg_env.language.nodes.effects import (
    ControlPlayer,
    EndTurn,
    ExtraTurn,
    SetLife,
    SkipStep,
    WinGame,
)
from mtg_env.language.nodes.turns import Awaits
from mtg_env.language.terms import Duration, Special, Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.limits import MAX_ROUNDS
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import amount_of, how_many, team_has_rule
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


def extra_turn(state: State, effect: ExtraTurn, by: GameObject) -> None:
    """Each is added for a whole team (805.8). No game lasts for more than its limit of turns."""
    count = min(how_many(state, effect.count, by), state.match.max_turns)
    teams: list[int] = []
    for player in players(state, effect.who, by):
        if player.team not in teams:
            teams.append(player.team)
            state.extra_turns += (int(player.team),) * count
            if effect.during is not None:
                waiting = Continuous(by.id, (Awaits(effect.during),), 0, state.next_timestamp())
                waiting.duration, waiting.ids = Duration.INDEFINITE, (player.avatar.id,)
                waiting.shield = len(state.extra_turns)
                state.effects += (waiting,)
                state.note_effect(waiting)


def skip_step(state: State, effect: SkipStep, by: GameObject) -> None:
    for team in {player.team for player in players(state, effect.who, by)}:
        state.players[team].steps_to_skip += (int(effect.step),)


def end_turn(state: State, effect: EndTurn, by: GameObject) -> Procedure:
    """724.1"""
    state.triggered = []
    move(state, state.stack.copy(), Zone.EXILE)
    for _ in range(MAX_ROUNDS):
        refresh(state)
        findings = list(scan(state))
        if len(findings) == 0 or state.over:
            break
        yield from perform_findings(state, findings)
    skip_to_cleanup(state)


def control_player(state: State, effect: ControlPlayer, by: GameObject) -> None:
    """With the rest of their team (805.8)."""
    for player in players(state, effect.who, by):
        for each in state.team_of(player.seat):
            each.next_controller = by.controller
        if effect.extra_turn:
            state.players[player.team].turns_after_next += 1


def win_game(state: State, effect: WinGame, by: GameObject) -> None:
    for winner in players(state, effect.who, by)[:1]:
        others = [each for each in state.in_turn_order() if each.team != winner.team]
        others = [each for each in others if state.in_range(winner.seat, each.seat)]  # 801.14
        if not any(team_has_rule(state, Special.CANT_LOSE, each.seat) for each in others):
            lose(state, others)


def set_life(state: State, effect: SetLife, by: GameObject) -> Procedure:
    life = amount_of(state, effect.amount, by)
    for player in players(state, effect.who, by):
        if life > player.life:
            yield from instead.gain_life(
                state, player, life - player.life, player.seat == true_controller(by)
            )
        else:
            actions.lose_life(state, player, player.life - life)


def exile_until(state: State, effect: ExileUntilDesignated, by: GameObject) -> None:
    """610.3. They wait for an object that is nowhere, and that `give_designation` ends."""
    waiting = ability_object(state, by, None)
    waiting.zone, waiting.choices.chosen = Zone.NOWHERE, effect.name
    exiled = move(state, permanents(state, effect.what, by), Zone.EXILE)
    state.exiled_until_leaves += tuple([(int(waiting.id), int(card.id)) for card in exiled])
    remember(by, exiled, len(exiled))


HANDLERS: Final[dict[type[Effect], Handler]] = {
    ExtraTurn: extra_turn,
    SkipStep: skip_step,
    EndTurn: end_turn,
    ControlPlayer: control_player,
    WinGame: win_game,
    SetLife: set_life,
    ExileUntilDesignated: exile_until,
}
