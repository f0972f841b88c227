"""What follows a noun, such as "with flying": its opposite, and what it is as a predicate."""

import re
from collections.abc import Sequence
from typing import Final

from mtg_env.language.english.grammar import listed, spaced

_BEING: Final = re.compile(r"(?:that|who)(?:'s| is| are) (.*)")
_NOT_BEING: Final = re.compile(r"(?:that|who) (?:isn't|aren't) (.*)")
_OPPOSITES: Final = {
    "was": "wasn't",
    "were": "weren't",
    "has": "doesn't have",
    "have": "don't have",
    "shares": "doesn't share",
    "share": "don't share",
    "targets": "doesn't target",
    "target": "don't target",
    "could": "couldn't",
    "attacked": "didn't attack",
    "entered": "didn't enter",
}
_VERBS: Final = _OPPOSITES | {no: yes for yes, no in _OPPOSITES.items()}
_PAIRS: Final = {
    ("you control", "you own"): "you both own and control",
    ("you control", "you don't own"): "you control but don't own",
    ("you don't control", "you own"): "you own but don't control",
    ("you don't control", "you don't own"): "you neither own nor control",
    ("an opponent controls", "you own"): "you own that your opponents control",
    ("your opponents control", "you own"): "you own that your opponents control",
}


def that_is(quality: str, many: bool) -> str:
    return f"that are {quality}" if many else f"that's {quality}"


def that_was(done: str, many: bool) -> str:
    return f"that {'were' if many else 'was'} {done}"


def opposite(qualifier: str, many: bool) -> str:
    """Of a qualifier, or "" if there is no short way to say it."""
    if being := _BEING.fullmatch(qualifier):
        return f"that {'are' if many else 'is'}n't {being[1]}"
    if being := _NOT_BEING.fullmatch(qualifier):
        return that_is(being[1], many)
    first, _, rest = qualifier.partition(" ")
    if first == "with":
        return f"with {rest[3:]}" if rest.startswith("no ") else f"without {rest}"
    if first == "without":
        return f"with {rest}"
    if first == "named":
        return f"not {qualifier}"
    if qualifier in ("you own", "you control"):
        return f"you don't {rest}"
    if first in ("attacking", "attached", "blocking", "blocked", "of", "in"):
        return opposite(that_is(qualifier, many), many)
    verb = next((each for each in _VERBS if rest.startswith(f"{each} ")), "")
    if first in ("that", "who") and verb:
        return f"{first} {_VERBS[verb]}{rest.removeprefix(verb)}"
    return ""


def as_predicate(qualifier: str) -> str:
    """What one object does or is, if the qualifier fits it, or "" if it cannot be said so."""
    if being := _BEING.fullmatch(qualifier):
        return f"is {being[1]}"
    first, _, rest = qualifier.partition(" ")
    if first in ("with", "without"):
        return f"has {rest}" if first == "with" else f"doesn't have {rest}"
    if first in ("attacking", "attached", "blocking", "blocked", "of", "in"):
        return f"is {qualifier}"
    return rest if first in ("that", "who") else ""


def any_qualifier(qualifiers: Sequence[str]) -> str:
    """They are joined by "or", with the words that all begin and end with said once."""
    if not all(each.startswith("that's") for each in qualifiers):
        qualifiers = [each.replace("that's", "that is", 1) for each in qualifiers]
    words = [each.split(" ") for each in qualifiers]
    room = min(map(len, words)) - 1
    start = _shared(words, room)
    end = _shared([each[::-1] for each in words], room - start)
    middles = (" ".join(each[start : len(each) - end]) for each in words)
    first = words[0]
    return spaced(*first[:start], listed(middles, "or"), *first[len(first) - end :])


def _shared(texts: list[list[str]], most: int) -> int:
    return next((at for at in range(most) if len({words[at] for words in texts}) > 1), most)


def run_together(qualifiers: Sequence[str]) -> list[str]:
    """With one phrase for each two in a row that have one."""
    said: list[str] = []
    for each in filter(None, qualifiers):
        if said and (both := _pair(said[-1], each)):
            said[-1] = both
        else:
            said.append(each)
    return said


def _pair(first: str, second: str) -> str:
    if second == "you own" and re.search(r"cast from a (graveyard|library)$", first):
        return first.replace("from a ", "from your ")
    size = re.fullmatch(r"with base power (\d+),with base toughness (\d+)", f"{first},{second}")
    if size:
        return f"with base power and toughness {size[1]}/{size[2]}"
    return _PAIRS.get((first, second), "")
