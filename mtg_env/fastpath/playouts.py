"""Plays a candidate's combat in the engine, where the kernel can only estimate it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.combat.hits import blocked_by, blockers_of, lethal_damage
from mtg_env.engine.timeline import Timeline
from mtg_env.fastpath.declarations import Declaration, hardiness
from mtg_env.fastpath.points import score_of
from mtg_env.language.terms import Status, Step, Type
from mtg_env.state.decisions import DONE, Act, Ask, Decision
from mtg_env.state.match import Match
from mtg_env.state.state import State

_TRIALS: Final = 64  # the options tried for one candidate; later choices take their first
_UNWEIGHED: Final = (Ask.PRIORITY, Ask.ATTACKERS, Ask.ORDER_TRIGGERS, Ask.PAY_MANA)


@final
class Playouts:
    """From one deal of the cards that the player cannot see, so that it tells nothing of them."""

    def __init__(self, declaration: Declaration) -> None:
        state = declaration.state.copy()
        state.declaring = declaration.pending
        state.match = _stopping(state.match)
        self.seat = declaration.seat
        self.start = Timeline(state.match, 0, -1, state)
        self.start.deal_again(self.seat, 0)
        self.blocks: dict[int, int] = {}
        self.trials: i64 = 0

    def play(self, answers: list[int], blocks: dict[int, int]) -> State:
        """Declares a candidate, then the `blocks`, by ids, as far as they are legal."""
        timeline = self.start.copy()
        for answer in answers:
            timeline.answer(answer)
        self.blocks, self.trials = blocks, _TRIALS
        self._finish(timeline, True)
        return timeline.state

    def score(self, after: State) -> i64:
        return score_of(self.start.state, after, self.seat)

    def _finish(self, timeline: Timeline, weighs: bool) -> None:
        state = timeline.state
        decision = state.decision
        while decision is not None and state.turn == self.start.state.turn:
            is_calm = decision.kind == Ask.PRIORITY and len(state.stack) == 0
            if is_calm and state.step >= Step.END_COMBAT:
                break
            answer = self._planned(state, decision)
            if answer < 0:
                answer = self._best_option(timeline, decision) if weighs else i64(0)
            timeline.answer(answer)
            decision = state.decision

    def _best_option(self, timeline: Timeline, decision: Decision) -> i64:
        """For its player, if each later choice takes its first option."""
        sign: i64 = -1 if timeline.state.are_opponents(decision.player, self.seat) else 1
        scores: list[int] = []
        while len(scores) < len(decision.options) and self.trials > 0:
            trial = timeline.copy()
            trial.answer(len(scores))
            self._finish(trial, False)
            scores.append(sign * self.score(trial.state))
            self.trials -= 1
        return scores.index(max(scores)) if len(scores) > 0 else 0

    def _planned(self, state: State, decision: Decision) -> i64:
        """The answer that the kernel assumes, or -1."""
        if decision.kind == Ask.COMBAT_DAMAGE:
            share = max(decision.low, min(decision.high, _share(state, decision)))
            return len([each for each in decision.options if each.last < share])
        if decision.kind != Ask.BLOCKERS and decision.kind != Ask.BLOCK_TARGET:
            return 0 if decision.kind in _UNWEIGHED else -1
        for index, option in enumerate(decision.options):
            subject = state.objects[option.subject.id]
            if decision.kind == Ask.BLOCK_TARGET:
                is_wanted = self.blocks.get(decision.about.id) == subject.id
            else:
                is_wanted = subject.id in self.blocks and not subject.status & Status.BLOCKING
            if is_wanted and option.act == Act.PICK:
                return index
        return 0 if decision.options[0] is DONE else -1


def _share(state: State, decision: Decision) -> i64:
    """Lethal damage to each creature, the frailest first. The rest tramples, or is for the last."""
    source, recipient = state.objects[decision.source.id], state.objects[decision.about.id]
    if not recipient.types & Type.CREATURE:
        return decision.high
    is_blocker = source.status & Status.BLOCKING != 0
    creatures = blocked_by(state, source) if is_blocker else blockers_of(state, source)
    left = source.power
    for each in sorted(creatures, key=hardiness)[:-1]:
        share = min(left, lethal_damage(source, each))
        if each is recipient:
            return share
        left -= share
    return left


def _stopping(match: Match) -> Match:
    """The same, but asking at each priority, so that the game stops when combat is over."""
    return Match(
        match.decks,
        match.manual_mana,
        match.max_turns,
        True,
        match.board,
        match.format,
        match.commanders,
        match.sideboards,
    )
