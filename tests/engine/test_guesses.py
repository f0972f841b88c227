"""A determinized game holds nothing that its player cannot know, however it is stored or read."""

import copy
import pickle
import random
from itertools import islice

import pytest
from observed import answer, position, put
from playing import (
    assert_same_view,
    at_each_decision,
    names,
    options,
    position_of,
    resolve_all,
    state_of,
    varied_game,
)

from mtg_env import Deck, Game, load_deck
from mtg_env.engine.invariants import check
from mtg_env.language import words as w
from mtg_env.language.terms import Zone
from mtg_env.replay import load_replay, record
from mtg_env.scenario import game_from


def told(guess):
    """All that public calls tell of a game."""
    replay = record(guess)
    facts = guess.decisions_made, guess.seed, repr(guess), guess.truncated
    views = [str(guess.view(seat)) for seat in range(guess.players)]
    return facts, views, pickle.dumps(guess), replay._data, replay.text()


def assert_same_guesses(games, player):
    assert_same_view(*games, player)
    for seed in range(3):
        assert told(games[0].determinize(player, seed)) == told(games[1].determinize(player, seed))


def assert_same_game(first, second):
    assert position_of(first)[1] == position_of(second)[1]
    for seat in range(first.players):
        assert_same_view(first, second, seat)
        one, other = (names(state_of(each).players[seat].library) for each in (first, second))
        assert one == other


def test_no_counter_says_whether_the_opponent_was_asked():
    games = []
    for hand, library in (("Shock", "Grizzly Bears"), ("Grizzly Bears", "Shock")):
        theirs = {"hand": [hand], "library": ["Forest", library], "battlefield": ["Mountain"]}
        game = game_from({"players": {"A": {"hand": ["Forest"]}, "B": theirs}}, seed=len(hand))
        game.step(0)
        while game.decision.player != 0:
            game.step(0)
        games.append(game)
    assert games[0].decisions_made != games[1].decisions_made
    assert games[0].determinize(0, 1).decisions_made == 0
    assert_same_guesses(games, 0)


def test_nor_does_the_turn_of_one_opponent_among_several():
    games = []
    for holder in "BC":
        players = {
            name: {"hand": [cards[0]], "library": [cards[1]], "battlefield": ["Mountain"]}
            for name in "BC"
            for cards in [["Shock", "Clone"] if name == holder else ["Clone", "Shock"]]
        }
        players["A"] = {"hand": ["Darksteel Relic"]}
        game = game_from({"format": "free-for-all", "players": dict(sorted(players.items()))})
        answer(game, "cast")
        games.append(game)
    assert [game.decision.player for game in games] == [1, 2]
    assert_same_guesses(games, 0)


def test_opening_hands_and_seeds_leave_no_trace():
    """Both games deal the first player seven Islands."""
    decks = [Deck(name="islands", main={"Island": 60}), "zombie-amplify"]
    games = [Game(decks, seed, first=0) for seed in (1, 2)]
    assert names(state_of(games[0]).players[1].hand) != names(state_of(games[1]).players[1].hand)
    assert_same_guesses(games, 0)
    for bottom, game in enumerate(games):
        answer(game, "no", "yes")
        game.step(bottom)
    assert_same_guesses(games, 0)


def test_a_replay_of_a_guess_begins_at_the_deal(tmp_path):
    game = Game(["red-green-energy", "zombie-amplify"], seed=5)
    *_, game = islice(at_each_decision(game), 40)
    guess = game.determinize(0, 1)
    start = guess.clone()
    *_, guess = islice(at_each_decision(guess), 10)
    record(guess).save(tmp_path / "guess.json")
    replay = load_replay(tmp_path / "guess.json")
    assert (replay.decisions, replay.seed) == (9, 1)
    assert_same_game(replay.game(at=0), start)
    assert_same_game(replay.game(), guess)
    assert told(replay.game()) == told(guess)


FILLER = ["Shock", "Fog", "Clone", "Island", "Swamp", "Pacifism"]


def with_secret_choices(effect, picks, zone):
    """The opponent's spell goes on to ask the viewer something, with the choice still unshown."""
    asks = w.discard(1, w.PLAYER)
    games = []
    for pick in picks:
        game = position(
            put(w.sorcery("Secret", "{0}", *effect, asks), 0, Zone.HAND),
            *[put(name, 0, zone) for name in FILLER],
            *[put(name, seat, Zone.HAND) for name in ("Terror", "Stifle") for seat in (0, 1)],
        )
        answer(game, "cast Secret")
        resolve_all(game)
        answer(game, *pick)
        assert (game.decision.player, game.decision.kind) == (1, "discard")
        games.append(game)
    return games


@pytest.mark.parametrize(
    ("effect", "picks", "zone"),
    [
        ((), [["Shock"], ["Pacifism"]], Zone.HAND),
        ((w.scry(2),), [["Shock", "done", "Terror"], ["Fog", "done", "Stifle"]], Zone.LIBRARY),
        (
            (w.search(w.ANY_CARD, w.to_hand(w.THEM)),),
            [["Shock", "Shock"], ["Swamp", "Terror"]],
            Zone.LIBRARY,
        ),
    ],
    ids=["discard", "scry", "search"],
)
def test_a_secret_choice_in_the_middle_of_a_resolution_leaves_no_trace(effect, picks, zone):
    assert_same_guesses(with_secret_choices(effect, picks, zone), 1)


def test_whether_a_known_card_was_picked_in_secret_is_guessed_too():
    """101.4a: what each player chooses from their hand stays hidden until all have chosen."""
    discarded = []
    for pick in ("Serra Angel", "Fog"):
        both = w.sorcery("Both", "{0}", w.discard(1, w.PLAYER))
        game = position(
            *[put(each, 0, Zone.HAND) for each in ("Unsummon", both, "Fog")],
            *[put("Island"), put("Serra Angel")],
            *[put(name, 1, Zone.HAND) for name in ("Terror", "Stifle")],
        )
        answer(game, "cast Unsummon")
        resolve_all(game)
        answer(game, "cast Both")
        resolve_all(game)
        answer(game, pick)
        guesses = [game.determinize(1, seed) for seed in range(20)]
        for guess in guesses:
            guess.step(0)
        discarded.append([names(state_of(guess).players[0].graveyard) for guess in guesses])
    assert discarded[0] == discarded[1]
    assert {"Serra Angel" in cards for cards in discarded[0]} == {True, False}


def test_a_guess_from_a_guess_does_not_bring_back_the_true_cards():
    games = with_secret_choices((), [["Shock"], ["Pacifism"]], Zone.HAND)
    assert_same_guesses([game.determinize(1, 5) for game in games], 0)


@pytest.mark.parametrize(
    ("number", "format"),
    [(0, "duel"), (1, "duel"), (4, "duel"), (7, "duel"), (2, "commander"), (3, "two-headed-giant")],
)
def test_a_stored_guess_is_the_same_game(number, format):
    seen, rng = set(), random.Random(number)
    for game in islice(at_each_decision(varied_game(number, format), number), 300):
        question = game.decision.kind, game.decision.source, game.turn // 6
        if question in seen:
            continue
        seen.add(question)
        player = rng.randrange(game.players)
        guess = game.determinize(player, 7)
        stored = pickle.dumps(guess)
        assert pickle.dumps(game.determinize(player, 8).determinize(player, 7)) == stored
        loaded = pickle.loads(stored)
        check(state_of(loaded))
        assert_same_game(guess, loaded.clone())
        for pair in islice(zip(at_each_decision(guess), at_each_decision(loaded), strict=True), 8):
            assert options(pair[0]) == options(pair[1])
        assert_same_game(guess, loaded)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_a_view_shows_the_same_and_holds_no_more(duplicate):
    *_, game = islice(at_each_decision(varied_game(0)), 60)
    view = game.view(0)
    assert str(duplicate(view)) == str(view)
    assert str(duplicate(view).determinize(3).view(1)) == str(view.determinize(3).view(1))
    assert pickle.dumps(view) == pickle.dumps(game.determinize(0, 1).view(0))


def test_every_view_has_the_deck_lists():
    game = Game(["slivers", "zombie-amplify"], 1)
    lists = [dict(load_deck(name).main) for name in ("slivers", "zombie-amplify")]
    assert game.view(0).deck_lists() == game.view(1).deck_lists() == lists
    board = position(put("Shock", 1, Zone.HAND), put("Mountain", 1))
    assert board.view(0).deck_lists()[1] == {"Mountain": 1, "Shock": 1, "Wastes": 3}
