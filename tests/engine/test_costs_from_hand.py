"""A cost that needs certain cards in hand stays payable when the hidden cards are dealt again."""

import random

import pytest

from mtg_env import Deck, Game
from mtg_env.engine.invariants import check
from mtg_env.language import words as w
from mtg_env.language.nodes.abilities import AdditionalCost, Morph
from mtg_env.state.decisions import Ask

A_CARD = w.discarding(1, w.subtype("Bear") | w.RED)
GAIN = w.gain_life(1)
PAYERS = [
    w.sorcery("Toll", "{0}", w.unless_paid(A_CARD, w.lose_life(1))),
    w.sorcery("Extra", "{0}", AdditionalCost(A_CARD, "kicker"), GAIN),
    w.creature("Masked", "{9}", "Ox", 1, 1, Morph(A_CARD)),
    w.artifact("Font", "{0}", w.taps_for("RG", 2, cost=w.TAP + A_CARD, mixed=True)),
    w.artifact("Lens", "{0}", w.activated(w.TAP + w.revealing(2, alike=True), GAIN)),
]
PAYING = (Ask.MAY_PAY, Ask.OPTIONAL_COST, Ask.SPEND)


@pytest.mark.parametrize("payer", PAYERS, ids=lambda card: card.name)
def test_a_payment_under_way_can_be_finished_after_a_new_deal(payer):
    main = {payer.name: 10, "Grizzly Bears": 5, "Shock": 5, "Wastes": 20}
    deck = Deck(main, cards=[payer])
    tried = 0
    for seed in range(40):
        game, rng = Game([deck, deck], seed=seed, max_turns=12), random.Random(seed)
        while (decision := game._timeline.state.decision) is not None and tried < 6:
            if decision.kind in PAYING:
                tried += 1
                for deal in range(6):
                    dealt = game.determinize(1 - decision.player, deal)
                    while not dealt.is_over and dealt._timeline.state.decision.kind in PAYING:
                        dealt.step(len(dealt.decision.options) - 1)
                    check(dealt._timeline.state)
                    assert dealt._timeline.state.promised == ()
            keeps = decision.kind == Ask.MULLIGAN
            game.step(0 if keeps else rng.randrange(len(decision.options)))
        if tried == 6:
            break
    assert tried == 6
