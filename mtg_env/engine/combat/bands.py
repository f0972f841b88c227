"""Banding (702.22). A band is an effect on its members, which lasts for the rest of combat."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.combat.hits import blocked_by, blockers_of
from mtg_env.engine.questions import Question, pick
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.combat import Banded
from mtg_env.language.terms import Duration, Keyword, Layer, Status
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_BANDED: Final[tuple[Change, ...]] = (Banded(),)


def declare_bands(state: State, attackers: list[GameObject]) -> Procedure:
    """702.22c-d. Each that has banding, and is in no band yet, may gather some of the rest."""
    free = attackers.copy()
    for leader in attackers:
        if not leader.keywords & Keyword.BANDING or leader not in free:
            continue
        free.remove(leader)
        question = Question(leader.controller, Ask.CHOOSE, leader, _BANDED[0])
        mates = [each for each in free if each.combat_target == leader.combat_target]
        banding = [each for each in mates if each.keywords & Keyword.BANDING != 0]
        joined = yield from pick(state, question, banding, 0, len(banding))
        one_more = yield from pick(state, question, [e for e in mates if e not in banding], 0, 1)
        members = joined + one_more
        if len(members) > 0:
            free = [each for each in free if each not in members]
            _form(state, [leader, *members])


def _form(state: State, members: list[GameObject]) -> None:
    band = Continuous(members[0].id, _BANDED, Layer.RULES, state.next_timestamp())
    band.does = _BANDED[0].does()
    band.duration = Duration.END_OF_COMBAT
    band.turn = state.turn
    band.ids = ids_of(members)
    for member in members:
        state.single_out(member)
    state.effects += (band,)
    state.note_effect(band)


def band_of(state: State, attacker: GameObject) -> list[GameObject]:
    """Those that still attack, with itself (702.22f)."""
    for effect in state.effects:
        if isinstance(effect.changes[0], Banded) and attacker.id in effect.ids:
            there = [each for each in state.by_ids(effect.ids) if state.is_permanent(each)]
            return [each for each in there if each.status & Status.ATTACKING != 0]
    return [attacker]


def block_whole_bands(state: State) -> None:
    """702.22h"""
    for blocker in state.by_ids(state.blockers):
        for attacker in blocked_by(state, blocker):
            for member in band_of(state, attacker):
                if not state.blocks(blocker, member.id):
                    member.status |= Status.BLOCKED
                    blocker.status |= Status.SINGLED_OUT
                    state.further_blocks += ((blocker.id, member.id),)


def assigner_of(state: State, creature: GameObject) -> i64:
    """The seat of the player who assigns its combat damage (702.22j-k)."""
    is_blocking = creature.status & Status.BLOCKING != 0
    for foe in blocked_by(state, creature) if is_blocking else blockers_of(state, creature):
        if foe.keywords & Keyword.BANDING:
            return foe.controller
    return creature.controller
