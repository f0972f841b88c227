"""What is manifested, disguised or merged face down is hidden in views, guesses and replays."""

import pickle

import pytest
from observed import answer
from playing import assert_same_view, resolve_all, state_of

from mtg_env.engine.invariants import check
from mtg_env.language.terms import Status
from mtg_env.oracle import Printed, compile_card
from mtg_env.replay import record
from mtg_env.scenario import game_from


def beast(name, text):
    facts = {"types": ("Creature",), "subtypes": ("Beast",), "power": "3", "toughness": "3"}
    return compile_card(Printed(name, "{G}", text=text, **facts))


def rite(name, text):
    return compile_card(Printed(name, "{G}", types=("Sorcery",), text=text))


CARDS = [
    rite("Dread Rite", "Manifest dread."),
    rite("Veil Rite", "Cloak the top card of your library."),
    rite("Hand Rite", "Manifest a card from your hand."),
    beast("Masked Elk", "Disguise {G}"),
    beast("Masked Ox", "Reach\nDisguise {G}{G}"),
    beast("Shy Elk", "Morph {G}"),
    beast("Odd Graft", "Mutate {G}\nTrample"),
]


def begun(**zones):
    players = {"A": {"battlefield": ["4 Forest"], **zones}, "B": {"hand": ["Forest"]}}
    return game_from({"players": players}, seed=1, cards=CARDS, stop_always=True)


def face_down(game):
    return [each for each in state_of(game).battlefield if each.status & Status.FACE_DOWN]


def assert_hidden_from_b(games):
    assert_same_view(*games, 1)
    for seed in range(3):
        guesses = [game.determinize(1, seed) for game in games]
        check(state_of(guesses[0]))
        assert pickle.dumps(guesses[0]) == pickle.dumps(guesses[1])
        assert record(guesses[0]).text() == record(guesses[1]).text()


@pytest.mark.parametrize("spell", ["Dread Rite", "Veil Rite"])
def test_a_card_from_the_library_is_hidden(spell):
    games = []
    for top, deep in (("Shock", "Grizzly Bears"), ("Grizzly Bears", "Shock")):
        game = begun(hand=[spell], library=[top, "Plains", deep])
        answer(game, "cast")
        resolve_all(game)
        if spell == "Dread Rite":
            answer(game, top)
        assert [each.card.name for each in face_down(game)] == [top]
        games.append(game)
    assert_hidden_from_b(games)
    guessed = {face_down(games[0].determinize(1, seed))[0].card.name for seed in range(60)}
    assert "Wastes" in guessed
    assert face_down(games[0].determinize(0, 1))[0].card.name == "Shock"


def test_a_card_from_the_hand_is_hidden():
    games = []
    for chosen in ("Plains", "Grizzly Bears"):
        game = begun(hand=["Hand Rite", "Plains", "Grizzly Bears"])
        answer(game, "cast Hand Rite")
        resolve_all(game)
        answer(game, chosen)
        games.append(game)
    assert_hidden_from_b(games)


def test_a_disguised_creature_is_guessed_to_have_disguise():
    game = begun(hand=["Masked Elk"], library=["Masked Ox", "Shy Elk"])
    answer(game, "face down")
    resolve_all(game)
    guessed = {face_down(game.determinize(1, seed))[0].card.name for seed in range(30)}
    assert guessed == {"Masked Elk", "Masked Ox"}


@pytest.mark.parametrize("side", ["over", "under"])
def test_a_face_down_part_of_a_merged_permanent_is_hidden(side):
    games = []
    for down, deep in (("Masked Elk", "Masked Ox"), ("Masked Ox", "Masked Elk")):
        permanents = ["4 Forest", {"card": down, "face_down": True}]
        game = begun(hand=["Odd Graft"], battlefield=permanents, library=[deep])
        answer(game, "utate")
        while game.decision.kind != "priority":
            game.step(0)
        resolve_all(game)
        answer(game, side)
        games.append(game)
    assert_hidden_from_b(games)


def test_a_player_who_may_look_at_face_down_creatures_knows_them():
    lens = beast("Keen Elk", "You may look at face-down creatures you don't control any time.")
    seen = []
    for theirs in (["Keen Elk"], []):
        mine = {"battlefield": [{"card": "Masked Elk", "face_down": True}], "hand": ["Masked Ox"]}
        players = {"A": mine, "B": {"battlefield": theirs}}
        game = game_from({"players": players}, cards=[*CARDS, lens], stop_always=True)
        seen.append({face_down(game.determinize(1, seed))[0].card.name for seed in range(20)})
    assert seen == [{"Masked Elk"}, {"Masked Elk", "Masked Ox"}]
