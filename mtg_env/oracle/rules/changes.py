"""What a continuous effect says of its subject: "gets +1/+1, has flying and can't block"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Source, Thing
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords
from mtg_env.language.nodes.base import parts
from mtg_env.language.nodes.changes import (
    BlockedByAtLeast,
    Grant,
    SpecialRule,
)
from mtg_env.language.nodes.effects import Name
from mtg_env.language.nodes.queries import (
    Amount,
    ControlledBy,
    Either,
    Fails,
    Filter,
    Fixed,
    WithStat,
)
from mtg_env.language.terms import (
    PROTECTION,
    Duration,
    Keyword,
    Naming,
    Special,
    Type,
    Zone,
    names_of,
)
from mtg_env.oracle.rules.amounts import aside, scaled
from mtg_env.oracle.rules.descriptions import Kind, described, union

Stats = tuple[Amount, Amount]
_OPPOSITES: Final = {
    "not_types": "any_type",
    "not_subtypes": "subtypes",
    "not_colors": "colors",
    "not_status": "status",
    "not_keywords": "keywords",
}


@dataclass(frozen=True)
class Predicate:
    changes: tuple[Change, ...] = ()
    duration: int | None = None
    options: tuple[Change, ...] = ()  # one of these as well, chosen as it resolves
    before: Effect | None = None  # a choice that it needs
    replacing: tuple[Change, ...] = ()  # the changes, unless something says that old types remain
    alone: tuple[Change, ...] = ()  # the changes, if it loses all other card types
    loses_other: tuple[str, ...] = ()  # "types" or "abilities"


def says(*changes: Change, duration: int | None = None) -> Predicate:
    return Predicate(changes, duration)


means(
    "duration",
    {
        "(until end of turn|this turn)": Duration.END_OF_TURN,
        "until your next turn": Duration.YOUR_NEXT_TURN,
        "until your next upkeep": Duration.YOUR_NEXT_UPKEEP,
        "until your next end step": Duration.YOUR_NEXT_END_STEP,
        "until the end of your next turn": Duration.END_OF_YOUR_NEXT_TURN,
        "(until end of combat|this combat)": Duration.END_OF_COMBAT,
    },
)


@rule("duration", "for as long as <@this> remains tapped")
def _while_tapped(s: Scope, this: Phrase) -> int:
    aside(s, this)
    return Duration.WHILE_TAPPED


series("predicates", "timed_predicate", "and", comma=True)
includes("timed_predicate", "<predicate>")


@rule("timed_predicate", "<predicate> <duration>")
def _timed(s: Scope, predicate: Predicate, duration: int) -> Predicate:
    expect(predicate.duration is None)
    return replace(predicate, duration=duration)


# Power and toughness.


@rule(
    "predicate",
    "get/s [a additional] <bonus> [<per>]",
    "get/s [a additional] <bonus> <duration> <per>",
)
def _gets(s: Scope, bonus: Stats, duration: int | None, per: Amount | None) -> Predicate:
    return says(w.gets(scaled(bonus[0], per), scaled(bonus[1], per)), duration=duration)


@rule("predicate", "get/s <bonus> or <other:bonus>")
def _gets_either(s: Scope, bonus: Stats, other: Stats) -> Predicate:
    return Predicate(options=(w.gets(*bonus), w.gets(*other)))


# Abilities.

series("grants", "grant", "and")
define("grant", "<keyword>", lambda s, keyword: tuple(map(w.gains, keyword)))
means("grant", {"protection from the chosen color": (w.PROTECTED_FROM_THE_CHOSEN_COLOR,)})


@rule("grant", '" <@ability> "')
def _quoted(s: Scope, ability: Phrase) -> tuple[Change, ...]:
    is_own = s.subject is not None and s.subject.selector == w.THIS
    holder = s.source if is_own else Source(s.source.name, 0, granted=True)
    if ability.says("equipped") and not ability.says("~", "enchanted") and not is_own:
        holder = Source(s.source.name, Type.ARTIFACT, ("Equipment",))
    abilities: tuple[Ability, ...] = ability.read(s.within(holder))
    require(not ability.contains("toughness is"), "a toughness that is not defined")
    return tuple(map(w.gains, abilities))


def granted(grants: tuple[tuple[Change, ...], ...]) -> tuple[Change, ...]:
    """With the keywords that the rules look up as one."""
    changes = [change for grant in grants for change in grant]
    plain = [each for each in changes if isinstance(getattr(each, "ability", None), Keywords)]
    if len(plain) > 1:
        changes[changes.index(plain[0])] = w.gains(
            reduce(or_, (parts(each)["ability"] for each in plain))
        )
    return tuple(each for each in changes if len(plain) < 2 or each not in plain)


define("predicate", "(gain/s|has|have) <grants>", lambda s, grants: Predicate(granted(grants)))
series("keywords_and", "keyword", "and")


@rule("predicate", "gain/s [your choice of] <keywords_or>")
def _gains_one_of(s: Scope, keywords_or: tuple[tuple[Ability, ...], ...]) -> Predicate:
    expect(len(keywords_or) > 1 and all(len(each) == 1 for each in keywords_or))
    return Predicate(options=tuple(w.gains(each[0]) for each in keywords_or))


@rule("predicate", "lose/s <keywords_and>")
def _loses(s: Scope, keywords_and: tuple[tuple[Ability, ...], ...]) -> Predicate:
    lost = [each for abilities in keywords_and for each in abilities]
    plain = [each for each in lost if isinstance(each, Keywords)]
    require(plain == lost, "a keyword that cannot be lost by itself")
    return says(w.loses(reduce(or_, plain)))


means(
    "predicate",
    {
        "lose/s all abilities": says(w.LOSES_ALL_ABILITIES),
        "gain/s protection from artifacts or from the color of your choice": Predicate(
            options=tuple(w.gains(Keywords(bit)) for bit in names_of(Keyword) if bit & PROTECTION)
        ),
        "gain/s protection from the color of your choice": Predicate(
            (w.PROTECTED_FROM_THE_CHOSEN_COLOR,), before=Name(Naming.COLOR)
        ),
    },
)


@rule("predicate", "gain/s protection from the color of its controller 's choice")
def _protected_as_its_controller_chooses(s: Scope) -> Predicate:
    assert s.subject is not None
    expect(not s.subject.is_several)
    choice = w.as_player(w.controller_of(s.in_play(s.subject)), Name(Naming.COLOR))
    return Predicate((w.PROTECTED_FROM_THE_CHOSEN_COLOR,), before=choice)


def joined(predicates: tuple[Predicate, ...], still: object = None) -> tuple[Change, ...]:
    """`still` is whether a later sentence says that it is still what it was."""
    others = {word for each in predicates for word in each.loses_other}
    changes: list[Change] = []
    for each in predicates:
        replacing = each.alone if "types" in others and each.alone else each.replacing
        changes += replacing if replacing and not still else each.changes
    expect("types" not in others or any(each.alone for each in predicates))
    if "abilities" in others:
        expect(any(isinstance(change, Grant) for change in changes))
        changes.insert(0, w.LOSES_ALL_ABILITIES)
    return tuple(changes)


means("still", {"(it|he|she) 's still a (land|planeswalker|enchantment|artifact)": True})
means("still", {"they 're still lands": True})
define("still", "it 's still a <subtype> land", lambda s, subtype: True)
includes("sentence", "<still>")

# Combat and other rules.

_CANT_FIGHT: Final = (w.CANT_ATTACK, w.CANT_BLOCK)
_THIS_TURN: Final = Duration.END_OF_TURN
means(
    "predicate",
    {
        "can't attack": says(w.CANT_ATTACK),
        "can't block": says(w.CANT_BLOCK),
        "can't attack or block": says(*_CANT_FIGHT),
        "can't attack , block , or crew vehicles": says(*_CANT_FIGHT, w.CANT_CREW),
        "block/s each combat if able": says(w.must_block(w.ATTACKING)),
        "block/s this turn if able": says(w.must_block(w.ATTACKING), duration=_THIS_TURN),
        "can't attack alone": says(w.CANT_ATTACK_ALONE),
        "can't attack you or (planeswalkers|a planeswalker) you control": says(
            w.cant_attack_players(w.YOU)
        ),
        "can't be blocked": says(w.CANT_BE_BLOCKED),
        "can't be blocked by more than one creature": says(w.ONE_BLOCKER_AT_MOST),
        "(its|their) activated abilities can't be activated": says(w.CANT_ACTIVATE),
        "attack/s each (combat|turn) if able": says(w.MUST_ATTACK),
        "attack/s this turn if able": says(w.MUST_ATTACK, duration=_THIS_TURN),
        "must be blocked if able": says(w.MUST_BE_BLOCKED),
        "must be blocked this turn if able": says(w.MUST_BE_BLOCKED, duration=_THIS_TURN),
        "can attack as though (it|they) didn't have defender": says(w.IGNORES_DEFENDER),
        "can attack this turn as though (it|they) didn't have defender": says(
            w.IGNORES_DEFENDER, duration=_THIS_TURN
        ),
        "(doesn't|don't) untap during (its controller 's|their controller 's|their controllers ') "
        "untap step/s": says(w.DOESNT_UNTAP),
        "(doesn't|don't) untap during (its controller 's|their controller 's|their controllers ') "
        "next untap step/s": says(w.DOESNT_UNTAP, duration=Duration.NEXT_UNTAP),
        "can't have counters put on (it|them)": says(w.cant_get_counters("")),
        "can't be regenerated this turn": says(w.CANT_REGENERATE, duration=_THIS_TURN),
        "can't be the target/s of spells or abilities your opponents control": says(
            w.UNTARGETABLE_BY_OPPONENTS
        ),
        "can't be turned face up": says(SpecialRule(Special.CANT_BE_TURNED_UP)),
        "can block any number of creatures": says(w.BLOCKS_ANY_NUMBER),
        "can block a additional creature [each combat]": says(w.BLOCKS_ONE_MORE),
    },
)
define(
    "predicate",
    "can't have <counter> put on (it|them)",
    lambda s, counter: says(w.cant_get_counters(counter)),
)


define(
    "predicate",
    "can't be blocked except by <integer> or more creatures",
    lambda s, integer: says(BlockedByAtLeast(integer)),
)


@rule("predicate", "doesn't untap during your [(once:next)] untap step")
def _doesnt_untap(s: Scope, once: str | None) -> Predicate:
    expect(s.subject is not None and s.subject.selector == w.THIS)
    return says(w.DOESNT_UNTAP, duration=Duration.YOUR_NEXT_UNTAP if once else None)


def complement(wanted: Filter) -> Filter:
    """The creatures that do not fit."""
    ways: list[Filter] = []
    for facet, value in parts(replace(wanted, types=wanted.types & ~Type.CREATURE)).items():
        if facet == "tests":
            ways += [way for test in value for way in _failing(test)]
        elif value and facet == "types":
            ways += [Filter(not_types=1 << bit) for bit in range(13) if value >> bit & 1]
        elif value and facet in _OPPOSITES:
            ways.append(Filter(**{_OPPOSITES[facet]: value}))
        elif value:
            require(facet in _OPPOSITES.values(), "a description that has no opposite")
            ways.append(~Filter(**{facet: value}))
    expect(ways)
    return union(tuple(ways))


def _failing(test: object) -> list[Filter]:
    def beyond(limit: Amount, step: int) -> Amount:
        return Fixed(limit.value + step) if isinstance(limit, Fixed) else w.plus(limit, step)

    if isinstance(test, Either):
        return [reduce(Filter.__and__, map(complement, test.filters))]
    if isinstance(test, ControlledBy):
        return [Filter(tests=(Fails(Filter(tests=(test,))),))]
    if not isinstance(test, WithStat):
        raise RefusalError("a description that has no opposite")
    below = [WithStat(test.stat, None, beyond(test.least, -1))] if test.least else []
    above = [WithStat(test.stat, beyond(test.most, 1))] if test.most else []
    return [Filter(tests=(each,)) for each in below + above]


@rule("creatures", "<@kinds> [(and/or|or) <@more:kinds>]")
def _creatures(s: Scope, kinds: Phrase, more: Phrase | None) -> Filter:
    """Its amounts are worked out as blockers are declared, so it can have no X."""
    found: list[Kind] = [aside(s, each) for each in (kinds, more) if each]
    expect(all(kind.zone == Zone.BATTLEFIELD for kind in found))
    if more is not None:
        expect(len(more.tokens) > 1 and more.says("creatures"))
    require(not kinds.says("its", "x"), "a word that could mean two things")
    return union(tuple(described(s, kind) for kind in found))


@rule("predicate", "can't be blocked [<duration>] (how:by|except by) <creatures>")
def _blocked_by(s: Scope, duration: int | None, how: str, creatures: Filter) -> Predicate:
    allowed = w.CREATURE & complement(creatures) if how == "by" else creatures
    return says(w.blocked_only_by(allowed), duration=duration)


@rule("predicate", "(how:can block only|can't block) <creatures>")
def _blocks_only(s: Scope, how: str, creatures: Filter) -> Predicate:
    return says(w.blocks_only(creatures if "only" in how else w.CREATURE & complement(creatures)))


@rule("predicate", "can't block <@it:reference>")
def _cant_block_this(s: Scope, it: Phrase) -> Predicate:
    expect(_attacker(s, it).selector == w.THIS)
    return says(w.blocks_only(w.OTHER))


@rule("predicate", "block/s <@it:reference> <duration> if able")
def _must_block(s: Scope, it: Phrase, duration: int) -> Predicate:
    return says(w.must_block(s.in_play(_attacker(s, it))), duration=duration)


def _attacker(s: Scope, it: Phrase) -> Thing:
    s.apart = s.subject
    attacker: Thing = aside(s, it)
    expect(not attacker.is_several)
    return attacker
