"""Brings a few games into the processor's cache before they are stepped.

In a large batch each game has left the cache by its next turn, and the rules would wait for its
objects one at a time. These loops are short enough for the processor to fetch many at once.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.timeline import Timeline

GROUP: Final = 16


def prefetch(timelines: list[Timeline]) -> i64:
    """The result means nothing, but the caller must keep it, or the compiler drops the reads."""
    total: i64 = 0
    for timeline in timelines:
        state = timeline.state
        total += len(state.players) + len(state.battlefield) + len(state.stack) + len(state.objects)
        total += state.turn + state.clock + state.in_force.listening + len(state.triggered)
        total += state.happenings + state.actor + i64(state.known[-1]) + i64(state.successors[-1])
    for timeline in timelines:
        for player in timeline.state.players:
            total += len(player.hand) + len(player.graveyard) + len(player.shown) + player.actions
            total += len(player.library) + player.avatar.counters.total + player.avatar.keywords
    for timeline in timelines:
        for each in timeline.state.battlefield:
            total += each.status + each.keywords + each.colors + each.source
    for timeline in timelines:
        state = timeline.state
        total += state.history[-1] + state.history[0] if len(state.history) > 0 else i64(0)
        total += timeline.log[-1] if len(timeline.log) > 0 else i64(0)
        total += state.objects[-1].id
        for id in state.in_force.activators:
            total += state.objects[id].status
    for timeline in timelines:
        for player in timeline.state.players:
            for each in player.hand:
                total += each.status + each.restrictions
            for each in player.graveyard:
                total += each.status + each.restrictions
    return total
