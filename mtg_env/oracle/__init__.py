"""Compiles a card's Oracle text into the card language: all of a card, or none of it."""

from mtg_env.language.grammar.refusals import UnsupportedError
from mtg_env.language.nodes.abilities import Card
from mtg_env.oracle.printed import Printed

__all__ = ["Printed", "UnsupportedError", "compile_card"]


def compile_card(printed: Printed) -> Card:
    """The card, checked, or an `UnsupportedError` that quotes the first clause in the way."""
    from mtg_env.oracle.cards import build  # the grammar is made only when it is needed

    return build(printed)
