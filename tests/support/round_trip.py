"""A card as a card file would give it if its text were the English that is printed for it."""

from dataclasses import replace

from mtg_env.language.english import rules_text
from mtg_env.language.layouts import SPLIT_LAYOUTS
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.effects import Meld
from mtg_env.language.terms import Layout

# A card file has these among the text of a split card's second half.
_LAYOUT_WORDS = {Layout.FUSE: "\nFuse", Layout.AFTERMATH: "\nAftermath"}


def reprinted(printed, card):
    """`printed`, which compiles to `card`, with none of its own text left."""
    if not printed.faces:
        text, _, result = rules_text(card).partition("\nMelds into ")
        if result:
            melded = reprinted(printed.melds_into, _meld_result(card))
            return replace(printed, text=text, melds_into=melded)
        return replace(printed, text=text)
    front = replace(card, faces=(), layout=Layout.NORMAL)
    faces = card.faces if card.layout in SPLIT_LAYOUTS else (front, *card.faces)
    first, second = (reprinted(*pair) for pair in zip(printed.faces, faces, strict=True))
    second = replace(second, text=second.text + _LAYOUT_WORDS.get(card.layout, ""))
    return replace(printed, text=first.text, faces=(first, second))


def _meld_result(card):
    return next(node.into for node in walk(card) if isinstance(node, Meld))
