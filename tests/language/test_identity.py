import pytest
from invented import printed

from mtg_env.language.identity import color_identity, color_letters
from mtg_env.oracle import compile_card


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("{B} | Instant | If {U} was spent to cast this spell, you gain 1 life.", "UB"),
        ("{B} | Creature — Ox | Extort | 1/1", "B"),
        ("{B} | Creature — Ox | Extort\n{W/B}: You gain 1 life. | 1/1", "WB"),
        ("{B} | Instant | You gain life equal to your devotion to red.", "B"),
        ("{B} | Creature — Ox | Devoid | 1/1", "B"),
    ],
)
def test_identity_is_the_symbols_outside_reminder_text(written, expected):
    assert color_letters(color_identity(compile_card(printed("Sample", written)))) == expected
