"""A sideboard is outside the game, for a deck with a card that can bring one in (400.11)."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from invented_cards import MOTH, NONSENSE, scryfall
from playing import at_each_decision, names, options, play_out, position_of, state_of

from mtg_env import Deck, Game, InputError
from mtg_env.card_files import save_cards
from mtg_env.cli import main
from mtg_env.engine.invariants import check
from mtg_env.language import words as w
from mtg_env.language.nodes.queries import Filter, Whose
from mtg_env.language.terms import Type, Zone
from mtg_env.replay import load_replay, record
from mtg_env.tournament import run_tournament
from mtg_env.tournament.scheduling.deck_order import match_at

OUTSIDE = Filter(zone=Zone.OUTSIDE, whose=Whose.YOURS)


def wish(name, wanted, *shown):
    return w.sorcery(name, "{0}", w.choose(OUTSIDE & wanted), *shown, w.to_hand(w.THEM))


CALL = wish("Call the Moths", Filter(types=Type.CREATURE), w.reveal(w.THEM))
STUDY = wish("Night Study", Filter(subtypes=("Lesson",)), w.reveal(w.THEM))
SECRET = wish("Secret Wish", Filter())
CARDS = [CALL, STUDY, SECRET, MOTH]
SIDEBOARD = {"Lantern Moth": 1, "Shock": 1, "Thriving Rhino": 1}
LANDS = Deck({"Island": 12})


def wishing(card=CALL, sideboard=SIDEBOARD, cards=()):
    return Deck({card.name: 12}, sideboard=sideboard, cards=[*CARDS, *cards])


def at_the_choice(deck):
    game = Game([deck, LANDS], seed=1, first=0)
    while game.decision.kind != "choose":
        offered = [place for place, text in enumerate(options(game)) if "ast " in text]
        game.step(offered[0] if offered and not state_of(game).stack else 0)
    return game


def take(game, name):
    game.step(next(place for place, text in enumerate(options(game)) if name in text))
    return game


def test_a_card_that_fits_comes_from_the_sideboard_to_the_hand():
    game = at_the_choice(wishing())
    offered = " ".join(options(game))
    assert [name for name in SIDEBOARD if name in offered] == ["Lantern Moth", "Thriving Rhino"]
    player = state_of(take(game, "Lantern Moth")).players[0]
    assert "Lantern Moth" in names(player.hand)
    assert names(player.outside) == ["Shock", "Thriving Rhino"]
    assert "Lantern Moth" in str(game.view(1))
    for seed in range(5):
        dealt = state_of(game.determinize(1, seed)).players[0]
        assert sorted(names(dealt.outside)) == ["Shock", "Thriving Rhino"]


def test_a_deck_that_cannot_bring_a_card_in_plays_as_if_it_had_no_sideboard():
    main = {"Mountain": 16, "Lantern Moth": 24}
    decks = [Deck(main, sideboard=each, cards=CARDS) for each in ({}, {CALL.name: 2, "Qqqq": 1})]
    plain, other = (play_out(Game([deck, deck], seed=3)) for deck in decks)
    assert state_of(other).match.sideboards == ()
    assert position_of(plain) == position_of(other)


def test_the_order_in_which_a_sideboard_is_listed_is_not_in_the_game():
    backwards = wishing(sideboard=dict(reversed(SIDEBOARD.items())))
    assert position_of(at_the_choice(backwards)) == position_of(at_the_choice(wishing()))


@pytest.mark.parametrize("card", [CALL, SECRET])
def test_clones_pickles_deals_and_replays_have_the_cards(card, tmp_path):
    game = Game([wishing(card)] * 2, seed=2, max_turns=3)
    for _ in at_each_decision(game):
        for twin in (game.clone(), pickle.loads(pickle.dumps(game))):
            assert position_of(twin) == position_of(game)
        dealt = play_out(game.determinize(1 - game.decision.player, 1))
        check(state_of(dealt))
    assert any(len(player.outside) < 3 for player in state_of(game).players)
    for each in (game, dealt):
        record(each).save(tmp_path / "game.json")
        assert position_of(load_replay(tmp_path / "game.json").game()) == position_of(each)


def test_a_replay_of_version_2_can_be_played_on():
    replay = load_replay(Path(__file__).parents[1] / "replay" / "version-2.json")
    player = state_of(take(replay.game(), "Thriving Rhino")).players[0]
    assert names(player.outside) == ["Lantern Moth", "Shock"]


def test_a_card_that_is_not_revealed_stays_secret():
    games = [take(at_the_choice(wishing(SECRET)), name) for name in SIDEBOARD]
    assert len({str(game.view(1)) for game in games}) == 1
    left = set()
    for seed in range(20):
        deals = [state_of(game.determinize(1, seed)).players[0] for game in games]
        (zones,) = {tuple(tuple(names(z)) for z in (e.outside, e.hand, e.library)) for e in deals}
        left.add(frozenset(zones[0]))
    assert len(left) == 3
    own = state_of(games[0].determinize(0, 1)).players[0]
    assert names(own.outside) == ["Shock", "Thriving Rhino"]


@pytest.fixture
def unsupported(tmp_path):
    lines = {"Juggling Class": "Sorcery — Lesson", "Turnip Juggler": "Creature — Insect"}
    entries = [scryfall(name, "{1}", line, NONSENSE) for name, line in lines.items()]
    (tmp_path / "cards.json").write_text(json.dumps(entries))
    return [tmp_path / "cards.json"]


@pytest.mark.parametrize(
    ("card", "stopped_by"),
    [
        (CALL, {"Turnip Juggler", "Qqqq"}),
        (STUDY, {"Juggling Class", "Qqqq"}),
        (SECRET, {"Turnip Juggler", "Juggling Class", "Qqqq"}),
    ],
)
@pytest.mark.parametrize("name", ["Turnip Juggler", "Juggling Class", "Qqqq"])
def test_only_a_card_that_could_be_brought_in_stops_a_game(unsupported, card, stopped_by, name):
    deck = wishing(card, {name: 1}, unsupported)
    if name in stopped_by:
        with pytest.raises(InputError, match=f"in its sideboard:\n  '?{name}"):
            Game([deck, LANDS])
    else:
        assert Game([deck, LANDS]).decision


def test_a_card_that_is_brought_in_may_bring_in_another(unsupported):
    lesson = replace(CALL, name="Moth Lore", subtypes=("Lesson",))
    deck = wishing(STUDY, {lesson.name: 1, "Turnip Juggler": 1}, [*unsupported, lesson])
    with pytest.raises(InputError, match="Turnip Juggler"):
        Game([deck, LANDS])


def test_deck_check_fails_for_such_a_card(tmp_path, monkeypatch):
    monkeypatch.setattr("mtg_env.cli._prepare_process", lambda: None)
    save_cards([CALL], tmp_path / "mine.json")
    for side, passes in (("Shock", True), ("Qqqq", False)):
        (tmp_path / "d.txt").write_text(f"60 Call the Moths\nSideboard\n1 {side}")
        command = ["deck", "check", str(tmp_path / "d.txt"), "--cards", str(tmp_path / "mine.json")]
        assert (main(command) == 0) == passes


def test_after_boarding_the_cards_that_went_out_are_outside(unsupported):
    def play(sideboard):
        deck = Deck(
            {"Forest": 12}, sideboard={CALL.name: 4, **sideboard}, cards=[CALL, *unsupported]
        )
        plans = [{"deck": "deck", "out": {"Forest": 4}, "in": {CALL.name: 4}}]
        return run_tournament(
            [deck, "slivers"], ["random"], games=4, best_of=3, sideboards=plans, workers=0
        )

    results = play({"Thriving Rhino": 1})
    assert (results.games, results.errors) == (4, 0)
    assert match_at(results.configuration, (1, 0), False).sideboards == ()
    theirs, own = match_at(results.configuration, (1, 0), True).sideboards
    assert (theirs, [card.name for card in own]) == ((), ["Forest"] * 4 + ["Thriving Rhino"])
    with pytest.raises(InputError, match=r"(?s)sideboard plan 1.*Turnip Juggler"):
        play({"Turnip Juggler": 1})
