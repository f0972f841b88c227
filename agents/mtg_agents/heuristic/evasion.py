"""Which creatures can block which, asked many times in one decision."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.fights import force
from mtg_env.engine.combat.block_rules import can_block
from mtg_env.engine.combat.hits import evades
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import BlockedOnlyBy, BlocksOnly
from mtg_env.language.terms import PROTECTION, Keyword, Restriction
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, fits
from mtg_env.state.state import State

_UNUSUAL: Final[i64] = Keyword.SHADOW | Keyword.HORSEMANSHIP | Keyword.FEAR | Keyword.INTIMIDATE
_HARD_TO_STOP: Final[i64] = PROTECTION | Keyword.FLYING | Keyword.TRAMPLE | _UNUSUAL


@final
class Evasion:
    """It goes through the rules in force only if one of them limits who can block whom."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.has_rules = False
        for effect in state.in_force.rules:
            for change in effect.changes:
                self.has_rules = self.has_rules or isinstance(change, (BlockedOnlyBy, BlocksOnly))

    def allows(self, blocker: GameObject, attacker: GameObject) -> bool:
        if self.has_rules:
            return can_block(self.state, blocker, attacker)
        return not evades(self.state, attacker, blocker)

    def kinds(self, attackers: list[GameObject]) -> list[list[GameObject]]:
        """Groups that the same creatures can stop, each with its strongest last."""
        kinds: dict[int, list[GameObject]] = {}
        for attacker in sorted(attackers, key=force):
            if not attacker.restrictions & Restriction.CANT_BE_BLOCKED:
                kinds.setdefault(self._kind(attacker), []).append(attacker)
        return list(kinds.values())

    def _kind(self, attacker: GameObject) -> int:
        state = self.state
        kind: int = attacker.keywords & _HARD_TO_STOP
        if attacker.keywords & Keyword.INTIMIDATE or len(attacker.abilities.protections) > 0:
            kind = hash((kind, attacker.colors, attacker.face.id))
        if not self.has_rules:
            return kind
        for effect in state.in_force.rules:
            for change in effect.changes:
                if isinstance(change, BlocksOnly):
                    applies = fits(state, change.filter, attacker, state.objects[effect.by])
                else:
                    applies = isinstance(change, BlockedOnlyBy) and affects(state, effect, attacker)
                if applies:
                    kind = hash((kind, key_of(change)))
        return kind
