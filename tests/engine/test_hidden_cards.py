"""What a player cannot know never reaches them, and what they know is kept."""

import pickle
from collections import Counter

import pytest
from observed import answer, position, put
from playing import (
    assert_same_view,
    at_each_decision,
    names,
    options,
    play_out,
    position_of,
    resolve_all,
    state_of,
    varied_game,
)

from mtg_env import Game
from mtg_env.engine.invariants import check
from mtg_env.language.terms import Zone
from mtg_env.language.words import (
    ANY_CARD,
    IN_HAND,
    THEM,
    YOURS,
    choose,
    scry,
    search,
    sorcery,
    to_battlefield,
    to_hand,
    to_top,
)
from mtg_env.scenario import game_from

FILLER = ["Shock", "Fog", "Clone", "Island", "Swamp", "Pacifism", "Stifle", "Sol Ring"]


def hidden_cards(game):
    return [(names(each.hand), names(each.library)) for each in state_of(game).players]


@pytest.mark.parametrize("number", range(18))
def test_dealing_again_changes_the_hidden_cards_and_never_the_view(number):
    for game in at_each_decision(varied_game(number), number):
        for player in (0, 1):
            dealt = game.determinize(player, game.decisions_made)
            assert_same_view(game, dealt, player)
            check(state_of(dealt))
            assert dealt.decision.player == game.decision.player
            if len(state_of(game).players[1 - player].library) > 20:
                assert hidden_cards(dealt) != hidden_cards(game)


@pytest.mark.parametrize("number", range(9))
def test_a_deal_survives_cloning_and_plays_to_the_end(number):
    for game in at_each_decision(varied_game(number), number):
        if state_of(game).procedure is not None:
            dealt = game.determinize(1 - game.decision.player, 1)
            twin = dealt.clone()
            assert position_of(twin) == position_of(dealt)
            if game.decisions_made % 5 == 0:
                pickled = pickle.loads(pickle.dumps(dealt))
                ends = [position_of(play_out(each)) for each in (dealt, twin, pickled)]
                assert ends[0] == ends[1] == ends[2]
                assert dealt.truncated is None


@pytest.mark.parametrize("number", range(6))
def test_a_deal_depends_on_nothing_that_the_player_cannot_know(number):
    """Two games that a player cannot tell apart give the same deal for the same seed."""
    for game in at_each_decision(varied_game(number), number):
        other = game.determinize(0, 1)
        assert position_of(other.determinize(0, 2)) == position_of(game.determinize(0, 2))


def test_samples_differ_and_each_unknown_card_can_be_in_the_hand():
    game = Game(["red-green-devour", "zombie-amplify"], seed=3)
    hands = [tuple(hidden_cards(game.determinize(0, seed))[1][0]) for seed in range(60)]
    assert len(set(hands)) == 60
    deck = {card.name for card in state_of(game).match.decks[1]}
    assert {name for hand in hands for name in hand} == deck


def library(seat):
    return [put(name, seat, Zone.LIBRARY) for name in FILLER]


def hand(seat, *cards):
    return [put(card, seat, Zone.HAND) for card in cards]


def deals(game, player):
    return [hidden_cards(game.determinize(player, seed)) for seed in range(30)]


def test_a_hand_is_not_in_the_opponents_text():
    game = position(*hand(0, "Doom Blade"), *library(0))
    assert "Doom Blade" in str(game.view(0))
    assert "Doom Blade" not in str(game.view(1))
    assert game.view(1).decision is None


def test_a_creature_returned_to_a_hand_stays_known():
    game = position(*hand(0, "Unsummon"), put("Island"), put("Serra Angel", 1), *library(1))
    answer(game, "cast")
    resolve_all(game)
    assert "hand: Serra Angel" in str(game.view(0))
    assert all(deal[1][0] == ["Serra Angel"] for deal in deals(game, 0))


def test_cards_revealed_to_amplify_are_known_and_the_rest_are_not():
    game = position(
        *hand(0, "Embalmed Brawler", "Zombie Brute", "Dregscape Zombie"),
        *[put("Swamp")] * 3,
        *library(0),
    )
    answer(game, "cast Embalmed")
    resolve_all(game)
    answer(game, "Zombie Brute")
    # The question is still open, and is asked of each new hand.
    asked = {tuple(options(game.determinize(1, seed))) for seed in range(60)}
    assert asked == {("done",), ("done", "Dregscape Zombie")}
    answer(game, "done")
    hands = [deal[0][0] for deal in deals(game, 1)]
    assert all("Zombie Brute" in cards for cards in hands)
    assert not all("Dregscape Zombie" in cards for cards in hands)


def test_a_scried_card_is_known_to_its_owner_alone_until_a_shuffle():
    game = position(*hand(0, sorcery("Peek", "{0}", scry(1))), put("Evolving Wilds"), *library(0))
    answer(game, "cast")
    resolve_all(game)
    answer(game, "done")
    assert {deal[0][1][-1] for deal in deals(game, 0)} == {"Shock"}
    assert len({deal[0][1][-1] for deal in deals(game, 1)}) > 1
    answer(game, "activate")
    resolve_all(game)
    answer(game, "done")
    assert len({deal[0][1][-1] for deal in deals(game, 0)}) > 1


def test_a_search_shows_the_cards_and_not_their_order():
    tutor = sorcery("Tutor", "{0}", search(ANY_CARD, to_hand(THEM)))
    games = [position(*hand(0, tutor), *cards) for cards in (library(0), library(0)[::-1])]
    for game in games:
        answer(game, "cast")
        resolve_all(game)
    assert_same_view(*games, 0)
    assert Counter(options(games[0])) == Counter([*FILLER, "Wastes"])
    answer(games[0], "Stifle")
    assert "Stifle" not in str(games[0].view(1))


def test_putting_back_a_card_unseen_does_not_say_which_it_was():
    put_back = sorcery("Put Back", "{0}", choose(IN_HAND & YOURS), to_top(THEM))
    games = []
    for choice in ("Serra Angel", "Fog"):
        game = position(*hand(0, "Unsummon", put_back, "Fog"), put("Island"), put("Serra Angel"))
        answer(game, "cast Unsummon")
        resolve_all(game)
        answer(game, "cast Put Back")
        resolve_all(game)
        answer(game, choice)
        games.append(game)
    assert_same_view(*games, 1)


def test_playing_a_copy_of_a_known_card_does_not_say_that_there_was_another():
    games = []
    for other in ("Llanowar Elves", "Fog"):
        game = position(
            *hand(0, other, "Unsummon"), put("Island"), put("Forest"), put("Llanowar Elves")
        )
        answer(game, "cast Unsummon")
        resolve_all(game)
        answer(game, "cast Llanowar Elves")
        games.append(game)
    assert_same_view(*games, 1)


def test_a_view_does_not_say_whether_the_opponent_could_have_responded():
    """With an instant the opponent is asked and passes; without one they are not asked."""
    games = []
    for held in ("Shock", "Pacifism"):
        game = position(
            *hand(0, "Llanowar Elves", "Forest"),
            put("Forest"),
            *hand(1, held),
            put("Mountain", 1),
            stop_always=False,
        )
        answer(game, "cast")
        while game.decision.player == 1:
            answer(game, "pass")
        games.append(game)
    assert [game.decisions_made for game in games] == [2, 1]
    assert_same_view(*games, 0)


def test_a_face_down_card_without_morph_on_a_prepared_board_is_dealt_again():
    own = {"battlefield": [{"card": "Grizzly Bears", "face_down": True}], "hand": ["Forest"]}
    game = game_from({"players": {"A": own}})
    dealt = {state_of(game.determinize(1, seed)).battlefield[0].card.name for seed in range(60)}
    assert {"Grizzly Bears", "Forest"} <= dealt


def test_cards_that_enter_together_are_not_dealt_again_while_the_first_asks():
    summons = sorcery("Summons", "{0}", search(ANY_CARD, to_battlefield(THEM), count=2))
    library = [put(name, 0, Zone.LIBRARY) for name in [*FILLER, "Grizzly Bears"]]
    game = position(put(summons, 0, Zone.HAND), put("Llanowar Elves"), *library)
    answer(game, "cast Summons", "pass", "pass", "Clone", "Grizzly Bears")
    assert game.decision.kind == "copy"
    for seed in range(5):
        dealt = game.determinize(1, seed)
        answer(dealt, "Llanowar Elves")
        assert "Grizzly Bears" in names(state_of(dealt).battlefield)
        assert "Grizzly Bears" not in names(state_of(dealt).players[0].library)
