"""Permanents that become copies, and the exceptions that any copy can have (707.9)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Change, EveryCreatureType, Keywords
from mtg_env.language.nodes.changes import AddTypes, FaceChange, Grant
from mtg_env.language.nodes.copies import BecomeCopy, Exceptions, ExtraCounters
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.terms import HIDDEN_ZONES, Type, Zone
from mtg_env.language.validation.changes import works_on_battlefield
from mtg_env.oracle.rules.continuous.changes import Predicate, Stats, joined, says
from mtg_env.oracle.rules.measures.amounts import aside

# Whether a subtype suits the copy is settled when it is made.
_THE_COPY: Final = Thing(w.THEM, frozenset({"creature", "artifact", "land"}))
_IT: Final = "(it|he|she|they|the token|the tokens|the copy)"

Difference = Predicate | Exceptions


@rule("difference", "<@predicate>")
def _differs(s: Scope, predicate: Phrase) -> Predicate:
    expect(predicate.first_word not in ("gain", "gains", "become", "becomes", "get", "gets", "it"))
    subject, s.subject = s.subject, _THE_COPY
    said: Predicate = aside(s, predicate)
    s.subject = subject
    expect(said.duration is None and not said.options and not said.before)
    return said


@rule("difference", "(is|are|'s|'re) <size>")
def _has_size(s: Scope, size: Stats) -> Predicate:
    return says(w.base_stats(*size))


@rule("difference", "has this ability [and <grants>]", "has <grants> and this ability")
def _has_this_ability(s: Scope, grants: tuple[tuple[Change, ...], ...] | None) -> Exceptions:
    require(s.resolving and not s.source.is_spell, "a reference to nothing")
    changes = tuple(change for grant in grants or () for change in grant)
    return replace(_sorted(changes), this_ability=True)


means(
    "only_if", {"if it 's a creature": Type.CREATURE, "if it 's a planeswalker": Type.PLANESWALKER}
)


@rule("difference", "enters with <count> additional <counter> on it [<only_if>]")
def _more_counters(s: Scope, count: Amount, counter: str, only_if: int | None) -> Exceptions:
    require(isinstance(count, Fixed), "a number of counters that varies")
    assert isinstance(count, Fixed)
    return Exceptions(counters=(ExtraCounters(counter, count.value, only_if or 0),))


define("exception", f"[{_IT}] <difference>", lambda s, difference: difference)
series("exception_list", "exception", "and", comma=True)


@rule("exception", "(its|his|her) name is ~")
def _keeps_name(s: Scope) -> Exceptions:
    require(not s.source.granted, "a granted ability that names its giver")
    return Exceptions(name=s.source.name)


@rule("exceptions", "[,] except <@exception_list>")
def _exceptions(s: Scope, exception_list: Phrase) -> Exceptions:
    expect(exception_list.first_word in "it its he his she her they the".split())
    read: tuple[Difference, ...] = exception_list.read(s)
    whole = _sorted(joined(tuple(each for each in read if isinstance(each, Predicate))))
    for each in read:
        if isinstance(each, Exceptions):
            whole = Exceptions(
                whole.changes + each.changes,
                whole.abilities + each.abilities,
                whole.name or each.name,
                whole.this_ability or each.this_ability,
                whole.counters + each.counters,
            )
    return whole


def _sorted(changes: tuple[Change, ...]) -> Exceptions:
    abilities = tuple(each.ability for each in changes if isinstance(each, Grant))
    for each in abilities:
        is_plain = isinstance(each, Keywords | EveryCreatureType) or works_on_battlefield(each)
        require(is_plain, "a copy with an ability that works in another zone")
    expect(not any(isinstance(each, FaceChange) for each in changes))
    rest = tuple(each for each in changes if not isinstance(each, Grant) and each != AddTypes())
    return Exceptions(rest, abilities)


@rule("predicate", "become/s (a copy|copies) of <@patient> [<duration>] [<@exceptions>]")
def _becomes_copy(
    s: Scope, patient: Phrase, duration: int | None, exceptions: Phrase | None
) -> Predicate:
    subject = s.apart = s.subject
    mentions = s.mentions
    s.mentions = tuple(each for each in mentions if not each.each)
    if patient.contains("exiled with it") and subject is not None and subject.selector == w.THIS:
        s.mentions = (subject,)
    known = len(s.mentions)
    original: Thing = aside(s, patient)
    s.mentions = mentions + s.mentions[known:]
    s.subject = subject
    expect(not original.is_several and s.resolving)
    require(not original.zone & (HIDDEN_ZONES | Zone.STACK), "a copy of what may be a spell")
    differs: Exceptions | None = exceptions.read(s) if exceptions else None
    is_own = subject is not None and subject.selector == w.THIS
    require(is_own or not (differs and differs.this_ability), "an ability for another permanent")
    if is_own:
        s.mention(s.this())
    return says(BecomeCopy(s.last_known(original), differs), duration=duration)
