import pickle

import numpy as np
import pytest

from mtg_env.decks import Deck, bundled_decks, load_deck
from mtg_env.decks.legality import notices
from mtg_env.errors import InputError


def test_cards_are_in_one_order_however_the_list_is_ordered():
    one = Deck({"Thriving Rhino": 2, "Forest": 5})
    other = Deck({"Forest": 5, "Thriving Rhino": 2})
    assert [card.name for card in one.cards()] == ["Forest"] * 5 + ["Thriving Rhino"] * 2
    assert one.cards() == other.cards()
    assert one == other
    assert hash(one) == hash(other)
    assert one.cards() is one.cards()


def test_spellings_of_one_card_are_added_together():
    deck = Deck({"forest": 3, "FOREST": np.int64(4), "nissa, nature\u2019s artisan": 1})
    assert deck.main == {"Forest": 7, "Nissa, Nature's Artisan": 1}
    assert type(deck.main["Forest"]) is int


def test_a_deck_cannot_be_changed():
    counts = {"Forest": 7}
    deck = Deck(counts)
    counts["Forest"] = 8
    deck.boards()["main"]["Forest"] = 9
    with pytest.raises(TypeError):
        deck.main["Forest"] = 10
    with pytest.raises(AttributeError):
        deck.name = "other"
    assert deck.main == {"Forest": 7}


def test_a_deck_survives_pickle_and_repr():
    deck = Deck({"Forest": 7}, name="it's", sideboard={"Island": 1}, commander={"Plains": 1})
    deck.cards()
    assert pickle.loads(pickle.dumps(deck)) == deck
    assert eval(repr(deck)) == deck


@pytest.mark.parametrize("count", [0, -1, 2.5, 4.0, "4", True, None])
def test_a_count_must_be_a_positive_whole_number(count):
    with pytest.raises(InputError, match="count of 'Forest'"):
        Deck({"Forest": count})


@pytest.mark.parametrize("main", [["Forest"], "4 Forest", None, {4: "Forest"}, {" ": 1}])
def test_a_board_must_map_names_to_counts(main):
    with pytest.raises(InputError, match="main"):
        Deck(main)


def test_size_limits():
    assert len(Deck({"Forest": 7}).cards()) == 7
    assert len(Deck({"Forest": 1000}).cards()) == 1000
    with pytest.raises(InputError, match="at least 7"):
        Deck({"Forest": 6}, sideboard={"Island": 5}).cards()
    with pytest.raises(InputError, match="limit is 1,000"):
        Deck({"Forest": 1000}, sideboard={"Island": 1})


def test_one_error_names_every_unknown_card_with_its_nearest_names():
    deck = Deck({"Forest": 20, "Thriving Rino": 4, "Qqqq": 1}, commander={"Mountian": 1})
    assert deck.unknown() == ["Mountian", "Qqqq", "Thriving Rino"]
    with pytest.raises(InputError) as caught:
        deck.cards()
    message = str(caught.value)
    assert "'Thriving Rino'; did you mean 'Thriving Rhino'" in message
    assert "'Mountian'; did you mean 'Mountain'" in message
    assert "'Qqqq'" in message


def test_breaking_the_constructed_rules_gives_notices_only():
    assert notices(Deck({"Forest": 56, "Thriving Rhino": 4})) == []
    deck = Deck({"Forest": 20, "Thriving Rhino": 4}, sideboard={"Thriving Rhino": 1})
    size, copies = notices(deck)
    assert "24 cards" in size
    assert "5 Thriving Rhino" in copies
    assert len(deck.cards()) == 24


def test_a_commander_is_not_left_out_in_silence():
    [notice] = notices(Deck({"Forest": 99}, commander={"Thriving Rhino": 1}))
    assert "Thriving Rhino" in notice


def test_bundled_decks_are_legal_and_playable():
    assert len(bundled_decks()) >= 4
    for name in bundled_decks():
        deck = load_deck(name)
        assert deck.name == name
        assert len(deck.cards()) >= 60
        assert notices(deck) == []
