"""How much damage some attackers deal when each blocker in turn stops the most that it can."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from mtg_agents.heuristic.evasion import Evasion
from mtg_agents.heuristic.fights import force, gets_through, is_wide, total_force
from mtg_agents.heuristic.worth import WIN
from mtg_env.language.terms import Keyword
from mtg_env.state.objects import GameObject, without


def unstoppable(evasion: Evasion, attackers: list[GameObject], blockers: list[GameObject]) -> i64:
    if is_wide(len(attackers), len(blockers)):
        return Defence(evasion, attackers, blockers).damage()
    unblocked = attackers.copy()
    damage = total_force(attackers)
    for blocker in blockers:
        chosen = _most_stopped(evasion, blocker, unblocked)
        if chosen >= 0:
            damage -= _stopped(unblocked.pop(chosen), blocker)
    return damage


def _stopped(attacker: GameObject, blocker: GameObject) -> i64:
    if not attacker.keywords & Keyword.TRAMPLE:
        return force(attacker)
    return force(attacker) - gets_through(attacker, [blocker])


def _most_stopped(evasion: Evasion, blocker: GameObject, attackers: list[GameObject]) -> i64:
    """The place of an attacker, or -1."""
    most: i64 = 0
    chosen: i64 = -1
    for place in range(len(attackers)):
        attacker = attackers[place]
        if force(attacker) > most:
            stopped = _stopped(attacker, blocker)
            if stopped > most and evasion.allows(blocker, attacker):
                most = stopped
                chosen = place
    return chosen


@final
class Defence:
    """On a wide board the blocks are made once, and the loss of a blocker is estimated."""

    def __init__(
        self, evasion: Evasion, attackers: list[GameObject], blockers: list[GameObject]
    ) -> None:
        self._evasion = evasion
        self._attackers = attackers
        self._blockers = blockers
        self._damage: i64 = -1
        self._duties: dict[int, tuple[GameObject, i64]] | None = None  # whom each stops; a kind
        self._cheapest: dict[int, i64] = {}  # by kind of attacker, the least stopped by a stand-in
        if is_wide(len(attackers), len(blockers)):
            self._block_by_kind()

    def damage(self) -> i64:
        if self._damage < 0:
            self._damage = unstoppable(self._evasion, self._attackers, self._blockers)
        return self._damage

    def damage_without(self, blocker: GameObject) -> i64:
        """On a wide board, the blocker that stops least and could take its place does so."""
        duties = self._duties
        if duties is None:
            return unstoppable(self._evasion, self._attackers, without(self._blockers, blocker))
        if blocker.id not in duties:
            return self._damage
        attacker, kind = duties[blocker.id]
        if kind not in self._cheapest:
            least: i64 = WIN
            for other in self._blockers:
                busy = _stopped(duties[other.id][0], other) if other.id in duties else i64(0)
                if busy < least and self._evasion.allows(other, attacker):
                    least = busy
            self._cheapest[kind] = least
        return self._damage + min(self._cheapest[kind], _stopped(attacker, blocker))

    def _block_by_kind(self) -> None:
        """A blocker needs to look only at the strongest that is left of each kind."""
        queues = self._evasion.kinds(self._attackers)
        heads = [queue.pop() for queue in queues]
        kinds = list(range(len(queues)))
        self._duties = {}
        self._damage = total_force(self._attackers)
        for blocker in self._blockers:
            chosen = _most_stopped(self._evasion, blocker, heads)
            if chosen >= 0:
                kind = kinds[chosen]
                self._duties[blocker.id] = (heads[chosen], kind)
                self._damage -= _stopped(heads[chosen], blocker)
                if len(queues[kind]) > 0:
                    heads[chosen] = queues[kind].pop()
                else:
                    del heads[chosen], kinds[chosen]
