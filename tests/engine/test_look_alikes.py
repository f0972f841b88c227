"""Games that a player cannot tell apart give them the same guess, and the same pickle of it."""

import pickle

import pytest
from look_alikes import look_alikes
from observed import answer, position, put
from playing import assert_same_view, resolve_all

from mtg_env.language.terms import Zone
from mtg_env.oracle import Printed, compile_card

# Each with the seat from which something is hidden.
TEXTS = {
    "exiled face down": (
        1,
        "Look at the top four cards of target opponent's library, exile one of them face down, "
        "then put the rest on the bottom of that library in a random order. You may cast that "
        "card for as long as it remains exiled.",
    ),
    "sent three ways": (
        1,
        "Look at the top three cards of your library. Put one of them into your hand, put one of "
        "them on the bottom of your library, and exile one of them. You may play the exiled card "
        "this turn.",
    ),
    "one of those looked at": (
        1,
        "Look at the top five cards of your library. You may put a creature card from among them "
        "onto the battlefield. Put the rest on the bottom of your library in any order.",
    ),
    "chosen in secret": (
        1,
        "Each player may put a creature or land card from their hand onto the battlefield.",
    ),
    "revealed from a hand": (
        0,
        "Target opponent reveals three cards from their hand and you choose one of them. "
        "That player discards that card.",
    ),
    "discarded at random": (0, "Target opponent discards a card at random."),
    "found in a library": (
        1,
        "Search your library and graveyard for five cards and exile the rest. Put the chosen cards "
        "on top of your library in any order.",
    ),
}


@pytest.mark.parametrize(("viewer", "text"), TEXTS.values(), ids=TEXTS)
def test_no_pickle_tells_them_apart(viewer, text):
    card = compile_card(Printed("Odd Rite", "{0}", types=("Sorcery",), text=text))
    pairs = 0
    for habit in range(3):
        for games in look_alikes(card, viewer, habit, 14):
            first, second = (pickle.dumps(each.determinize(viewer, 1)) for each in games)
            assert first == second
            pairs += 1
    assert pairs > 0


def test_cards_that_are_exiled_from_all_of_a_library_do_not_say_how_it_lay():
    viewer, text = TEXTS["found in a library"]
    card = compile_card(Printed("Odd Rite", "{0}", types=("Sorcery",), text=text))
    kept = ["Shock", "Fog", "Clone", "Stifle", "Terror"]
    games = []
    for rest in (["Island", "Pacifism"], ["Pacifism", "Island"]):
        library = [put(name, 0, Zone.LIBRARY) for name in [*rest, *kept]]
        game = position(put(card, 0, Zone.HAND), *library)
        answer(game, "cast")
        resolve_all(game)
        answer(game, *kept, *kept[:-1])
        games.append(game)
    assert_same_view(*games, viewer)
    first, second = (pickle.dumps(each.determinize(viewer, 1)) for each in games)
    assert first == second
