"""Declares attackers (508), one creature at a time. The declaration so far is plain state."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.actions import tap
from mtg_env.engine.combat_costs import bill_to_attack, pay_for_combat, tax_on
from mtg_env.engine.costs import can_pay
from mtg_env.engine.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.engine.triggers import emit
from mtg_env.language.changes import CantAttackPlayers
from mtg_env.language.terms import Event, Keyword, Restriction, Status, Type
from mtg_env.state.decisions import DONE, FINISHED, Act, Ask, Decision, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, without
from mtg_env.state.queries import affects, can_tap, names
from mtg_env.state.state import Stage, State


def attack_decision(state: State) -> Decision | None:
    """None if all that is left is to finish."""
    if state.declaring:
        attacker = state.objects[state.declaring]
        question = Question(state.active, Ask.ATTACK_TARGET, NOTHING, None, attacker)
        return question.offer(picks_of(_open_defenders(state, attacker), False))
    ready = vec[GameObject]([each for each in state.battlefield if _can_attack(state, each)])
    if state.in_force.limits_combat:
        ready = vec[GameObject]([each for each in ready if len(_open_defenders(state, each)) > 0])
    declared = state.attackers
    alone = len(ready) == 1 and len(declared) == 0 and _needs_company(ready[0])
    if len(ready) == 0 or alone:
        return None
    may_stop = len(declared) != 1 or not _needs_company(state.objects[declared[0]])
    for creature in ready:
        if creature.restrictions & Restriction.MUST_ATTACK and may_stop:
            may_stop = _obeys_enough(state)
    options = [DONE] if may_stop else []
    for creature in ready:
        options.append(Option(Act.PICK, creature))
    question = Question(state.active, Ask.ATTACKERS, NOTHING)
    return question.offer(options, 0, len(ready) + len(declared), declared)


def _obeys_enough(state: State) -> bool:
    """As many requirements as could be obeyed without paying a cost (508.1d)."""
    declared = state.by_ids(state.attackers)
    able = declared + [each for each in state.battlefield if _can_attack(state, each)]
    free = [each for each in able if _attacks_for_nothing(state, each)]
    if len(free) == 1 and _needs_company(free[0]):
        return True
    return _count_bound(declared) >= _count_bound(free)


def _count_bound(creatures: list[GameObject]) -> i64:
    return len([each for each in creatures if each.restrictions & Restriction.MUST_ATTACK != 0])


def _attacks_for_nothing(state: State, creature: GameObject) -> bool:
    for defender in _defenders(state):
        bill = bill_to_attack(state, [(creature, defender)])
        if bill.total() == 0 and bill.is_settled() and _is_allowed(state, [], creature, defender):
            return True
    return False


def _attacks(state: State) -> list[tuple[GameObject, GameObject]]:
    return [(each, state.objects[each.combat_target]) for each in state.by_ids(state.attackers)]


def _open_defenders(state: State, attacker: GameObject) -> list[GameObject]:
    """What it can attack in some legal completion of the declaration."""
    defenders = _defenders(state)
    if not state.in_force.limits_combat:
        return defenders
    declared = _attacks(state)
    found = [each for each in defenders if _is_allowed(state, declared, attacker, each)]
    if len(declared) == 0 and _needs_company(attacker):
        return [each for each in found if _has_company(state, attacker, each)]
    return found


def _has_company(state: State, attacker: GameObject, defender: GameObject) -> bool:
    for other in without(state.battlefield, attacker):
        for each in _defenders(state) if _can_attack(state, other) else []:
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
    bill = bill_to_attack(state, [*declared, (attacker, defender)])
    for each in state.battlefield if bill.total() > 0 or not bill.is_settled() else []:
        # One that has yet to be declared, and must be, will not be there to make mana.
        bound = each.restrictions & Restriction.MUST_ATTACK != 0 and _can_attack(state, each)
        if bound and not each.keywords & Keyword.VIGILANCE and tax_on(state, each) == 0:
            bill.tapping += (each.id,)
    return can_pay(state, bill)


def _can_attack(state: State, creature: GameObject) -> bool:
    return (
        creature.types & Type.CREATURE != 0
        and creature.controller == state.active
        and can_tap(creature)
        and not creature.status & Status.ATTACKING
        and (
            not creature.keywords & Keyword.DEFENDER
            or creature.restrictions & Restriction.IGNORES_DEFENDER != 0
        )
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


def answer_attack(state: State, option: Option) -> Procedure:
    if option is DONE:
        return finish_attack(state)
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
    state.stage = Stage.PRIORITY
    if len(state.attackers) == 0:
        return FINISHED
    attackers = state.by_ids(state.attackers)
    for attacker in attackers:
        state.record(Happened.ATTACKED, state.active, attacker.face)
        if not attacker.keywords & Keyword.VIGILANCE:
            tap(state, attacker)
    if state.in_force.limits_combat:
        return _pay_and_attack(state, attackers)
    _attack(state, attackers)
    return FINISHED


def _pay_and_attack(state: State, attackers: list[GameObject]) -> Procedure:
    yield from pay_for_combat(state, bill_to_attack(state, _attacks(state)))
    _attack(state, [each for each in attackers if state.is_permanent(each)])


def _attack(state: State, attackers: list[GameObject]) -> None:
    refresh(state)
    event: i64 = Event.ATTACKS | (Event.ATTACKS_ALONE if len(attackers) == 1 else 0)
    for attacker in attackers:
        emit(state, event, attacker, state.objects[attacker.combat_target])
    state.note_minor_change()
