"""The English that is printed for a card says all of it, and nothing else."""

import pytest
from round_trip import reprinted

from mtg_env.card_files.compiling import printings, with_meld_result
from mtg_env.card_files.file import open_card_file
from mtg_env.card_files.index import cards_from, finder
from mtg_env.oracle import UnsupportedError, compile_card

SHARES = 6


def compiled(printed):
    try:
        return compile_card(printed)
    except UnsupportedError:
        return None


@pytest.mark.parametrize("share", range(SHARES))
def test_the_printed_text_of_every_supported_card_compiles_to_the_same_tree(shared, share):
    index = open_card_file(shared / "cards" / "today.json")._index
    supported, changed = 0, []
    for stored in list(cards_from(index))[share::SHARES]:
        printed = with_meld_result(printings(stored)[0], finder(index))[0]
        if card := compiled(printed):
            supported += 1
            if compiled(reprinted(printed, card)) != card:
                changed.append(card.name)
    assert changed == []
    assert supported > 3_800
