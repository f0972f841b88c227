"""How a game began, as plain data, for replays and pickles.

A determinized game begins at its deal, since all before that would give away the true cards.
"""

from __future__ import annotations

import json
from functools import partial

from mtg_env.engine.timeline import Timeline, Watch, opened
from mtg_env.starts.match_data import as_lists, match_data, match_from
from mtg_env.starts.position import Data, Tables, Writer
from mtg_env.starts.script import stored_state
from mtg_env.starts.script_search import position_with_script
from mtg_env.starts.trace import Trace


def start_of(timeline: Timeline) -> Data:
    """`timeline.since_deal()` plays on from it."""
    if not timeline.is_guess():
        return match_data(timeline.state.match, timeline.seed, timeline.first)
    match, trace = as_lists(timeline.state.match), Trace()
    tables, state = Tables(match), timeline.at_deal(trace.watch).state
    if state.procedure is None:
        position = {"state": Writer(state, tables).data}
    else:
        position = position_with_script(match, tables, trace, state)
    plain = json.loads(json.dumps({**position, **tables.data()}))  # with lists for its tuples
    return {**match_data(match, timeline.told_seed(), -1), "position": plain}


def timeline_from(start: Data, watch: Watch | None = None) -> Timeline:
    match, seed, position = match_from(start), start["seed"], start.get("position")
    if position is None:
        return opened(match, seed, start["first"], watch)
    stored = partial(stored_state, match, Tables(match, position), position)
    timeline = Timeline(match, seed, -1, stored(watch))
    timeline.stored = stored
    return timeline
