"""Descriptions without their article: "nonblack creatures you control with flying"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from operator import and_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import Bears, GroupLimit, Jointly, Together, Where
from mtg_env.language.nodes.queries import (
    Amount,
    CardOf,
    Filter,
    HasTrait,
    Pile,
    Selector,
    Stat,
    Targeted,
    Trait,
    WithCounter,
    WithStat,
)
from mtg_env.language.subtypes import ARTIFACT_TYPES, CREATURE_TYPES, ENCHANTMENT_TYPES, LAND_TYPES
from mtg_env.language.terms import COLOR_WORDS, HIDDEN_ZONES, Status, Type, Zone
from mtg_env.language.vocabulary.complements import union

Bounds = tuple[Amount | None, Amount | None]


@dataclass(frozen=True)
class Word:
    """An adjective, a type or a noun such as "card", or several of one role joined by "or"."""

    filter: Filter
    role: str
    nouns: frozenset[str] = frozenset()
    plural: bool = False
    joined: bool = False  # by "and", which means "or" only of several objects
    options: tuple[Filter, ...] = ()


@dataclass(frozen=True)
class Kind:
    """`zone` is 0 for a card that is not said to be anywhere."""

    filter: Filter
    nouns: frozenset[str]
    zone: int
    plural: bool = False
    other: bool = False
    joined: bool = False

    def thing(self, selector: Selector) -> Thing:
        return Thing(selector, self.nouns, self.zone, self.plural)


TYPES: Final = {
    "creature": w.CREATURE,
    "land": w.LAND,
    "artifact": w.ARTIFACT,
    "enchantment": w.ENCHANTMENT,
    "planeswalker": w.PLANESWALKER,
    "instant": w.INSTANT,
    "sorcery": w.SORCERY,
    "battle": Filter(types=Type.BATTLE),
}
_OWNERS_OF_SUBTYPES: Final = {
    "creature": CREATURE_TYPES,
    "land": LAND_TYPES,
    "artifact": ARTIFACT_TYPES,
    "enchantment": ENCHANTMENT_TYPES,
}
_LEGENDARY: Final = Filter(types=Type.LEGENDARY)
EXILED_WITH_THIS: Final = w.IN_EXILE & w.is_among(w.EXILED)
_STATUSES: Final = {
    "tapped": w.TAPPED,
    "untapped": ~w.TAPPED,
    "attacking": w.ATTACKING,
    "blocking": w.BLOCKING,
    "blocked": Filter(status=Status.BLOCKED),
    "unblocked": w.UNBLOCKED,
    "face-down": w.FACE_DOWN,
    "face-up": ~w.FACE_DOWN,
    "enchanted": Filter(tests=(Bears(Status.WAS_ENCHANTED),)),
    "equipped": Filter(tests=(Bears(Status.WAS_EQUIPPED),)),
    "modified": Filter(tests=(Bears(Status.WAS_MODIFIED),)),
}
_OUTLAW: Final = w.subtype("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12
_QUALITIES: Final = {
    "basic": w.BASIC,
    "snow": Filter(types=Type.SNOW),
    "nonsnow": Filter(not_types=Type.SNOW),
    "legendary": _LEGENDARY,
    "historic": w.ARTIFACT | _LEGENDARY | w.subtype("Saga"),
    **{f"non{noun}": ~wanted for noun, wanted in TYPES.items()},
    **{f"non{color}": Filter(not_colors=bit) for color, bit in COLOR_WORDS.items()},
    "nonbasic": ~w.BASIC,
    "nonlegendary": ~_LEGENDARY,
    "nontoken": ~w.TOKEN,
    "nonattacking": ~w.ATTACKING,
    "nonblocking": ~w.BLOCKING,
    "non-outlaw": ~_OUTLAW,
    "nonhistoric": ~w.ARTIFACT & ~_LEGENDARY & ~w.subtype("Saga"),
    "double-faced": Filter(tests=(HasTrait(Trait.DOUBLE_FACED),)),
}


def _nouns(role: str, nouns: dict[str, Filter]) -> None:
    for noun, wanted in nouns.items():
        word = Word(wanted, role, frozenset({noun}))
        plural = "sorceries" if noun == "sorcery" else f"{noun}s"
        means("word", {noun: word, plural: replace(word, plural=True)})


_nouns("type", TYPES)
_nouns("type", {"outlaw": _OUTLAW, "kindred": Filter(types=Type.KINDRED)})
_nouns("head", {"card": w.ANY_CARD, "spell": w.SPELL, "permanent": w.PERMANENT, "token": w.TOKEN})
means("word", {text: Word(wanted, "status") for text, wanted in _STATUSES.items()})
means("word", {text: Word(wanted, "quality") for text, wanted in _QUALITIES.items()})
means("word", {text: Word(Filter(colors=bit), "color") for text, bit in COLOR_WORDS.items()})
means(
    "word",
    {
        "colorless": Word(w.COLORLESS, "color"),
        "multicolored": Word(w.MULTICOLORED, "color"),
        "monocolored": Word(w.MONOCOLORED, "color"),
    },
)
define("word", "<non_subtype>", lambda s, non_subtype: Word(~w.subtype(non_subtype), "quality"))


@rule("word", "<subtype>", "<subtypes>")
def _subtype(s: Scope, subtype: str | None, subtypes: str | None) -> Word:
    name = subtype or subtypes or ""
    nouns = {noun for noun, names in _OWNERS_OF_SUBTYPES.items() if name in names}
    return Word(w.subtype(name), "type", frozenset({name.lower(), *nouns}), subtypes is not None)


@rule("word", "urza 's <subtype>")
def _urzas(s: Scope, subtype: str) -> Word:
    expect(subtype in LAND_TYPES)
    return Word(w.subtype("Urza's") & w.subtype(subtype), "type", frozenset({"land"}))


@rule("word", "urza 's (noun:land|lands)")
def _urzas_land(s: Scope, noun: str) -> Word:
    return Word(w.subtype("Urza's") & w.LAND, "type", frozenset({"land"}), noun == "lands")


@rule("word", "<name> (noun:planeswalker|planeswalkers)")
def _planeswalker(s: Scope, name: str, noun: str) -> Word:
    """Any name can be a planeswalker type, but the first word of a sentence is no name."""
    expect(name.lower() not in _NO_NAMES and " " not in name and not name.startswith("Non"))
    wanted = w.subtype(name) & w.PLANESWALKER
    return Word(wanted, "type", frozenset({"planeswalker"}), noun.endswith("s"))


_NO_NAMES: Final = {
    *TYPES,
    *COLOR_WORDS,
    *_STATUSES,
    *_QUALITIES,
    *"a an all another each enchanted other target that this those".split(),
}


def opposite(wanted: Filter) -> Filter:
    try:
        return ~wanted
    except ValueError:
        return w.failing(wanted)


def jointly(how: int, facet: int, bounds: Bounds = (None, None)) -> Filter:
    return Filter(tests=(Jointly(GroupLimit(how, facet, *bounds)),))


def apart(wanted: Filter) -> tuple[Filter, GroupLimit | None]:
    """What a description asks of each object, and of all of them together."""
    limits = [test.limit for test in wanted.tests if isinstance(test, Jointly)]
    require(len(limits) < 2, "an unclear description")
    tests = tuple(test for test in wanted.tests if not isinstance(test, Jointly))
    return (replace(wanted, tests=tests), limits[0]) if limits else (wanted, None)


includes("term", "<word>")
series("words_or", "word", "or|and/or", single=False)
series("words_and", "word", "and", single=False)


@rule("term", "<words_or>", "<words_and>")
def _term(s: Scope, words_or: tuple[Word, ...] | None, words_and: tuple[Word, ...] | None) -> Word:
    words = words_or or words_and or ()
    first = words[0]
    expect(all((word.role, word.plural) == (first.role, first.plural) for word in words))
    expect(first.role in (("type",) if words_and else ("type", "color", "status")))
    options = tuple(word.filter for word in words)
    # In "Walls or creatures with flying", a Wall is not one more kind of creature with flying.
    expect(w.CREATURE not in options or sum("creature" in word.nouns for word in words) == 1)
    nouns = frozenset().union(*(word.nouns for word in words))
    return Word(union(options), first.role, nouns, first.plural, bool(words_and), options)


@rule("terms", "<first:term> [[(comma:,)] <rest:terms>]")
def _terms(
    s: Scope, first: Word, comma: str | None, rest: tuple[Word, ...] | None
) -> tuple[Word, ...]:
    if rest is None:
        return (first,)
    expect(not first.plural and (not comma or first.role == rest[0].role == "quality"))
    expect(first.role != "type" or (rest[0].role in ("type", "head") and not rest[0].options))
    expect(first.role != "head" or (first.nouns == {"permanent"} and rest[0].role == "head"))
    is_the_host = first.filter == _STATUSES["enchanted"] and "Aura" in s.source.subtypes
    expect(not (is_the_host and rest[0].filter.subtypes))  # "enchanted Plains" is no plural
    is_creature_next = rest[0].nouns == {"creature"}  # "Saga or enchantment creature"
    expect(not (is_creature_next and w.CREATURE in first.options))
    kinds = {name for option in first.options for name in option.subtypes}
    require(not is_creature_next or kinds <= CREATURE_TYPES, "an unclear description")
    require(first.filter != w.BASIC or w.LAND not in rest[0].options, "an unclear description")
    return (first, *rest)


@rule("bare_kind", "<terms>")
def _bare_kind(s: Scope, terms: tuple[Word, ...]) -> Kind:
    last = terms[-1]
    expect(last.role in ("type", "head"))
    nouns = frozenset().union(*(term.nouns for term in terms))
    wanted = reduce(and_, (term.filter for term in terms))
    zone = 0 if "card" in nouns else Zone.STACK if "spell" in nouns else Zone.BATTLEFIELD
    if zone == Zone.BATTLEFIELD:
        expect(not nouns & {"instant", "sorcery", "arcane"})
    elif "permanent" in nouns:
        wanted &= w.PERMANENT_CARD
    return Kind(wanted, nouns, zone, last.plural, joined=any(term.joined for term in terms))


@rule("qualifiers", "<@first:qualifier> [<@rest:qualifiers>]")
def _qualifiers(s: Scope, first: Phrase, rest: Phrase | None) -> tuple[Filter, ...]:
    """What follows a description within a description belongs to the inner one, but for a zone."""
    found: tuple[Filter, ...] = (first.read(s), *(rest.read(s) if rest else ()))
    expect(not (rest and first.says("targets", "target") and first.first_word == "that"))
    nests = first.says("attached", "name", "share", "shares", "by", "than")
    has_a_noun = any(token.word in ("a", "another", "each") for token in first.tokens[2:])
    names_one = first.says("share", "shares") and not first.contains("with a")
    has_inner = first.says("number", "among") or (nests and has_a_noun and not names_one)
    expect(not has_inner or all(each.zone for each in found[1:]))
    return found


@rule("simple_kind", "<@bare:bare_kind> [<@qualifiers>]")
def qualified(s: Scope, bare: Phrase, qualifiers: Phrase | None) -> Kind:
    kind: Kind = bare.read(s)
    wanted, zone = kind.filter, kind.zone
    if qualifiers and kind.plural:
        of_one = qualifiers.contains("a opponent") or qualifiers.contains("a graveyard")
        if of_one:
            is_inner = qualifiers.says("attacking", "attached", "targets", "target", "with", "by")
            require(not is_inner, "several objects that must be the same player's")
            wanted &= jointly(Together.ALIKE, Facet.CONTROLLER)
    for qualifier in qualifiers.read(s) if qualifiers else ():
        if qualifier.zone:
            expect(zone == 0 and "card" in kind.nouns)
            zone = qualifier.zone
        if _is_for_creatures(qualifier) and "creature" in kind.nouns and bare.says("or", "and"):
            mixed = kind.nouns & {"artifact", "battle", "enchantment", "land", "planeswalker"}
            if mixed:
                require(wanted == Filter(any_type=wanted.any_type), "an unclear description")
                others = Filter(any_type=wanted.any_type & ~Type.CREATURE)
                wanted = others | (w.CREATURE & qualifier)
                continue
        wanted &= qualifier
    has_counters = any(isinstance(test, WithCounter) for test in wanted.tests)
    expect(not (has_counters and zone & (Zone.GRAVEYARD | HIDDEN_ZONES)))
    return replace(kind, filter=wanted, zone=zone)


def _is_for_creatures(qualifier: Filter) -> bool:
    stats = [test.stat for test in qualifier.tests if isinstance(test, WithStat)]
    return bool(qualifier.keywords | qualifier.not_keywords) or (
        Stat.POWER in stats or Stat.TOUGHNESS in stats
    )


includes("plain_kind", "<simple_kind>")


@rule("plain_kind", "<@first:bare_kind> (joint:or|and|and/or) <@second:bare_kind> [<qualifiers>]")
def _alternatives(
    s: Scope, first: Phrase, joint: str, second: Phrase, qualifiers: tuple[Filter, ...] | None
) -> Kind:
    """As "artifact or tapped creature" and "land card or Shrine card", which share no word."""
    one: Kind = first.read(s)
    other: Kind = second.read(s)
    expect((one.zone, one.plural) == (other.zone, other.plural))
    expect(not first.says("or", "and", ",") and not second.says("or", "and", ","))
    repeats = len(first.tokens) > 1 and first.tokens[-1].word == second.tokens[-1].word
    begins_afresh = second.first_word in {*_STATUSES, *_QUALITIES, *COLOR_WORDS}
    is_no_creature = bool(one.filter.subtypes) and "creature" not in one.nouns  # "Saga or ..."
    begins_afresh = begins_afresh or (is_no_creature and second.tokens[-1].word == "creature")
    are_negated = first.first_word.startswith("non") and second.first_word.startswith("non")
    expect(len(second.tokens) > 1 and (repeats or begins_afresh or are_negated))
    wanted = replace(one.filter, zone=0, not_types=one.filter.not_types & ~Type.ABILITY) | replace(
        other.filter, zone=0, not_types=other.filter.not_types & ~Type.ABILITY
    )
    zone = one.zone
    for qualifier in (*([w.SPELL] if zone == Zone.STACK else []), *(qualifiers or ())):
        require(not _is_for_creatures(qualifier), "an unclear description")
        wanted &= qualifier
        zone = zone or qualifier.zone
    return Kind(wanted, one.nouns | other.nouns, zone, one.plural, joined=joint == "and")


series("listed_terms", "terms", "or|and|and/or", single=False)


@rule("plain_kind", "<@items:listed_terms> [<qualifiers>]")
def _listed(s: Scope, items: Phrase, qualifiers: tuple[Filter, ...] | None) -> Kind:
    """As "artifact, land, or tapped creature" and "artifact or non-Aura enchantment card"."""
    *earlier, last = items.read(s)
    head: Word = last[-1]
    shares_head = head.role == "head" and head.nouns <= {"card", "spell"}
    is_legendary_or = shares_head and [each[0].filter for each in earlier] == [_LEGENDARY]
    begins_afresh = last[0].role in ("quality", "status", "color")
    expect(len(last) > 1 and (len(last) == 2 if is_legendary_or else begins_afresh))
    expect(shares_head or len(earlier) > 1)
    is_alike = len(earlier) > 1 and all(each[0].role == "status" for each in (earlier[-1], last))
    bare = earlier[:-1] if is_alike else earlier  # "enchantment, tapped artifact, or tapped land"
    expect(all(len(each) == 1 and (is_legendary_or or each[0].role == "type") for each in bare))
    expect(not any(term.options for terms in (*earlier, last) for term in terms))
    kinds = [_bare_kind(s, (*terms, head) if shares_head else terms) for terms in earlier]
    kinds.append(_bare_kind(s, last))
    expect(len({(kind.zone, kind.plural) for kind in kinds}) == 1)
    zone = kinds[0].zone
    options = [
        replace(each.filter, zone=0, not_types=each.filter.not_types & ~Type.ABILITY)
        for each in kinds
    ]
    wanted = union(tuple(options))
    for qualifier in (*([w.SPELL] if zone == Zone.STACK else []), *(qualifiers or ())):
        require(not _is_for_creatures(qualifier), "an unclear description")
        wanted &= qualifier
        zone = zone or qualifier.zone
    nouns = frozenset().union(*(kind.nouns for kind in kinds))
    return Kind(wanted, nouns, zone, head.plural, joined=items.says("and"))


@rule("kind", "[(other:other)] <plain_kind>")
def _kind(s: Scope, other: str | None, plain_kind: Kind) -> Kind:
    return replace(plain_kind, other=bool(other))


@rule("a_kind", "a <kind>", "(another:another) <kind:plain_kind>")
def _a_kind(s: Scope, kind: Kind, another: str | None) -> Kind:
    expect(not kind.plural and not kind.joined)
    expect(apart(kind.filter)[1] is None)
    return replace(kind, other=kind.other or bool(another))


@rule("a_kind", "a <@first:bare_kind> or a <@second:bare_kind> <qualifiers>")
def _one_card_or_another(
    s: Scope, first: Phrase, second: Phrase, qualifiers: tuple[Filter, ...]
) -> Kind:
    """Both are in the place that follows."""
    one, other = first.read(s), second.read(s)
    expect(one.zone == other.zone == 0 and not one.plural and not other.plural)
    expect(s.resolving and len(qualifiers) == 1 and qualifiers[0].zone == Zone.GRAVEYARD)
    return Kind(
        (one.filter | other.filter) & qualifiers[0], one.nouns | other.nouns, Zone.GRAVEYARD
    )


@rule("kinds", "<kind>")
def _kinds(s: Scope, kind: Kind) -> Kind:
    expect(kind.plural)
    return kind


@rule("one_permanent", "<plain_kind>")
def _one_permanent(s: Scope, plain_kind: Kind) -> Filter:
    expect(plain_kind.zone == Zone.BATTLEFIELD and not plain_kind.plural)
    return plain_kind.filter


def antecedent(s: Scope, kind: Kind) -> Thing | None:
    """What "other" sets aside, where that is not the ability's own source."""
    require(not s.hosts_named, "an unclear description")
    could_be_this = not s.source.is_spell and _could_be(s.this(), kind)
    passed_this = False
    for thing in reversed(s.mentions):
        now = s.moves.get(thing.selector)
        if now and now.zone == kind.zone != thing.zone:
            return None if thing.selector == w.THIS else now
        if thing.selector == w.THIS:
            passed_this = could_be_this
        elif _could_be(thing, kind):
            if passed_this and not isinstance(thing.selector, Targeted):
                break
            is_noted = s.source.is_spell and isinstance(thing.selector, Pile) and not thing.each
            require(
                (is_noted or not thing.is_several) and not passed_this, "an unclear description"
            )
            return thing
    return None


def _could_be(thing: Thing, kind: Kind) -> bool:
    nouns = thing.nouns | kind.nouns
    is_like = thing.nouns & kind.nouns or "permanent" in nouns or not thing.nouns
    return bool(thing.zone & kind.zone and not thing.is_player and is_like)


def taking(counter: str) -> Filter:
    """What a counter can be moved onto (122.5)."""
    traits = {w.PLUS_ONE: Trait.TAKES_PLUS_ONE, w.MINUS_ONE: Trait.TAKES_MINUS_ONE}
    require(counter in traits, "a move of a counter that could be forbidden")
    return Filter(tests=(HasTrait(traits[counter]),))


def before_casting(spells: Filter) -> Filter:
    """The engine looks at a spell before X is chosen, and before its card has left the hand."""
    measures = any(isinstance(node, WithStat | Where) for node in walk(spells))
    require(not measures, "a number that can change as a spell is cast")
    return spells


def described(s: Scope, kind: Kind) -> Filter:
    """Its filter, where nothing but a filter will do."""
    require(apart(kind.filter)[1] is None, "a limit on several objects that would not be checked")
    return _as_a_filter(s, kind)


def _as_a_filter(s: Scope, kind: Kind) -> Filter:
    if not kind.other:
        return kind.filter
    require(antecedent(s, kind) is None, "an unclear description")
    return w.OTHER & kind.filter


def everything(s: Scope, kind: Kind) -> Selector:
    require(kind.zone, "a card in no zone")
    earlier = antecedent(s, kind) if kind.other else None
    if earlier is None:
        is_vague = kind.other and s.source.is_spell and kind.zone == Zone.BATTLEFIELD
        require(not is_vague, "an unclear description")
        wanted = _as_a_filter(s, kind)
        return w.EXILED if wanted == EXILED_WITH_THIS else wanted
    is_sure = isinstance(earlier.selector, Targeted) or earlier.selector in (w.ENCHANTED,)
    if earlier.selector == w.IT or isinstance(earlier.selector, Pile):
        is_unlike = bool(kind.filter.subtypes) and not {*kind.filter.subtypes} & {
            *s.source.subtypes
        }
        is_sure = s.source.is_spell or is_unlike or not _could_be(s.this(), kind)
        rivals = {each.selector for each in s.mentions if _could_be(each, kind)} - {w.THIS}
        is_sure = is_sure and len(rivals) == 1 and earlier.selector not in s.moves
    is_a_card = kind.zone in (Zone.GRAVEYARD, Zone.EXILE) and not earlier.each
    require(is_sure or is_a_card, "an unclear description")
    return w.all_but(kind.filter, earlier.selector)


def attached_to(s: Scope, host: Thing) -> Filter:
    """What was on an object that left before this resolves has fallen off (704.5m-n)."""
    card = s.moves.get(host.selector, host)
    has_left = card is None or isinstance(card.selector, CardOf)
    require(not has_left, "what was attached to an object that has left")
    return w.attached_to(s.last_known(host))
