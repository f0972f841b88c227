"""What has happened since a player's last decision, found by playing the game again."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from mtg_env.encoding.board import event_text
from mtg_env.encoding.notes import choices_made
from mtg_env.encoding.text import label
from mtg_env.engine.timeline import Timeline
from mtg_env.language.terms import Zone, words_in
from mtg_env.replay.moves import Move, make, moves_in
from mtg_env.state import history
from mtg_env.state.history import Happened
from mtg_env.state.state import State

_GAMES_FOLLOWED: Final = 64  # counting each seat
_ONTO_THE_STACK: Final = (Happened.CAST, Happened.ACTIVATED, Happened.TRIGGERED, Happened.COPIED)


class _Facts(NamedTuple):
    """What one player knew at one moment. Objects go by id."""

    totals: list[dict[str, int]]  # each player's life and counters
    permanents: dict[int, str]
    hand: dict[int, str]


def news(timeline: Timeline, seat: int) -> list[str]:
    """The public events in order, and then what they have changed, a sentence for each.

    Nothing is told from before hidden cards were dealt again.
    """
    idle = _idle_readers(timeline, seat)
    reader = idle.pop() if idle else _Reader(timeline, seat)
    reader.catch_up(timeline.since_deal())
    state = reader.replay.state
    lines = _told(state, reader.serial) + _changes(state, reader.before, _facts(state, seat))
    idle.append(reader)
    return lines


class _Reader:
    """Follows a game in two replays. One runs ahead, to find the seat's last decision."""

    def __init__(self, timeline: Timeline, seat: int) -> None:
        self._seat = seat
        self._entries_read = 0
        self._scout = timeline.at_deal()
        self.replay = timeline.at_deal(_keep_events)
        self.before, self.serial = _facts(self.replay.state, seat), 0
        if timeline.is_guess():
            self._start_here()

    def catch_up(self, entries: list[int]) -> None:
        moves = moves_in(entries[self._entries_read :])
        self._entries_read = len(entries)
        start = _last_decision(self._scout, moves, self._seat)
        for place, move in enumerate(moves):
            if place == start:
                self._start_here()
            make(self.replay, move)

    def _start_here(self) -> None:
        state = self.replay.state
        _keep_events(state)
        self.before, self.serial = _facts(state, self._seat), state.serial


@lru_cache(maxsize=_GAMES_FOLLOWED)
def _idle_readers(timeline: Timeline, seat: int) -> list[_Reader]:
    """A reader is taken out while it is used, so one that is interrupted is not used again."""
    return []


def _keep_events(state: State) -> None:
    state.events = []


def _last_decision(replay: Timeline, moves: list[Move], seat: int) -> int | None:
    """How many moves came before it."""
    start = None
    for place, move in enumerate(moves):
        decision = replay.state.decision
        if isinstance(move, int) and decision is not None and decision.player == seat:
            start = place
        make(replay, move)
    return start


def _told(state: State, serial: int) -> list[str]:
    """Each event that put something on the stack gave it the next public number."""
    events = state.events or []
    stacked = [each for each in state.objects if each.zone == Zone.STACK and each.serial > serial]
    stacked.sort(key=lambda each: each.serial)
    is_whole = sum(history.kind_in(event) in _ONTO_THE_STACK for event in events) == len(stacked)
    lines = []
    for event in events:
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
