"""What a continuous effect says of its subject, and how several such things are joined."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, spaced
from mtg_env.language.english.queries import group, select
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import ChosenOnEntering, EntersWith, ModifyStats, Restrict, Rule
from mtg_env.language.nodes.copies import BecomeCopy
from mtg_env.language.nodes.queries import Both, Filter, IsAmong, Selector

_PLAYERS: Final[dict[Selector, str]] = {w.PLAYER: "players", w.OPPONENT: "your opponents"}


@dataclass(frozen=True)
class Predicate:
    """In the plural, for a subject to agree with. A short duration goes between its two parts."""

    start: str
    end: str = ""
    always: str = ""  # what stands there otherwise, as "each combat"
    agrees: bool = True  # its first word is a verb that is yet to be fitted

    def text(self, duration: str = "") -> str:
        return spaced(self.start, duration or self.always, self.end)


# A predicate, and how many changes it says.
Said = tuple[Predicate, int]


def subject_of(affected: Selector, context: Context) -> Phrase:
    """As in "creatures you control" and "you and your opponents"."""
    if affected in context.names:
        return context.names[affected]
    match affected:
        case Filter(tests=(IsAmong(ChosenOnEntering() as one),)) if affected == w.is_among(one):
            return select(one, context)
    if isinstance(affected, Both):
        return Phrase(series(each.text for each in _subjects(affected, context)), True)
    return Phrase(_PLAYERS[affected], True) if affected in _PLAYERS else group(affected, context)


def subject_for(affected: Selector, parts: tuple[Change, ...], context: Context) -> Phrase:
    """Several are spoken of one at a time where something is worked out for each."""
    if w.ITS_MANA_VALUE in walk(parts) or any(map(_is_for_each, parts)):
        return select(affected, context)
    subject = subject_of(affected, context)
    if isinstance(affected, Filter) and " than its " in subject.text:
        return select(affected, context)
    is_bare = isinstance(affected, Filter) and not affected.zone and " " not in subject.text
    if is_bare and parts and not isinstance(parts[0], Rule | Restrict):
        return replace(subject, text=f"all {subject}")
    return subject


def _is_for_each(change: Change) -> bool:
    is_own = isinstance(change, ModifyStats) and change.own
    return is_own or isinstance(change, EntersWith | BecomeCopy)


def _subjects(affected: Selector, context: Context) -> list[Phrase]:
    return [subject_of(each, context) for each in members(affected)]


def members(selector: Selector) -> list[Selector]:
    if isinstance(selector, Both):
        return [*members(selector.first), *members(selector.second)]
    return [selector]


def series(items: Iterable[str], conjunction: str = "and") -> str:
    """A list with commas, inside any quotation marks, which only the last item ends with a stop."""
    *before, last = items
    before = [each[:-2] + '"' if each.endswith('."') else each for each in before]
    if len(before) > 1:
        before = [each[:-1] + ',"' if each.endswith('"') else f"{each}," for each in before]
    return spaced(*before, conjunction * bool(before), last)
