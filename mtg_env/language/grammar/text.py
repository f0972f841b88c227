"""A card's text as paragraphs of tokens, without what has no meaning in the rules."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final

from mtg_env.language.subtypes import CREATURE_TYPES

THIS: Final = "~"
BREAK: Final = "¶"
# What stand for the card's name, and for a legend's short name, until a clause is quoted.
_FULL: Final = "\x01"
_SHORT: Final = "\x02"

_ABILITY_WORDS: Final = frozenset(  # 207.2c
    """
    adamant addendum alliance battalion bloodrush celebration channel chroma cohort constellation
    converge coven delirium disappear domain eerie eminence enrage fateful_hour ferocious flurry
    formidable grandeur hellbent heroic imprint infusion inspired kinship landfall lieutenant
    magecraft metalcraft morbid opus pack_tactics paradox parley radiance raid rally renew repartee
    revolt spell_mastery strive survival sweep threshold undergrowth valiant vivid void
    """.split()
)
_PLAIN_FORMS: Final = str.maketrans(
    {
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{LEFT DOUBLE QUOTATION MARK}": '"',
        "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
        "\N{MINUS SIGN}": "-",
        _FULL: "\N{REPLACEMENT CHARACTER}",
        _SHORT: "\N{REPLACEMENT CHARACTER}",
        BREAK: "\N{REPLACEMENT CHARACTER}",
    }
)
_REMINDER: Final = re.compile(r" ?\([^()\n]*\)")
_BRACKETED_LOYALTY: Final = re.compile(r"^\[([+-]?[0-9X]+)\](?=:)")
_CHAPTERS: Final = re.compile(r"[IV]+(, [IV]+)*")
_LABEL: Final = r"[A-Z\x02][^—•:{}.]*"
_FLAVOR_WORD: Final = re.compile(rf"(• |{_CHAPTERS.pattern} — ){_LABEL} — |{_LABEL} [A-Z][^ —]* — ")
_NAME: Final = r"[A-Z\x02][\w'-]*(?:,? (?:(?:of|the|to|in) ){0,2}[A-Z][\w'-]*)*"
_TOKEN: Final = re.compile(
    rf"(?<=named ){_NAME}"
    r"|\{[^{}\s]*\}"
    r"|[+-]?[0-9X]+/[+-]?[0-9X]+"
    r"|[+-][0-9X]+"
    r"|and/or|'(?:s|re|ve)\b"
    r"|\w+(?:-\w+)*(?:'t)?"
    r"|\S"
)
_SAME_WORDS: Final = {"an": "a", _FULL: THIS, _SHORT: THIS}


@dataclass(frozen=True)
class Token:
    word: str  # in lower case
    written: str
    start: int


@dataclass(frozen=True)
class Paragraph:
    """A line of the text, with any modes that follow it."""

    text: str
    name: str
    short_name: str

    def quote(self, first: int = 0, last: int | None = None) -> str:
        """The card's own words, from the sentence at one offset through that at another."""
        stops = [stop.end() for stop in re.finditer(r'\."?(?= )|(?= [•¶])', self.text)]
        start = max((stop for stop in stops if stop <= first), default=0)
        end = min((stop for stop in stops if last is not None and stop > last), default=None)
        words = self.text[start:end].strip(f" {BREAK}").replace(f" {BREAK}", "")
        return words.replace(_FULL, self.name).replace(_SHORT, self.short_name)

    def then(self, more: Paragraph) -> Paragraph:
        return Paragraph(f"{self.text} {BREAK} {more.text}", self.name, self.short_name)


def paragraphs(text: str, name: str, legendary: bool) -> list[Paragraph]:
    name = name.translate(_PLAIN_FORMS)
    short = re.split(", | the | of ", name)[0] if legendary else name
    if legendary and short == name and name.split(" ")[0] not in CREATURE_TYPES:
        short = name.split(" ")[0]
    text = _REMINDER.sub("", text.translate(_PLAIN_FORMS))
    text = _masked(_masked(text, name, _FULL), short, _SHORT)
    lines: list[str] = []
    for line in filter(None, (" ".join(each.split()) for each in text.splitlines())):
        line = _BRACKETED_LOYALTY.sub(r"\1", line)
        line = _without_label(line)
        if line.startswith("•") and lines:
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return [Paragraph(line, name, short) for line in lines]


def _without_label(line: str) -> str:
    """Ability words and flavor words mean nothing (207.2c-d), but a keyword before a dash does.

    A keyword has one capital, so a label of one word is taken for flavor only in a mode or chapter.
    """
    word, dash, rest = line.partition(" — ")
    if dash and word.lower().replace(" ", "_") in _ABILITY_WORDS:
        return rest
    flavor = _FLAVOR_WORD.match(line)
    if flavor is None or (_CHAPTERS.fullmatch(word) and not flavor[1]):
        return line
    return (flavor[1] or "") + line[flavor.end() :]


def without_keyword(text: str, keyword: str) -> str:
    """Without the line that is only that keyword, or else just as it is."""
    lines = text.splitlines()
    kept = [line for line in lines if _REMINDER.sub("", line).strip() != keyword]
    return text if kept == lines else "\n".join(kept)


def _masked(text: str, name: str, mask: str) -> str:
    """A planeswalker's short name is also its type, as in "a Jace planeswalker"."""
    pieces = text.split(name) if name else [text]
    masked = pieces[0]
    for piece in pieces[1:]:
        in_a_word = masked[-1:].isalnum() or piece[:1].isalnum() or piece.startswith("-")
        in_a_name = mask == _SHORT and masked.endswith("named ")
        kept = in_a_word or in_a_name or piece.startswith(" planeswalker")
        masked += (name if kept else mask) + piece
    return masked


def tokens(text: str) -> tuple[Token, ...]:
    """Stops are put outside quotation marks, and only between sentences."""
    found: list[Token] = []
    for match in _TOKEN.finditer(text):
        word = match[0].lower()
        token = Token(_SAME_WORDS.get(word, word), match[0], match.start())
        if word == '"' and found and found[-1].word in (".", ",") and _closes(text, match.start()):
            stop = found.pop()
            goes_on = stop.word == "." and text[match.end() + 1 : match.end() + 2].islower()
            found += [token] if goes_on else [token, stop]
        elif word == "•" and found and found[-1].word == ".":
            found[-1] = token
        else:
            found.append(token)
    return tuple(found[:-1] if found and found[-1].word == "." else found)


def _closes(text: str, at: int) -> bool:
    return text[at - 1] != " "
