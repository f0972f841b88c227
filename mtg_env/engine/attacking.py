"""Declares attackers (508), one creature at a time. The declaration so far is plain state."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.actions import tap
from mtg_env.engine.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.engine.triggers import emit
from mtg_env.language.terms import Event, Keyword, Restriction, Status, Type
from mtg_env.state.decisions import DONE, Act, Ask, Decision, Option
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import can_tap
from mtg_env.state.state import Stage, State


def attack_decision(state: State) -> Decision | None:
    """None if all that is left is to finish."""
    if state.declaring:
        attacker = state.objects[state.declaring]
        question = Question(state.active, Ask.ATTACK_TARGET, NOTHING, None, attacker)
        return question.offer(picks_of(_defenders(state), False))
    ready = vec[GameObject]([each for each in state.battlefield if _can_attack(state, each)])
    declared = state.attackers
    if len(ready) == 0 or (len(ready) == 1 and len(declared) == 0 and _needs_company(ready[0])):
        return None
    may_stop = len(declared) != 1 or not _needs_company(state.objects[declared[0]])
    options = [DONE] if may_stop else []
    for creature in ready:
        options.append(Option(Act.PICK, creature))
    question = Question(state.active, Ask.ATTACKERS, NOTHING)
    return question.offer(options, 0, len(ready) + len(declared), declared)


def _can_attack(state: State, creature: GameObject) -> bool:
    return (
        creature.types & Type.CREATURE != 0
        and creature.controller == state.active
        and can_tap(creature)
        and not creature.status & Status.ATTACKING
        and not creature.keywords & Keyword.DEFENDER
        and not creature.restrictions & Restriction.CANT_ATTACK
    )


def _needs_company(creature: GameObject) -> bool:
    return creature.restrictions & Restriction.CANT_ATTACK_ALONE != 0


def _defenders(state: State) -> list[GameObject]:
    found: list[GameObject] = []
    for player in state.players:
        if not player.lost and state.are_opponents(player.seat, state.active):
            found.append(player.avatar)
    for each in state.battlefield:
        if each.types & Type.PLANESWALKER and state.are_opponents(each.controller, state.active):
            found.append(each)
    return found


def answer_attack(state: State, option: Option) -> None:
    if option is DONE:
        finish_attack(state)
    elif state.declaring:
        _declare(state, state.objects[state.declaring], state.objects[option.subject.id])
    else:
        defenders = _defenders(state)
        state.declaring = option.subject.id
        if len(defenders) == 1:
            _declare(state, state.objects[option.subject.id], defenders[0])


def _declare(state: State, attacker: GameObject, defender: GameObject) -> None:
    attacker.status |= Status.ATTACKING | Status.ATTACKED_THIS_TURN
    attacker.combat_target = defender.id
    attacker.defending_player = state.players[defender.controller].avatar.id
    state.single_out(defender)
    state.attackers += (attacker.id,)
    state.declaring = 0


def finish_attack(state: State) -> None:
    state.stage = Stage.PRIORITY
    if len(state.attackers) == 0:
        return
    attackers = state.by_ids(state.attackers)
    for attacker in attackers:
        state.record(Happened.ATTACKED, state.active, attacker.face)
        if not attacker.keywords & Keyword.VIGILANCE:
            tap(state, attacker)
    refresh(state)
    event: i64 = Event.ATTACKS | (Event.ATTACKS_ALONE if len(attackers) == 1 else 0)
    for attacker in attackers:
        emit(state, event, attacker, state.objects[attacker.combat_target])
    state.note_minor_change()
