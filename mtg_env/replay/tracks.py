"""One view's frames, with the sentences that say what happened between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mtg_env.encoding.board import event_text
from mtg_env.replay.frames import (
    STACK,
    Asked,
    Frame,
    Standing,
    size_of,
    tiles_in,
    zone_key,
    zone_keys,
)
from mtg_env.state import history
from mtg_env.state.history import Happened
from mtg_env.state.state import State


class Track:
    """It keeps a frame only where something in sight has changed, or a decision is made."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.frames: list[Frame] = []
        self._heard = 0  # how many of the game's events
        self._remarks: list[tuple[int, str]] = []  # each with the number of events before it

    def remark(self, state: State, text: str) -> None:
        self._remarks.append((len(state.events or ()), text))

    def add(self, state: State, now: Frame, asked: Asked | None) -> None:
        events = self._events(state)
        if self.frames:
            last = self.frames[-1]
            if (last.standings, last.zones) != (now.standings, now.zones):
                events += _changes(last, now, events, self.seat)
            elif not events and asked is None:
                return
            elif not events and last.asked is None and last.step == now.step:
                self.frames[-1] = last._replace(asked=asked)
                return
        self.frames.append(now._replace(events=tuple(events), asked=asked))

    def break_off(self, seats: int, moment: int) -> None:
        """After a fault the position cannot be trusted, so the last good one stays."""
        nobody = (Standing(0, (), False),) * seats
        empty = Frame(0, "mulligans", 0, nobody, dict.fromkeys(zone_keys(seats), ()))
        last = self.frames[-1] if self.frames else empty
        events = (*(text for _, text in self._remarks), "the engine failed")
        self.frames.append(last._replace(events=events, asked=None, moment=moment))

    def _events(self, state: State) -> list[str]:
        events, told = state.events or [], self._remarks
        told += enumerate(map(_sentence, events[self._heard :]), self._heard)
        self._heard, self._remarks = len(events), []
        return [text for _, text in sorted(told, key=lambda each: each[0])]


def _sentence(event: int) -> str:
    is_turn = history.kind_in(event) == Happened.TURN
    return event_text(event) + (f" for player_{history.player_in(event)}" if is_turn else "")


def _changes(last: Frame, now: Frame, events: list[str], viewer: int | None) -> list[str]:
    """What the events leave out. It comes from the frames alone, so it tells no more than they."""
    lines = list(_aims(last, now))
    for seat, (old, new) in enumerate(zip(last.standings, now.standings, strict=True)):
        if old.life != new.life:
            lines.append(f"player_{seat}'s life went from {old.life} to {new.life}")
        had, has = _totals(old), _totals(new)
        changed = [kind for kind in had | has if had.get(kind) != has.get(kind)]
        lines += [f"player_{seat} now has {has.get(kind, 'no')} {kind}" for kind in changed]
    before, after = _permanents(last), _permanents(now)
    told = Counter(events)
    left = list(_untold(before, after, told, "{name} died"))
    entered = list(_untold(after, before, told, "player_{seat} played {name}"))
    lists = {"left the battlefield": left, "entered the battlefield": entered}
    if "mulligans" not in (last.step, now.step):
        for seat in range(len(now.standings)):
            lists[f"new in player_{seat}'s hand"] = _new_in_hand(last, now, seat, viewer)
    return lines + [f"{what}: {'; '.join(names)}" for what, names in lists.items() if names]


def _aims(last: Frame, now: Frame) -> Iterator[str]:
    """The targets and other choices that are new on the stack."""
    before = {tile.number: tile.links for tile in tiles_in(last.zones[STACK])}
    for tile in tiles_in(now.zones[STACK]):
        if new := [link for link in tile.links if link not in before.get(tile.number, ())]:
            yield f"{tile.called()}: {', '.join(new)}"


def _totals(standing: Standing) -> dict[str, str]:
    """The facts that are a count of something, such as "3 poison"."""
    facts = (fact.partition(" ") for fact in standing.facts)
    return {kind: count for count, _, kind in facts if count.isdigit()}


def _permanents(frame: Frame) -> dict[int, tuple[int, str]]:
    return {
        tile.number: (seat, tile.called())
        for seat in range(len(frame.standings))
        for tile in tiles_in(frame.zones[zone_key(seat, "battlefield")])
    }


def _untold(
    these: dict[int, tuple[int, str]],
    others: dict[int, tuple[int, str]],
    told: Counter[str],
    event: str,
) -> Iterator[str]:
    """Those of these permanents that are not among the others, unless an event has said so."""
    for number, (seat, label) in these.items():
        if number not in others:
            sentence = event.format(seat=seat, name=label.removesuffix(f" #{number}"))
            told[sentence] -= 1
            if told[sentence] < 0:
                yield label


def _new_in_hand(last: Frame, now: Frame, seat: int, viewer: int | None) -> list[str]:
    old, new = (frame.zones[zone_key(seat, "hand")] for frame in (last, now))
    if viewer in (None, seat):
        before, after = (Counter(tile.card.name for tile in tiles_in(hand)) for hand in (old, new))
        return list((after - before).elements())
    more = size_of(new) - size_of(old)
    return ["a card" if more == 1 else f"{more} cards"] if more > 0 else []
