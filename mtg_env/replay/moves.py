"""A game's moves, and the checks that tell whether an engine still plays them the same way."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeAlias

from mtg_env.engine.timeline import Timeline
from mtg_env.errors import InputError
from mtg_env.language.terms import Status
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

Move: TypeAlias = int | list[Any]
"""An option's index, `["concede", seat]`, or in version 1, `["deal", seat, seed]`."""

CONCEDE: Final = "concede"
DEAL: Final = "deal"
_CONCEDES: Final = -2  # in a timeline's log
_CHECKED_STATUS: Final = Status.TAPPED | Status.ATTACKING | Status.BLOCKING | Status.FACE_DOWN


def moves_in(entries: Iterable[int]) -> list[Move]:
    """From a timeline's log, in which a mark is followed by a seat and a seed."""
    moves: list[Move] = []
    rest = map(int, entries)
    for entry in rest:
        if entry >= 0:
            moves.append(entry)
            continue
        seat, seed = next(rest, None), next(rest, None)
        if entry != _CONCEDES or seed is None:
            raise InputError(f"{entry} in a game's log is neither an answer nor a whole mark")
        moves.append([CONCEDE, seat])
    return moves


def fits(state: State, move: Move) -> bool:
    if isinstance(move, int):
        return state.decision is not None and move < len(state.decision.options)
    return 0 <= move[1] < len(state.players) and (move[0] == DEAL or not state.over)


def make(timeline: Timeline, move: Move) -> None:
    if isinstance(move, int):
        timeline.answer(move)
    elif move[0] == DEAL:
        timeline.deal_again(move[1], move[2])
    else:
        timeline.concede(move[1])


def is_concession(move: Move) -> bool:
    return not isinstance(move, int) and move[0] == CONCEDE


def answers_in(moves: Sequence[Move]) -> list[int]:
    return [move for move in moves if isinstance(move, int)]


def check_of(state: State, first_release: bool = False) -> int:
    """A hash of the position and the options. It is part of the file format.

    Unlike `digest`, it reads only what the rules define, so a rewrite that plays the same game
    leaves it as it is. In the first release, four built-in tokens had other names.
    """
    facts: list[object] = [state.turn, state.step, state.active, state.out, state.over]
    for player in state.players:
        facts += [player.life, len(player.pool), sorted(player.avatar.counters.by_kind.items())]
        for zone in (player.library, player.hand, player.graveyard):
            facts.append("|".join([card.card.name for card in zone]))
    facts += [[_facts(each) for each in zone] for zone in (state.battlefield, state.stack)]
    facts.append([card.card.name for card in state.exile])
    if decision := state.decision:
        options = [(each.act, each.subject.face.name, each.number) for each in decision.options]
        facts += [decision.player, decision.kind, options]
    text = ascii(facts)
    if first_release:
        for name in ("Goblin Token", "Golem Token", "Insect Token", "Myr Token"):
            text = text.replace(f"Phyrexian {name}", name)
    return zlib.crc32(text.encode())


def _facts(it: GameObject) -> tuple[object, ...]:
    traits = (it.types, it.keywords, it.power, it.toughness, it.status & _CHECKED_STATUS)
    return (
        it.face_up_values.name,
        it.controller,
        traits,
        it.damage,
        sorted(it.counters.by_kind.items()),
    )
