"""Filters, as in "nonblack creatures you control with flying"."""

import re
from dataclasses import replace
from typing import Final, cast

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import THEM, Phrase, listed, spaced, with_article
from mtg_env.language.english.nouns.nouns import (
    CARD_ZONES,
    LAND_TYPE_GROUPS,
    OFF_THE_BATTLEFIELD,
    STAT_NOUNS,
    Term,
    head,
    leading_adjectives,
    status_words,
    term,
    term_of_test,
)
from mtg_env.language.english.nouns.qualifiers import (
    any_qualifier,
    as_predicate,
    opposite,
    run_together,
    that_is,
    that_was,
)
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.terms import color_text, is_one_bit, keyword_words, zone_words
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.casting import IsAbility
from mtg_env.language.nodes.effects import CreateTokens, PutOntoBattlefield
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Both,
    ControlledBy,
    Either,
    Except,
    Fails,
    Filter,
    Greatest,
    IsAmong,
    Pile,
    Reference,
    Selector,
    SharesName,
    Stat,
    Target,
    Targeted,
    Test,
    Whose,
    WithStat,
)
from mtg_env.language.terms import EVERY_ZONE, Status, Type, Zone

_ONE_PLAYERS: Final = Jointly(GroupLimit(Together.ALIKE, Facet.CONTROLLER))
_NO_PERMANENTS: Final = ("player", "opponent", "spell", "ability", "card")
_LINKED: Final = IsAmong(w.EXILED)
_WIDE_ZONES: Final = {
    OFF_THE_BATTLEFIELD: "off the battlefield",
    Zone.BATTLEFIELD | Zone.GRAVEYARD: "on the battlefield or in a graveyard",
}
_CONTROLLERS: Final = {
    Whose.YOURS: "you control",
    Whose.OPPONENTS: "an opponent controls",
    Whose.NOT_YOURS: "you don't control",
}
_OWNERS: Final = {
    Whose.ANYONES: "a",
    Whose.YOURS: "your",
    Whose.OPPONENTS: "an opponent's",
    Whose.NOT_YOURS: "another player's",
}
_SEVERAL_PLAYERS: Final = {
    "an opponent controls": "your opponents control",
    "in a graveyard": "in graveyards",
    "in an opponent's graveyard": "in your opponents' graveyards",
}
# A qualifier with one of these has a noun of its own, which whatever follows could be said of.
_NESTS: Final = re.compile(r"\b(that|number|among|an?|another|each|than|whose)\b")


def kind(
    wanted: Filter, context: Context, many: bool = False, zone: int = 0, joint: str = "and/or"
) -> str:
    """A filter without a determiner or "other". With `zone`, where the things are goes unsaid.

    `joint` is the word between the types of several things.
    """
    within = zone or wanted.zone or Zone.BATTLEFIELD
    if not zone and within == Zone.BATTLEFIELD | Zone.GRAVEYARD and not wanted.tests:
        here, there = (kind(replace(wanted, zone=at), context, many) for at in (0, Zone.GRAVEYARD))
        return f"{here} on the battlefield {'and/or' if many else 'or'} {there}"
    wanted, last = _two_colors(wanted, many)
    if wanted.colors and within == Zone.BATTLEFIELD | Zone.STACK and not (zone or last):
        wanted, last = replace(wanted, colors=0), that_is(color_text(wanted.colors, "or"), many)
    if not last:
        wanted, last = _at_an_end(wanted, context)
    noun, rest = _alternatives(wanted, context, many, within) or head(wanted, within, many, joint)
    is_located = bool(zone) or any(map(_has_zones, wanted.tests))
    return spaced(noun, *qualifiers(rest, context, many, within, is_located), last)


def _two_colors(wanted: Filter, many: bool) -> tuple[Filter, str]:
    """What is left of it without "that's both black and green", and that, if it has it."""
    match wanted.tests:
        case (Either((Filter(colors=second) as more,)),) if more == Filter(colors=second):
            if is_one_bit(wanted.colors) and is_one_bit(second):
                both = f"both {color_text(wanted.colors)} and {color_text(second)}"
                return replace(wanted, colors=0, tests=()), that_is(both, many)
    return wanted, ""


def _at_an_end(wanted: Filter, context: Context) -> tuple[Filter, str]:
    """Likewise for "with the greatest power among", which also says that it is one of those.

    What a player sacrifices is theirs, and so need not be said to be.
    """
    match wanted.tests:
        case (*earlier, WithStat(stat, Greatest(of=Filter() as rivals) as end, most) as test):
            word: dict[tuple[bool, Amount | None], str] = {
                (False, None): "greatest",
                (False, end): "highest",
                (True, end): "least",
            }
            rest = replace(wanted, tests=tuple(it for it in earlier if it not in rivals.tests))
            if end.stat != stat or (end.least, most) not in word or not _can_join(rest, rivals):
                return wanted, ""
            those = several(rivals, context, joint="and")
            is_sacrificed = not earlier and those.endswith(" they control")
            whole = replace(wanted, tests=(*rivals.tests, test)) if is_sacrificed else wanted
            if rest & rivals & Filter(tests=(test,)) == whole:
                return rest, f"with the {word[end.least, most]} {STAT_NOUNS[stat]} among {those}"
    return wanted, ""


def _can_join(wanted: Filter, rivals: Filter) -> bool:
    return not (rivals.zone or rivals.name) and rivals.whose in (0, wanted.whose)


def _has_zones(test: Test) -> bool:
    return isinstance(test, Either) and all(each.zone for each in test.filters)


def _alternatives(
    wanted: Filter, context: Context, many: bool, zone: int
) -> tuple[str, Filter] | None:
    """Where it has no noun but those of its alternatives, as "artifact or tapped creature"."""
    adjectives, rest = leading_adjectives(wanted)
    if wanted.types or wanted.any_type or wanted.subtypes or wanted.status == Status.TOKEN:
        return None
    either = rest.tests[0] if rest.tests else None
    if not isinstance(either, Either) or term_of_test(either):
        return None
    *earlier, last = either.filters
    if not any(map(_has_a_noun, either.filters)) or _is_said_after(either.filters):
        return None
    spells = wanted.not_types & Type.ABILITY
    options = [replace(each, not_types=each.not_types | spells) for each in either.filters]
    texts = [_alternative(each, context, many, zone) for each in options]
    types = [found for each in earlier if (found := term(each)) and found.is_noun]
    words = [word for each in types for word in each.words]
    is_qualified = bool(qualifiers(head(last, zone)[1], context.copy(), many, zone))
    if is_qualified and {"instant", "sorcery"} & {*words}:  # it would be read as said of them too
        texts[-1] = texts[-1] if many else with_article(texts[-1])
    elif len(types) == len(earlier) and (len(words) > 1 or is_qualified):
        is_plural = many and zone == Zone.BATTLEFIELD
        texts[:-1] = [Term("type", (word,)).text(is_plural) for word in words]
    for at, each in enumerate(options):
        if each.zone == Zone.BATTLEFIELD and zone & CARD_ZONES:
            texts[at] += " on the battlefield"
    joined = listed(texts, "and/or" if many else "or")
    return spaced(adjectives, joined), replace(rest, tests=rest.tests[1:])


def _is_said_after(options: tuple[Filter, ...]) -> bool:
    """Whether three alternatives are of stats, or end with one that has no word before a noun."""
    is_bare = not _has_a_noun(options[-1]) and not leading_adjectives(options[-1])[0]
    return len(options) == 3 and (is_bare or all(map(_stat_alone, options)))


def _stat_alone(wanted: Filter) -> Filter | None:
    """Without "creature", where a power or toughness says as much."""
    match wanted.tests:
        case (WithStat(stat),) if stat != Stat.MANA_VALUE and wanted.types == Type.CREATURE:
            wanted = replace(wanted, types=0)
    is_of_a_stat = wanted.tests and isinstance(wanted.tests[0], WithStat)
    return wanted if is_of_a_stat and wanted == Filter(tests=wanted.tests[:1]) else None


def _has_a_noun(wanted: Filter) -> bool:
    is_no_card = wanted.zone & (Zone.STACK | Zone.SEAT | Zone.BATTLEFIELD)
    return bool(wanted.types or wanted.any_type or wanted.subtypes or is_no_card)


def _alternative(wanted: Filter, context: Context, many: bool, within: int) -> str:
    return described(wanted, context, many, 0 if wanted.zone else within)


def qualifiers(
    rest: Filter, context: Context, many: bool, zone: int, is_located: bool = True
) -> list[str]:
    """What follows the noun, for what `head` has left to say."""
    tests = list(rest.tests)
    are_cards = not zone & ~(CARD_ZONES | Zone.OUTSIDE)
    holder = next((each for each in tests if _is_one_holder(each)), None) if are_cards else None
    place = _place(rest.whose, holder, context, zone, is_located or _LINKED in tests)
    if many and place in _SEVERAL_PLAYERS and tests[:1] == [_ONE_PLAYERS]:
        del tests[0]
    elif many:
        place = _SEVERAL_PLAYERS.get(place, place)
    said = _masks(rest, many)
    said += [place if each is holder else test_text(each, context, many, zone) for each in tests]
    if rest.whose == Whose.YOURS:
        said = [re.sub(r"(cast from.*) a hand$", r"\1 your hand", each) for each in said]
    if holder is None:
        is_last = are_cards and not any(_NESTS.search(each) for each in said)
        said.insert(len(said) if is_last else 0, place)
    if zone == Zone.SEAT:
        said = [re.sub(r"^that(?='s| )", "who", each) for each in said]
    return run_together([f"named {rest.name}" if rest.name else "", *said])


def _is_one_holder(test: Test) -> bool:
    return isinstance(test, ControlledBy) and not isinstance(test.player, Filter)


def _masks(rest: Filter, many: bool) -> list[str]:
    said = []
    if rest.keywords:
        said.append(f"with {listed(keyword_words(rest.keywords), 'or')}")
    if rest.not_keywords:
        said.append(f"without {listed(keyword_words(rest.not_keywords), 'or')}")
    if rest.subtypes in LAND_TYPE_GROUPS:
        said.append(f"with {LAND_TYPE_GROUPS[rest.subtypes]}")
    elif rest.subtypes:
        said.append(being(Term("type", rest.subtypes), many))
    if rest.colors:
        said.append(that_is("one or more colors", many))
    if rest.status:
        said.append(any_qualifier([_status(word, many) for word in status_words(rest.status)]))
    return said + [opposite(_status(word, many), many) for word in status_words(rest.not_status)]


def _status(word: str, many: bool) -> str:
    if word == "attacked this turn":
        return f"that {word}"
    return that_was(word, many) if word == "sacrificed" else that_is(word, many)


def being(found: Term, many: bool) -> str:
    """As in "that's red or green" and "that are Elves"."""
    text = found.text(many)
    if found.is_noun and not many:
        is_mixed = "token" in found.words and len(found.words) == 2
        text = listed(map(with_article, found.words), "or") if is_mixed else with_article(text)
    return that_is(text, many)


def _place(whose: int, holder: Test | None, context: Context, zone: int, is_located: bool) -> str:
    """Who controls the things or, for cards, whose zone they are in."""
    if zone == Zone.SEAT:
        return {Whose.YOURS: "who is you", Whose.NOT_YOURS: "other than you"}.get(whose, "")
    if zone & ~(CARD_ZONES | Zone.OUTSIDE):
        wide = "" if is_located else _WIDE_ZONES.get(zone, "")
        return spaced(_CONTROLLERS.get(whose, ""), wide)
    who = select(holder.player, context) if isinstance(holder, ControlledBy) else None
    if who is None and whose == Whose.ANYONES and (is_located or zone == CARD_ZONES):
        return ""
    if zone in (Zone.EXILE, Zone.OUTSIDE, CARD_ZONES):
        owner = who.does("own") if who else _CONTROLLERS.get(whose, "").replace("control", "own")
        places = {Zone.EXILE: "in exile", Zone.OUTSIDE: "outside the game"}
        return spaced(owner, places.get(zone, ""))
    return f"in {who.possessive if who else _OWNERS[whose]} {listed(zone_words(zone), 'or')}"


def test_text(test: Test, context: Context, many: bool, zone: int) -> str:
    """As it follows a noun."""
    if not isinstance(test, Fails) and (found := term_of_test(test)):
        return being(found, many)
    match test:
        case Either():
            return _any_of_these(test.filters, context, many, zone)
        case Fails():
            return failing(test.filter, context, many, zone)
        case IsAbility(source=Filter() as source) if test == IsAbility(source=source):
            if found := term(source):
                return f"from {with_article(found.text())} source"
    return cast("str", PRINTERS[type(test)](test, context, many))


def sole_qualifier(wanted: Filter, context: Context, many: bool, zone: int) -> str:
    """The one phrase that says all of a filter after any noun, or "" if there is none."""
    if found := term(wanted):
        return (
            test_text(wanted.tests[0], context, many, zone) if wanted.tests else being(found, many)
        )
    if wanted.zone and wanted == Filter(zone=wanted.zone, whose=wanted.whose):
        is_of_cards = not wanted.zone & ~CARD_ZONES
        return _place(wanted.whose, None, context, wanted.zone, False) if is_of_cards else ""
    if wanted.zone or wanted.other or head(wanted, zone)[0] != head(Filter(), zone)[0]:
        return ""
    if _alternatives(wanted, context.copy(), many, zone):
        return ""
    said = qualifiers(head(wanted, zone)[1], context, many, zone)
    return said[0] if len(said) == 1 else ""


def _any_of_these(options: tuple[Filter, ...], context: Context, many: bool, zone: int) -> str:
    first: dict[Node, Node] = {
        Targeted(each.slot): each for each in walk(options[0]) if isinstance(each, Target)
    }
    alike = [rewrite(each, lambda node: first.get(node, node)) for each in options]
    if len(options) == 3:
        alike = [_stat_alone(each) or each for each in alike]
    said = [sole_qualifier(each, context, many, zone) for each in alike]
    if all(each.startswith("in ") for each in said):
        return listed(said, "and" if many else "or")
    if _is_said_after(options) and all(map(term, options[:-1])) and as_predicate(said[-1]):
        nouns = [(several if many else one)(each, context, zone) for each in options[:-1]]
        does = as_predicate(said[-1])
        does = does.replace("has ", "have ", 1) if many else does
        return that_is(listed((*nouns, does), "and/or" if many else "or"), many)
    if all(said):
        return any_qualifier(said).replace("you control or own", "you own or control")
    nouns = [_alternative(each, context, many, zone) for each in options]
    return that_is(listed(nouns, "or") if many else with_article(listed(nouns, "or")), many)


def failing(unwanted: Filter, context: Context, many: bool, zone: int) -> str:
    """What does not fit, as it follows a noun."""
    if unwanted == w.OPPONENTS and zone != Zone.SEAT:
        return "your team controls"
    if unwanted == Filter(tests=unwanted.tests):
        is_buried = zone == Zone.GRAVEYARD and context.them_were in ("destroyed", "sacrificed")
        match unwanted.tests:
            case (IsAmong(w.THEM | Pile()),) if is_buried:
                return opposite(that_was("put there this way", many), many)
            case (IsAmong(Reference() | Targeted() | Both() as of),) if of != w.EXILED:
                return f"other than {any_of(of, context)}"
            case (SharesName(of),):
                return f"with a different name than {select(of, context)}"
    has_words = unwanted.tests == () and not unwanted.name and not unwanted.whose
    said = "" if has_words else opposite(sole_qualifier(unwanted, context, many, zone), many)
    within = 0 if unwanted.zone else zone
    return said or f"other than {(several if many else one)(unwanted, context, within)}"


def described(
    wanted: Filter, context: Context, many: bool = False, zone: int = 0, joint: str = "and/or"
) -> str:
    """As `kind`, with "other"."""
    if _is_other_player(wanted):
        return f"other {kind(replace(wanted, whose=0), context, many, zone)}"
    if wanted.other and could_mean_another(wanted, context, context.targets):
        return kind(but_this(wanted), context, many, zone, joint)
    return spaced("other" * wanted.other, kind(wanted, context, many, zone, joint))


def could_mean_another(wanted: Filter, context: Context, targets: tuple[Target, ...]) -> bool:
    """Whether "other" could set aside some permanent that has been spoken of, and not this."""
    is_it_one = context.it.text.startswith("that ") and not context.it.text.endswith(_NO_PERMANENTS)
    is_targeted = any((each.filter.zone or Zone.BATTLEFIELD) & Zone.BATTLEFIELD for each in targets)
    is_new = context.them_were in ("created", "moved", "returned") and not context.them.cards
    is_new = is_new or any(
        isinstance(each, CreateTokens | PutOntoBattlefield) for each in walk(context.before)
    )
    return not wanted.zone and (is_it_one or is_targeted or is_new)


def but_this(wanted: Filter) -> Filter:
    """With its `other` as a test, which is said as "other than" and the name."""
    return replace(wanted, other=False) & w.failing(w.is_among(w.THIS))


def _is_other_player(wanted: Filter) -> bool:
    return wanted.zone == Zone.SEAT and wanted.whose == Whose.NOT_YOURS


def with_determiner(things: str) -> str:
    """With "a", "an" or "another"."""
    return f"an{things}" if things.startswith("other ") else with_article(things)


def one(wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature" and "another creature"."""
    return with_determiner(described(wanted, context, zone=zone))


def several(wanted: Filter, context: Context, zone: int = 0, joint: str = "and/or") -> str:
    """As in "creatures" and "other creatures"."""
    return described(wanted, context, True, zone, joint)


def any_of(selector: Selector, context: Context) -> Phrase:
    """A selector where one of the things that it names is meant."""
    if context.names and selector in context.names:
        named = context.names[selector]
        return THEM if named.text == "they" else named
    if isinstance(selector, Filter):
        return Phrase(one(selector, context))
    if selector == w.EXILED:
        return Phrase("the exiled card", cards=True)
    if isinstance(selector, Among) and selector.of == w.THIS:
        return Phrase(f"{context.this}, as {one(selector.filter, context)},")
    if isinstance(selector, Among):
        return Phrase(with_article(among(selector, context)))
    if isinstance(selector, Except) and isinstance(selector.of, Filter):
        return Phrase(f"{one(selector.of, context)} other than {any_of(selector.but, context)}")
    if isinstance(selector, Both):
        return Phrase(f"{any_of(selector.first, context)} or {any_of(selector.second, context)}")
    return select(selector, context)


def among(selector: Among, context: Context, many: bool = False) -> str:
    of = select(selector.of, context)
    return f"{singled_out(selector, context, many)} among {of}"


def singled_out(selector: Among, context: Context, many: bool) -> str:
    """What an `Among` asks for, as in "land cards" and "cards in your hand"."""
    match selector.filter.tests:
        case (IsAmong(of=Filter() as place) as test,) if selector.filter == Filter(tests=(test,)):
            return _alternative(place, context, many, 0)
    is_placed = in_card_zones(selector.filter) and selector.filter.whose
    if is_placed or selector.filter.zone == Zone.SEAT:
        return _alternative(selector.filter, context, many, 0)
    of = select(selector.of, context)
    is_unknown = not of.cards and not context.them_were and selector.of == w.THEM
    zone = EVERY_ZONE if is_unknown else likely_zone(of)
    return _alternative(replace(selector.filter, zone=0), context, many, zone)


def in_card_zones(wanted: Filter) -> bool:
    return bool(wanted.zone) and not wanted.zone & ~CARD_ZONES


def likely_zone(things: Phrase) -> int:
    """A zone whose noun fits the things: "object", "card" or "permanent"."""
    if "source" in things.text:
        return EVERY_ZONE
    return CARD_ZONES if things.cards else Zone.BATTLEFIELD
