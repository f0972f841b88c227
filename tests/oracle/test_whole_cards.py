"""Cards whose every word is understood, but which the engine would play in another way."""

import pytest
from invented import printed

from mtg_env.oracle import UnsupportedError, compile_card

CHEAPER = "This spell costs {1} less to cast for each instant card in your graveyard."


@pytest.mark.parametrize(
    ("line", "text", "why"),
    [
        ("Artifact", "Creatures with power 4 or greater enter tapped.", "as it enters"),
        ("Artifact", "Each Ox with toughness 1 or less enters tapped.", "as it enters"),
        ("Artifact", "Each creature with a +1/+1 counter on it enters tapped.", "as it enters"),
        ("Artifact", "Each tapped Ox enters with a +1/+1 counter on it.", "as it enters"),
        (
            "Artifact",
            "Spells with mana value 5 or greater cost {1} less to cast for each Elk.",
            "is cast",
        ),
        (
            "Artifact",
            "You may cast Ox spells with power 3 or less as though they had flash.",
            "is cast",
        ),
        (
            "Artifact",
            "The first spell with mana value 3 or greater you cast each turn has cascade.",
            "is cast",
        ),
        (
            "Instant",
            "You may cast spells with mana value 1 this turn as though they had flash.",
            "is cast",
        ),
        (
            "Artifact",
            "You may cast spells with mana value 2 or less as though they had flash.",
            "is cast",
        ),
        ("Instant", f"{CHEAPER}\nScry 1.\nFlashback {{4}}", "could count itself"),
        ("Artifact", "Flashback {2}", "instant or sorcery"),
        ("Artifact", "Jump-start", "instant or sorcery"),
        ("Artifact", "Buyback {2}", "instant or sorcery"),
    ],
)
def test_it_is_refused(line, text, why):
    with pytest.raises(UnsupportedError, match=why):
        compile_card(printed("Test Piece", f"{{3}} | {line} | {text}"))


@pytest.mark.parametrize(
    "written",
    [
        " | Sorcery | Scry 1.\nRetrace",
        {"split": ["{1} | Instant | Scry 1.", " | Instant | Scry 2."]},
    ],
    ids=["retrace", "half"],
)
def test_no_mana_cost_is_not_free(written):
    """118.6"""
    with pytest.raises(UnsupportedError, match="no mana cost"):
        compile_card(printed("Hem // Haw" if isinstance(written, dict) else "Hem", written))
