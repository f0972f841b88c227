"""Instructions for cards, tokens and counters are printed as cards word them."""

import pytest
from invented import printed

from mtg_env.language.english import rules_text
from mtg_env.oracle import compile_card

TEXTS = [
    "Return a Bird card from your graveyard to your hand.",
    "Exile two cards from each graveyard.",
    "Each opponent returns two lands they control to their owners' hands.",
    "Put target artifact into its owner's library fourth from the top.",
    "Target opponent shuffles their hand and graveyard into their library.",
    "Destroy all Birds. They can't be regenerated.",
    "Target opponent sacrifices three Birds of their choice.",
    "Each opponent chooses up to three lands they control, then sacrifices the rest.",
    "Look at the top nine cards of your library. "
    "You may reveal a Bird card from among them and put it into your hand. "
    "Put the rest into your graveyard.",
    "Look at the top nine cards of your library. "
    "Put three of them into your hand and the rest on top of your library in a random order.",
    "Reveal cards from the top of your library until you reveal a Bird card. "
    "Put that card onto the battlefield tapped. Put the rest into your hand.",
    "Target player reveals their hand. You choose two Bird cards from it. "
    "That player discards those cards.",
    "Search your library for a Bird card, reveal it, then shuffle and put that card on top.",
    "Target opponent searches their library for a Bird card, puts it into their graveyard, "
    "then shuffles.",
    "Search target player's library for up to two Bird cards and exile them. "
    "Then that player shuffles.",
    "Create two tapped 3/1 blue Bird creature tokens with flying for each Swamp you control.",
    "Create Pip, a legendary 1/4 red Bird creature token with haste.",
    "Create a Map token.",
    "Remove all charge counters from target land.",
    "Double the number of charge counters on target land.",
    "Move a -1/-1 counter from target Bird onto target artifact.",
    "Target opponent gets three poison counters.",
]


@pytest.mark.parametrize("text", TEXTS)
def test_an_instruction_is_printed_as_it_was_written(text):
    assert rules_text(compile_card(printed("Trial", f"{{1}} | Sorcery | {text}"))) == text
