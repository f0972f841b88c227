"""Sideboard plans: what a deck changes after the first game of a best of three."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final, TypeAlias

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


def checked_plans(spec: PlanSpec, decks: Mapping[str, Deck]) -> Plans:
    """A plan without `against` serves for every opponent that no other plan of its deck names."""
    if isinstance(spec, str | os.PathLike):
        entries = [(f"{spec}, line {line}", plan) for line, plan in read_file(Path(spec))]
    else:
        entries = [(f"sideboard plan {n}", plan) for n, plan in enumerate(values.listed(spec), 1)]
    named: dict[str, dict[str, dict[str, int]]] = {}
    for where, written in entries:
        with values.within(where):
            plan = values.mapping(written, "a plan", ("deck", "against", "out", "in"))
            label = _label(plan.get("deck"), decks)
            main = _after(plan, decks[label])
            opponents = [_label(each, decks) for each in values.listed(plan.get("against"))]
            plans = named.setdefault(label, {})
            for opponent in opponents or [_THE_REST]:
                if plans.setdefault(opponent, main) is not main:
                    against = repr(opponent) if opponent else "the rest"
                    raise InputError(f"{label!r} already has a plan against {against}")
    return {
        label: {
            other: deck for other in decks if (deck := plans.get(other) or plans.get(_THE_REST))
        }
        for label, plans in named.items()
    }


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


def _taken(written: object, board: Mapping[str, int], what: str) -> Counter[str]:
    if isinstance(written, Mapping):
        written = [f"{count} {name}" for name, count in written.items()]
    spellings = {fold(name): name for name in board}
    taken: Counter[str] = Counter()
    for name in values.all_counted(written, "a card"):
        if fold(name) not in spellings:
            raise unknown(f"card in the {what}:", name, board or ["none"])
        taken[spellings[fold(name)]] += 1
    for name in taken - Counter(board):
        raise InputError(f"it moves {taken[name]} {name}, and the {what} has {board[name]}")
    return taken
