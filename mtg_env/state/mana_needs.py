"""What cards could spend mana on, worked out once so that most payments need no comparison."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.costs import Cost, ManaCost
from mtg_env.language.nodes.effects import MayPay, Untap
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import ANY_MANA

MOST_SIZE: Final = 9
_BITS: Final = 6  # one for each type of mana
_YOU: Final = Reference(Role.YOU)


def needs_of(cost: ManaCost, may_fall: bool = False) -> i64:
    """A table in one word: for each amount of mana, the types that costs within it ask for.

    Such tables are joined with `|`.
    """
    types: i64 = 0
    for symbol in cost.pips + cost.or_life + cost.or_two:
        types |= symbol & ANY_MANA or i64(ANY_MANA)  # {S} can be any type
    size: i64 = len(cost.pips) + (i64(0) if may_fall else cost.generic)
    table: i64 = 0
    for amount in range(min(size, i64(MOST_SIZE)), MOST_SIZE + 1):
        table |= types << amount * _BITS
    return table


def types_needed(table: i64, amount: i64) -> i64:
    return table >> min(amount, i64(MOST_SIZE)) * _BITS & ANY_MANA


@final
class Contents:
    """Of one tree of nodes. Get one with `contents_of`."""

    def __init__(self, tree: Node) -> None:
        self.needs: i64 = 0  # of every cost in it: see `needs_of`
        self.least_needs: i64 = 0  # likewise, with no generic mana
        self.optional_costs: list[Cost] = []  # the mana that it may ask of you as it resolves
        self.untaps: list[Untap] = []
        for node in walk(tree):
            if isinstance(node, ManaCost):
                self.needs |= needs_of(node)
                self.least_needs |= needs_of(node, True)
            elif isinstance(node, MayPay) and node.who == _YOU and node.cost.mana.value > 0:
                self.optional_costs.append(node.cost)
            elif isinstance(node, Untap):
                self.untaps.append(node)


_CONTENTS: Final[dict[int, Contents]] = {}


def contents_of(tree: Node) -> Contents:
    key = key_of(tree)
    contents = _CONTENTS.get(key)
    if contents is None:
        contents = _CONTENTS[key] = Contents(tree)
    return contents
