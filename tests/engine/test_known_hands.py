"""What is known of a hand is kept, and tells nothing more: not its order, nor of other copies."""

import pytest
from observed import answer, position, put
from playing import assert_same_view, names, options, position_of, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.nodes.effects import ChooseAtRandom
from mtg_env.language.terms import Zone
from mtg_env.oracle import Printed, compile_card
from mtg_env.state.random import Random

HAND = ["Serra Angel", "Grizzly Bears", "Llanowar Elves"]


def spell(text):
    return compile_card(Printed("Trick", "{0}", types=("Sorcery",), text=text))


def cards(seat, zone, *some):
    return [put(card, seat, zone) for card in some]


def cast(game, name, *texts):
    answer(game, f"cast {name}")
    if game.decision.kind == "targets":
        answer(game, "player_1")
    if game.decision.kind == "pay_life":
        answer(game, "yes")
    resolve_all(game)
    answer(game, *texts)
    return game


def drawn_in_either_order(card):
    return [
        position(put(card, 0, Zone.HAND), *[put("Swamp")] * 3, *cards(1, Zone.HAND, *hand))
        for hand in (HAND, HAND[::-1])
    ]


SHOWING_A_HAND = {
    "revealed": "Despise",
    "looked at": spell(
        "Look at target player's hand and choose a card from it. That player discards that card."
    ),
    "discarded": spell("Target player discards three cards."),
    "exiled": w.sorcery("Trick", "{0}", w.exile(w.IN_HAND)),
}


@pytest.mark.parametrize("card", SHOWING_A_HAND.values(), ids=SHOWING_A_HAND)
def test_a_hand_that_is_seen_does_not_say_which_card_was_drawn_last(card):
    assert_same_view(*[cast(game, "") for game in drawn_in_either_order(card)], 0)


def test_nor_does_a_new_deal():
    games = [cast(game, "Gitaxian") for game in drawn_in_either_order("Gitaxian Probe")]
    first, second = (position_of(game.determinize(0, 1)) for game in games)
    assert first == second


def test_a_card_revealed_at_random_may_be_the_copy_that_was_known():
    """Whichever is revealed, the opponent has seen one Serra Angel, twice."""
    spy = w.sorcery("Spy", "{0}", ChooseAtRandom(w.IN_HAND), w.reveal(w.THEM))
    start = position(
        *cards(0, Zone.HAND, "Unsummon", spy),
        *[put("Island"), put("Serra Angel", 1), put("Serra Angel", 1, Zone.HAND)],
    )
    cast(start, "Unsummon")
    for seed in range(8):
        game = start.clone()
        state_of(game).random = Random(seed)
        cast(game, "Spy")
        assert "hand: Serra Angel\n" in str(game.view(0))


@pytest.mark.parametrize(
    "how", ["Look at target opponent's hand", "Target opponent reveals their hand"]
)
def test_whoever_picks_the_card_that_leaves_a_hand_still_knows_them_all(how):
    text = f"{how}. You choose a card from it. Put that card on top of that player's library."
    game = position(put(spell(text), 0, Zone.HAND), *cards(1, Zone.HAND, *HAND))
    cast(game, "Trick", "Serra Angel")
    for seed in range(8):
        owner = state_of(game.determinize(0, seed)).players[1]
        assert names(owner.library)[-1] == "Serra Angel"
        assert sorted(names(owner.hand)) == ["Grizzly Bears", "Llanowar Elves"]


def test_the_only_card_in_a_hand_is_followed_into_the_library():
    put_back = w.sorcery("Put Back", "{0}", w.choose(w.IN_HAND & w.YOURS), w.to_top(w.THEM))
    game = position(*cards(0, Zone.HAND, "Unsummon", put_back), put("Island"), put("Serra Angel"))
    cast(cast(game, "Unsummon"), "Put Back")
    assert "Serra Angel (1 from the top)" in str(game.view(1))


@pytest.mark.parametrize(
    ("unseen", "bounced", "is_known"),
    [
        ([], [], True),
        (["Fog"], [], False),
        ([], ["Grizzly Bears"], True),
        ([], ["Dermoplasm"], False),
    ],
)
def test_a_morph_is_known_if_nothing_else_in_a_known_hand_could_be_it(unseen, bounced, is_known):
    bounce = w.sorcery("Bounce", "{0}", w.to_hand(w.CREATURE))
    game = position(
        *cards(0, Zone.HAND, bounce, *unseen),
        *cards(0, Zone.BATTLEFIELD, "Wall of Deceit", *bounced, *["Wastes"] * 3),
    )
    cast(cast(game, "Bounce"), "Wall of Deceit face down")
    assert ("[Wall of Deceit]" in str(game.view(1))) == is_known


def test_a_search_does_not_say_which_card_an_opponent_saw_on_top():
    spy = w.instant("Spy", "{0}", w.look_at(w.top_cards(1, w.OPPONENT)))
    games = []
    for lands in (["Plains", "Forest"], ["Forest", "Plains"]):
        game = position(
            put(spy, 1, Zone.HAND), put("Evolving Wilds"), *cards(0, Zone.LIBRARY, *lands)
        )
        answer(game, "activate", "pass", "cast Spy")
        resolve_all(game)
        assert game.decision.kind == "search"
        games.append(game)
    assert_same_view(*games, 0)


LOOKS = {
    "cast": "If it's an instant card, you may cast it without paying its mana cost.",
    "may": "If it's an instant card, you may reveal it and put it into your hand.",
    "may_pay": "If it's an instant card, you may pay 2 life. If you do, put it into your hand.",
}


@pytest.mark.parametrize("kind", LOOKS)
def test_an_offer_about_the_top_card_is_only_for_a_new_one_that_fits(kind):
    trick = spell(f"Look at the top card of your library. {LOOKS[kind]}")
    library = cards(0, Zone.LIBRARY, "Fog", "Shock", "Serra Angel", "Grizzly Bears")
    game = cast(position(put(trick, 0, Zone.HAND), *library), "Trick")
    assert game.decision.kind == kind
    seen = set()
    for seed in range(20):
        game = game.determinize(1, seed)
        fits = names(state_of(game).players[0].library)[-1] in ("Fog", "Shock")
        seen.add(fits)
        for same in (game, game.clone(), game.determinize(0, seed)):
            assert len(options(same)) == (2 if fits else 1)
        declined = game.clone()
        answer(declined, "no")
        assert len(state_of(declined).players[0].library) == 7
    assert seen == {True, False}
