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
    converge council's_dilemma coven delirium descend_4 descend_8 disappear domain eerie eminence
    enrage fateful_hour fathomless_descent ferocious flurry formidable grandeur hellbent heroic
    imprint infusion inspired join_forces kinship landfall lieutenant magecraft metalcraft morbid
    opus pack_tactics paradox parley radiance raid rally renew repartee revolt secret_council
    spell_mastery strive survival sweep tempting_offer threshold undergrowth valiant vivid void
    will_of_the_council corrupted
    """.split()
)
# The keywords of one word that can stand before a dash, with a cost or with an ability.
_DASHED_KEYWORDS: Final = frozenset(
    """
    awaken bestow blitz boast buyback cleave companion craft cycling dash disguise disturb echo
    embalm emerge encore entwine equip escalate escape eternalize evoke exhaust flashback forecast
    foretell fortify freerunning harmonize impending kicker madness mayhem megamorph miracle morph
    multikicker mutate ninjutsu offspring outlast overload partner plot power-up prize prototype
    prowl reconfigure recover reinforce replicate scavenge sneak solved spectacle splice spree
    squad surge suspend tiered transfigure transmute unearth visit ward warp web-slinging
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
_LAND_IN_REMINDER: Final = re.compile(r"""([A-Z]\w+) token\. \(It's a land with (".*")\)""")
_BRACKETED_LOYALTY: Final = re.compile(r"^\[([+-]?[0-9X]+)\](?=:)")
_UNBULLETED_MODE: Final = re.compile(r"^(?:\+ (?=\{)|(?=\{P\}))")  # 700.2h-i
_CHAPTERS: Final = re.compile(r"[IV]+(, [IV]+)*")
_LABEL: Final = r"[A-Z\x02][^—•:{}.\"]*"
_FLAVOR_WORD: Final = re.compile(rf"(• |{_CHAPTERS.pattern} — ){_LABEL} — |{_LABEL} [A-Z][^ —]* — ")
_NAME: Final = r"[A-Z\x02][\w'-]*(?:,? (?:(?:of|the|to|in) ){0,2}[A-Z][\w'-]*)*"
_QUOTED_LABEL: Final = re.compile(r'(?<=")([A-Z][a-z ]+) — ')
_ONE_WORD: Final = re.compile(r"[A-Z][A-Za-z-]+(!| \.\.\.)?")
_ROLL: Final = re.compile(r"\b[Rr]olls? \w+ (d\d|\w+-sided)")
_ROW_OF_RESULTS: Final = re.compile(r"\d+([—\N{EN DASH}-]\d+|\+| or less| or \d+)? \| ")
_DASHED_RESULT: Final = re.compile(r"^(\d+(?: or \d+)?) — ")
# After a name such as "Cloak and Dagger".
_PLURAL_VERB: Final = re.compile(
    r"(?<=[\x01\x02] )(?<!and . )(?<!have . )"
    r"(enter|leave|attack|block|die|deal|get|gain|become|have|are)\b"
)
_LEVEL_SYMBOL: Final = re.compile(r"LEVEL [0-9]+(\+|-[0-9]+)")
_LEGENDARY_TOKEN: Final = re.compile(rf"(?:(?<=reate )|(?<=reates )){_NAME}(?=, a legendary)")
_OTHER_NAME: Final = re.compile(
    rf"(?<=named ){_NAME}(?: and {_NAME}(?=, exile them))?"
    rf"|(?<=^Partner with ).+|(?<=meld them into ){_NAME}"
    rf"|{_LEGENDARY_TOKEN.pattern}"
)
_INNER_QUOTATION: Final = re.compile(r"(?<= )'([^\s\"].*?)(?:(?<=[.,])'|'(?=\"| and '))")
_TOKEN: Final = re.compile(
    rf"{_OTHER_NAME.pattern}"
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
    name, text = name.translate(_PLAIN_FORMS), text.translate(_PLAIN_FORMS)
    short = _short_name(name, text) if legendary else name
    lines: list[str] = []
    for written in text.splitlines():
        written = _LAND_IN_REMINDER.sub(r"colorless land token named \1 with \2", written)
        line = _with_token_unnamed(" ".join(_REMINDER.sub("", written).split()))
        line = _masked(_masked(line, name, _FULL), short, _SHORT)
        if " and " in name or " & " in name:
            line = _PLURAL_VERB.sub(lambda verb: _singular(verb[0]), line)
        line = _UNBULLETED_MODE.sub("• ", _BRACKETED_LOYALTY.sub(r"\1", line))
        if lines and _ROLL.search(lines[-1]):
            line = _DASHED_RESULT.sub(r"\1 | ", line)
        line = _without_label(line, "(" in written)
        if lines and (line.startswith("•") or _LEVEL_SYMBOL.fullmatch(lines[-1])):
            lines[-1] += f" {line}"
        elif lines and _ROW_OF_RESULTS.match(line) and _ROLL.search(lines[-1]):  # 706.3
            lines[-1] += f" {BREAK} {line}"
        elif line:
            lines.append(line)
    return [Paragraph(line, name, short) for line in lines]


def _short_name(name: str, text: str) -> str:
    """201.5c: the longest beginning of a legend's name that its text uses."""
    short = re.split(", | and the | the | of ", name)[0]
    if short == name and name.split(" ")[0] not in CREATURE_TYPES:
        short = name.split(" ")[0]
    words, rest = name.partition(", ")[0].split(" "), text.replace(name, "")
    for count in range(len(words), short.count(" ") + 1, -1):
        longer = " ".join(words[:count])
        if words[count - 1][:1].isupper() and re.search(rf"{re.escape(longer)}\b", rest):
            return longer
    return short


def _singular(verb: str) -> str:
    return {"have": "has", "are": "is"}.get(verb, f"{verb}s")


def _with_token_unnamed(line: str) -> str:
    """In the abilities that a legendary token is made with, its name means itself."""
    made = _LEGENDARY_TOKEN.search(line) if ", a legendary" in line else None
    if made is None:
        return line
    parts = line[made.end() :].split('"')
    own = re.compile(rf"\b({re.escape(made[0])}|{re.escape(made[0].partition(', ')[0])})\b")
    parts[1::2] = [own.sub("this token", part) for part in parts[1::2]]
    return line[: made.end()] + '"'.join(parts)


def _is_ability_word(words: str) -> bool:
    return words.lower().replace(" ", "_") in _ABILITY_WORDS


def _without_label(line: str, has_reminder: bool) -> str:
    """Ability words and flavor words mean nothing (207.2c-d), but a keyword before a dash does.

    A keyword has one capital. So a label of one word is taken for flavor only in a mode or a
    chapter, or if it is no known keyword and has no reminder, as a new keyword would.
    """
    if " — " not in line:
        return line
    line = _QUOTED_LABEL.sub(lambda it: "" if _is_ability_word(it[1]) else it[0], line)
    word, _, rest = line.partition(" — ")
    if _is_ability_word(word):
        return _without_label(rest, has_reminder)
    flavor = _FLAVOR_WORD.match(line)
    if _CHAPTERS.fullmatch(word) and not (flavor and flavor[1]):
        return line
    if flavor is not None:
        return (flavor[1] or "") + line[flavor.end() :]
    is_keyword = has_reminder or word.lower() in _DASHED_KEYWORDS
    return rest if _ONE_WORD.fullmatch(word) and not is_keyword else line


def without_keyword(text: str, keyword: str) -> str:
    """Without the line that is only that keyword, or else just as it is."""
    lines = text.splitlines()
    kept = [line for line in lines if _REMINDER.sub("", line).strip() != keyword]
    return text if kept == lines else "\n".join(kept)


def _masked(text: str, name: str, mask: str) -> str:
    """A planeswalker's short name is also its type, as in "a Jace planeswalker"."""
    pieces = text.split(name) if name else [text]
    masked, at = pieces[0], len(pieces[0])
    others = list(_OTHER_NAME.finditer(text)) if pieces[1:] else []
    if mask == _FULL:
        others = [each for each in others if not f"{each[0]},".startswith(f"{name},")]
    for piece in pieces[1:]:
        in_a_word = masked[-1:].isalnum() or piece[:1].isalnum() or piece.startswith("-")
        in_a_name = (mask == _SHORT and masked.endswith("named ")) or any(
            each.start() <= at and at + len(name) <= each.end() for each in others
        )
        at += len(name) + len(piece)
        kept = in_a_word or in_a_name or piece.startswith(" planeswalker")
        masked += (name if kept else mask) + piece
    return masked


def tokens(text: str) -> tuple[Token, ...]:
    """Stops are put outside quotation marks, and only between sentences."""
    found: list[Token] = []
    if '"' in text:
        text = _INNER_QUOTATION.sub(r'"\1"', text)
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
