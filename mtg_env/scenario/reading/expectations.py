"""Reads an `expect` step, and compares it with a game."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mtg_env.errors import InputError, unknown
from mtg_env.language.nodes.abilities import Ability, Room
from mtg_env.language.nodes.queries import Stat
from mtg_env.language.terms import (
    ANY_COLOR,
    LEVEL,
    MANA_LETTERS,
    PROTECTION,
    SUPERTYPES,
    Keyword,
    Status,
    Type,
    Zone,
    names_of,
    words_in,
)
from mtg_env.scenario.reading import values
from mtg_env.scenario.reading.board import DAYTIMES, MARKS, SEATS, STEPS, ZONES
from mtg_env.scenario.reading.names import (
    COPY_OF,
    Names,
    built_in_counters,
    forms_of,
    keyword_of,
    token_name,
)
from mtg_env.scenario.running.table import Table
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import as_changed, stat_of

_ZONE_NAMES = names_of(Zone)
_TYPES = {
    name.capitalize(): bit
    for bit, name in names_of(Type).items()
    if bit not in (Type.PLAYER, Type.ABILITY, Type.DUNGEON, Type.DESIGNATION)
}
_STATUSES = {
    "tapped": Status.TAPPED,
    "face_down": Status.FACE_DOWN,
    "attacking": Status.ATTACKING,
    "prepared": Status.PREPARED,
    "ring_bearer": Status.RING_BEARER,
    "paired": Status.PAIRED,
    "phased_out": Status.PHASED_OUT,
    "suspected": Status.SUSPECTED,
    "exerted": Status.EXERTED,
    **MARKS,
}
_OLD_TYPE_NAMES = {"Tribal": "Kindred"}
_ONLY_WHAT_IS_LISTED = (
    "has",
    "lacks",
    "count",
    "levels",
    "commander_damage",
    "partner_damage",
    "library_top",
    "library_bottom",
)
_OF_PERMANENTS = frozenset(("tapped", "damage", "attached_to"))


@dataclass(frozen=True)
class Expectation:
    """What is expected of a player or an object, or with no `subject`, of the game."""

    subject: str | None
    facts: dict[str, Any]


def read_expectations(written: object, names: Names) -> tuple[Expectation, ...]:
    found: list[Expectation] = []
    for key, value in values.mapping(written, "expect").items():
        if key in _GAME and key not in names.labels:
            found.append(Expectation(None, {key: _GAME[key](value, key, names)}))
            continue
        if not names.knows(values.text(key, "a name")):
            raise unknown("name", key, [*names.everything(), *_GAME])
        readers = _PLAYER if names.one(key) in names.seats else _OBJECT
        with values.within(key):
            facts = values.mapping(value, "what is expected", readers)
            read = {fact: readers[fact](given, fact, names) for fact, given in facts.items()}
            if all(fact in _ONLY_WHAT_IS_LISTED and not given for fact, given in read.items()):
                raise InputError("nothing is expected of it")
        found.append(Expectation(names.one(key), read))
    if not found:
        raise InputError("`expect` is empty")
    return tuple(found)


def _number(value: object, what: str, names: Names) -> int:
    return values.whole(value, what, -(10**9), 10**9)


def _flag(value: object, what: str, names: Names) -> bool:
    return values.flag(value, what)


def _seat(value: object, what: str, names: Names) -> str:
    return SEATS[names.seat(value)]


def _by_seat(value: object, what: str, names: Names) -> dict[str, int]:
    return {_seat(key, what, names): count for key, count in values.counts(value, what).items()}


def _cards(value: object, what: str, names: Names) -> list[str]:
    return [names.any_card(name) for name in values.all_counted(value, what)]


def _count(value: object, what: str, names: Names) -> dict[str, int]:
    return {names.any_card(name): count for name, count in values.counts(value, what).items()}


def _counters(value: object, what: str, names: Names) -> dict[str, int]:
    counts = values.counts(value, what)
    for kind in counts:
        values.one_of(kind, "kind of counter", sorted({*built_in_counters(), *names.counters}))
    return counts


def _words(value: object, what: str) -> list[str]:
    return [values.text(each, f"each of `{what}`") for each in values.listed(value)]


def _types(value: object, what: str, names: Names) -> list[str]:
    types = [_OLD_TYPE_NAMES.get(each, each) for each in _words(value, what)]
    return sorted({values.one_of(each, "type", _TYPES) for each in types})


def _colors(value: object, what: str, names: Names) -> list[str]:
    letters = list(MANA_LETTERS[:5])
    return sorted({values.one_of(each, "colour", letters) for each in _words(value, what)})


def _keywords(value: object, what: str, names: Names) -> list[str]:
    known = [*names_of(Keyword).values(), "protection", *names.keywords(Ability)]
    written = [each.lower().replace("_", " ") for each in _words(value, what)]
    return [values.one_of(each, "or unsupported keyword", known) for each in written]


_Reader = Callable[[object, str, Names], object]
_GAME: dict[str, _Reader] = {
    "stack": _number,
    "step": lambda value, what, names: values.one_of(value, "step", STEPS),
    "active": _seat,
    "daytime": lambda value, what, names: value and values.one_of(value, what, DAYTIMES),
}
_PLAYER: dict[str, _Reader] = {
    **dict.fromkeys(("life", "hand_size", "library_size", "graveyard_size"), _number),
    "mana": _number,
    "controller": _seat,
    "designations": lambda value, what, names: sorted(_words(value, what)),
    "levels": lambda value, what, names: values.counts(value, what),
    "room": lambda value, what, names: None if value is None else values.text(value, what),
    **dict.fromkeys(("lost", "won"), _flag),
    **dict.fromkeys((*ZONES, "library_top", "library_bottom"), _cards),
    "counters": _counters,
    "count": _count,
    "commander_tax": _number,
    "partner_tax": _number,
    "partner_damage": _by_seat,
    "commander_damage": _by_seat,
}
_OBJECT: dict[str, _Reader] = {
    "zone": lambda value, what, names: values.one_of(value, "zone", [*ZONES, "stack", "nowhere"]),
    **dict.fromkeys(("controller", "owner"), _seat),
    **dict.fromkeys(_STATUSES, _flag),
    "name": lambda value, what, names: values.text(value, what),
    **dict.fromkeys(("power", "toughness", "damage"), _number),
    "counters": _counters,
    "types": _types,
    "subtypes": lambda value, what, names: sorted(set(_words(value, what))),
    "colors": _colors,
    **dict.fromkeys(("has", "lacks"), _keywords),
    "attached_to": lambda value, what, names: None if value is None else names.one(value),
}


def differences(table: Table, expectation: Expectation) -> Iterator[str]:
    """A line for each fact that is not as expected."""
    name, facts = expectation.subject, expectation.facts
    if name is None:
        actual = {fact: _of_game(table, fact, facts[fact]) for fact in facts}
    elif name in table.layout.seats:
        player = table.state.players[SEATS.index(name)]
        actual = {fact: _of_player(table, player, fact, facts[fact]) for fact in facts}
    else:
        subject = _meant(table, name, facts)
        if subject is None or not (_is_there(table, subject) or "zone" in facts):
            if facts != {"zone": "nowhere"}:
                yield f"{name}: expected {_shown(facts)}, but there is no such object"
            return
        if _OF_PERMANENTS.intersection(facts):  # or a creature that died would have no damage
            facts = {"zone": "battlefield", **facts}
        actual = {fact: _of_object(table, subject, fact, facts[fact]) for fact in facts}
    for fact, expected in facts.items():
        if actual[fact] != expected:
            about = fact if name is None else f"{name}: {fact}"
            yield f"{about}: expected {_shown(expected)}, actual {_shown(actual[fact])}"


def _is_there(table: Table, subject: GameObject) -> bool:
    return table.state.is_present(subject) or bool(subject.status & Status.PHASED_OUT)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def _of_game(table: Table, fact: str, expected: Any) -> object:
    state = table.state
    if fact == "stack":
        return len(state.stack)
    if fact == "daytime":
        return next((name for name, bit in DAYTIMES.items() if state.daytime & bit), None)
    if fact == "active":
        return expected if state.is_active(SEATS.index(expected)) else SEATS[state.active]
    return next((name for name, step in STEPS.items() if step == state.step), "cleanup")


def _of_player(table: Table, player: Player, fact: str, expected: Any) -> object:
    if fact == "life":
        return player.life
    if fact == "lost":
        return player.lost or table.state.is_out(player.seat)
    if fact == "mana":
        return len(player.pool)
    if fact == "designations":
        return sorted(each.face.name for each in _held_by(table, player, Type.DESIGNATION))
    if fact == "controller":
        return SEATS[player.controller if player.controller >= 0 else player.seat]
    if fact == "levels":
        held = {each.face.name: each for each in _held_by(table, player, Type.DESIGNATION)}
        return {name: held[name].count(LEVEL) if name in held else 0 for name in expected}
    if fact == "room":
        dungeons = _held_by(table, player, Type.DUNGEON)
        rooms = [each.face.card.abilities[each.count(LEVEL) - 1] for each in dungeons]
        return next((each.name for each in rooms if isinstance(each, Room)), None)
    if fact == "commander_tax":
        return player.commander_tax
    if fact == "partner_tax":
        return player.partner_tax
    if fact in ("commander_damage", "partner_damage"):
        seats = len(table.state.players)
        first = seats * (fact == "partner_damage")
        dealt = dict(zip(SEATS, player.commander_damage[first : first + seats], strict=False))
        return {owner: dealt.get(owner, 0) for owner in expected}
    if fact == "won":
        return player.seat in table.state.winners()
    if fact == "counters":
        return _counters_on(player.avatar, expected)
    if fact == "count":
        return {name: _how_many(table, player, name, count) for name, count in expected.items()}
    zone, _, part = fact.partition("_")
    objects = _zone(table, player, zone)
    if part == "size":
        return len(objects)
    if part:
        objects = (
            objects[: len(expected)] if part == "top" else objects[::-1][: len(expected)][::-1]
        )
        same = len(objects) == len(expected) and all(map(table.is_named, objects, expected))
        return expected if same else [_name_of(each) for each in objects]
    if _pair_off(table, expected, objects):
        return expected
    counts = Counter(_name_of(each) for each in objects)
    return [name if count == 1 else f"{count} {name}" for name, count in counts.items()]


def _held_by(table: Table, player: Player, types: int) -> list[GameObject]:
    held = table.state.off_battlefield_sources
    return [each for each in held if each.owner == player.seat and each.types & types]


def _counters_on(subject: GameObject, kinds: dict[str, int]) -> dict[str, int]:
    """Of these kinds or, if none is listed, of all that it has."""
    held = [kind for kind, count in subject.counters.by_kind.items() if count]
    return {kind: subject.count(kind) for kind in kinds or held}


def _zone(table: Table, player: Player, zone: str) -> list[GameObject]:
    """A library is top first. The command zone is its cards, which leaves out emblems."""
    state = table.state
    return {
        "hand": player.hand,
        "graveyard": player.graveyard,
        "library": player.library[::-1],
        "battlefield": [each for each in state.battlefield if each.controller == player.seat],
        "exile": [each for each in state.exile if each.owner == player.seat],
        "command": list(player.command),
        "outside": list(player.outside),
    }[zone]


def _name_of(subject: GameObject) -> str:
    return token_name(subject.card.card)


def _how_many(table: Table, player: Player, name: str, expected: int) -> int:
    """A card that copies another may be counted under its own name or the other's."""
    permanents = _zone(table, player, "battlefield")
    if name in table.layout.labels or name.startswith(COPY_OF):
        return sum(table.is_named(each, name) for each in permanents)
    as_copied = sum(token_name(each.face_up_values.card) == name for each in permanents)
    return (
        as_copied if as_copied == expected else sum(_name_of(each) == name for each in permanents)
    )


def _pair_off(table: Table, names: list[str], objects: list[GameObject]) -> bool:
    """Whether each name can have an object of its own, with none left over."""
    left = list(objects)
    fitting = {name: table.named(name) for name in set(names)}
    for name in sorted(
        names, key=lambda name: (name not in table.layout.labels, len(fitting[name]))
    ):
        found = next((each for each in fitting[name] if each in left), None)
        if found is None:
            return False
        left.remove(found)
    return not left


def _meant(table: Table, name: str, facts: dict[str, Any]) -> GameObject | None:
    """The first with the expected zone and controller. A permanent comes before other objects."""
    state = table.state

    def distance(subject: GameObject) -> tuple[bool, ...]:
        keys = [key for key in ("zone", "controller") if key in facts]
        misses = [_of_object(table, subject, key, None) != facts[key] for key in keys]
        if facts.get("zone") == "nowhere":
            misses = []
        return (not state.is_present(subject), *misses, subject.zone != Zone.BATTLEFIELD)

    return min(table.named(name), key=distance, default=None)


def _of_object(table: Table, subject: GameObject, fact: str, expected: Any) -> object:
    state = table.state
    if fact == "counters":
        return _counters_on(subject, expected)
    if fact in ("has", "lacks"):
        keywords = _keywords_of(subject)
        return [each for each in expected if (each in keywords) == (fact == "has")]
    if fact == "types":
        with_supertypes = any(_TYPES[each] & SUPERTYPES for each in expected)
        types = subject.types if with_supertypes else subject.types & ~SUPERTYPES
        return sorted(name for name, bit in _TYPES.items() if bit & types)
    if fact == "attached_to":
        host = state.objects[subject.attached_to]
        if not subject.attached_to:
            return None
        return expected if expected and table.is_named(host, expected) else _name_of(host)
    changed = as_changed(state, subject)
    colors = changed.colors & ANY_COLOR
    return {
        "zone": _ZONE_NAMES[subject.zone if _is_there(table, subject) else Zone.NOWHERE],
        "controller": SEATS[subject.controller],
        "owner": SEATS[subject.owner],
        **{name: bool(subject.status & bit) for name, bit in _STATUSES.items()},
        "name": " // ".join(subject.face.names),
        "power": stat_of(state, Stat.POWER, subject),
        "toughness": stat_of(state, Stat.TOUGHNESS, subject),
        "damage": subject.damage,
        "subtypes": sorted(changed.subtypes),
        "colors": sorted(each for place, each in enumerate(MANA_LETTERS) if colors >> place & 1),
    }[fact]


def _keywords_of(subject: GameObject) -> set[str]:
    keywords = set(words_in(subject.keywords, Keyword))
    if subject.keywords & PROTECTION:
        keywords.add("protection")
    return keywords.union(*(forms_of(keyword_of(each)) for each in subject.abilities.every))
