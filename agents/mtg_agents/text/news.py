"""What has happened since a player's last decision, found by playing the game again."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from typing import Final, NamedTuple

from mtg_env.encoding.board import event_text, events_since
from mtg_env.encoding.notes import choices_made
from mtg_env.encoding.text import label
from mtg_env.engine.timeline import Timeline
from mtg_env.language.terms import Zone, words_in
from mtg_env.replay.moves import Move, is_concession, make, moves_in
from mtg_env.state import history
from mtg_env.state.decisions import Ask
from mtg_env.state.history import Happened
from mtg_env.state.state import State

_ONTO_THE_STACK: Final = (Happened.CAST, Happened.ACTIVATED, Happened.TRIGGERED, Happened.COPIED)


class _Facts(NamedTuple):
    """What one player knew at one moment. Objects go by id."""

    totals: list[dict[str, int]]  # each player's life and counters
    permanents: dict[int, str]
    hand: dict[int, str]


def news(timeline: Timeline, seat: int) -> list[str]:
    """The public events in order, and then what they have changed, a sentence for each."""
    moves = moves_in(timeline.entries(0, len(timeline.log)))
    start = _last_decision(timeline, moves, seat)
    replay = _fresh(timeline)
    for move in moves[: start or 0]:
        make(replay, move)
    state = replay.state
    before = _facts(state, seat)
    seen, serial = (0, 0) if start is None else (state.happenings, state.serial)
    events = list(_events(replay, moves[start:], seen))
    return _told(state, events, serial) + _changes(state, before, _facts(state, seat))


def _fresh(timeline: Timeline) -> Timeline:
    return Timeline(timeline.state.match, timeline.seed, timeline.first)


def _last_decision(timeline: Timeline, moves: list[Move], seat: int) -> int | None:
    """How many moves came before it. Nothing is told from before hidden cards were dealt again."""
    replay, start = _fresh(timeline), None
    for place, move in enumerate(moves):
        decision = replay.state.decision
        make(replay, move)
        if isinstance(move, int):
            start = place if decision is not None and decision.player == seat else start
        elif not is_concession(move):
            start = place + 1
    return start


def _events(replay: Timeline, moves: list[Move], seen: int) -> Iterator[int | None]:
    """None stands for events that came too many at once to be kept.

    The replay stops at every priority. Otherwise how many are lost would depend on who was asked,
    and so tell who holds an instant.
    """
    state = replay.state
    state.match = copy.copy(state.match)
    state.match.stop_always = True
    for _ in _each_stop(replay, moves):
        if state.happenings - seen > history.HISTORY:
            seen = state.happenings - history.HISTORY
            yield None
        yield from events_since(state, seen)
        seen = state.happenings


def _each_stop(replay: Timeline, moves: list[Move]) -> Iterator[None]:
    """Makes the moves, and the passes that nobody was asked for."""
    state = replay.state
    yield
    for move in moves:
        make(replay, move)
        yield
        while (asked := state.decision) and asked.kind == Ask.PRIORITY and len(asked.options) == 1:
            replay.answer(0)
            yield


def _told(state: State, events: list[int | None], serial: int) -> list[str]:
    """Each event that put something on the stack gave it the next public number."""
    stacked = [each for each in state.objects if each.zone == Zone.STACK and each.serial > serial]
    stacked.sort(key=lambda each: each.serial)
    kinds = [None if event is None else history.kind_in(event) for event in events]
    is_whole = sum(kind in _ONTO_THE_STACK for kind in kinds) == len(stacked)
    lines = []
    for event in events:
        if event is None:
            lines.append("(several things happened at once, of which these are the last)")
            continue
        line, kind = event_text(event), history.kind_in(event)
        if kind == Happened.TURN:
            line += f" for player_{history.player_in(event)}"
        elif kind in _ONTO_THE_STACK and is_whole:
            notes = choices_made(state, stacked.pop(0))
            line += f" [{', '.join(notes)}]" if notes else ""
        lines.append(line)
    return lines


def _facts(state: State, seat: int) -> _Facts:
    totals = [{"life": each.life, **each.avatar.counters.by_kind} for each in state.players]
    permanents = {each.id: label(each) for each in state.battlefield}
    hand = {each.id: each.card.name for each in state.players[seat].hand}
    return _Facts(totals, permanents, hand)


def _changes(state: State, before: _Facts, now: _Facts) -> list[str]:
    lines = [
        f"player_{seat}'s {kind} went from {old.get(kind, 0)} to {new.get(kind, 0)}"
        for seat, (old, new) in enumerate(zip(before.totals, now.totals, strict=True))
        for kind in old | new
        if old.get(kind, 0) != new.get(kind, 0)
    ]
    gone = {id: name for id, name in before.permanents.items() if id not in now.permanents}
    lists = {
        "left the battlefield": [name + _destination(state, id) for id, name in gone.items()],
        "entered the battlefield": _new(before.permanents, now.permanents),
        "new in your hand": _new(before.hand, now.hand),
    }
    return lines + [f"{what}: {'; '.join(names)}" for what, names in lists.items() if names]


def _new(before: dict[int, str], now: dict[int, str]) -> list[str]:
    return [name for id, name in now.items() if id not in before]


def _destination(state: State, id: int) -> str:
    heir = state.successors[id]
    zone = state.objects[heir].zone if heir > 0 else Zone.NOWHERE
    return "" if zone == Zone.NOWHERE else f" (to {words_in(zone, Zone)[0]})"
