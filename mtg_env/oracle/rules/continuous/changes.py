"""What a continuous effect says of its subject: "gets +1/+1, has flying and can't block"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Source
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords, Static
from mtg_env.language.nodes.base import parts
from mtg_env.language.nodes.changes import (
    Grant,
    LoseAbilities,
    ModifyStats,
    ProtectionFromChosen,
)
from mtg_env.language.nodes.effects import Name
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Whose,
)
from mtg_env.language.terms import (
    PROTECTION,
    Duration,
    Keyword,
    Naming,
    Type,
    names_of,
)
from mtg_env.oracle.rules.measures.amounts import aside, scaled

Stats = tuple[Amount, Amount]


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
        "for the rest of the game": Duration.INDEFINITE,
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
    "get/s [a additional] <bonus> [<@per>]",
    "get/s [a additional] <bonus> <duration> <@per>",
)
def _gets(s: Scope, bonus: Stats, duration: int | None, per: Phrase | None) -> Predicate:
    own = per is not None and _is_about_each(s, per)
    count = None if per is None else _as_its_own(s, per) if own else per.read(s)
    change = ModifyStats(scaled(bonus[0], count), scaled(bonus[1], count), own)
    return says(change, duration=duration)


def _is_about_each(s: Scope, per: Phrase) -> bool:
    """Whether "it" or "other" is said of each of several creatures in turn."""
    subject = s.subject
    if subject is None or not isinstance(subject.selector, Filter) or per.says("~", "this"):
        return False
    is_alone = all(each.is_player or each.is_several for each in s.mentions)
    return per.says("other") or (subject.each and is_alone and per.says("it", "its"))


def _as_its_own(s: Scope, per: Phrase) -> Amount:
    assert s.subject is not None
    is_yours = getattr(s.subject.selector, "whose", 0) == Whose.YOURS
    require(is_yours or not per.says("you", "your", "opponent"), "one of several objects")
    require(not s.targets, "one of several objects")
    inner = s.within(Source(s.source.name, Type.CREATURE, granted=True))
    inner.mention(inner.this())
    count: Amount = per.read(inner)
    return count


@rule("predicate", "get/s <bonus> or <other:bonus>")
def _gets_either(s: Scope, bonus: Stats, other: Stats) -> Predicate:
    return Predicate(options=(w.gets(*bonus), w.gets(*other)))


# Abilities.

series("grants", "grant", "and")
define("grant", "<keyword>", lambda s, keyword: tuple(map(w.gains, keyword)))
means(
    "grant",
    {
        "protection from (the chosen|that) color": (w.PROTECTED_FROM_THE_CHOSEN_COLOR,),
        "protection from the chosen card type": (ProtectionFromChosen(True),),
        "protection from the chosen [card] name": (ProtectionFromChosen(True, name=True),),
        "hexproof from (the chosen|that) color": (ProtectionFromChosen(True, hexproof=True),),
    },
)


@rule("grant", '" <@ability> "')
def _quoted(s: Scope, ability: Phrase) -> tuple[Change, ...]:
    is_own = s.subject is not None and s.subject.selector == w.THIS
    is_host = s.subject is not None and s.subject.selector == w.ENCHANTED and not s.resolving
    other = Source(s.source.name, 0, granted=True, wears_giver=is_host and not s.source.granted)
    holder = s.source if is_own else other
    is_equipment = is_own and "Equipment" in s.source.subtypes
    if ability.says("equipped") and not ability.says("~", "enchanted") and not is_equipment:
        holder = Source(s.source.name, Type.ARTIFACT, ("Equipment",))
    is_of_a_host = ability.contains(": enchanted creature") or ability.first_word == "enchanted"
    if is_of_a_host and not ability.says("~", "equipped") and not is_own:
        holder = Source(s.source.name, Type.ENCHANTMENT, ("Aura",))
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
    named = [each.keyword for each in lost if isinstance(each, Static) and each.keyword]
    is_whole = len(plain) + len(named) == len(lost) and all(map(_is_static_keyword, named))
    require(is_whole, "a keyword that cannot be lost by itself")
    return says(*([w.loses(reduce(or_, plain))] if plain else []), *map(LoseAbilities, named))


def _is_static_keyword(keyword: str) -> bool:
    """One that is a single static ability, whose name has no number."""
    return keyword.endswith("walk") or keyword in ("skulk", "phasing")


means(
    "predicate",
    {
        "lose/s all abilities": says(w.LOSES_ALL_ABILITIES),
        "lose/s all abilities except mana abilities": says(LoseAbilities(but_mana=True)),
        "lose/s all landwalk abilities": says(LoseAbilities("landwalk")),
        "gain/s protection from the card type of your choice": Predicate(
            (ProtectionFromChosen(True),), before=Name(Naming.CARD_TYPE)
        ),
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
