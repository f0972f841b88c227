"""The words that name a board or a group of cards. Errors here give only the bare cause."""

from __future__ import annotations

import re
from enum import Enum
from typing import Final

from mtg_env.cards import fold
from mtg_env.decks.listing import COMPANION, LEFT_OUT
from mtg_env.errors import InputError


class Heading(Enum):
    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = COMPANION
    MAYBEBOARD = LEFT_OUT
    ABOUT = "about"
    GROUP = "group"
    """A group of cards within a board, such as "Creatures"."""
    OPTIONAL = "optional"
    """A group that may be outside the deck. "Tokens" has either tokens or cards that make them."""
    UNPLAYED = "unplayed"
    """One of Forge's sections for the cards of a variant, which it writes even when empty."""


_TRANSLATIONS: Final = {
    Heading.MAIN: """mazo baraja mazzo baralho hauptdeck principal principale колода デッキ
        メイン メインデッキ メインボード 덱 메인덱 套牌 主牌 牌組""",
    Heading.SIDEBOARD: """réserve reserva banquillo riserva сайдборд резерв サイド サイドボード
        사이드보드 备牌 備牌""",
    Heading.COMMANDER: """commandant kommandeur comandante командир 統率者 커맨더 사령관
        指挥官 指揮官""",
    Heading.COMPANION: """compagnon gefährte compañero compagno companheiro спутник компаньон
        напарник 相棒 단짝 行侣 行侶""",
}
"""Of Arena's headings, with other words that players of its languages use."""


def _translated(heading: Heading) -> str:
    return "|".join(map(fold, _TRANSLATIONS[heading].split()))


_GROUP: Final = (
    r"((other|basic|nonbasic|non-?creature|artifact) )?"
    r"(creature|(non-?)?land|instant|artifact|enchantment|planeswalker|battle|spell|other"
    r"|vehicle)s?|sorcery|sorceries|sorc\.?|equipment|ramp|removal|(card )?draw|burn|mana( ?base)?"
)
_BOARDS: Final = {
    rf"deck|deck ?list|main|main[ -]?(deck|board)|{_translated(Heading.MAIN)}": Heading.MAIN,
    rf"side|side[ -]?(board|deck)|sb|outside( the game)?|{_translated(Heading.SIDEBOARD)}": (
        Heading.SIDEBOARD
    ),
    rf"commanders?|command zone|cmdr|{_translated(Heading.COMMANDER)}": Heading.COMMANDER,
    rf"companions?|cmpn|{_translated(Heading.COMPANION)}": Heading.COMPANION,
    r"(maybe|acquire)[ -]?board|considering|tokens (&|and) extras": Heading.MAYBEBOARD,
}
_HEADINGS: Final = {
    **_BOARDS,
    r"about": Heading.ABOUT,
    r"stickers|attractions": Heading.MAYBEBOARD,
    r"maybe|tokens?|emblems?": Heading.OPTIONAL,
    rf"({_GROUP})( ?(and|&|//) ?({_GROUP}))?": Heading.GROUP,
}
_FORGE_HEADINGS: Final = {
    r"\[(metadata|general|quest|duel|shop)\]": Heading.ABOUT,
    r"\[(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)\]": Heading.UNPLAYED,
}
_HEADING: Final = re.compile(
    r"[-=*_\[【 ]*+(?P<words>[^\W\d_](?:[^\W\d_]|[-&/. ])*?)(\(s\))?( cards)?[-: ]*+"
    r"([(\[]?\d+( cards?)?\)?)?[-=*_:\]】 ]*+"
)
NAMES_A_BOARD: Final = re.compile(
    r"\b(sb|side|sideboard|maybe|maybeboard|cmdr|commander|companion)\b", re.I
)


def heading_words(line: str) -> str:
    """The words of a line that has the shape of a heading, folded, and otherwise ""."""
    match = _HEADING.fullmatch(fold(line)) if len(line) < 80 else None
    return match["words"] if match else ""


def read_heading(line: str) -> Heading | None:
    """The heading that a line is, such as `Sideboard`, `[Main]` or `Creatures (20)`."""
    words = heading_words(line)
    if not words:
        return None
    return _matching(_FORGE_HEADINGS, line) or _matching(_HEADINGS, words)


def read_board(name: str) -> Heading | None:
    """The place for cards that a word such as `mainboard` or `SB` names."""
    return _matching(_BOARDS, fold(name))


def _matching(headings: dict[str, Heading], text: str) -> Heading | None:
    return next((headings[each] for each in headings if re.fullmatch(each, text, re.I)), None)


def read_section(name: str) -> Heading:
    """The place that a file's field for the board gives, with Scryfall's and TappedOut's words."""
    if re.fullmatch(r"(non)?lands|column[a-z]", name, re.I):
        return Heading.MAIN
    if re.fullmatch(r"maybe|acquire|tokens?|stickers|attractions", name, re.I):
        return Heading.MAYBEBOARD
    if (place := read_board(name)) is None:
        raise InputError(f"expected the board 'main' or 'sideboard', not {name[:20]!r}")
    return place


def read_categories(text: str) -> Heading | None:
    """Where Archidekt's categories put a card, if not in the main deck. The first one decides."""
    category = text.partition(",")[0]
    name = category.partition("{")[0].strip()
    place = read_board(name)
    if place not in (None, Heading.MAIN):
        return place
    if "{nodeck}" in category.lower():
        return Heading.MAYBEBOARD
    if NAMES_A_BOARD.search(name) and not re.search("commander|companion", name, re.I):
        raise may_name_a_board(name)
    return None


def may_name_a_board(text: str) -> InputError:
    return InputError(
        f"cannot tell whether {text.strip()[:80]!r} takes the card out of the main deck; "
        "remove it, and list such cards under a 'Sideboard' or 'Commander' line"
    )
