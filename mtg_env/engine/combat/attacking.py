"""Declares attackers (508), one creature at a time. The declaration so far is plain state.

Teammates declare their own creatures in turn, as parts of one attack (805.10b).
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.combat.combat_costs import (
    cost_to_attack,
    least_life,
    make_mana_ahead,
    mana_ahead,
    pay_for_combat,
    tax_on,
)
from mtg_env.engine.costs.costs import can_pay
from mtg_env.engine.events.actions import tap
from mtg_env.engine.events.triggers import emit, join_batch
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.language.nodes.changes import CantAttackPlayers, Goaded
from mtg_env.language.terms import Event, Keyword, Restriction, Status, Type
from mtg_env.state.decisions import DONE, FINISHED, Act, Ask, Decision, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, without
from mtg_env.state.queries import affects, can_tap, names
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
    able = [each for each in state.battlefield if _can_join(state, each)]
    if state.in_force.limits_combat:
        able = [each for each in able if len(_open_defenders(state, each)) > 0]
    declared = state.attackers
    if len(able) == 1 and len(declared) == 0 and _needs_company(able[0]):
        able = []
    if len(able) == 0 and not state.in_force.taxes_combat:
        return None
    options = [DONE] if _may_stop(state, able) else []
    most: i64 = len(declared)
    for creature in able:
        if creature.controller == seat:
            options.append(Option(Act.PICK, creature))
            most += 1
    if state.in_force.taxes_combat and _may_need_mana(state):
        options += mana_ahead(state, seat, True)
    if len(options) == 0 or options[-1] is DONE:
        return None
    return Question(seat, Ask.ATTACKERS, NOTHING).offer(options, 0, most, declared)


def _may_stop(state: State, able: list[GameObject]) -> bool:
    bound = helped = False
    for creature in able:
        bound = bound or creature.restrictions & Restriction.MUST_ATTACK != 0
        helped = helped or creature.controller != state.priority
    declared = state.attackers
    if len(declared) == 1 and _needs_company(state.objects[declared[0]]) and not helped:
        return False
    return not bound or _obeys_enough(state)


def _may_need_mana(state: State) -> bool:
    """Whether the player has declared nothing yet, and some attack of theirs has a cost."""
    seat = state.priority
    own = [each for each in state.battlefield if each.controller == seat]
    if any(each.status & Status.ATTACKING != 0 for each in own):
        return False
    for attacker in own:
        for defender in _defenders(state) if _can_attack(state, attacker) else []:
            if not cost_to_attack(state, seat, [(attacker, defender)]).is_free():
                return True
    return False


def _obeys_enough(state: State) -> bool:
    """As many requirements as could be obeyed without paying a cost (508.1d)."""
    declared = state.by_ids(state.attackers)
    able = declared + [each for each in state.battlefield if _can_attack(state, each)]
    free = [each for each in able if _attacks_for_nothing(state, each)]
    idle = [each for each in free if each.controller == state.priority and each not in declared]
    if len(declared) > 0 and _count_bound(idle) > 0:
        return False  # whatever has been paid for, it could attack as well
    if len(free) == 1 and _needs_company(free[0]):
        return True
    planned = declared + [each for each in free if each.controller > state.priority]
    if len(planned) == 1 and _needs_company(planned[0]):
        planned = declared
    return _count_bound(planned) >= _count_bound(free)


def _count_bound(creatures: list[GameObject]) -> i64:
    return len([each for each in creatures if each.restrictions & Restriction.MUST_ATTACK != 0])


def _attacks_for_nothing(state: State, creature: GameObject) -> bool:
    for defender in _defenders(state):
        payment = cost_to_attack(state, creature.controller, [(creature, defender)])
        if payment.is_free() and _is_allowed(state, [], creature, defender):
            return True
    return False


def _attacks(state: State) -> list[tuple[GameObject, GameObject]]:
    return [(each, state.objects[each.combat_target]) for each in state.by_ids(state.attackers)]


def _open_defenders(state: State, attacker: GameObject) -> list[GameObject]:
    """What it can attack in some legal completion of the declaration."""
    defenders = _defenders(state)
    if not state.in_force.limits_combat:
        return defenders
    declared = _attacks(state) if state.in_force.taxes_combat else []
    found = [each for each in defenders if _is_allowed(state, declared, attacker, each)]
    if attacker.restrictions & Restriction.MUST_ATTACK:
        found = _as_goaded(state, attacker, found)
    if len(state.attackers) == 0 and _needs_company(attacker):
        return [each for each in found if _has_company(state, attacker, each)]
    return found


def _as_goaded(state: State, attacker: GameObject, defenders: list[GameObject]) -> list[GameObject]:
    """Those that obey as many goads as can be obeyed without paying a cost (508.1d, 701.15b)."""
    goading: set[int] = set()
    for effect in state.in_force.rules:
        is_goad = any(isinstance(change, Goaded) for change in effect.changes)
        if is_goad and affects(state, effect, attacker):
            goading.add(state.objects[effect.by].controller)
    obeyed = [len(goading - {e.owner}) if e.types & Type.PLAYER else 0 for e in defenders]
    most = 0
    for place in range(len(defenders) if len(goading) > 0 else 0):
        if cost_to_attack(state, attacker.controller, [(attacker, defenders[place])]).is_free():
            most = max(most, obeyed[place])
    return [defenders[place] for place in range(len(defenders)) if obeyed[place] >= most]


def _has_company(state: State, attacker: GameObject, defender: GameObject) -> bool:
    for other in without(state.battlefield, attacker):
        for each in _defenders(state) if _can_join(state, other) else []:
            if _is_allowed(state, [(attacker, defender)], other, each):
                return True
    return False


def _is_allowed(
    state: State,
    declared: list[tuple[GameObject, GameObject]],
    attacker: GameObject,
    defender: GameObject,
) -> bool:
    defending = state.players[defender.controller].avatar
    for effect in state.in_force.rules:
        for change in effect.changes:
            if (
                isinstance(change, CantAttackPlayers)
                and affects(state, effect, attacker)
                and names(state, change.players, defending, state.objects[effect.by])
            ):
                return False
    if not state.in_force.taxes_combat:
        return True
    payment = cost_to_attack(state, attacker.controller, [*declared, (attacker, defender)])
    if state.match.has_teams:
        payment.reserved = least_life(
            state, cost_to_attack(state, attacker.controller ^ 1, declared)
        )
    for each in [] if payment.is_free() else state.battlefield:
        # One that has yet to be declared, and must be, will not be there to make mana.
        bound = each.restrictions & Restriction.MUST_ATTACK != 0 and _can_attack(state, each)
        if bound and not each.keywords & Keyword.VIGILANCE and tax_on(state, each) == 0:
            payment.tapping += (each.id,)
    return can_pay(state, payment)


def _can_join(state: State, creature: GameObject) -> bool:
    """Whether it can attack, and its controller has yet to finish declaring."""
    return _can_attack(state, creature) and creature.controller >= state.priority


def _can_attack(state: State, creature: GameObject) -> bool:
    return (
        creature.types & Type.CREATURE != 0
        and state.is_active(creature.controller)
        and (can_tap(creature) or _was_tapped_ahead(state, creature))
        and not creature.status & Status.ATTACKING
        and (
            not creature.keywords & Keyword.DEFENDER
            or creature.restrictions & Restriction.IGNORES_DEFENDER != 0
        )
        and not creature.restrictions & Restriction.CANT_ATTACK
    )


def _was_tapped_ahead(state: State, creature: GameObject) -> bool:
    return len(state.tapped_ahead) > 0 and creature.id in state.tapped_ahead


def _needs_company(creature: GameObject) -> bool:
    return creature.restrictions & Restriction.CANT_ATTACK_ALONE != 0


def _defenders(state: State) -> list[GameObject]:
    found = [player.avatar for player in state.players if _defends(state, player.seat)]
    for each in state.battlefield:
        if each.types & Type.PLANESWALKER and _defends(state, each.controller):
            found.append(each)
    return found


def _defends(state: State, seat: i64) -> bool:
    return state.are_opponents(seat, state.active) and not state.is_out(seat)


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
    attacker.defending_player = state.players[defender.controller].avatar.id
    state.single_out(defender)
    state.attackers += (attacker.id,)
    state.declaring = 0


def finish_attack(state: State) -> Procedure:
    if state.match.has_teams:
        state.priority ^= 1
        if state.priority != state.active:
            return FINISHED
    state.stage = Stage.PRIORITY
    state.tapped_ahead = ()
    if len(state.attackers) == 0:
        return FINISHED
    attackers = state.by_ids(state.attackers)
    for attacker in attackers:
        state.record(Happened.ATTACKED, attacker.controller, attacker.face)
        if not attacker.keywords & Keyword.VIGILANCE:
            tap(state, attacker)
    if state.in_force.limits_combat:
        return _pay_and_attack(state, attackers)
    _attack(state, attackers)
    return FINISHED


def _pay_and_attack(state: State, attackers: list[GameObject]) -> Procedure:
    bills = [
        cost_to_attack(state, each.seat, _attacks(state)) for each in state.team_of(state.active)
    ]
    if len(bills) > 1:
        bills[0].reserved = least_life(state, bills[1])
    for payment in bills:
        yield from pay_for_combat(state, payment)
    _attack(state, [each for each in attackers if state.is_permanent(each)])


def _attack(state: State, attackers: list[GameObject]) -> None:
    refresh(state)
    event: i64 = Event.ATTACKS | (Event.ATTACKS_ALONE if len(attackers) == 1 else 0)
    waiting = len(state.triggered)
    for attacker in attackers:
        emit(state, event, attacker, state.objects[attacker.combat_target])
    join_batch(state, waiting)
    state.note_minor_change()
