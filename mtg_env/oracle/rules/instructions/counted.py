"""Removing the counters that a condition has just counted."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import means
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Triggered
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.effects import ClearCounters, If
from mtg_env.language.nodes.queries import CountersOn

THOSE_COUNTERS: Final = ClearCounters(w.THIS, "those")  # a stand-in

means("deed", {"remove (them|all of them|those counters)": THOSE_COUNTERS})


def _settled(node: Node) -> Node:
    if not isinstance(node, If | Triggered):
        return node
    counts = [each for each in walk(node.condition) if isinstance(each, CountersOn)]
    if len(counts) != 1:
        return node
    (count,) = counts
    clearing = (
        w.remove_counters(count.of, count.kind, count) if count.kind else ClearCounters(count.of)
    )
    return rewrite(node, lambda part: clearing if part == THOSE_COUNTERS else part)


def with_counters_named(ability: Ability) -> Ability:
    ability = rewrite(ability, _settled)
    require(THOSE_COUNTERS not in walk(ability), "a reference to nothing")
    return ability
