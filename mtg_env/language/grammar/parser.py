"""Rules, and the parser that finds every way in which they cover a paragraph.

A pattern is words, with `[optional]` and `(either|or)` parts. `draw/s` is "draw" or "draws".
`<kind>` is a phrase of that category, and is passed to the rule's function as `kind`, or
under another name with `<name:kind>`. `(name:either|or)` passes the words that were there.
Phrases are read from left to right, except that one marked `<@name:kind>` is passed unread.
What a pattern lacks is passed as None. No category may begin with itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64, u8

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


@final
class _Branch:
    """What can follow the same beginning, among one category's rules."""

    def __init__(self) -> None:
        self.words: dict[str, _Branch] = {}
        self.categories: list[_Category] = []
        self.following: list[_Branch] = []  # each of those
        self.rules: list[_Rule] = []

    def after(self, part: str | _Slot) -> _Branch:
        if isinstance(part, str):
            return self.words.get(part) or self.words.setdefault(part, _Branch())
        category = _category(part.category)
        if category not in self.categories:
            self.categories.append(category)
            self.following.append(_Branch())
        return self.following[self.categories.index(category)]


@final
class _Category:
    def __init__(self, index: i64) -> None:
        self.index = index
        self.root = _Branch()
        self.terminal: Callable[[Token], object] | None = None
        self.outer: list[_Category] = []  # those with a rule that begins with it
        self.is_defined = False


_CATEGORIES: Final[dict[str, _Category]] = {}


def _category(name: str) -> _Category:
    return _CATEGORIES.get(name) or _CATEGORIES.setdefault(name, _Category(len(_CATEGORIES)))


@final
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
    defined = _category(category)
    defined.terminal, defined.is_defined = meaning, True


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
    defined = _category(category)
    defined.is_defined = True
    for spelling in spellings:
        branch = defined.root
        slots: list[_Slot] = []
        given: dict[str, object] = dict.fromkeys(names)
        for part in spelling:
            if isinstance(part, _Said):
                given[part.name] = part.words
                continue
            if isinstance(part, _Slot):
                slots.append(part)
                if branch is defined.root and defined not in _category(part.category).outer:
                    _category(part.category).outer.append(defined)
            branch = branch.after(part)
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
    return {name for name, category in _CATEGORIES.items() if not category.is_defined}


@final
class _Opening:
    """What can begin with a token."""

    def __init__(self, word: str, written: str) -> None:
        self.word = word
        self.meanings: dict[_Category, object] = {}  # in the categories of single tokens
        self.begins = vec[u8]([0] * len(_CATEGORIES))  # by a category's index
        found: list[_Category] = []
        token = Token(word, written, 0)
        for category in _CATEGORIES.values() if word else ():
            meaning = None if category.terminal is None else category.terminal(token)
            if meaning is not None:
                self.meanings[category] = meaning
            if meaning is not None or word in category.root.words:
                found.append(category)
        for category in found:
            if not self.begins[category.index]:
                self.begins[category.index] = 1
                found.extend(category.outer)

    def continues(self, branch: _Branch) -> bool:
        for category in branch.categories:
            if self.begins[category.index]:
                return True
        return self.word in branch.words


_opening: Final = lru_cache(maxsize=1 << 16)(_Opening)


@final
class _Found:
    """A phrase, or what a single token means, with the place where it ends."""

    def __init__(self, end: i64, phrase: object) -> None:
        self.end = end
        self.phrase = phrase


@final
class _Attempt:
    """How far some rules have got, and with which phrase after those of an `earlier` attempt."""

    def __init__(
        self, branch: _Branch, place: i64, phrase: object, earlier: _Attempt | None
    ) -> None:
        self.branch = branch
        self.place = place
        self.phrase = phrase
        self.earlier = earlier

    def parts(self) -> tuple[object, ...]:
        found: list[object] = []
        attempt = self
        while attempt.earlier is not None:
            found.append(attempt.phrase)
            attempt = attempt.earlier
        found.reverse()
        return tuple(found)


class Parser:
    """Top-down, with each category tried once at each place."""

    def __init__(self, tokens: tuple[Token, ...]) -> None:
        self.tokens = tokens
        self.furthest: i64 = 0  # the first token that no rule got past
        self._openings: list[_Opening] = [_opening(each.word, each.written) for each in tokens]
        self._openings.append(_opening("", ""))
        self._found: list[dict[_Category, list[_Found]]] = [{} for _ in self._openings]
        self._steps: i64 = 0

    def parses(self, category: str) -> list[Phrase]:
        found = self._phrases(_CATEGORIES[category], 0, 0)
        whole = [each.phrase for each in found if each.end == len(self.tokens)]
        return [each for each in whole if isinstance(each, Phrase)]

    def _phrases(self, category: _Category, start: i64, depth: i64) -> list[_Found]:
        """Each phrase that begins at `start`."""
        known = self._found[start].get(category)
        if known is not None:
            return known
        found: list[_Found] = []
        self._found[start][category] = found
        if category.terminal is not None:
            found.append(_Found(start + 1, self._openings[start].meanings[category]))
            return found
        waiting = [_Attempt(category.root, start, None, None)]
        for attempt in waiting:
            if self._steps > MAX_STEPS or depth > MAX_DEPTH:
                raise RefusalError("too long or too deeply nested")
            branch, place = attempt.branch, attempt.place
            for rule in branch.rules:
                phrase = attempt.phrase
                if rule.meaning is not None:
                    phrase = Phrase(rule, attempt.parts(), self.tokens, start, place)
                found.append(_Found(place, phrase))
            opening = self._openings[place]
            following = branch.words.get(opening.word)
            if following is not None and self._goes_on(following, place + 1):
                waiting.append(_Attempt(following, place + 1, attempt.phrase, attempt.earlier))
            for at in range(len(branch.categories)):
                inner = branch.categories[at]
                if opening.begins[inner.index]:
                    for each in self._phrases(inner, place, depth + 1):
                        if self._goes_on(branch.following[at], each.end):
                            waiting.append(
                                _Attempt(branch.following[at], each.end, each.phrase, attempt)
                            )
        return found

    def _goes_on(self, branch: _Branch, place: i64) -> bool:
        """Whether a rule that has got so far ends there, or can take the next token."""
        self._steps += 1
        self.furthest = max(self.furthest, place)
        return len(branch.rules) > 0 or self._openings[place].continues(branch)
