"""The orders in which effects can replace the mana that a permanent is tapped for (616.1)."""

from __future__ import annotations

from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.changes import ProducesInstead
from mtg_env.state.objects import GameObject

Outcome = tuple[int, int]  # how much mana, and its new type, or 0 if it keeps its own


def replacers(source: GameObject, ability: ManaAbility) -> list[ProducesInstead]:
    changes = [each.change for each in source.abilities.mana_effects if ability.cost.tap]
    return [each for each in changes if isinstance(each, ProducesInstead)]


def may_differ(waiting: list[ProducesInstead]) -> bool:
    """By their order. Multiples alone do not."""
    return any(each.mana != 0 for each in waiting) and any(each != waiting[0] for each in waiting)


def applicable(waiting: list[ProducesInstead], now: Outcome) -> list[int]:
    """The places of those that could be next, one of each kind."""
    return [
        place
        for place, each in enumerate(waiting)
        if now[0] >= each.least and each not in waiting[:place]
    ]


def applied(change: ProducesInstead, now: Outcome) -> Outcome:
    return (1, int(change.mana)) if change.mana else (now[0] * int(change.factor), now[1])


def outcomes(waiting: list[ProducesInstead], now: Outcome) -> list[Outcome]:
    """Of every order: the most mana first, and a colour before colourless."""
    if not may_differ(waiting):
        for change in waiting:
            now = applied(change, now) if now[0] >= change.least else now
        return [now]
    found: set[Outcome] = set()
    seen: set[object] = set()
    trials = [(waiting, now)]
    while len(trials) > 0:
        left, mana = trials.pop()
        key = (mana, tuple([left.count(each) for each in waiting]))
        if key not in seen:
            seen.add(key)
            places = applicable(left, mana)
            if len(places) == 0:
                found.add(mana)
            for place in places:
                trials.append((left[:place] + left[place + 1 :], applied(left[place], mana)))
    return sorted(found, key=_rank)


def _rank(outcome: Outcome) -> tuple[int, int]:
    return -outcome[0], outcome[1]
