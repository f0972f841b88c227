"""New targets for a spell that has many, with none to spare (115.7d)."""

from observed import answer, position, put
from playing import options, state_of

from mtg_env.language import words as w
from mtg_env.language.terms import Zone

CHILL = w.instant("Chill", "{0}", w.tap(w.target(w.CREATURE, 13)))
CULL = w.instant("Cull", "{0}", w.destroy(w.subtype("Angel")))
VEER = w.instant("Veer", "{0}", w.new_targets(w.target(w.SPELL)))


def test_a_target_that_has_gone_stays_where_every_other_is_needed():
    hand = [put(card, 0, Zone.HAND) for card in (CHILL, CULL, VEER)]
    game = position(*hand, put("Serra Angel"), *[put("Grizzly Bears") for _ in range(12)])
    answer(game, "Chill", "Cull", "pass", "pass", "Veer")
    while game.decision.kind == "priority":
        answer(game, "pass")
    assert len(state_of(game).decision.picks) == 1
    assert len(options(game)) == 12
