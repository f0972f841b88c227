"""Modes and targets that cannot be chosen."""

from collections.abc import Iterator
from typing import Final

from mtg_env.language.nodes.abilities import (
    Mode,
    Static,
)
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.effects import (
    AddCounters,
    Choose,
    DealDamage,
    Search,
)
from mtg_env.language.nodes.measures import BaseStat
from mtg_env.language.nodes.qualities import Jointly
from mtg_env.language.nodes.queries import (
    Among,
    Filter,
    Named,
    Target,
    Targeted,
    Variable,
)
from mtg_env.language.terms import (
    ANY_NUMBER,
)
from mtg_env.language.validation.parts import own_nodes

_SHARE: Final = Named(Variable.SHARE)


def mode_faults(mode: Mode) -> Iterator[str]:
    nodes = own_nodes(mode.effect)
    slots = range(len(mode.targets))
    listed = [target.slot for target in mode.targets] == list(slots)
    if not listed or any(isinstance(each, Target) and each not in mode.targets for each in nodes):
        yield "a mode must list its targets in the order of their slots; make it with `script`"
    for node in nodes:
        if isinstance(node, Targeted) and node.slot not in slots:
            yield f"an effect refers to target slot {node.slot}, which its mode does not have"
    divided = [target.slot for target in mode.targets if target.divide]
    if len(divided) > 1:
        yield "a mode can divide among only one of its targets"
    if nodes.count(_SHARE) > sum(_shares_among(node, divided) for node in nodes):
        yield "a share can be only the damage or counters that a divided target gets"


def _shares_among(node: Node, slots: list[int]) -> bool:
    if isinstance(node, DealDamage):
        amount, recipients = node.amount, node.to
    elif isinstance(node, AddCounters):
        amount, recipients = node.count, node.what
    else:
        return False
    targets = isinstance(recipients, Target | Targeted) and recipients.slot in slots
    return targets and amount == _SHARE


def target_faults(target: Target) -> Iterator[str]:
    if not 0 <= target.low <= target.high or target.high == 0:
        yield f"{target.low} to {target.high} targets cannot be chosen"
    if target.divide and (target.high > target.divide or target.exactly_x):
        yield "a division needs at least 1 for each target (601.2d)"
    if target.total is not None and (target.low or target.divide != ANY_NUMBER):
        yield "an amount that varies can be divided only among any number of targets"


def group_faults(nodes: list[Node]) -> Iterator[str]:
    """Of the queries that work only in certain places."""
    kinds = {type(node) for node in nodes}
    if Jointly in kinds:
        yield from _limit_faults(nodes)
    statics = [node for node in nodes if isinstance(node, Static)] if BaseStat in kinds else []
    if any(isinstance(each, BaseStat) for node in statics for each in own_nodes(node)):
        yield "base power and toughness cannot be read while the layers are applied"


def _limit_faults(nodes: list[Node]) -> Iterator[str]:
    """A limit is kept by several targets, a search, and a choice that may be of nothing."""
    limits = [node.limit for node in nodes if isinstance(node, Jointly)]
    kept = 0
    for node in nodes:
        wanted: Node | None = node.filter if isinstance(node, Target | Search) else None
        if isinstance(node, Choose) and node.low == 0 and node.exactly is None:
            wanted = node.among.filter if isinstance(node.among, Among) else node.among
        if isinstance(wanted, Filter):
            kept += any(isinstance(test, Jointly) for test in wanted.tests)
        if isinstance(node, Target) and node.high == 1 and not node.exactly_x:
            kept -= any(isinstance(test, Jointly) for test in node.filter.tests)
    if kept != len(limits) or any(limit.least is not None for limit in limits):
        yield "a limit on several objects that would not be checked"
