"""Rules that count events, where only invented cards can show it."""

from observed import answer, position, put
from playing import permanent, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.terms import Zone
from mtg_env.oracle import Printed, compile_card


def test_a_creature_that_fights_itself_deals_one_hit_of_twice_its_power():
    """701.14c."""
    text = "Whenever this creature deals damage to a creature, draw a card."
    stats = {"power": "2", "toughness": "9"}
    brawler = compile_card(Printed("Brawler", "{1}", (), ("Creature",), text=text, **stats))
    fit = w.sorcery("Fit", "{0}", w.fight(w.CREATURE, w.CREATURE))
    game = position(put(fit, 0, Zone.HAND), put(brawler))
    answer(game, "cast")
    resolve_all(game)
    assert permanent(game, "Brawler").damage == 4
    assert len(state_of(game).players[0].hand) == 1
