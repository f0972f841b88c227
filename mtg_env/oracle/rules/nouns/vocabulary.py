"""Single words: numbers, colours, types, symbols and kinds of counter."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.counters import is_known
from mtg_env.language.english.grammar import plural
from mtg_env.language.grammar.parser import includes, means, series, terminal
from mtg_env.language.grammar.text import Token
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.subtypes import (
    SUBTYPES,
)
from mtg_env.language.terms import COLOR_WORDS
from mtg_env.oracle.facts import RENAMED

_NUMBERS: Final = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty
""".split()

_TENS: Final = {"thirty": 30, "forty": 40, "fifty": 50}

_STATS: Final = re.compile(r"([+-]?)([0-9]{1,3}|x)/([+-]?)([0-9]{1,3}|x)")
_MANA: Final = re.compile(r"\{([0-9]{1,2}|[XWUBRGCS]|[WUBRG2C]/[WUBRG]|[WUBRG](/[WUBRG])?/P)\}")


_SPELLINGS: Final = {subtype: subtype for subtype in SUBTYPES} | RENAMED


def _integer(token: Token) -> int | None:
    if re.fullmatch("[0-9]{1,3}", token.word):
        return int(token.word)
    return _NUMBERS.index(token.word) if token.word in _NUMBERS else _TENS.get(token.word)


def _term(sign: str, digits: str) -> Amount:
    """A negative X counts as 0 (107.1b)."""
    if digits == "x":
        return w.times(-1 if sign == "-" else 1, w.X) if sign else w.X
    return Fixed(int(sign + digits))


def _stats(signed: bool) -> Callable[[Token], object]:
    def read(token: Token) -> tuple[Amount, Amount] | None:
        found = _STATS.fullmatch(token.word)
        if found is None or not bool(found[1]) == bool(found[3]) == signed:
            return None
        return _term(found[1], found[2]), _term(found[3], found[4])

    return read


def _counter_kind(token: Token) -> str | None:
    return token.written if is_known(token.written) else None


def _by_spelling(meanings: dict[str, str]) -> Callable[[Token], object]:
    return lambda token: meanings.get(token.written)


def _name(token: Token) -> str | None:
    return token.written if token.written[0].isupper() else None


terminal("integer", _integer)
terminal("size", _stats(signed=False))
terminal("bonus", _stats(signed=True))
terminal("loyalty", lambda t: int(t.word) if re.fullmatch("[+-][0-9]{1,2}|0", t.word) else None)
terminal("color", lambda token: COLOR_WORDS.get(token.word))
terminal("subtype", _by_spelling(_SPELLINGS))
terminal("subtypes", _by_spelling({plural(word): each for word, each in _SPELLINGS.items()}))
terminal("non_subtype", _by_spelling({f"{n}on-{each}": each for each in SUBTYPES for n in "nN"}))
terminal("name", _name)
terminal("counter_kind", _counter_kind)
terminal("symbol", lambda token: token.written if _MANA.fullmatch(token.written) else None)

series("symbols", "symbol")
series("colors", "color", "and")
means("bolt", {"{e}": 1})
series("bolts", "bolt")
includes("counter", "<counter_kind> counter/s")
means("counter", {f"{kind} strike counter/s": f"{kind} strike" for kind in ("first", "double")})
