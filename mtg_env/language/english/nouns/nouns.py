"""The noun of a filter with the adjectives before it: "nonblack artifact creature"."""

from dataclasses import replace
from functools import reduce
from operator import and_
from typing import Final, NamedTuple

from mtg_env.language import vocabulary as w
from mtg_env.language.english.grammar import listed, plural, spaced
from mtg_env.language.english.terms import is_one_bit, type_words
from mtg_env.language.nodes.casting import IsAbility, Kinds
from mtg_env.language.nodes.faces import IsTransformed
from mtg_env.language.nodes.qualities import Bears, Where
from mtg_env.language.nodes.queries import (
    ANY_PERMANENT,
    Either,
    Fails,
    Filter,
    Fixed,
    HasKeyword,
    HasTrait,
    IsUnblocked,
    Stat,
    Test,
    Trait,
    Whose,
    WithStat,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA, LAND_TYPES
from mtg_env.language.terms import (
    ANY_COLOR,
    PERMANENT_TYPES,
    SUPERTYPES,
    Color,
    Status,
    Type,
    Zone,
    words_in,
)

CARD_ZONES: Final = Zone.HAND | Zone.GRAVEYARD | Zone.EXILE | Zone.LIBRARY | Zone.COMMAND
OFF_THE_BATTLEFIELD: Final = CARD_ZONES | Zone.STACK
STAT_NOUNS: Final = {
    Stat.POWER: "power",
    Stat.TOUGHNESS: "toughness",
    Stat.MANA_VALUE: "mana value",
    Stat.LIFE: "life total",
    Stat.HAND_SIZE: "hand size",
    Stat.CREATURES: "number of creatures",
    Stat.MANA_SPENT: "amount of mana spent",
    Stat.TURNS: "number of turns begun",
}
# The lists of subtypes that are said after the noun.
LAND_TYPE_GROUPS: Final = {
    tuple(BASIC_LAND_MANA): "a basic land type",
    tuple(sorted(LAND_TYPES - BASIC_LAND_MANA.keys())): "a nonbasic land type",
}
_AFTER_THE_NOUN: Final = Status.ATTACKED_THIS_TURN | Status.SACRIFICED
_WITHOUT_STATUS: Final = {"tapped": "untapped", "face down": "face-up", "paired": "unpaired"}
_WITH_STATUS: Final = {"face down": "face-down", "ring bearer": "Ring-bearer"}
_OUTLAWS: Final = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12
_ABILITY_KINDS: Final = {Kinds.ACTIVATED: "activated", Kinds.TRIGGERED: "triggered"}


class Term(NamedTuple):
    """Words of one role, of which any will do, as in "white or blue"."""

    role: str
    words: tuple[str, ...]

    @property
    def is_noun(self) -> bool:
        return self.role in ("type", "token")

    def text(self, many: bool = False, joint: str = "or") -> str:
        if many and self.is_noun:
            return listed(map(plural, self.words), joint)
        return listed(self.words, "or")


_COMMANDER: Final = HasTrait(Trait.COMMANDER)
_HISTORIC: Final = w.ARTIFACT | Filter(types=Type.LEGENDARY) | w.subtype("Saga")
IS_ALONE: Final = w.at_most(1, w.number_of(w.ATTACKING))
_OF_ATTACKERS: Final = (IsUnblocked(), Where(IS_ALONE))
_TOKEN: Final = Term("token", ("token",))
_TEST_TERMS: Final[dict[Test, Term]] = {
    w.MULTICOLORED.tests[0]: Term("color", ("multicolored",)),
    w.MONOCOLORED.tests[0]: Term("color", ("monocolored",)),
    _HISTORIC.tests[0]: Term("quality", ("historic",)),
    Bears(Status.WAS_ENCHANTED): Term("status", ("enchanted",)),
    Bears(Status.WAS_EQUIPPED): Term("status", ("equipped",)),
    Bears(Status.WAS_MODIFIED): Term("status", ("modified",)),
    IsUnblocked(): Term("status", ("unblocked",)),
    HasKeyword("kicker", paid=True): Term("quality", ("kicked",)),
    IsTransformed(): Term("quality", ("transformed",)),
    HasTrait(Trait.DOUBLE_FACED): Term("quality", ("double-faced",)),
    _COMMANDER: Term("type", ("commander",)),
    Fails(Filter(tests=(_COMMANDER,))): Term("quality", ("noncommander",)),
}


def term(wanted: Filter) -> Term | None:
    """The one word that says all of a filter, or the several that "or" joins."""
    if wanted.tests:
        is_alone = wanted in (Filter(tests=wanted.tests[:1]), w.UNBLOCKED)
        return term_of_test(wanted.tests[0]) if is_alone else None
    if wanted.status == Status.TOKEN:
        return _TOKEN if wanted == w.TOKEN else None
    terms = (*_adjectives(wanted), *_types(wanted))
    return terms[0] if len(terms) == 1 and _unsaid(wanted) == Filter() else None


def term_of_test(test: Test) -> Term | None:
    if test in _TEST_TERMS or not isinstance(test, Either):
        return _TEST_TERMS.get(test)
    options = [found for each in test.filters if (found := term(each))]
    roles = {each.role for each in options}
    if len(options) < len(test.filters) or (len(roles) > 1 and roles != {"type", "token"}):
        return None
    if len(options) > 1 and roles == {"quality"}:
        return None
    role = "type" if len(roles) > 1 else options[0].role
    return Term(role, tuple(word for each in options for word in each.words))


def head(wanted: Filter, zone: int, many: bool = False, joint: str = "or") -> tuple[str, Filter]:
    """The words through the noun, and what is left to say after it.

    `zone` is where the things are, which makes them permanents, spells, cards or players.
    """
    adjectives, rest = leading_adjectives(wanted)
    types = _types(wanted)
    is_token = wanted.status == Status.TOKEN
    while rest.tests and (found := term_of_test(rest.tests[0])) and found.is_noun:
        is_an_epithet = wanted.subtypes or rest.tests[0] == _COMMANDER
        if found == _TOKEN:
            is_token = True
        elif not types or (len(found.words) == 1 and not wanted.any_type and is_an_epithet):
            types.insert(len(types) - len(_required(wanted)), found)
        else:
            break
        rest = replace(rest, tests=rest.tests[1:])
    general = general_noun(wanted, zone)
    if is_token:
        nouns = [*types, _TOKEN] if zone & Zone.BATTLEFIELD else [_TOKEN, *types, _plain(general)]
    elif general == "ability":
        kinds, rest = _kinds_of_ability(rest)
        nouns = [kinds, *types, _plain(general)]
    elif types and zone & (Zone.BATTLEFIELD | Zone.SEAT) and general not in ("object", "card"):
        nouns = types
    else:
        nouns = [*types, _plain(general)]
    *before, last = nouns
    joint = joint if many else "or"
    words = [listed(each.words, joint) for each in before]
    return spaced(adjectives, *words, last.text(many, joint)), rest


def _plain(noun: str) -> Term:
    return Term("type", tuple(noun.split(" or ")))


def _kinds_of_ability(rest: Filter) -> tuple[Term, Filter]:
    match rest.tests:
        case (IsAbility(kinds, source), *others) if kinds in _ABILITY_KINDS:
            tests = (IsAbility(source=source), *others) if source else tuple(others)
            return _plain(_ABILITY_KINDS[kinds]), replace(rest, tests=tests)
    return _plain("activated or triggered"), rest


def leading_adjectives(wanted: Filter) -> tuple[str, Filter]:
    """Tests are said in their order, so only the first of them can come before the noun."""
    terms, rest = _adjectives(wanted), _unsaid(wanted)
    tests = rest.tests
    if wanted.status == Status.ATTACKING and any(each in tests for each in _OF_ATTACKERS):
        del terms[0]
    is_status_later = wanted.status == Status.TOKEN or bool(rest.status)
    while tests:
        found = term_of_test(tests[0])
        if size := _size(tests):
            terms.append(_plain(size))
            tests = tests[2:]
            continue
        if found is None or found.is_noun or _repeats_a_mask(tests[0], is_status_later):
            break
        terms.append(found)
        tests = tests[1:]
    return spaced(*(each.text() for each in terms)), replace(rest, tests=tests)


def _repeats_a_mask(test: Test, is_status_later: bool) -> bool:
    """Whether it is a second colour, or a second status that would be said before the first."""
    if not isinstance(test, Either) or len(test.filters) > 1:
        return False
    return bool(test.filters[0].colors or (test.filters[0].status and is_status_later))


def _size(tests: tuple[Test, ...]) -> str:
    match tests:
        case (
            WithStat(Stat.POWER, Fixed(power), Fixed(most_power)),
            WithStat(Stat.TOUGHNESS, Fixed(toughness), Fixed(most_toughness)),
            *_,
        ) if (power, toughness) == (most_power, most_toughness):
            return f"{power}/{toughness}"
    return ""


def short_noun(wanted: Filter) -> str:
    """The noun for a later mention: the "creature" of "that creature"."""
    zone = wanted.zone or Zone.BATTLEFIELD
    types = wanted.types | (wanted.any_type if is_one_bit(wanted.any_type) else 0)
    if wanted.tests and isinstance(either := wanted.tests[0], Either):
        types |= reduce(and_, (each.types for each in either.filters))
    if zone in (Zone.BATTLEFIELD, Zone.BATTLEFIELD | Zone.GRAVEYARD) and types & PERMANENT_TYPES:
        return type_words(types & PERMANENT_TYPES)[-1]
    return "player" if zone == Zone.SEAT else general_noun(wanted, zone)


def general_noun(wanted: Filter, zone: int) -> str:
    if zone == Zone.BATTLEFIELD:
        return "permanent"
    if zone == Zone.SEAT:
        return "opponent" if wanted.whose == Whose.OPPONENTS else "player"
    if zone == Zone.BATTLEFIELD | Zone.SEAT:
        return "permanent or player"
    if zone == Zone.BATTLEFIELD | Zone.STACK and wanted.not_types & Type.ABILITY:
        return "spell or permanent"
    if zone == Zone.STACK:
        if wanted.types & Type.ABILITY:
            return "ability"
        card_types = (wanted.types | wanted.any_type) & ~Type.ABILITY
        return "spell" if card_types or wanted.not_types & Type.ABILITY else "spell or ability"
    return "object" if zone & ~(CARD_ZONES | Zone.OUTSIDE) else "card"


def _unsaid(wanted: Filter) -> Filter:
    """What neither `_adjectives` nor `_types` says."""
    return Filter(
        zone=wanted.zone,
        subtypes=wanted.subtypes if _are_subtypes_later(wanted) else (),
        colors=ANY_COLOR if wanted.colors == ANY_COLOR else 0,
        status=wanted.status if wanted.status & _AFTER_THE_NOUN else 0,
        not_status=wanted.not_status & _AFTER_THE_NOUN,
        keywords=wanted.keywords,
        not_keywords=wanted.not_keywords,
        whose=wanted.whose,
        other=wanted.other,
        name=wanted.name,
        tests=wanted.tests,
    )


def _are_subtypes_later(wanted: Filter) -> bool:
    has_choices = wanted.any_type not in (0, ANY_PERMANENT) and not is_one_bit(wanted.any_type)
    return has_choices or wanted.subtypes in LAND_TYPE_GROUPS


def _required(wanted: Filter) -> list[str]:
    return type_words(wanted.types & ~(SUPERTYPES | Type.ABILITY | Type.PLAYER))


def _types(wanted: Filter) -> list[Term]:
    terms = []
    if wanted.subtypes and not _are_subtypes_later(wanted):
        terms.append(Term("type", ("outlaw",) if wanted.subtypes == _OUTLAWS else wanted.subtypes))
    required = [_plain(word) for word in _required(wanted)]
    if wanted.any_type == ANY_PERMANENT:
        return [*terms, *required, _plain("permanent")]
    choices = sorted(type_words(wanted.any_type), key=lambda word: (word == "player", word))
    if choices in (["planeswalker", "player"], ["battle", "player"]):
        choices.reverse()
    return [*terms, *[Term("type", tuple(choices))] * bool(choices), *required]


def status_words(status: int) -> tuple[str, ...]:
    return tuple(_WITH_STATUS.get(word, word) for word in words_in(status, Status))


def _adjectives(wanted: Filter) -> list[Term]:
    terms = []
    if wanted.status not in (0, Status.TOKEN) and not wanted.status & _AFTER_THE_NOUN:
        terms.append(Term("status", status_words(wanted.status)))
    absent = words_in(wanted.not_status & ~_AFTER_THE_NOUN, Status)
    terms += [
        Term("status", (_WITHOUT_STATUS[word],)) for word in absent if word in _WITHOUT_STATUS
    ]
    qualities = [f"non{word}" for word in absent if word not in _WITHOUT_STATUS]
    qualities += [f"non{word}" for word in type_words(wanted.not_types & ~Type.ABILITY)]
    others = ("outlaw",) if wanted.not_subtypes == _OUTLAWS else wanted.not_subtypes
    qualities += [f"non-{subtype}" for subtype in others]
    if wanted.not_colors != ANY_COLOR:
        qualities += [f"non{word}" for word in words_in(wanted.not_colors, Color)]
    qualities += type_words(wanted.types & SUPERTYPES)
    terms += [Term("quality", (word,)) for word in qualities]
    if wanted.not_colors == ANY_COLOR:
        terms.append(Term("color", ("colorless",)))
    if wanted.colors not in (0, ANY_COLOR):
        terms.append(Term("color", tuple(words_in(wanted.colors, Color))))
    return terms
