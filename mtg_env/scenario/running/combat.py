"""The steps `attack` and `block`. One makes a whole declaration, for everyone who has a part."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from mtg_env.language.terms import Step
from mtg_env.scenario.reading.board import SEATS
from mtg_env.scenario.reading.steps import Declare, Extras
from mtg_env.scenario.running.casting import carry_on
from mtg_env.scenario.running.defaults import take_default
from mtg_env.scenario.running.floating import floatings
from mtg_env.scenario.running.passing import pass_once, pass_until
from mtg_env.scenario.running.picking import refuse, search
from mtg_env.scenario.running.table import RefusedError, Table, index_of
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.state import Stage

_Pair = tuple[str, str | None]
_Shares = dict[int, tuple[_Pair, ...]]  # what each seat declares
_CREATURES = (Ask.ATTACKERS, Ask.BLOCKERS)
_TARGETS = (Ask.ATTACK_TARGET, Ask.BLOCK_TARGET)


class _Progress(NamedTuple):
    table: Table
    left: tuple[_Pair, ...]
    declared: tuple[tuple[int, tuple[str, ...]], ...] = ()  # ids, with what each may fight


def declare(table: Table, step: Declare) -> Table:
    table.undeclared = table.copy()
    _pass_to_declaration(table, step)
    refusals: list[RefusedError] = []
    for shares in _ways_to_share(table, (step, *step.others)):
        try:
            return _declare_all(table.copy(), step, shares)
        except RefusedError as error:
            refusals.append(error)
    raise refusals[0]


def _pass_to_declaration(table: Table, step: Declare) -> None:
    """Stops as the player's next declaration begins, or just after where it would have been."""
    wanted = Step.ATTACKERS if step.attacks else Step.BLOCKERS
    has_moved = False

    def is_reached(table: Table) -> bool:
        nonlocal has_moved
        state = table.state
        assert state.decision is not None
        has_moved = has_moved or state.step != wanted
        if not step.attacks and (state.step > wanted or state.is_active(step.by)):
            raise RefusedError(f"no attack is waiting for {SEATS[step.by]} to block it")
        if state.step != wanted or (step.attacks and not state.is_active(step.by)):
            return False
        return state.decision.kind in _CREATURES or has_moved

    def is_awaited(question: Decision) -> bool:
        if not step.attacks:
            return question.kind == Ask.BLOCKERS
        return question.kind == Ask.ATTACKERS and question.player in table.layout.team_of(step.by)

    pass_until(table, step.by, is_reached, is_awaited)


def _ways_to_share(table: Table, parts: tuple[Declare, ...]) -> Iterator[_Shares]:
    """A player may name a teammate's creatures, but a name means their own first."""
    named = Counter((part.by, pair) for part in parts for pair in part.pairs)
    choices = []
    for (by, pair), count in named.items():
        found = {each.controller for each in table.named(pair[0]) if table.state.is_permanent(each)}
        seats = [seat for seat in table.layout.team_of(by) if seat in found]
        choices.append(combinations_with_replacement(seats or [by], count))
    for way in product(*choices):
        shares: _Shares = {seat: () for part in parts for seat in table.layout.team_of(part.by)}
        for (_, pair), chosen in zip(named, way, strict=True):
            for seat in chosen:
                shares[seat] += (pair,)
        yield shares


def _declare_all(table: Table, step: Declare, shares: _Shares) -> Table:
    """A defending player who has no step makes only the blocks that are required."""
    payments = {part.by: part.payment for part in (step, *step.others)}
    while (question := table.question) is not None:
        seat = question.player
        if question.kind in _CREATURES and seat in shares:
            table, payments[seat] = _declare_share(
                table, step, shares.pop(seat), payments.get(seat)
            )
            if not step.attacks:
                table.casting = payments.pop(seat)
                table = carry_on(table)
        elif question.kind in _CREATURES and not table.is_forced:
            pass_once(table)
        elif not (_has_more_blocks(table) and take_default(table)):
            break
    for seat, pairs in shares.items():
        if pairs:
            raise RefusedError(f"{SEATS[seat]} has no creature that can {_verb(step)}")
    table.casting = _together([each for _, each in sorted(payments.items()) if each is not None])
    return carry_on(table)


def _has_more_blocks(table: Table) -> bool:
    waiting = table.unasked[table.skipped :]
    return table.state.stage == Stage.BLOCK or any(each.kind == Ask.BLOCKERS for each in waiting)


def _together(payments: list[Extras]) -> Extras | None:
    listed = [each.mana for each in payments if each.mana is not None]
    mana = tuple(name for names in listed for name in names) if listed else None
    return Extras(life=sum(each.life for each in payments), mana=mana) if payments else None


def _declare_share(
    table: Table, step: Declare, pairs: tuple[_Pair, ...], payment: Extras | None
) -> tuple[Table, Extras | None]:
    """Also gives what is left of the payment, after any mana that had to be made beforehand."""
    assert table.question is not None
    seat = table.question.player

    def declared(start: Table) -> Table:
        return next(search(_Progress(start, pairs), lambda at: _branches(at, step, seat))).table

    if payment is not None and payment.mana:
        most_used_first = sorted(floatings(table, payment), key=lambda at: len(at[1].mana or ()))
        for floated, left in most_used_first:
            with suppress(RefusedError):
                return declared(floated), left
        return declared(table), payment
    try:
        return declared(table), payment
    except RefusedError:
        for floated, left in floatings(table, payment or Extras()):
            with suppress(RefusedError):
                return declared(floated), left if payment else None
        raise


def _verb(step: Declare) -> str:
    return "attack" if step.attacks else "block"


def _branches(progress: _Progress, step: Declare, seat: int) -> Iterator[_Progress] | None:
    table, left, declared = progress
    question = table.question
    if question is not None and question.player == seat:
        if question.kind in _CREATURES:
            return _next_creatures(progress, question)
        if question.kind in _TARGETS:
            return _next_targets(progress)
    if left:
        raise RefusedError(f"{left[0][0]} cannot {_verb(step)}")
    state = table.state
    for id, names in declared:
        creature = state.objects[id]
        further = [attacker for blocker, attacker in state.further_blocks if blocker == id]
        opposed = state.by_ids((creature.combat_target, *further))
        if not any(table.is_named(one, each) for one in opposed for each in names):
            raise RefusedError(f"{creature.card.name} cannot {_verb(step)} {names[0]}")
    return None


def _next_creatures(progress: _Progress, question: Decision) -> Iterator[_Progress]:
    table, left, declared = progress
    done = index_of(question, Act.DONE)
    if not left and done is not None:
        yield _Progress(table.after(done), left, declared)
        return
    opponents = tuple(
        SEATS[each.seat]
        for each in table.state.in_turn_order()
        if table.state.are_opponents(each.seat, question.player)
    )
    for pair in dict.fromkeys(left if table.is_forced else left[:1]):
        place = left.index(pair)
        targets = opponents if pair[1] is None else (pair[1],)
        for twin, index in table.pickings(pair[0]):
            twin.take(index)
            now = (*declared, (question.options[index].subject.id, targets))
            yield _Progress(twin, left[:place] + left[place + 1 :], now)
    raise refuse(table, left[0][0] if left else "stopping here")


def _next_targets(progress: _Progress) -> Iterator[_Progress]:
    table, left, declared = progress
    names = declared[-1][1]
    for name in names:
        for twin, index in table.pickings(name):
            twin.take(index)
            yield _Progress(twin, left, declared)
    raise refuse(table, names[0])
