"""Blocks that only menace ties together, which need counting and no matching (702.111b)."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import NONE, filled
from mtg_env.engine.combat.blocks.table import CANNOT, Attacker, Blocker, Table


def sample_of_menace(table: Table) -> i64:
    """An attacker with menace, if the same creatures can block each and nothing else matters."""
    if table.has_requirements or len(table.taxed) > 0:
        return NONE
    menacing = [each for each in table.attackers if each.fewest > 1]
    if len(menacing) == 0 or any(each.seat != table.seat for each in table.blockers):
        return NONE
    first = menacing[0]
    is_alike = first.fewest == 2 and all(each.kind == first.kind for each in menacing)
    return first.number if is_alike else NONE


@final
class Partners:
    """Each lone blocker needs a partner other than itself.

    By Hall's theorem they all have one if there is room enough in all, and no creature blocks more
    attackers alone than the others have room for.
    """

    def __init__(
        self, table: Table, sample: i64, declared: dict[int, tuple[int, ...]], counts: vec[i64]
    ) -> None:
        self.sample = sample
        self.counts = counts
        self.alone = filled(len(counts), NONE)  # by attacker with menace, its only blocker
        self.lacking: i64 = 0
        self.spare: i64 = 0
        loads = filled(len(table.blockers), 0)  # its room, and the attackers that it blocks alone
        for blocker in table.blockers:
            if blocker.obeys[sample] != CANNOT:
                blocked = declared.get(blocker.number, ())
                loads[blocker.number] = blocker.room - len(blocked)
                self.spare += loads[blocker.number]
                for number in blocked:
                    if counts[number] == 1 and table.attackers[number].fewest == 2:
                        self.alone[number] = blocker.number
                        self.lacking += 1
                        loads[blocker.number] += 1
        # Those that need all the room of the others.
        self.needy = [each for each in table.blockers if loads[each.number] >= self.spare > 0]

    def allows(self, blocker: Blocker, attacker: Attacker) -> bool:
        """For a blocker that has room, and can block the attacker."""
        if blocker.obeys[self.sample] == CANNOT:
            return True
        is_first = attacker.fewest == 2 and self.counts[attacker.number] == 0
        partner = self.alone[attacker.number]
        if self.lacking + int(is_first) - int(partner != NONE) >= self.spare:
            return False
        for each in self.needy:
            if is_first if each is blocker else each.number != partner:
                return False
        return True
