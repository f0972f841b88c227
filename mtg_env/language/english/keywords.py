"""Finds the keyword that some abilities are the expansion of.

Each expansion of the right shape is made with the numbers, costs and filters that the abilities
have in them, and compared with them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Any, Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import capitalized
from mtg_env.language.english.paying.costs import cost_text
from mtg_env.language.english.queries import kind, one, value
from mtg_env.language.english.terms import keyword_words
from mtg_env.language.nodes.abilities import Ability, Activated, Keywords, Static, Triggered
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.queries import Amount, Filter, Fixed
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.expansions import EXPANSIONS, Expander

_MOST: Final = 99  # of a keyword's number


@dataclass(frozen=True)
class _Blank:
    sample: object
    found_in: Callable[[list[Node]], Iterable[object]]
    text: Callable[[Any, Context], str]


def _values(nodes: list[Node], sort: type) -> Iterator[Any]:
    return (each for node in nodes for each in parts(node).values() if type(each) is sort)


def _numbers(nodes: list[Node]) -> Iterator[int]:
    return (each for each in _values(nodes, int) if 0 < each <= _MOST)


def _costs(nodes: list[Node]) -> Iterator[Cost]:
    """Each also without what a keyword may have added to it."""
    for cost in nodes:
        if isinstance(cost, Cost):
            ways = cost, replace(cost, spends=cost.spends[:-1]), replace(cost, tap=False)
            yield from (each for each in ways if each != FREE)


def _mana(nodes: list[Node]) -> Iterator[Cost]:
    return (Cost(each.mana) for each in nodes if isinstance(each, Cost) and each.mana.text)


def _amounts(nodes: list[Node]) -> Iterator[Amount]:
    return (n for n in nodes if isinstance(n, Amount) and not isinstance(n, Fixed) and n != w.X)


def _kinds(nodes: list[Node]) -> Iterator[Filter]:
    for wanted in nodes:
        if isinstance(wanted, Filter):
            plain = replace(wanted, whose=0, other=False)
            if plain.subtypes:
                yield replace(plain, types=plain.types & ~Type.CREATURE)
            yield plain


def _cost_text(cost: Cost, context: Context) -> str:
    text = cost_text(cost, context)
    return f" {text}" if cost == Cost(cost.mana) else f"—{text}."


_BLANKS: Final = {
    "number": _Blank(2, _numbers, lambda number, context: str(number)),
    "cost": _Blank(w.mana("{G}"), _costs, _cost_text),
    "mana": _Blank(w.mana("{G}"), _mana, cost_text),
    "amount": _Blank(w.number_of(w.LAND), _amounts, value),
    "kind": _Blank(w.CREATURE, _kinds, kind),
    "a_kind": _Blank(w.CREATURE, _kinds, one),
    "name": _Blank("", lambda nodes: filter(None, _values(nodes, str)), lambda name, context: name),
}


@dataclass(frozen=True)
class _Keyword:
    wording: str
    blanks: tuple[str, ...]
    expand: Expander

    def abilities(self, values: Iterable[object]) -> tuple[Ability, ...]:
        made = self.expand(**dict(zip(self.blanks, values, strict=True)))
        return made if isinstance(made, tuple) else (made,)

    def text(self, values: Iterable[object], context: Context) -> str:
        given = zip(self.blanks, values, strict=True)
        return self.wording.format(**{key: _BLANKS[key].text(it, context) for key, it in given})


def _shape(ability: Ability) -> object:
    """What no blank of a keyword changes."""
    if isinstance(ability, Static):
        return tuple(map(type, ability.changes))
    if isinstance(ability, Triggered | Activated):
        events = [each.event for each in ability.triggers] if isinstance(ability, Triggered) else ()
        return type(ability.script.modes[0].effect), ability.zone, *events
    return type(ability), getattr(ability, "keyword", "").partition(" ")[0]


@cache
def _by_shape(known: int) -> dict[object, list[_Keyword]]:
    """The first `known` expansions, by the shape of their first ability, in alphabetical order."""
    found = defaultdict(list)
    for wording, expand in sorted(EXPANSIONS[:known], key=lambda each: each[0]):
        keyword = _Keyword(wording, tuple(re.findall(r"\{(\w+)\}", wording)), expand)
        sample = keyword.abilities(_BLANKS[each].sample for each in keyword.blanks)
        found[_shape(sample[0])].append(keyword)
    return dict(found)


def _expansions(
    abilities: tuple[Ability, ...],
) -> Iterator[tuple[_Keyword, tuple[object, ...], tuple[Ability, ...]]]:
    keywords = _by_shape(len(EXPANSIONS)).get(_shape(abilities[0]), [])
    nodes = list(walk(abilities[:2])) if any(each.blanks for each in keywords) else []
    for keyword in keywords:
        found = (dict.fromkeys(_BLANKS[each].found_in(nodes)) for each in keyword.blanks)
        for values in product(*found):
            try:
                yield keyword, values, keyword.abilities(values)
            except ValueError:
                continue


def keyword_at(abilities: tuple[Ability, ...], context: Context) -> tuple[str, int] | None:
    """The keyword that stands for the most of the first abilities, and how many."""
    first, best = abilities[0], None
    for keyword, values, made in _expansions(abilities):
        before: list[str] = []
        if isinstance(first, Keywords) and isinstance(made[0], Keywords):
            before = list(keyword_words(first.mask & ~made[0].mask))
            made = (first | made[0], *made[1:])
        if abilities[: len(made)] == made and (best is None or len(made) > best[1]):
            best = capitalized(", ".join((*before, keyword.text(values, context)))), len(made)
    return best
