"""Who may look at a card that hideaway has exiled (702.75a)."""

from invented import printed
from observed import answer, position, put
from playing import resolve_all, state_of

from mtg_env.language.terms import Zone
from mtg_env.oracle import compile_card

VAULT = compile_card(printed("Vault", "{0} | Artifact | Hideaway 1"))
SEIZE = compile_card(printed("Seize", "{0} | Instant | Gain control of target artifact."))


def test_a_new_controller_sees_the_card_and_the_old_one_still_does():
    game = position(put(VAULT, 0, Zone.HAND), put("Fog", 0, Zone.LIBRARY), put(SEIZE, 1, Zone.HAND))

    def who_knows():
        state = state_of(game)
        (card,) = state.exile
        return [seat for seat in (0, 1) if state.knows(seat, card)]

    answer(game, "cast Vault")
    resolve_all(game)
    assert who_knows() == [0]
    answer(game, "pass")
    answer(game, "cast Seize")
    resolve_all(game)
    assert who_knows() == [0, 1]
