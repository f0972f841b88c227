"""Protection, hexproof and other limits on targeting, for permanents and players (702.16)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords, ProtectedFrom
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import ChosenOnEntering, Grant, ProtectionFromChosen
from mtg_env.language.nodes.prohibitions import (
    IgnoreHexproof,
    KeepsAuras,
    SilenceWard,
    Untargetable,
)
from mtg_env.language.nodes.queries import (
    ANYWHERE,
    CastFrom,
    Either,
    Filter,
    Pile,
    Selector,
    SharesColor,
    Stat,
    Targeted,
    WithStat,
)
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, PROTECTION, Keyword, Type, Zone
from mtg_env.language.validation.changes import guards
from mtg_env.oracle.rules.continuous.changes import Predicate, granted, says
from mtg_env.oracle.rules.continuous.lasting import applied, duration_of
from mtg_env.oracle.rules.continuous.statics import Statics, one_static
from mtg_env.oracle.rules.nouns.descriptions import Bounds, Kind, Word, described

Grants = tuple[tuple[Change, ...], ...]
_ON_THE_STACK: Final = Filter(tests=(Either((w.SPELL,)),))

define("foe", "from <color>", lambda s, color: Keywords(color))
means(
    "foe",
    {
        "from (all colors|each color)": Keywords(ANY_COLOR),
        "from monocolored": ProtectedFrom(w.MONOCOLORED),
        "from multicolored": ProtectedFrom(w.MULTICOLORED),
        "from colorless": ProtectedFrom(w.COLORLESS),
        "from everything": ProtectedFrom(Filter()),
        "from instants": ProtectedFrom(Filter(types=Type.INSTANT)),
        "from sorceries": ProtectedFrom(Filter(types=Type.SORCERY)),
        "from snow": ProtectedFrom(Filter(types=Type.SNOW)),
        "from arcane": ProtectedFrom(w.subtype("Arcane")),
        "from each of your opponents": ProtectedFrom(w.OPPONENTS),
        "from (its colors|each of its colors)": ProtectedFrom(Filter(tests=(SharesColor(),))),
        "from spells": ProtectedFrom(_ON_THE_STACK),
    },
)
series("foes", "foe", "and")
includes("keyword", "protection <foes>")


@rule("foe", "from <@kinds:bare_kind>")
def _foes_of_a_kind(s: Scope, kinds: Phrase) -> Ability:
    """A quality counts in any zone (702.16a)."""
    kind: Kind = kinds.read(s)
    expect(kind.plural and kind.zone == Zone.BATTLEFIELD)
    expect(not kind.nouns & {"permanent", "token"} and not kinds.says("and", ","))
    return w.PROTECTION_FROM_ARTIFACTS if kind.filter == w.ARTIFACT else ProtectedFrom(kind.filter)


@rule("foe", "from <@kinds:plain_kind>")
def _foes_described(s: Scope, kinds: Phrase) -> Ability:
    """These are only where the words say, and are read as the protected permanent's own text."""
    expect(kinds.says("that", "control") and not kinds.says("and", ",", "from", "you"))
    kind: Kind = kinds.read(s)
    expect(kind.plural and kind.zone in (Zone.STACK, Zone.BATTLEFIELD))
    is_plain = not any(isinstance(node, Targeted | Pile) for node in walk(kind.filter))
    require(is_plain and not kinds.says("~", "it"), "an unclear description")
    return ProtectedFrom(Filter(tests=(Either((replace(kind.filter, zone=kind.zone),)),)))


@rule("foe", "from <kind:bare_kind> that were cast this turn")
def _foes_newly_cast(s: Scope, kind: Kind) -> Ability:
    expect(kind.plural and kind.zone == Zone.BATTLEFIELD)
    cast = Filter(zone=Zone.BATTLEFIELD, tests=(CastFrom(ANYWHERE),))
    new = w.is_among(w.this_turn(w.enters(w.PERMANENT)))
    return ProtectedFrom(Filter(tests=(Either((kind.filter & cast & new,)),)))


@rule("foe", "from mana value <integer> or (way:greater|less)")
def _foes_by_cost(s: Scope, integer: int, way: str) -> Ability:
    limit = w.as_amount(integer)
    bounds: Bounds = (limit, None) if way == "greater" else (None, limit)
    return ProtectedFrom(Filter(tests=(WithStat(Stat.MANA_VALUE, *bounds),)))


@rule("ability", "<this> has protection from the (chosen player|colors of <kinds>)")
def _own_foes(s: Scope, this: Thing, kinds: Kind | None) -> Abilities:
    """These are read as the protected permanent's own text, so nothing else can be given them."""
    foes = w.controlled_by(ChosenOnEntering("player"))
    if kinds is not None:
        foes = Filter(tests=(SharesColor(described(s, kinds)),))
    return (ProtectedFrom(foes),)


@rule("statics", "<static> . this effect doesn't remove (which:this aura|auras)")
def _keeps_auras(s: Scope, static: Statics, which: str) -> Statics:
    expect(len(static) == 1 and static[0].affected == w.ENCHANTED)
    changes = (*map(_described, static[0].changes), KeepsAuras(which == "auras"))
    return (replace(static[0], changes=changes),)


def _described(change: Change) -> Change:
    """As an ability of its own, whose instances can be counted."""
    if isinstance(change, ProtectionFromChosen):
        return replace(change, described=True)
    ability = change.ability if isinstance(change, Grant) else None
    if isinstance(ability, Keywords) and ability.mask & PROTECTION:
        expect(not ability.mask & ~ANY_COLOR)
        return w.gains(ProtectedFrom(_quality(ability)))
    return change


@rule("keyword", "hexproof <foes>")
def _hexproof_from(s: Scope, foes: Abilities) -> Abilities:
    return tuple(ProtectedFrom(_quality(each), hexproof=True) for each in foes)


means(
    "keyword",
    {
        "hexproof from activated and triggered abilities": (
            ProtectedFrom(Filter(types=Type.ABILITY), hexproof=True),
        )
    },
)


def _quality(foe: Ability) -> Filter:
    if isinstance(foe, ProtectedFrom):
        return foe.filter
    assert isinstance(foe, Keywords)
    return w.ARTIFACT if foe.mask == Keyword.PROTECTION_FROM_ARTIFACTS else Filter(colors=foe.mask)


_FROM_A_COLOR: Final = tuple(w.gains(Keywords(bit)) for bit in COLOR_WORDS.values())
means(
    "predicate",
    {
        "gain/s protection from colorless or from the color of your choice": Predicate(
            options=(*_FROM_A_COLOR, w.gains(ProtectedFrom(w.COLORLESS)))
        )
    },
)

# Players.

includes("guarded", "<players>")


@rule("guarded", "you and <objects>", "you , <objects:conjunct> , and <more:conjunct>")
def _you_and(s: Scope, objects: Thing, more: Thing | None) -> Selector:
    both = w.both(w.YOU, s.in_play(objects))
    return w.both(both, s.in_play(more)) if more else both


def _guards(grants: Grants) -> tuple[Change, ...]:
    changes = granted(grants)
    expect(all(map(guards, changes)))
    return changes


@rule("standing", "<guarded> have <grants>")
def _are_guarded(s: Scope, guarded: Selector, grants: Grants) -> Statics:
    return one_static(guarded, *_guards(grants))


@rule("event", "<guarded> [each] gain <grants> [<duration>]")
def _become_guarded(s: Scope, guarded: Selector, grants: Grants, duration: int | None) -> Effect:
    return applied(s, guarded, _guards(grants), duration_of(s, duration))


# What can't target it.


@rule("aimers", "[<term>] spells [(theirs:your opponents control)]")
def _spells(s: Scope, term: Word | None, theirs: str | None) -> Untargetable:
    return Untargetable(_like(term), None, bool(theirs))


@rule("aimers", "abilities [from <term> sources] [(theirs:your opponents control)]")
def _abilities(s: Scope, term: Word | None, theirs: str | None) -> Untargetable:
    return Untargetable(None, _like(term), bool(theirs))


def _like(term: Word | None) -> Filter:
    expect(term is None or (not term.plural and term.role in ("color", "quality", "type")))
    return term.filter if term else Filter()


@rule("predicate", "can't be the target/s of <aimers> [or <more:aimers>]")
def _untargetable(s: Scope, aimers: Untargetable, more: Untargetable | None) -> Predicate:
    if more is None:
        return says(aimers)
    expect(aimers.sources is None and more.spells is None and more.opponents >= aimers.opponents)
    expect(aimers.spells == more.sources)
    both = replace(more, spells=aimers.spells)
    is_plain = both == Untargetable(Filter(), Filter(), opponents=True)
    return says(w.UNTARGETABLE_BY_OPPONENTS if is_plain else both)


@rule(
    "standing",
    "[<also:kinds> and] <kinds> can't be the targets of spells or abilities "
    "[(theirs:your opponents control)]",
)
def _cards_are_untargetable(
    s: Scope, also: Kind | None, kinds: Kind, theirs: str | None
) -> Statics:
    expect(kinds.zone == Zone.GRAVEYARD and (also is None or also.zone == Zone.BATTLEFIELD))
    barred = Untargetable(Filter(), Filter(), bool(theirs))
    return tuple(w.static(described(s, each), barred) for each in (also, kinds) if each)


@rule(
    "predicate",
    "can be the target/s of spells and abilities [(yours:you control)] as though (it|they) "
    "didn't have hexproof",
)
def _ignores_hexproof(s: Scope, yours: str | None) -> Predicate:
    return says(IgnoreHexproof(bool(yours)))


@rule("standing", "ward abilities of <objects> don't trigger")
def _no_ward(s: Scope, objects: Thing) -> Statics:
    return one_static(s.in_play(objects), SilenceWard())
