"""Which creatures the heuristic agent blocks with, and what they block."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.combat import able_to_block, attackers_of, block_ceiling, block_gain
from mtg_agents.heuristic.evasion import Evasion
from mtg_agents.heuristic.fights import Fights, is_alike, is_wide
from mtg_agents.heuristic.worth import WIN, worth
from mtg_env.language.nodes.changes import MustBlock
from mtg_env.language.terms import Keyword, Restriction, Status
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import State

_MOST_PARTNERS: Final = 5  # how many creatures are tried as the second of a double block
_MOST_IF_FORCED: Final = 2  # blockers weighed on a wide board, when one more has to block
_MOST_CHANGES: Final = 3
_WORST: Final = -2 * WIN


def choose_block(state: State, decision: Decision) -> i64:
    """The creature to block with next or, once it is picked, the attacker that it blocks."""
    options = decision.options
    may_stop = options[0].act == Act.DONE
    picks = [state.objects[option.subject.id] for option in options if option.act == Act.PICK]
    search = _BlockSearch(state, decision.player, 0 if may_stop else _WORST)
    if decision.about is not NOTHING:
        search.weigh([state.objects[decision.about.id]], search.without_twins(picks))
        chosen = search.attacker
    else:
        attackers = attackers_of(state, state.players[decision.player])
        if len(picks) > 0 and is_wide(len(attackers), len(picks) + len(state.blockers)):
            chosen = _among_many(state, search, picks, attackers, may_stop)
        else:
            search.weigh(picks, attackers)
            chosen = search.blocker
    if chosen is NOTHING:
        return 0
    return picks.index(chosen) + (1 if may_stop else 0)  # mana abilities come last


@final
class _BlockSearch:
    """Keeps the first block that gains most, if any gains more than `most`."""

    def __init__(self, state: State, seat: i64, most: i64) -> None:
        self.fights = Fights(state)
        self.evasion = Evasion(state)
        self.player = player = state.players[seat]
        ready = able_to_block(state, seat)
        if seat != player.team:  # its teammate has finished declaring
            ready = [each for each in ready if each.controller == seat]
        self.partners = ready[:_MOST_PARTNERS]
        self.most = most
        self.blocker = NOTHING
        self.attacker = NOTHING

    def without_twins(self, creatures: list[GameObject]) -> list[GameObject]:
        """Of very many, it leaves out each that would fight just like the one before it."""
        if self.evasion.has_rules or not is_wide(len(creatures), 1):
            return creatures
        kept = creatures[:1]
        for each in creatures:
            if not self._is_twin(each, kept[-1]):
                kept.append(each)
        return kept

    def _is_twin(self, one: GameObject, other: GameObject) -> bool:
        if not is_alike(one, other):
            return False
        if one.status & Status.BLOCKED:
            first, second = self.fights.blockers(one), self.fights.blockers(other)
            if len(first) != len(second):
                return False
            for place in range(len(first)):
                if not is_alike(first[place], second[place]):
                    return False
        return one.status & Status.BLOCKING != 0 or one.combat_target == other.combat_target

    def weigh(self, blockers: list[GameObject], attackers: list[GameObject]) -> None:
        for blocker in blockers:
            for attacker in attackers:
                if self.evasion.allows(blocker, attacker):
                    gain = self._gain(blocker, attacker)
                    if gain > self.most:
                        self.most = gain
                        self.blocker = blocker
                        self.attacker = attacker

    def improve(self, blockers: list[GameObject], attackers: list[GameObject]) -> None:
        """Takes the attacker's first best blocker, then that one's best attacker, and so on."""
        for _ in range(_MOST_CHANGES):
            blocker, attacker = self.blocker, self.attacker
            self.most -= 1  # so that an equal block may take its place
            self.weigh(blockers, [attacker])
            if self.blocker is not blocker:
                self.weigh([self.blocker], attackers)
            if self.attacker is attacker:
                return

    def _gain(self, blocker: GameObject, attacker: GameObject) -> i64:
        """Alone or as the first of two. It is exact only above `most`."""
        fights = self.fights
        menace = attacker.keywords & Keyword.MENACE != 0
        if attacker.status & Status.BLOCKED:
            gain = block_gain(fights, attacker, [blocker], self.player)
            return gain + 2 * WIN if menace and len(fights.blockers(attacker)) == 1 else gain
        gain = i64(-WIN) if menace else block_gain(fights, attacker, [blocker], self.player)
        if gain <= 0 and block_ceiling(fights, attacker, self.player) - 15 > self.most:
            for partner in self.partners:
                if partner.id != blocker.id and self.evasion.allows(partner, attacker):
                    together = block_gain(fights, attacker, [blocker, partner], self.player) - 15
                    gain = max(gain, together)
        return gain


def _among_many(
    state: State,
    search: _BlockSearch,
    picks: list[GameObject],
    attackers: list[GameObject],
    may_stop: bool,
) -> GameObject:
    """First what the rules demand. Then any blocker that gains, or a better one for its attacker.

    It looks on from the last blocker declared, so as not to weigh the same useless ones each time.
    """
    bound = NOTHING if may_stop else _first_bound(state, picks)
    if bound is not NOTHING:
        return bound
    least_first = sorted(search.without_twins(picks), key=worth)
    attackers = search.without_twins(attackers)
    for attacker in [] if may_stop else attackers:
        if _lacks_blockers(search.fights, attacker):
            search.weigh(least_first, [attacker])
            if search.blocker is not NOTHING:
                return search.blocker
    start = _after_the_last(state, picks)
    in_turn = search.without_twins(picks[start:] + picks[:start])
    for blocker in in_turn if may_stop else in_turn[:_MOST_IF_FORCED]:
        search.weigh([blocker], attackers)
        if search.most > 0:
            search.improve(least_first, attackers)
            break
    return search.blocker


def _first_bound(state: State, picks: list[GameObject]) -> GameObject:
    """One that an effect tells to block."""
    ids = {each.id for each in picks}
    for effect in state.in_force.rules:
        if any(isinstance(change, MustBlock) for change in effect.changes):
            named = picks if effect.selector is not None else state.by_ids(effect.ids)
            for each in named:
                is_idle = each.id in ids and not each.status & Status.BLOCKING
                if is_idle and affects(state, effect, each):
                    return each
    return NOTHING


def _lacks_blockers(fights: Fights, attacker: GameObject) -> bool:
    count: i64 = len(fights.blockers(attacker))
    if count == 0:
        return attacker.restrictions & Restriction.MUST_BE_BLOCKED != 0
    return count == 1 and attacker.keywords & Keyword.MENACE != 0


def _after_the_last(state: State, picks: list[GameObject]) -> i64:
    last: i64 = state.blockers[-1] if len(state.blockers) > 0 else 0
    for place in range(len(picks)):
        if picks[place].id > last:
            return place
    return 0
