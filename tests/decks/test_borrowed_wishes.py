"""A player who controls another's card that looks outside the game has their own sideboard."""

from playing import names, state_of

from mtg_env import Deck, Game
from mtg_env.language import words as w
from mtg_env.language.nodes.queries import Filter, Whose
from mtg_env.language.terms import Zone

OUTSIDE = Filter(zone=Zone.OUTSIDE, whose=Whose.YOURS)
SHARED_WISH = w.sorcery(
    "Shared Wish", "{0}", w.as_player(w.OPPONENT, w.do(w.choose(OUTSIDE), w.to_hand(w.THEM)))
)


def test_a_deck_with_no_such_card_has_its_playable_sideboard_against_one_that_has():
    wishing = Deck({"Shared Wish": 12}, cards=[SHARED_WISH])
    other = Deck({"Island": 12}, sideboard={"Shock": 2, "Qqqq": 1})
    game = Game([wishing, other], seed=1, first=0)
    theirs = state_of(game).players[1]
    assert names(theirs.outside) == ["Shock", "Shock"]
    while "Shock" not in names(theirs.hand):
        texts = [str(option) for option in game.decision.options]
        game.step(next((place for place, text in enumerate(texts) if "cast" in text), 0))
    assert names(theirs.outside) == ["Shock"]
