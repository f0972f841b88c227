"""The steps of a script, and reading them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from mtg_env import cards
from mtg_env.engine.casting.permissions import WITHOUT_PAYING
from mtg_env.errors import InputError, unknown
from mtg_env.language.nodes.abilities import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    SpecialAction,
)
from mtg_env.language.terms import MANA_LETTERS
from mtg_env.scenario.reading import values
from mtg_env.scenario.reading.board import STEPS
from mtg_env.scenario.reading.expectations import Expectation, read_expectations
from mtg_env.scenario.reading.names import Names
from mtg_env.scenario.running.words import NAMEABLE, WORDS

Shares: TypeAlias = dict[str, int]
Answer: TypeAlias = bool | int | tuple[str, ...] | tuple[int, ...] | Shares


@dataclass(frozen=True)
class Extras:
    """The choices made in casting or activating. None is a choice that the step leaves open."""

    targets: tuple[str, ...] | None = None
    x: int | None = None
    modes: tuple[int, ...] | None = None
    divide: tuple[int, ...] | None = None
    pay: tuple[str, ...] | None = None
    mana: tuple[str, ...] | None = None
    life: int = 0
    costs: tuple[str, ...] = ()
    splice: tuple[str, ...] = ()
    face_down: bool = False
    makes: tuple[str, ...] | None = None  # the letters of the mana that a mana ability adds


@dataclass(frozen=True)
class Use:
    """`verb` is "play", "cast", "activate" or "turn_up"."""

    by: int
    verb: str
    name: str
    ability: int | str
    extras: Extras


@dataclass(frozen=True)
class Declare:
    """Each creature with what it attacks or blocks. An attacker's None is any defending player."""

    by: int
    attacks: bool
    pairs: tuple[tuple[str, str | None], ...]
    payment: Extras | None
    others: tuple[Declare, ...] = ()  # other players' parts of the same declaration
    is_first: bool = True  # of those parts


@dataclass(frozen=True)
class Concede:
    by: int


@dataclass(frozen=True)
class Choose:
    by: int
    answer: Answer


@dataclass(frozen=True)
class Order:
    by: int
    names: tuple[str, ...]
    team: tuple[int, ...]


@dataclass(frozen=True)
class Resolve:
    everything: bool


@dataclass(frozen=True)
class Until:
    step: int
    active: int | None


@dataclass(frozen=True)
class Expect:
    expectations: tuple[Expectation, ...]


Action: TypeAlias = Use | Declare | Concede | Choose | Order | Resolve | Until


@dataclass(frozen=True)
class Illegal:
    action: Action


Step: TypeAlias = Action | Illegal | Expect

_EXTRAS = ("targets", "x", "modes", "life", "mana", "face_down", "divide", "pay", "with")
_KEYS = {
    "play": ("by", "with"),
    "cast": ("by", "splice", *_EXTRAS),
    "activate": ("by", "ability", "makes", *_EXTRAS),
    "turn_up": ("by", *_EXTRAS),
    "attack": ("by", "life", "mana"),
    "block": ("by", "life", "mana"),
    "choose": ("by",),
    "order": ("by",),
    "concede": ("by",),
    "until": ("active",),
    "illegal": (),
    "expect": (),
}
MANA = "mana"  # as `ability`
_RESOLVING = ("resolve", "resolve_all")
_SPECIAL_ACTIONS = ("companion", "unlock left", "unlock right")  # which the rules give to cards


def read_step(written: object, names: Names) -> Step:
    if isinstance(written, str):
        return Resolve(values.one_of(written, "step", _RESOLVING) == "resolve_all")
    verb, step = _verb_of(written)
    value = step[verb]
    if verb == "expect":
        return Expect(read_expectations(value, names))
    if verb == "illegal":
        action = read_step(value, names)
        if isinstance(action, Illegal | Expect):
            raise InputError("`illegal` takes something that a player does")
        return Illegal(action)
    if verb == "until":
        active = names.seat(step["active"]) if "active" in step else None
        return Until(STEPS[values.one_of(value, "step", STEPS)], active)
    if "by" not in step:
        raise InputError(f"`{verb}` needs `by`, the player who does it")
    by = names.seat(step["by"])
    if verb == "choose":
        return Choose(by, _answer(value, names))
    if verb == "order":
        return Order(by, names.several(value, "order"), names.team_of(by))
    if verb == "concede":
        if value is not True:
            raise values.wrong("concede", "true", value)
        return Concede(by)
    if verb in ("attack", "block"):
        payment = _extras(step, names) if "life" in step or "mana" in step else None
        return Declare(by, verb == "attack", _pairs(value, verb, names), payment)
    used, ability = names.one(value), _ability(step.get("ability", 1), names)
    extras = _extras(step, names)
    if verb in ("play", "cast") and used in names.cards_by_face:
        used, extras = (
            names.cards_by_face[used],
            replace(extras, costs=(*extras.costs, used.lower())),
        )
    return Use(by, verb, used, ability, extras)


def _verb_of(written: object) -> tuple[str, dict[str, Any]]:
    step = values.mapping(written, "a step")
    verbs = [key for key in step if key in _KEYS]
    if len(verbs) == 1:
        return verbs[0], values.mapping(step, "a step", (verbs[0], *_KEYS[verbs[0]]))
    for key in step:
        if key in _RESOLVING:
            raise InputError(f"`{key}` is a step by itself, with no colon")
        if not verbs and key not in (*_KEYS["activate"], "splice", "active"):
            raise unknown("step", key, [*_KEYS, *_RESOLVING])
    raise InputError(f"a step needs exactly one of {', '.join(_KEYS)}")


def _ability(value: object, names: Names) -> int | str:
    if not isinstance(value, str):
        return values.whole(value, "ability", 1)
    return values.one_of(
        value.lower(),
        "keyword ability",
        [*names.keywords(Activated, SpecialAction), *_SPECIAL_ACTIONS, MANA],
    )


def _extras(step: dict[str, Any], names: Names) -> Extras:
    letters = list(MANA_LETTERS)
    makes = [
        values.one_of(each, "type of mana", letters) for each in values.listed(step.get("makes"))
    ]
    costs = tuple(values.text(each, "a cost").lower() for each in values.listed(step.get("with")))
    known = [*names.keywords(AdditionalCost, AlternativeCost), WITHOUT_PAYING.keyword]
    for cost in costs:  # its mana tells one of two kickers from the other
        values.one_of(cost.partition(" {")[0], "optional cost", known)

    def objects(key: str) -> tuple[str, ...] | None:
        return names.several(step[key], key) if key in step else None

    def numbers(key: str, low: int) -> tuple[int, ...] | None:
        written = values.listed(step.get(key))
        given = tuple(values.whole(each, f"each of `{key}`", low) for each in written)
        return given if key in step else None

    return Extras(
        targets=objects("targets"),
        x=values.whole(step["x"], "x", -values.MAX_NUMBER) if "x" in step else None,
        modes=numbers("modes", 1),
        divide=numbers("divide", 0),
        pay=objects("pay"),
        mana=objects("mana"),
        life=values.whole(step.get("life", 0), "life"),
        costs=costs,
        splice=objects("splice") or (),
        face_down=values.flag(step.get("face_down", False), "face_down"),
        makes=tuple(makes) or None,
    )


def _pairs(value: object, verb: str, names: Names) -> tuple[tuple[str, str | None], ...]:
    pairs: list[tuple[str, str | None]] = []
    for entry in values.listed(value):
        if isinstance(entry, dict):
            for key, other in entry.items():
                others = other if verb == "block" and isinstance(other, list) else [other]
                for name in names.several(key, verb):
                    pairs += [(name, names.one(each)) for each in others]
        elif verb == "attack":
            pairs += [(name, None) for name in names.several(entry, verb)]
        else:
            raise values.wrong("block", "a map from each blocker to its attacker", value)
        if len(pairs) > values.MAX_CARDS:
            raise InputError(f"{verb} names more than {values.MAX_CARDS} creatures")
    return tuple(pairs)


def _answer(value: object, names: Names) -> Answer:
    if isinstance(value, bool):
        return value
    if isinstance(value, int):
        return values.whole(value, "a number", -values.MAX_NUMBER)
    if isinstance(value, dict):
        shares = values.counts(value, "choose")
        return {_name_or_word(name, names): share for name, share in shares.items()}
    if not isinstance(value, list | str):
        raise values.wrong("choose", "true, false, a whole number, a name, a list or a map", value)
    members = values.listed(value)
    if members and all(type(each) is int for each in members):
        return tuple(values.whole(each, "a number") for each in members)
    return tuple(_name_or_word(each, names) for each in values.all_counted(members, "choose"))


def _name_or_word(written: str, names: Names) -> str:
    if names.knows(written):
        return names.one(written)
    if cards.fold(written) in NAMEABLE:
        return NAMEABLE[cards.fold(written)]
    if written in names.counters:
        return written
    if all(word in WORDS or word in names.words for word in written.lower().rstrip("!").split()):
        return written.lower()
    raise unknown("name or word", written, [*names.everything(), *WORDS])
