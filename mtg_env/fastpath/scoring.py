"""Scores every way to finish the open declaration of attackers or blockers, with the kernel."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import combinations
from typing import Any, Final, SupportsIndex

import numpy as np

from mtg_env.encoding.text import label
from mtg_env.errors import InputError
from mtg_env.fastpath.combat_arrays import NONE, Array, Attackers, Blockers, Fates, Outcomes
from mtg_env.fastpath.declarations import Declaration, is_declaring
from mtg_env.fastpath.kernel import resolve_combats
from mtg_env.fastpath.playouts import Playouts
from mtg_env.fastpath.points import COUNTER, CREATURE, GAME, OVERKILL, STAT
from mtg_env.fastpath.rosters import arrays_of, loyalty_of
from mtg_env.language.terms import (
    MINUS_ONE,
    PLUS_ONE,
    POISON,
    Keyword,
    Restriction,
    Status,
)
from mtg_env.matches import whole_number
from mtg_env.state.battles import defending_seat
from mtg_env.state.limits import LimitError
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.state import State

DEFAULT_LIMIT: Final = 50_000
MAX_LIMIT: Final = 2_000_000
MAX_CELLS: Final = 40_000_000  # candidates times creatures
_TRIALS_AT_ONCE: Final = 500_000  # rows times creatures


class TooManyCandidatesError(InputError):
    """A combat has more candidates than the limit. None is ever left out to fit it."""


class CombatScores:
    """A column of each array for each candidate. Get one from `Game.score_combat`.

    `attackers`, `blockers` and `defenders` name the slots. `attacks` has the defender of each
    attacker and `blocks` the attacker of each blocker, or -1. `scores` are for `player`, and are
    only estimates where `flagged`, until `best` has had the engine play those.
    """

    def __init__(self, declaration: Declaration, limit: int) -> None:
        self._declaration = declaration
        self._board = board = _Board(declaration)
        roster = declaration.roster
        self.player: int = declaration.seat
        self.kind = "attack" if declaration.attacking else "block"
        self.attackers = tuple(map(label, roster.attackers))
        self.blockers = tuple(map(label, roster.blockers))
        self.defenders = tuple(map(label, board.defenders))
        self._chosen = _candidates(declaration, limit)
        count = self._chosen.shape[1]
        self.attacks: Array = np.repeat(np.asarray(board.attackers.target, np.int16), count, 1)
        self.blocks: Array = np.repeat(np.asarray(board.blockers.target, np.int16), count, 1)
        if declaration.attacking:
            self.attacks[_slots_of(declaration.free, roster.attackers)] = self._chosen
            board.reply(self.attacks, self.blocks)
        else:
            self.blocks[_slots_of(declaration.free, roster.blockers)] = self._chosen
            if not declaration.needs_search():
                legal = board.have_legal_counts(self.blocks)
                self._chosen, self.attacks, self.blocks = (
                    each[:, legal] for each in (self._chosen, self.attacks, self.blocks)
                )
        if self._chosen.shape[1] == 0:
            raise TooManyCandidatesError(
                "in every legal way to go on, a creature blocks several attackers, which cannot "
                "be scored; declare those blocks first"
            )
        self.outcomes = board.resolve(self.attacks, self.blocks)
        self.flagged: Array = self.outcomes.flagged
        self.flagged |= declaration.uncertain
        self.scores = board.score(self.outcomes)

    def __len__(self) -> int:
        return len(self.scores)

    def best(self) -> int:
        """The first candidate with the highest score, once the engine has played each flagged one.

        Those then have the engine's outcomes and scores, and are no longer flagged.
        """
        if self.flagged.any():
            self._play(np.flatnonzero(self.flagged).tolist())
        return int(self.scores.argmax())

    def _play(self, columns: list[int]) -> None:
        roster, playouts = self._declaration.roster, Playouts(self._declaration)
        outcomes = _widened(self.outcomes)
        scores = []
        for column in columns:
            slots = zip(roster.blockers, self.blocks[:, column].tolist(), strict=True)
            blocks = {each.id: roster.attackers[slot].id for each, slot in slots if slot != NONE}
            after = playouts.play(self.options(column), blocks)
            scores.append(playouts.score(after))
            self._board.read(after, outcomes, column)
        self.outcomes = outcomes
        self.scores[columns] = scores
        self.flagged[:] = False

    def options(self, candidate: SupportsIndex) -> list[int]:
        """The indexes that declare a candidate, one for each decision from the one scored."""
        return self._declaration.answers(self._chosen[:, self._column(candidate)].tolist())

    def describe(self, candidate: SupportsIndex) -> str:
        """Such as "Bears #3 blocks Rhino #7", with what had been declared before."""
        column = self._column(candidate)
        if self.kind == "attack":
            pairs, targets = zip(self.attackers, self.attacks, strict=True), self.defenders
        else:
            pairs, targets = zip(self.blockers, self.blocks, strict=True), self.attackers
        made = [
            f"{name} {self.kind}s {targets[slots[column]]}"
            for name, slots in pairs
            if slots[column] != NONE
        ]
        return "; ".join(made) or f"no {self.kind}s"

    def _column(self, candidate: object) -> int:
        return whole_number(candidate, "candidate", 0, len(self) - 1)

    def __repr__(self) -> str:
        return f"<CombatScores of {len(self)} {self.kind}s for player_{self.player}>"


def score_combat(state: State, seat: int, limit: object) -> CombatScores:
    most = whole_number(limit, "limit", 1, MAX_LIMIT)
    if not is_declaring(state) or state.priority != seat:
        raise InputError(f"player_{seat} is not declaring attackers or blockers")
    try:
        return CombatScores(Declaration(state), most)
    except LimitError as error:
        raise TooManyCandidatesError(str(error)) from None


def _slots_of(some: list[GameObject], side: list[GameObject]) -> list[int]:
    return [side.index(each) for each in some]


def _candidates(declaration: Declaration, limit: int) -> Array:
    """A target for each free creature. Numbers of blockers may have yet to be checked."""
    choices, roster = declaration.choices, declaration.roster
    count = math.prod(map(len, choices))
    creatures = len(roster.attackers) + len(roster.blockers)
    most = min(limit, MAX_CELLS // max(creatures, 1))
    if count > most:
        ways = f"{count:,}" if count < 10**12 else "over a trillion"
        raise TooManyCandidatesError(
            f"there are {ways} ways to declare these {len(choices)} creatures, and the limit is "
            f"{most:,}; declare some of them first" + (", or raise it" if most == limit else "")
        )
    if declaration.needs_search():
        found = declaration.search()
        return np.array(found, np.int16).reshape(len(found), len(choices)).T
    chosen = np.empty((len(choices), count), np.int16)
    run = 1
    for row, slots in zip(chosen, choices, strict=True):
        row.reshape(-1, len(slots), run)[:] = np.array(slots)[:, None]
        run *= len(slots)
    return chosen


class _Board:
    """One game's arrays, to resolve with any attacks and blocks."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration = declaration
        self.state, self.roster = state, roster = declaration.state, declaration.roster
        self.attackers, self.blockers, self.players, self.walkers = arrays_of([roster])
        self.defenders = [player.avatar for player in state.players] + roster.walkers
        self.commander_damage = _table(
            [
                [roster.commander_damage(each, slot) for slot in range(len(self.defenders))]
                for each in roster.attackers
            ],
            len(self.defenders),
        )
        self.needs_two = _column([each.keywords & Keyword.MENACE for each in roster.attackers]) > 0
        limits = [each.restrictions & Restriction.ONE_BLOCKER_AT_MOST for each in roster.attackers]
        self.takes_one = _column(limits) > 0

    def resolve(self, attacks: Array, blocks: Array) -> Outcomes:
        dealt: Any = NONE
        if self.state.match.has_commanders:
            dealt = np.take_along_axis(self.commander_damage, attacks.clip(0), 1)
        attackers = replace(self.attackers, target=attacks, commander_damage=dealt)
        blockers = replace(self.blockers, target=blocks)
        return resolve_combats(attackers, blockers, self.players, self.walkers)

    def read(self, after: State, outcomes: Outcomes, column: int) -> None:
        """Overwrites a column with what the engine has played."""
        roster = self.roster
        for creatures, fates in zip((roster.attackers, roster.blockers), outcomes[:2], strict=True):
            for slot, each in enumerate(after.by_ids(ids_of(creatures))):
                fates.died[slot, column] = not after.is_permanent(each)
                fates.damage[slot, column] = each.damage
                fates.plus[slot, column] = each.count(PLUS_ONE)
                fates.minus[slot, column] = each.count(MINUS_ONE)
                fates.deathtouched[slot, column] = each.status & Status.DEATHTOUCHED != 0
        for seat, player in enumerate(after.players):
            outcomes.life[seat, column] = player.life
            outcomes.poison[seat, column] = player.avatar.count(POISON)
            outcomes.lost[seat, column] = player.lost and not self.state.players[seat].lost
        for slot, each in enumerate(after.by_ids(ids_of(roster.walkers))):
            outcomes.loyalty[slot, column] = loyalty_of(each) * after.is_permanent(each)

    def _counts(self, blocks: Array) -> Array:
        counts = [(blocks == slot).sum(0) for slot in range(len(self.roster.attackers))]
        return np.array(counts).reshape(-1, blocks.shape[1])

    def have_legal_counts(self, blocks: Array) -> Any:
        """702.111b. Another player's attackers are no concern of this declaration."""
        counts = self._counts(blocks)
        seat, objects = self.declaration.seat, self.state.objects
        defended = [objects[each.defending_player].owner for each in self.roster.attackers]
        own = _column([not self.state.are_opponents(each, seat) for each in defended]) > 0
        return ~(own & ((self.needs_two & (counts == 1)) | (self.takes_one & (counts > 1)))).any(0)

    def reply(self, attacks: Array, blocks: Array) -> None:
        """Fills in `blocks`: each blocker, then against menace each pair, does its worst."""
        slots = len(attacks)
        may_block = _table(self.declaration.may_block(), slots) > 0
        width = max(1, _TRIALS_AT_ONCE // ((slots + 1) * (slots + len(blocks) + 1)))
        for start in range(0, attacks.shape[1], width):
            part = slice(start, start + width)
            self._reply(attacks[:, part], blocks[:, part], may_block)

    def _reply(self, attacks: Array, blocks: Array, may_block: Array) -> None:
        seats = [defending_seat(self.state, each) for each in self.defenders]
        teams = np.array([self.state.players[seat].team for seat in seats])
        attacked = np.where(attacks == NONE, NONE, teams[attacks])
        reaches = [
            (attacked == self.state.players[blocker.controller].team) & may_block[slot, :, None]
            for slot, blocker in enumerate(self.roster.blockers)
        ]
        for slot, is_open in enumerate(reaches):
            is_full = self.takes_one & (self._counts(blocks) > 0) if self.takes_one.any() else False
            self._block_with([slot], is_open & ~(self.needs_two | is_full), attacks, blocks)
        takes_two = self.needs_two & ~self.takes_one
        is_paired = np.append(takes_two, False)  # by a blocker's target, which may be `NONE`
        for one, other in combinations(range(len(reaches) if takes_two.any() else 0), 2):
            are_free = ~is_paired[blocks[one]] & ~is_paired[blocks[other]]
            is_open = reaches[one] & reaches[other] & takes_two & are_free
            self._block_with([one, other], is_open, attacks, blocks)

    def _block_with(self, slots: list[int], is_open: Array, attacks: Array, blocks: Array) -> None:
        """Moves some blockers together to an open attacker, where that lowers the score."""
        if not is_open.any():
            return
        choices, columns = np.nonzero(np.vstack((is_open.any(0), is_open)))
        trials = blocks.take(columns, 1)
        trials[slots] = np.where(choices > 0, choices - 1, trials[slots])
        scores = np.full((len(attacks) + 1, attacks.shape[1]), np.iinfo(np.int64).max)
        scores[choices, columns] = self.score(self.resolve(attacks.take(columns, 1), trials))
        chosen = scores.argmin(0)
        blocks[slots] = np.where(chosen > 0, chosen - 1, blocks[slots])

    def _signs(self, seats: Any) -> Array:
        """A loss counts for the deciding player if it is an opponent's, and otherwise against."""
        seat = self.declaration.seat
        signs = [1 if self.state.are_opponents(each, seat) else -1 for each in seats]
        return np.array(signs, np.int64)

    def score(self, outcomes: Outcomes) -> Array:
        state, roster = self.state, self.roster
        life, poison = outcomes.life.astype(np.int64), outcomes.poison.astype(np.int64)
        overkill = np.maximum(np.maximum(-life, poison - state.match.lethal_poison), 0)
        losses = np.asarray(self.players.life) - life
        losses += COUNTER * (poison - np.asarray(self.players.poison))
        losses += outcomes.lost * (GAME + OVERKILL * overkill)
        once = np.array([player.seat == player.team for player in state.players])
        total: Array = (self._signs(range(len(state.players))) * once) @ losses
        spent = np.asarray(self.walkers.loyalty) - outcomes.loyalty
        defending = [defending_seat(state, each) for each in roster.walkers]
        total += COUNTER * self._signs(defending) @ spent
        for creatures, before, after in (
            (roster.attackers, self.attackers, outcomes.attackers),
            (roster.blockers, self.blockers, outcomes.blockers),
        ):
            total += self._signs([each.controller for each in creatures]) @ _losses(before, after)
        return total


def _widened(outcomes: Outcomes) -> Outcomes:
    """A copy with room for any of the engine's numbers."""

    def copied(fields: Any) -> list[Any]:
        return [each.astype(bool if each.dtype == bool else np.int64) for each in fields]

    attackers, blockers = (Fates(*copied(fates)) for fates in outcomes[:2])
    return Outcomes(attackers, blockers, *copied(outcomes[2:]))


def _losses(before: Attackers | Blockers, after: Fates) -> Any:
    worth = CREATURE + STAT * (np.asarray(before.power).clip(0) + np.asarray(before.toughness))
    shrunk = after.minus - after.plus + (np.asarray(before.plus) - np.asarray(before.minus))
    return np.where(after.died, worth, np.minimum(2 * STAT * shrunk, worth))


def _table(rows: list[list[Any]], width: int) -> Array:
    return np.array(rows, np.int64).reshape(len(rows), width)


def _column(values: list[Any]) -> Array:
    return np.array(values, np.int64).reshape(-1, 1)
