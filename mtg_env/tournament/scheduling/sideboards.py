"""Sideboard plans: what a deck changes after the first game of a best of three."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeAlias

from mtg_env.cards import fold
from mtg_env.decks import Deck
from mtg_env.decks.outside import cards_outside
from mtg_env.errors import InputError, unknown
from mtg_env.scenario import read_file
from mtg_env.scenario.reading import values
from mtg_env.tournament.scheduling.configuration import Plans

PlanSpec: TypeAlias = str | os.PathLike[str] | Sequence[Mapping[str, Any]]
"""A YAML file of plans, or the same as a list of dicts."""

_THE_REST: Final = ""


class _Plan(NamedTuple):
    where: str
    written: Mapping[str, Any]
    main: dict[str, int]


_Named: TypeAlias = dict[str, dict[str, _Plan]]
"""By deck, then by the opponent that the plan names."""


def checked_plans(
    spec: PlanSpec, decks: Mapping[str, Deck], compared: Sequence[str], field: Sequence[str]
) -> Plans:
    """A plan without `against` serves for every opponent that no other plan of its deck names.

    Of two decks that are `compared` against a `field`, neither is left without the other's plan.
    """
    if isinstance(spec, str | os.PathLike):
        entries = [(f"{spec}, line {line}", plan) for line, plan in read_file(Path(spec))]
    else:
        entries = [(f"sideboard plan {n}", plan) for n, plan in enumerate(values.listed(spec), 1)]
    named: _Named = {}
    for where, written in entries:
        with values.within(where):
            plan = values.mapping(written, "a plan", ("deck", "against", "out", "in"))
            label = _label(plan.get("deck"), decks)
            read = _Plan(where, plan, _after(plan, decks[label]))
            opponents = [_label(each, decks) for each in values.listed(plan.get("against"))]
            plans = named.setdefault(label, {})
            for opponent in opponents or [_THE_REST]:
                if plans.setdefault(opponent, read) is not read:
                    against = repr(opponent) if opponent else "the rest"
                    raise InputError(f"{label!r} already has a plan against {against}")
    for one, other in permutations(compared, 2):
        for plans in (named.get(label, {}) for label in field):
            if one in plans:
                plans.setdefault(other, plans[one])
    for one, other in permutations(compared, 2):
        if lent := _lent(named, one, other, decks[other], field):
            named[other] = lent
    return {
        label: {other: found.main for other in decks if (found := _against(plans, other))}
        for label, plans in named.items()
    }


def _against(plans: Mapping[str, _Plan], opponent: str) -> _Plan | None:
    return plans.get(opponent) or plans.get(_THE_REST)


def _lent(
    named: _Named, one: str, other: str, deck: Deck, field: Sequence[str]
) -> dict[str, _Plan]:
    """One compared deck's plans for the other, if that has none. Raises if it cannot take them."""
    lent = {}
    for opponent in field:
        plan = _against(named.get(one, {}), opponent)
        if plan is None or _against(named.get(other, {}), opponent):
            continue
        try:
            if other in named:
                raise InputError("it has plans of its own")
            if other in field:
                raise InputError("it is in the field too")
            lent[opponent] = plan._replace(main=_after(plan.written, deck))
        except InputError as error:
            raise InputError(
                f"{plan.where}: only {one!r} has a plan against {opponent!r}, and {other!r} cannot "
                f"share it: {error}\nGive {other!r} a plan too; one without `out` and `in` keeps "
                "its deck as it is"
            ) from None
    return lent


def after_boarding(deck: Deck, main: Mapping[str, int]) -> Deck:
    """The deck with this main deck, and the rest of its cards as the sideboard."""
    rest = Counter(deck.main) + Counter(deck.sideboard) - Counter(main)
    return deck.replace(main, sideboard=rest)


def _label(written: object, decks: Mapping[str, Deck]) -> str:
    name = values.text(written, "a deck's name")
    if name in decks:
        return name
    found = [label for label, deck in decks.items() if name in (deck.name, Path(label).stem)]
    if len(found) > 1:
        raise InputError(f"{name!r} could be {' or '.join(map(repr, found))}")
    if not found:
        raise unknown("deck", name, decks)
    return found[0]


def _after(plan: Mapping[str, Any], deck: Deck) -> dict[str, int]:
    going = _taken(plan.get("out"), deck.main, "main deck")
    coming = _taken(plan.get("in"), deck.sideboard, "sideboard")
    if going.total() != coming.total():
        raise InputError(f"it takes out {going.total()} cards, and brings in {coming.total()}")
    main = dict(sorted((Counter(deck.main) - going + coming).items()))
    boarded = after_boarding(deck, main)
    boarded.cards()  # reports a card that comes in and cannot be played
    cards_outside(boarded)
    return main


def _front_face(name: str) -> str:
    return fold(name.partition("/")[0])


def _taken(written: object, board: Mapping[str, int], what: str) -> Counter[str]:
    if isinstance(written, Mapping):
        written = [f"{count} {name}" for name, count in written.items()]
    spellings = {_front_face(name): name for name in board}
    taken: Counter[str] = Counter()
    for name in values.all_counted(written, "a card"):
        if _front_face(name) not in spellings:
            raise unknown(f"card in the {what}:", name, board or ["none"])
        taken[spellings[_front_face(name)]] += 1
    for name in taken - Counter(board):
        raise InputError(f"it moves {taken[name]} {name}, and the {what} has {board[name]}")
    return taken
