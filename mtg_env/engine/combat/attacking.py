"""Declares attackers (508), one creature at a time. The declaration so far is plain state.

Teammates declare their own creatures in turn, as parts of one attack (805.10b).
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.combat.attack_rules import (
    Attacks,
    all_defenders,
    can_join,
    declared_attacks,
    must_attack,
    needs_company,
)
from mtg_env.engine.combat.bands import declare_bands
from mtg_env.engine.combat.combat_costs import (
    cost_to_attack,
    least_life,
    make_mana_ahead,
    mana_ahead,
    pay_for_combat,
)
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.actions import tap
from mtg_env.engine.events.triggers import ability_object, confirm, join_batch, notice
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.language.nodes.combat import AsItAttacks
from mtg_env.language.terms import Event, Keyword, Status
from mtg_env.state.battles import defending_seat
from mtg_env.state.decisions import DONE, FINISHED, Act, Ask, Decision, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.queries import affects
from mtg_env.state.state import Stage, State


def attack_decision(state: State) -> Decision | None:
    """For the player in `State.priority`. None if all that is left for them is to finish."""
    seat = state.priority
    if state.declaring:
        attacker = state.objects[state.declaring]
        defenders = _open_defenders(state, attacker)
        if len(defenders) > 0:  # or else the last has just conceded
            question = Question(seat, Ask.ATTACK_TARGET, NOTHING, None, attacker)
            return question.offer(picks_of(defenders, False))
        state.declaring = 0
    able = [each for each in state.battlefield if can_join(state, each)]
    attacks = Attacks(state) if state.in_force.limits_combat else None
    if attacks is not None and attacks.are_limited():
        able = [each for each in able if attacks.can_attack_any(each)]
    declared = state.attackers
    if len(able) == 1 and len(declared) == 0 and needs_company(able[0]):
        able = []
    if len(able) == 0 and not state.in_force.taxes_combat:
        return None
    options = [DONE] if _may_stop(state, able, attacks) else []
    most: i64 = len(declared)
    for creature in able:
        if creature.controller == seat:
            options.append(Option(Act.PICK, creature))
            most += 1
    if attacks is not None and state.in_force.taxes_combat and attacks.may_need_mana():
        options += mana_ahead(state, seat, True)
    if len(options) == 0 or options[-1] is DONE:
        return None
    return Question(seat, Ask.ATTACKERS, NOTHING).offer(options, 0, most, declared)


def _may_stop(state: State, able: list[GameObject], attacks: Attacks | None) -> bool:
    bound = helped = False
    for creature in able:
        bound = bound or (must_attack(creature) if attacks is None else attacks.is_bound(creature))
        helped = helped or creature.controller != state.priority
    declared = state.attackers
    if len(declared) == 1 and needs_company(state.objects[declared[0]]) and not helped:
        return False
    return not bound or (Attacks(state) if attacks is None else attacks).obey_enough()


def _open_defenders(state: State, attacker: GameObject) -> list[GameObject]:
    if state.in_force.limits_combat:
        return Attacks(state).open_defenders(attacker)
    return all_defenders(state)


def answer_attack(state: State, option: Option) -> Procedure:
    if option is DONE:
        return finish_attack(state)
    if option.act == Act.MAKE_MANA:
        return make_mana_ahead(state, option)
    if state.declaring:
        _declare(state, state.objects[state.declaring], state.objects[option.subject.id])
    else:
        defenders = _open_defenders(state, state.objects[option.subject.id])
        state.declaring = option.subject.id
        if len(defenders) == 1:
            _declare(state, state.objects[option.subject.id], defenders[0])
    return FINISHED


def _declare(state: State, attacker: GameObject, defender: GameObject) -> None:
    attacker.status |= Status.ATTACKING | Status.ATTACKED_THIS_TURN
    attacker.combat_target = defender.id
    attacker.defending_player = state.players[defending_seat(state, defender)].avatar.id
    state.single_out(defender)
    state.attackers += (attacker.id,)
    state.declaring = 0


def finish_attack(state: State) -> Procedure:
    if state.match.has_teams:
        state.priority ^= 1
        if state.priority != state.active:
            return FINISHED
    state.stage = Stage.PRIORITY
    if len(state.attackers) == 0:
        state.tapped_ahead = ()
        return FINISHED
    attackers = state.by_ids(state.attackers)
    keywords: i64 = 0
    waiting = len(state.triggered)
    for attacker in attackers:
        keywords |= attacker.keywords
        state.record(Happened.ATTACKED, attacker.controller, attacker.face)
        if not attacker.keywords & Keyword.VIGILANCE:
            tap(state, attacker)
    join_batch(state, waiting)
    if state.in_force.limits_combat or keywords & Keyword.BANDING:
        return _pay_and_attack(state, attackers)
    _attack(state, attackers)
    return FINISHED


def _pay_and_attack(state: State, attackers: list[GameObject]) -> Procedure:
    """508.1e-j"""
    yield from declare_bands(state, attackers)
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, AsItAttacks):
                for attacker in [each for each in attackers if affects(state, effect, each)]:
                    state.changed = True
                    yield from perform(state, change.effect, ability_object(state, attacker, None))
    if state.in_force.taxes_combat:
        yield from _pay(state)
    _attack(state, [each for each in attackers if state.is_permanent(each)])


def _pay(state: State) -> Procedure:
    bills = [
        cost_to_attack(state, each.seat, declared_attacks(state))
        for each in state.team_of(state.active)
    ]
    if len(bills) > 1:
        bills[0].reserved = least_life(state, bills[1])
    for payment in bills:
        yield from pay_for_combat(state, payment)


def _attack(state: State, attackers: list[GameObject]) -> None:
    state.tapped_ahead = ()
    refresh(state)
    event: i64 = Event.ATTACKS | (Event.ATTACKS_ALONE if len(attackers) == 1 else 0)
    waiting = len(state.triggered)
    if state.in_force.listening & event:
        for attacker in attackers:
            notice(state, Occurrence(event, attacker, state.objects[attacker.combat_target], 0, ""))
        confirm(state, waiting)
    join_batch(state, waiting)
    state.note_minor_change()
