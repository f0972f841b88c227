"""Rules, and the parser that finds every way in which they cover a paragraph.

A pattern is words, with `[optional]` and `(either|or)` parts. `draw/s` is "draw" or "draws".
`<kind>` is a phrase of that category, and is passed to the rule's function as `kind`, or
under another name with `<name:kind>`. `(name:either|or)` passes the words that were there.
Phrases are read from left to right, except that one marked `<@name:kind>` is passed unread.
What a pattern lacks is passed as None. No category may begin with itself.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Final, TypeVar

from mtg_env.language.grammar.refusals import RefusalError
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.grammar.text import Token

MAX_STEPS: Final = 40_000
MAX_DEPTH: Final = 90

Meaning = Callable[..., Any]
M = TypeVar("M", bound=Meaning)
_PIECE: Final = re.compile(r"<[^>]*>|\(\w+:|[()\[\]|]|'(?:s|re|ve)\b|[\w/{}+-]+(?:'t)?|\S")


@dataclass(frozen=True)
class _Slot:
    name: str
    category: str
    unread: bool = False


@dataclass(frozen=True)
class _Said:
    name: str
    words: str


_Part = str | _Slot | _Said


@dataclass(frozen=True)
class _Rule:
    """One way to spell out a pattern. With no meaning, it is the phrase in its only slot."""

    category: str
    meaning: Meaning | None
    slots: tuple[_Slot, ...]
    given: Mapping[str, object]


class _Branch:
    """What can follow the same beginning, among one category's rules."""

    def __init__(self) -> None:
        self.words: dict[str, _Branch] = {}
        self.categories: dict[str, _Branch] = {}
        self.rules: list[_Rule] = []
        # Those of `categories` that can begin at a token, by all the categories that can.
        self.open_at: dict[frozenset[str], list[tuple[str, _Branch]]] = {}


_RULES: Final[defaultdict[str, _Branch]] = defaultdict(_Branch)
_TERMINALS: Final[dict[str, Callable[[Token], object]]] = {}


class Phrase:
    """Some tokens that a rule covers. What they mean depends on what was read before."""

    def __init__(
        self, rule: _Rule, parts: tuple[Any, ...], among: tuple[Token, ...], place: int, end: int
    ) -> None:
        self.rule = rule
        self.parts = parts
        self.place = place
        self._among = among
        self._end = end

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self._among[self.place : self._end]

    @property
    def category(self) -> str:
        return self.rule.category

    @property
    def first_word(self) -> str:
        return self.tokens[0].word

    def says(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)

    def contains(self, words: str) -> bool:
        return f" {words} " in f" {' '.join(token.word for token in self.tokens)} "

    def read(self, scope: Scope) -> Any:
        scope.spend_effort()
        rule = self.rule
        assert rule.meaning is not None
        given = dict(rule.given)
        for slot, part in zip(rule.slots, self.parts, strict=True):
            is_read = isinstance(part, Phrase) and not slot.unread
            given[slot.name] = part.read(scope) if is_read else part
        try:
            return rule.meaning(scope, **given)
        except RefusalError as refusal:
            refusal.span = refusal.span or (self.place, self.place + len(self.tokens) - 1)
            raise


def rule(category: str, *patterns: str) -> Callable[[M], M]:
    """The function takes the scope and the pattern's parts, and returns what they mean."""

    def add(meaning: M) -> M:
        _add(category, patterns, meaning)
        return meaning

    return add


def define(category: str, pattern: str, meaning: Meaning) -> None:
    _add(category, (pattern,), meaning)


def means(category: str, meanings: Mapping[str, object]) -> None:
    """For patterns that always mean the same."""
    for pattern, meaning in meanings.items():
        _add(category, (pattern,), lambda scope, meaning=meaning: meaning)


def includes(category: str, *patterns: str) -> None:
    """For patterns that mean what their one phrase does."""
    _add(category, patterns, None)


def terminal(category: str, meaning: Callable[[Token], object]) -> None:
    """A category of single tokens: those for which `meaning` does not give None."""
    _TERMINALS[category] = meaning


def series(
    category: str, item: str, joints: str = "", *, single: bool = True, comma: bool = False
) -> None:
    """One or more items, as a tuple. With `joints` such as "and|or", they are an English list.

    `single` allows a list of one, and `comma` a comma in a list of two.
    """
    one, more = f"<first:{item}>", f"<rest:{category}>"
    if not joints:
        _add(category, (f"{one} [{more}]",), _joined)
        return
    last = f"({joints}) <last:{item}>"
    tail = f"<rest:{category}-tail>"
    _add(category, (*[one] * single, f"{one} {'[,]' * comma} {last}", f"{one} , {tail}"), _joined)
    _add(f"{category}-tail", (f"{one} [,] {last}", f"{one} , {tail}"), _joined)


def _joined(
    scope: Scope, first: object, rest: tuple[object, ...] | None, last: object = None
) -> tuple[object, ...]:
    return (first, *(rest or ())) if last is None else (first, last)


def _add(category: str, patterns: tuple[str, ...], meaning: Meaning | None) -> None:
    spellings = [each for pattern in patterns for each in _spellings(pattern)]
    names = {part.name for each in spellings for part in each if not isinstance(part, str)}
    for spelling in spellings:
        branch = _RULES[category]
        slots: list[_Slot] = []
        given: dict[str, object] = dict.fromkeys(names)
        for part in spelling:
            if isinstance(part, _Said):
                given[part.name] = part.words
                continue
            if isinstance(part, _Slot):
                slots.append(part)
                edges, key = branch.categories, part.category
            else:
                edges, key = branch.words, part
            branch = edges.get(key) or edges.setdefault(key, _Branch())
        branch.rules.append(_Rule(category, meaning, tuple(slots), given))


def _spellings(pattern: str) -> list[tuple[_Part, ...]]:
    pattern = re.sub(r"\b([a-z]+)/(e?s)\b", r"(\1|\1\2)", pattern)
    return _alternatives(_PIECE.findall(pattern)[::-1])


def _alternatives(pieces: list[str]) -> list[tuple[_Part, ...]]:
    """Takes pieces from the end of the list, through the bracket that closes them."""
    done: list[tuple[_Part, ...]] = []
    begun: list[tuple[_Part, ...]] = [()]
    while pieces and (piece := pieces.pop()) not in ")]":
        if piece == "|":
            done, begun = done + begun, [()]
            continue
        ways: list[tuple[_Part, ...]] = [(piece,)]
        if piece == "[":
            ways = [(), *_alternatives(pieces)]
        elif piece == "(":
            ways = _alternatives(pieces)
        elif piece[0] == "(":
            inner = _alternatives(pieces)
            ways = [(*way, _Said(piece[1:-1], " ".join(map(str, way)))) for way in inner]
        elif piece[0] == "<":
            name, _, category = piece.strip("<@>").partition(":")
            ways = [(_Slot(name, category or name, piece[1] == "@"),)]
        begun = [start + way for start in begun for way in ways]
    return done + begun


def undefined() -> set[str]:
    """The categories that some pattern mentions and no rule defines."""
    waiting, mentioned = list(_RULES.values()), set[str]()
    for branch in waiting:
        mentioned.update(branch.categories)
        waiting += [*branch.words.values(), *branch.categories.values()]
    return mentioned - set(_RULES) - set(_TERMINALS)


@lru_cache(maxsize=1 << 16)
def _begun_by(word: str, written: str) -> frozenset[str]:
    """The categories whose phrases can begin with a token."""
    token = Token(word, written, 0)
    found = {name for name, root in _RULES.items() if word in root.words}
    found |= {name for name, meaning in _TERMINALS.items() if meaning(token) is not None}
    return _with_outer(frozenset(found))


@cache
def _with_outer(categories: frozenset[str]) -> frozenset[str]:
    """With those whose phrases can begin with one of them."""
    found, more = set(categories), set(categories)
    while more:
        more = {name for name, root in _RULES.items() if more & root.categories.keys()} - found
        found |= more
    return frozenset(found)


class Parser:
    """Top-down, with each category tried once at each place."""

    def __init__(self, tokens: tuple[Token, ...]) -> None:
        self.tokens = tokens
        self.words = [token.word for token in tokens] + [""]
        self.begun = [_begun_by(each.word, each.written) for each in tokens] + [frozenset()]
        self.furthest = 0  # the first token that no rule got past
        self._found: dict[tuple[str, int], list[tuple[int, object]]] = {}
        self._steps = 0

    def parses(self, category: str) -> list[Phrase]:
        found = self._phrases(category, 0, 0)
        return [each for end, each in found if end == len(self.tokens) and isinstance(each, Phrase)]

    def _phrases(self, category: str, start: int, depth: int) -> list[tuple[int, object]]:
        """Each phrase that begins at `start`, after the place where it ends."""
        found = self._found[category, start] = []
        if category in _TERMINALS:
            meaning = _TERMINALS[category](self.tokens[start])
            if meaning is not None:
                found.append((start + 1, meaning))
            return found
        words, known = self.words, self._found
        waiting: list[tuple[_Branch, int, tuple[object, ...]]] = [(_RULES[category], start, ())]
        for branch, place, parts in waiting:
            self._steps += 1
            if self._steps > MAX_STEPS or depth > MAX_DEPTH:
                raise RefusalError("too long or too deeply nested")
            if place > self.furthest:
                self.furthest = place
            for rule in branch.rules:
                if rule.meaning is None:
                    found.append((place, parts[0]))
                else:
                    found.append((place, Phrase(rule, parts, self.tokens, start, place)))
            if words[place] in branch.words:
                waiting.append((branch.words[words[place]], place + 1, parts))
            begun = self.begun[place]
            inners = branch.open_at.get(begun)
            if inners is None:
                inners = [each for each in branch.categories.items() if each[0] in begun]
                branch.open_at[begun] = inners
            for inner, following in inners:
                phrases = known.get((inner, place))
                if phrases is None:
                    phrases = self._phrases(inner, place, depth + 1)
                for end, phrase in phrases:
                    waiting.append((following, end, (*parts, phrase)))
        return found
