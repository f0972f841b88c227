"""The ways to finish the open declaration of attackers or blockers, by the engine's own options."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.combat.attacking import answer_attack, attack_decision
from mtg_env.engine.combat.block_rules import can_block, limits_blocks, may_block
from mtg_env.engine.combat.blocking import answer_block, block_decision
from mtg_env.engine.combat.combat_costs import CombatEffects
from mtg_env.engine.turn.state_based import LETHAL_COMMANDER_DAMAGE
from mtg_env.fastpath.rosters import Roster
from mtg_env.language.terms import Keyword, Restriction, Status
from mtg_env.state.decisions import DONE, Act, Decision, Option
from mtg_env.state.limits import LimitError
from mtg_env.state.objects import GameObject
from mtg_env.state.state import Stage, State

_NONE: Final = -1
_MOST_FREE: Final = 40  # each has two choices, so more are past any limit on candidates
_BINDS_ATTACKS: Final[i64] = Restriction.MUST_ATTACK | Restriction.CANT_ATTACK_ALONE


def is_declaring(state: State) -> bool:
    declares = state.stage == Stage.ATTACK or state.stage == Stage.BLOCK
    return declares and state.procedure is None and state.decision is not None


def hardiness(blocker: GameObject) -> int:
    lasting = i64(1) << 40 if blocker.keywords & Keyword.INDESTRUCTIBLE else i64(0)
    return lasting + blocker.toughness - blocker.damage


@final
class Declaration:
    """Tries picks on a copy of the game, and takes them back.

    `free` are the creatures that the player has yet to settle, in the order that they are picked.
    `choices` has for each the slots that it may be given as a target, perhaps with -1 for none.
    """

    def __init__(self, game: State) -> None:
        self.state = state = game.copy()
        self.seat = state.priority
        self.attacking: bool = state.stage == Stage.ATTACK
        self.pending = state.declaring
        state.declaring = 0
        self.free = [state.objects[self.pending]] if self.pending else []
        self.free += [
            each
            for each in self._offered()
            if each.id != self.pending and not each.status & Status.BLOCKING
        ]
        if len(self.free) > _MOST_FREE:
            raise LimitError(
                f"there are over a trillion ways to declare these {len(self.free)} creatures; "
                "declare some of them first"
            )
        attackers = [each for each in state.battlefield if each.status & Status.ATTACKING != 0]
        if self.attacking:
            attackers += self.free
            blockers = [each for each in state.battlefield if self._could_block(each)]
        else:
            blockers = [each for each in state.battlefield if each.status & Status.BLOCKING != 0]
            blockers = [each for each in blockers if each.id != self.pending] + self.free
        # Damage is assigned in the order of the slots, so those that die most easily come first.
        self.roster = Roster(state, attackers, sorted(blockers, key=hardiness))
        self.slots = self.roster.slots if self.attacking else self.roster.attacker_slots
        self.choices: list[list[int]] = []
        for creature in self.free:
            slots = [self.slots[each.id] for each in self._targets(creature)]
            self.choices.append(slots if creature.id == self.pending else [_NONE, *slots])
        unsettled = game.stale or game.changed or len(game.triggered) > 0
        self.uncertain: bool = (
            unsettled or self.roster.watches.always or self._binds_others() or self._is_spared()
        )

    def _could_block(self, creature: GameObject) -> bool:
        return may_block(creature) and self.state.are_opponents(creature.controller, self.seat)

    def _decision(self) -> Decision | None:
        return attack_decision(self.state) if self.attacking else block_decision(self.state)

    def _offered(self) -> list[GameObject]:
        decision = self._decision()
        options: list[Option] = [] if decision is None else decision.options
        return [each.subject for each in options if each.act == Act.PICK]

    def _targets(self, creature: GameObject) -> list[GameObject]:
        self.state.declaring = creature.id
        targets = self._offered()
        self.state.declaring = 0
        return targets

    def _take(self, subject: GameObject) -> None:
        """A pick starts no procedure."""
        option = Option(Act.PICK, subject)
        if self.attacking:
            answer_attack(self.state, option)
        else:
            answer_block(self.state, option)

    def needs_search(self) -> bool:
        """Whether any rule ties choices together, but menace or a limit of one blocker."""
        state = self.state
        if CombatEffects(state).exist if self.attacking else limits_blocks(state):
            return True
        if self.attacking:
            active = [each for each in state.battlefield if state.is_active(each.controller)]
            return any(each.restrictions & _BINDS_ATTACKS != 0 for each in active)
        if len(state.further_blocks) > 0 or state.objects[self.pending].status & Status.BLOCKING:
            return True  # the arrays hold one block for each creature, and so would miscount
        for each in self.roster.attackers:
            shares_menace = state.match.has_teams and each.keywords & Keyword.MENACE != 0
            if shares_menace or each.restrictions & Restriction.MUST_BE_BLOCKED:
                return True
        return False

    def _binds_others(self) -> bool:
        """Whether a player who has yet to declare might not be free to declare nothing."""
        state = self.state
        if self.attacking:
            is_last = self.seat == state.last_of_team(self.seat)
        else:
            is_last = state.after(self.seat) == state.first_in_turn()
        return not is_last and self.needs_search()

    def _is_spared(self) -> bool:
        """Whether only an effect keeps a player from losing to a commander's damage."""
        for player in self.state.players:
            for damage in player.commander_damage:
                if damage >= LETHAL_COMMANDER_DAMAGE and not player.lost:
                    return True
        return False

    def may_block(self) -> list[list[bool]]:
        """By blocker and attacker, as far as evasion goes."""
        roster = self.roster
        return [
            [can_block(self.state, blocker, attacker) for attacker in roster.attackers]
            for blocker in roster.blockers
        ]

    def search(self) -> list[list[int]]:
        """Every legal way to give each free creature one of its choices."""
        found: list[list[int]] = []
        self._extend([_NONE] * len(self.free), 0, found)
        return found

    def _extend(self, chosen: list[int], start: i64, found: list[list[int]]) -> None:
        """Each call declares one more creature. The limit on candidates keeps those to a few."""
        state = self.state
        if start == 0 and self.pending:
            offered = [self.pending]
        else:
            decision = self._decision()
            if decision is None or decision.options[0] is DONE:
                found.append(chosen.copy())
            offered = [] if decision is None else [each.subject.id for each in decision.options]
        attackers, blockers, further = state.attackers, state.blockers, state.further_blocks
        legal_blocks = state.legal_blocks
        for place in range(start, len(self.free)):
            creature = self.free[place]
            if creature.id not in offered:
                continue
            for target in self._targets(creature):
                status, targets_status = creature.status, target.status
                first_target = creature.combat_target
                state.declaring = creature.id
                self._take(target)
                chosen[place] = self.slots[target.id]
                self._extend(chosen, place + 1, found)
                chosen[place] = _NONE
                creature.status, target.status = status, targets_status
                creature.combat_target, creature.defending_player = first_target, 0
                state.attackers, state.blockers, state.further_blocks = attackers, blockers, further
                state.legal_blocks = legal_blocks

    def answers(self, chosen: list[int]) -> list[int]:
        """The indexes of the options that declare this, for the decisions that will be asked."""
        wanted = {self.free[place].id: slot for place, slot in enumerate(chosen) if slot != _NONE}
        kept = self.state
        self.state = state = kept.copy()
        state.declaring = self.pending
        indexes: list[int] = []
        decision = self._decision()
        while decision is not None:
            index = self._index_for(decision, wanted)
            if len(decision.options) > 1:
                indexes.append(index)
            if decision.options[index] is DONE:
                break
            if state.declaring:
                del wanted[state.declaring]  # it may be offered again, for a further block
            self._take(decision.options[index].subject)
            decision = self._decision()
        self.state = kept
        return indexes

    def _index_for(self, decision: Decision, wanted: dict[int, int]) -> int:
        declaring = self.state.declaring
        for index, option in enumerate(decision.options):
            id = option.subject.id
            fits = self.slots[id] == wanted[declaring] if declaring else id in wanted
            if fits and option.act == Act.PICK:
                return index
        assert decision.options[0] is DONE
        return 0
