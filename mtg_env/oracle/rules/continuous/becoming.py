"""What something is or becomes: its types, colours and base size (205.1, 613.1d-e, 613.4b)."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Change, Effect, Enchant
from mtg_env.language.nodes.changes import (
    AddColors,
    AddTypes,
    AllCreatureTypes,
    ChosenColor,
    DoubleStats,
    GainEnchant,
    Grant,
    LoseTypes,
    Rename,
    SetColors,
    SetCreatureTypes,
    SetToughness,
    SetTypes,
)
from mtg_env.language.nodes.effects import Apply, Name
from mtg_env.language.nodes.queries import Amount, Stat, StatOf
from mtg_env.language.subtypes import (
    ARTIFACT_TYPES,
    BASIC_LAND_MANA,
    CREATURE_TYPES,
    LAND_TYPES,
)
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, SUPERTYPES, Naming, Type
from mtg_env.oracle.rules.continuous.changes import Predicate, Stats, granted, says
from mtg_env.oracle.rules.continuous.lasting import applied, duration_of
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.nouns.descriptions import Kind

_ARTIFACT_CREATURE: Final = Type.ARTIFACT | Type.CREATURE
_NONBASIC: Final = tuple(sorted(LAND_TYPES - set(BASIC_LAND_MANA)))
_OWN: Final = "(its|their|his|her)"

# Colours and types.

includes("predicate", "(is|are|'s|'re|become/s) <new_kind>")
define("hue", "<colors>", lambda s, colors: reduce(or_, colors))
means("hue", {"colorless": 0, "all colors": ANY_COLOR})
define("new_kind", "<hue>", lambda s, hue: says(SetColors(hue)))
define("new_kind", f"<hue> in addition to {_OWN} other colors", lambda s, hue: says(AddColors(hue)))
means(
    "new_kind",
    {
        "the chosen color": says(ChosenColor(only=True)),
        f"the chosen color in addition to {_OWN} other colors": says(ChosenColor()),
        "the color of your choice": Predicate(
            options=tuple(SetColors(bit) for bit in COLOR_WORDS.values())
        ),
        "the color or colors of your choice": Predicate(
            options=tuple(map(SetColors, range(1, ANY_COLOR + 1)))
        ),
        "the creature type of your choice": Predicate(
            (w.IS_THE_CHOSEN_TYPE,), before=w.choose_creature_type()
        ),
        "the chosen [creature] type in addition to (its|their) other [creature] types": says(
            w.IS_ALSO_THE_CHOSEN_TYPE
        ),
        "the creature type of your choice in addition to its other types": Predicate(
            (w.IS_ALSO_THE_CHOSEN_TYPE,), before=w.choose_creature_type()
        ),
        "every basic land type in addition to (its|their) other types": says(
            AddTypes(0, tuple(BASIC_LAND_MANA))
        ),
        "every land type in addition to (its|their) other types": says(
            AddTypes(0, (*BASIC_LAND_MANA, *_NONBASIC))
        ),
        "the basic land type of your choice in addition to its other types": Predicate(
            options=tuple(AddTypes(0, (name,)) for name in BASIC_LAND_MANA)
        ),
        "the basic land type of your choice": Predicate(
            options=tuple(map(w.is_land_type, BASIC_LAND_MANA))
        ),
    },
)


means("new_kind", {"all creature types": says(AllCreatureTypes())})


@rule("predicate", "become/s the color of your choice and gain/s <@grants>")
def _color_and_guard(s: Scope, grants: Phrase) -> Predicate:
    expect(grants.contains("that color"))
    return Predicate((ChosenColor(only=True), *granted(grants.read(s))), before=Name(Naming.COLOR))


@rule("new_kind", "every creature type")
def _every_creature_type(s: Scope) -> Predicate:
    """Said of the card itself, it works in every zone, and is another rule's (604.3)."""
    expect(s.resolving or (s.subject is not None and s.subject.selector != w.THIS))
    return says(AllCreatureTypes())


@rule("new_kind", "(the chosen|that) type")
def _the_chosen_type(s: Scope) -> Predicate:
    assert s.subject is not None
    is_land = "land" in s.subject.nouns and "creature" not in s.subject.nouns
    return says(w.IS_THE_CHOSEN_LAND_TYPE if is_land else w.IS_THE_CHOSEN_TYPE)


@rule(
    "clause",
    "choose a land type and a basic land type . each <kind> of the first chosen type becomes the "
    "second chosen type <duration>",
)
def _from_type_to_type(s: Scope, kind: Kind, duration: int) -> Effect:
    expect(kind.filter == w.LAND)
    each = (w.LAND & w.subtype(name) for name in sorted(LAND_TYPES))
    changes = (Apply(lands, (w.IS_THE_CHOSEN_LAND_TYPE,), duration) for lands in each)
    return w.do(Name(Naming.BASIC_LAND_TYPE), w.one_of(*changes))


def _merged(words: tuple[AddTypes, ...]) -> AddTypes:
    return AddTypes(
        reduce(or_, (each.types for each in words)),
        tuple(name for each in words for name in each.subtypes),
    )


means(
    "type_word",
    {
        "creature/s": AddTypes(Type.CREATURE),
        "artifact/s": AddTypes(Type.ARTIFACT),
        "enchantment/s": AddTypes(Type.ENCHANTMENT),
    },
)
for _category in ("subtype", "subtypes"):
    define("type_word", f"<name:{_category}>", lambda s, name: AddTypes(0, (name,)))
series("type_words", "type_word")
define("types", "<type_words>", lambda s, type_words: _merged(type_words))
includes("new_types", "<types>")
define(
    "new_types",
    "[<types>] land/s",
    lambda s, types: _merged((types or AddTypes(), AddTypes(Type.LAND))),
)
means("supertypes", {"legendary": Type.LEGENDARY, "snow": Type.SNOW})
means("supertypes", {"legendary and snow": Type.LEGENDARY | Type.SNOW})

means("besides", {f"in addition to {_OWN} other [creature|land] types": "types"})
means("besides", {f"in addition to {_OWN} other colors and [creature] types": "colors and types"})
means("besides", {"that ('s|are) still (a land|lands|a planeswalker|a enchantment)": "types"})

define(
    "new_kind",
    "<supertypes> [<besides>]",
    lambda s, supertypes, besides: says(AddTypes(supertypes)),
)
series("land_types", "subtype", "and", single=False)


@rule("new_kind", "a <land_types>")
def _several_land_types(s: Scope, land_types: tuple[str, ...]) -> Predicate:
    expect(set(land_types) <= set(BASIC_LAND_MANA))
    return says(w.is_land_type(land_types[0]), AddTypes(0, land_types[1:]))


@rule("new_kind", "[a] [<supertypes>] [<size>] [<hue>] <new_types> [with <grants>] [<besides>]")
def _new_kind(
    s: Scope,
    supertypes: int | None,
    size: Stats | None,
    hue: int | None,
    new_types: AddTypes,
    grants: tuple[tuple[Change, ...], ...] | None,
    besides: str | None,
) -> Predicate:
    assert s.subject is not None
    _check_subtypes(new_types, s.subject)
    color = AddColors if besides == "colors and types" else SetColors
    rest = (
        *([] if hue is None else [color(hue)]),
        *([] if size is None else [w.base_stats(*size)]),
        *(_as_an_aura if "Aura" in new_types.subtypes else granted)(grants or ()),
    )
    added = replace(new_types, types=new_types.types | (supertypes or 0))
    if besides:
        return Predicate((added, *rest))
    more = (AddTypes(supertypes),) if supertypes else ()
    return Predicate(
        (added, *rest),
        replacing=(*more, *_in_place_of_others(new_types), *rest),
        alone=(*more, *_only(new_types), *rest) if new_types.types else (),
    )


def _as_an_aura(grants: tuple[tuple[Change, ...], ...]) -> tuple[Change, ...]:
    first, *rest = granted(grants) or (None,)
    ability = first.ability if isinstance(first, Grant) else None
    require(isinstance(ability, Enchant), "an Aura that can enchant nothing")
    assert isinstance(ability, Enchant)
    return (GainEnchant(ability.filter), *filter(None, rest))


@rule("predicate", "(is|become/s) <new_kind> named <name>")
def _renamed(s: Scope, new_kind: Predicate, name: str) -> Predicate:
    expect(s.subject is not None and not s.subject.is_several and new_kind.replacing)
    return replace(
        new_kind,
        changes=(*new_kind.changes, Rename(name)),
        replacing=(*new_kind.replacing, Rename(name)),
        alone=(*new_kind.alone, Rename(name)) if new_kind.alone else (),
    )


@rule("predicate", "is named <name>")
def _is_named(s: Scope, name: str) -> Predicate:
    expect(s.subject is not None and not s.subject.is_several)
    return says(Rename(name))


def _check_subtypes(new: AddTypes, subject: Thing) -> None:
    """205.3d"""
    for name in new.subtypes:
        if name in CREATURE_TYPES:
            fits = new.types & Type.CREATURE or _is_a(subject, "creature", CREATURE_TYPES)
        elif name in LAND_TYPES:
            fits = new.types & Type.LAND or _is_a(subject, "land", LAND_TYPES)
        elif name == "Aura":
            fits = new.types == Type.ENCHANTMENT
        else:
            is_artifact = new.types & Type.ARTIFACT or _is_a(subject, "artifact", ARTIFACT_TYPES)
            fits = name in ARTIFACT_TYPES and is_artifact
        require(fits, "a subtype of another card type")


def _is_a(subject: Thing, noun: str, subtypes: frozenset[str]) -> bool:
    return noun in subject.nouns or any(each.title() in subtypes for each in subject.nouns)


def _only(new: AddTypes) -> tuple[Change, ...]:
    basic = [name for name in new.subtypes if name in BASIC_LAND_MANA]
    require(not basic or new.subtypes == (basic[0],), "types that are replaced")
    if basic:  # 305.7
        return (*([SetTypes(new.types)] if new.types else []), w.is_land_type(basic[0]))
    return (SetTypes(new.types, new.subtypes),)


def _in_place_of_others(new: AddTypes) -> tuple[Change, ...]:
    """205.1a-b"""
    are_creature_types = set(new.subtypes) <= CREATURE_TYPES
    if new.types in (0, _ARTIFACT_CREATURE) and are_creature_types:
        added = [AddTypes(new.types)] if new.types else []
        return (*added, *([SetCreatureTypes(new.subtypes)] if new.subtypes else []))
    is_clear = new.types != _ARTIFACT_CREATURE and (new.types or new.subtypes[0] in BASIC_LAND_MANA)
    require(is_clear, "types that are replaced")
    return _only(new)


@rule("predicate", "(isn't|aren't|'s not|is not|is no longer|'s no longer) <lost_types>")
def _is_not(s: Scope, lost_types: AddTypes) -> Predicate:
    types = lost_types.types
    expect(len(lost_types.subtypes) + int(types & ~SUPERTYPES).bit_count() < 2)
    return says(LoseTypes(types, lost_types.subtypes))


includes("lost_types", "[a] <new_types>")
define("lost_types", "<supertypes>", lambda s, supertypes: AddTypes(supertypes))
means("lost_types", {"a planeswalker": AddTypes(Type.PLANESWALKER)})


@rule("predicate", "become/s <new_kind> that 's no longer <lost_types>")
def _and_no_longer(s: Scope, new_kind: Predicate, lost_types: AddTypes) -> Predicate:
    expect(new_kind.replacing)
    return says(*new_kind.replacing, *_is_not(s, lost_types).changes)


means(
    "predicate",
    {
        "lose/s all creature types": says(w.is_creature_type()),
        "lose/s all land types and abilities": says(
            LoseTypes(0, tuple(sorted(LAND_TYPES))), w.LOSES_ALL_ABILITIES
        ),
    },
)
means("grant", {"all basic land types": (AddTypes(0, tuple(BASIC_LAND_MANA)),)})
means("grant", {"all creature types": (AllCreatureTypes(),)})
means(
    "others",
    {
        "abilities": ("abilities",),
        "card types [and creature types]": ("types",),
        "card types and abilities": ("types", "abilities"),
        "abilities , card types , and creature types": ("types", "abilities"),
    },
)
define(
    "predicate", "[it] lose/s all other <others>", lambda s, others: Predicate(loses_other=others)
)

# Base power and toughness.

define("grant", "base power and toughness <size>", lambda s, size: (w.base_stats(*size),))
define("grant", "base power <number>", lambda s, number: (w.base_power(number),))
define("grant", "base toughness <number>", lambda s, number: (SetToughness(number),))


@rule("grant", "[base] power and [base] toughness each equal to <@amount>")
def _as_big_as(s: Scope, amount: Phrase) -> tuple[Change, ...]:
    is_own = [each.word for each in amount.tokens[:2]] in (["its", "mana"], ["its", "converted"])
    if is_own and not s.resolving:
        expect(amount.tokens[-1].word in ("value", "cost") and len(amount.tokens) < 5)
        return (w.base_stats(w.ITS_MANA_VALUE, w.ITS_MANA_VALUE),)
    size: Amount = amount.read(s)
    return (w.base_stats(size, size),)


@rule("its_size", "<@its> power and toughness", "the power and toughness of <@its:object>")
def _its_size(s: Scope, its: Phrase) -> Stats:
    thing: Thing = aside(s, its)
    expect(not thing.is_several)
    whose = s.last_known(thing)
    return StatOf(Stat.POWER, whose), StatOf(Stat.TOUGHNESS, whose)


define(
    "grant",
    "base power and toughness equal to <its_size>",
    lambda s, its_size: (w.base_stats(*its_size),),
)
includes("new_size", "<size>", "[equal to] <its_size>")
includes("new_number", "[equal to] <amount>")
includes(
    "whose_size", "<its> base power and toughness", "the base power and toughness of <objects>"
)
includes("whose_power", "<its> base power", "the base power of <objects>")
includes("whose_toughness", "<its> base toughness", "the base toughness of <objects>")


def _resized(s: Scope, thing: Thing, change: Change, duration: int | None) -> Effect:
    return applied(s, s.in_play(thing), (change,), duration_of(s, duration))


@rule("deed", "change <whose_size> to <new_size> [<duration>]")
@rule("deed", "have <whose_size> become <new_size> [<duration>]")
@rule("event", "<whose_size> become <new_size> [<duration>]")
def _new_size(s: Scope, whose_size: Thing, new_size: Stats, duration: int | None) -> Effect:
    return _resized(s, whose_size, w.base_stats(*new_size), duration)


@rule("deed", "change <whose_power> to <new_number> [<duration>]")
@rule("deed", "have <whose_power> become <new_number> [<duration>]")
@rule("event", "<whose_power> becomes <new_number> [<duration>]")
def _new_power(s: Scope, whose_power: Thing, new_number: Amount, duration: int | None) -> Effect:
    return _resized(s, whose_power, w.base_power(new_number), duration)


@rule("deed", "change <whose:whose_toughness> to <new_number> [<duration>]")
@rule("event", "<whose:whose_toughness> becomes <new_number> [<duration>]")
def _new_toughness(s: Scope, whose: Thing, new_number: Amount, duration: int | None) -> Effect:
    return _resized(s, whose, SetToughness(new_number), duration)


@rule(
    "deed",
    "double <thing:its> power [and (both:toughness)] [<duration>]",
    "double the power [and (both:toughness)] of <thing:objects> [<duration>]",
)
def _double(s: Scope, thing: Thing, both: str | None, duration: int | None) -> Effect:
    return _resized(s, thing, DoubleStats(bool(both)), duration)
