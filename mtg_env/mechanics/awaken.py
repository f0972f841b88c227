"""Awaken (702.113)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import as_before, has_cost, has_x, with_steps
from mtg_env.language.grammar.keywords import (
    Abilities,
    finishes,
    only_on_spells,
)
from mtg_env.language.grammar.linking import substituted
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import (
    Ability,
    AlternativeCost,
    Card,
    Mode,
    OnResolving,
    Script,
    SpellAbility,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import AddCounters
from mtg_env.language.nodes.queries import (
    Fixed,
    Target,
)
from mtg_env.language.vocabulary.expansions import stands_for, unfinishes

_PAID: Final = w.was_paid("awaken")
_ELEMENTAL: Final = (
    w.becomes(w.CREATURE & w.subtype("Elemental")),
    w.base_stats(0, 0),
    w.gains(w.HASTE),
)


@rule("keyword", "awaken <integer> — <mana>")
def _awaken(s: Scope, integer: int, mana: Cost) -> Abilities:
    require(not has_x(mana), "an X that nothing defines")
    return _abilities(integer, mana)


def _abilities(number: int, mana: Cost) -> Abilities:
    counters = w.add_counters(w.THEM, w.PLUS_ONE, number)
    return AlternativeCost(mana, "awaken"), OnResolving(counters, "awaken")


stands_for("awaken {number}—{mana}", _abilities)


@finishes("awaken")
def _with_the_land(card: Card) -> Card:
    abilities: list[Ability] = []
    last = next(a for a in card.abilities if isinstance(a, OnResolving) and a.keyword == "awaken")
    for each in only_on_spells(card).abilities:
        if isinstance(each, SpellAbility):
            require(len(each.script.modes) == 1, "a keyword that changes a spell with modes")
            (mode,) = each.script.modes
            land = Target(w.LAND & w.YOURS, slot=len(mode.targets), condition=_PAID)
            wakes = w.indefinitely(w.targeted(land.slot), *_ELEMENTAL)
            effect = w.do(mode.effect, w.if_(_PAID, substituted(last.effect, w.THEM, land), wakes))
            abilities.append(SpellAbility(Script((Mode(effect, (*mode.targets, land)),))))
        elif each is not last:
            abilities.append(each)
    return replace(card, abilities=tuple(abilities))


@unfinishes
def _as_written(card: Card) -> Card:
    if not has_cost(card, "awaken"):
        return card
    counts = [
        node.count.value
        for node in walk(card)
        if isinstance(node, AddCounters) and isinstance(node.count, Fixed)
    ]
    abilities: list[Ability] = []
    for each in with_steps(card, lambda steps: steps[:-1]).abilities:
        if isinstance(each, SpellAbility):
            modes = (replace(mode, targets=mode.targets[:-1]) for mode in each.script.modes)
            abilities.append(SpellAbility(Script(tuple(modes))))
        elif isinstance(each, AlternativeCost) and each.keyword == "awaken" and counts:
            abilities += _abilities(counts[-1], each.cost)
        else:
            abilities.append(each)
    return (
        as_before(card, replace(card, abilities=tuple(abilities)), _with_the_land)
        if counts
        else card
    )
