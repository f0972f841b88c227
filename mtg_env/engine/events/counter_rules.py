"""The continuous effects that counters make (122.1). A permanent has one for each such kind.

Each is made again whenever the number of those counters changes, and ends with the last of them.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language import vocabulary as w
from mtg_env.language.counters import keyword_of
from mtg_env.language.nodes.abilities import Change, Keywords
from mtg_env.language.nodes.changes import Grant, Instead, PreventDamage
from mtg_env.language.terms import FINALITY, HONE, SHIELD, Duration, Event
from mtg_env.mechanics.decayed import DECAYED
from mtg_env.mechanics.exalted import EXALTED
from mtg_env.state.limits import MAX_PERMANENTS, LimitError
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_CHANGES: Final[dict[str, tuple[Change, ...]]] = {
    SHIELD: (  # 122.1c
        PreventDamage(removes_one=SHIELD),
        Instead(Event.IS_DESTROYED, w.remove_counters(w.IT, SHIELD), by_effect=True),
    ),
    FINALITY: (w.EXILED_INSTEAD_OF_GRAVEYARD,),  # 122.1h
    HONE: (w.gets(w.counters_on(w.THIS, HONE), 0),),  # for the creature that it equips
}
# Keywords whose instances trigger separately, so that each counter gives one (122.1b).
_FOR_EACH: Final[dict[str, tuple[Change, ...]]] = {
    "decayed": tuple([Grant(ability) for ability in DECAYED]),
    "exalted": (Grant(EXALTED),),
}


def grant_by_counter(state: State, permanent: GameObject, kind: str, added: bool = True) -> None:
    """The effect has the timestamp of the last such counter that was put on (613.7c)."""
    changes = _changes_of(kind, permanent.count(kind))
    if len(changes) == 0:
        return
    timestamp = state.next_timestamp() if added else i64(0)
    for earlier in state.effects:
        if earlier.by == permanent.id and earlier.counter == kind:
            timestamp = max(timestamp, earlier.timestamp)
            state.effects = tuple([each for each in state.effects if each is not earlier])
    effect = Continuous(permanent.id, changes, 0, timestamp)
    effect.ids, effect.does = (permanent.id,), 0
    effect.duration, effect.counter = Duration.WHILE_COUNTER, kind
    for change in changes:
        effect.layers |= change.layer()
        effect.does |= change.does()
    if kind == HONE:
        effect.selector, effect.power = w.EQUIPPED, permanent.count(HONE)
    state.effects += (effect,)
    state.note_effect(effect)


def _changes_of(kind: str, count: i64) -> tuple[Change, ...]:
    if kind in _FOR_EACH:
        if count > MAX_PERMANENTS:
            raise LimitError(f"a permanent had more than {MAX_PERMANENTS} {kind} counters")
        return _FOR_EACH[kind] * count
    keyword = keyword_of(kind)
    return (Grant(Keywords(keyword)),) if keyword else _CHANGES.get(kind, ())
