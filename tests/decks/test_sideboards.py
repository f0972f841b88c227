"""A sideboard's cards stop a game only where they could be played."""

import json
import pickle

import pytest
from invented_cards import MOTH, NONSENSE, PRINTED, mtgjson, scryfall

from mtg_env import Deck, Game, InputError
from mtg_env.cli import main
from mtg_env.decks.stored import deck_data, deck_from_data
from mtg_env.tournament import run_tournament
from mtg_env.tournament.scheduling.sideboards import after_boarding

MAIN = {"Mountain": 16, "Lantern Moth": 24}
LESSON = scryfall("Juggling Class", "{1}", "Sorcery — Lesson", NONSENSE)


@pytest.fixture
def deck_with(tmp_path):
    halves = [scryfall("Up", "{R}", "Instant", NONSENSE), {**LESSON, "name": "Down"}]
    others = [
        mtgjson(LESSON),
        {"name": "Up // Down", "layout": "split", "card_faces": halves},
        {**scryfall("Torn Page"), "oracle_text": None},
    ]
    (tmp_path / "cards.json").write_text(json.dumps(PRINTED + others))
    return lambda sideboard: Deck(MAIN, sideboard=sideboard, cards=tmp_path / "cards.json")


def is_lesson(name, type_line):
    return "Lesson" in type_line


def test_a_single_game_ignores_the_sideboard(deck_with):
    deck = deck_with({"Qqqq": 1, "Turnip Juggler": 1})
    assert (deck.unknown(), list(deck.unsupported())) == (["Qqqq"], ["Turnip Juggler"])
    assert deck.cards() == deck_with({}).cards()
    assert Game([deck, deck], seed=1).decision.options


def test_only_unsupported_cards_that_are_needed_are_refused(deck_with):
    deck = deck_with({"Lantern Moth": 2, "Turnip Juggler": 1})
    stored = deck_from_data(json.loads(json.dumps(deck_data(deck))))
    for copy in (deck, stored, pickle.loads(pickle.dumps(deck)), deck.replace(name="deck")):
        assert copy == deck
        assert copy.sideboard_cards(is_lesson) == (MOTH, MOTH)
    with pytest.raises(InputError, match="in its sideboard:\n  Turnip Juggler: "):
        deck.sideboard_cards(lambda *card: card == ("Turnip Juggler", "Creature — Insect"))


@pytest.mark.parametrize("name", ["Juggling Class", "Up // Down", "Torn Page", "Qqqq"])
def test_a_card_that_is_or_may_be_needed_is_refused_by_name(deck_with, name):
    with pytest.raises(InputError, match=f"in its sideboard:\n  '?{name}") as caught:
        deck_with({name: 1, "Turnip Juggler": 1}).sideboard_cards(is_lesson)
    assert "Turnip Juggler" not in str(caught.value)


@pytest.mark.parametrize("damaged", [{}, [3], [{"name": "Up"}]])
def test_damaged_stored_refusals_are_refused(damaged):
    with pytest.raises(InputError, match="unsupported cards must"):
        deck_from_data({"main": {"Forest": 7}, "unsupported": damaged})


def test_a_best_of_three_stops_only_if_its_plan_boards_the_card_in(deck_with):
    deck = deck_with({"Qqqq": 1, "Turnip Juggler": 1, "Stray Spark": 1})

    def play(card):
        plans = [{"deck": "deck", "out": ["Mountain"], "in": [card]}]
        return run_tournament([deck, "slivers"], games=2, best_of=3, sideboards=plans, workers=0)

    assert not play("Stray Spark").errors
    for card in ("Qqqq", "Turnip Juggler"):
        with pytest.raises(InputError, match=f"(?s)sideboard plan 1.*{card}"):
            play(card)


def test_cards_that_are_boarded_out_go_to_the_sideboard(deck_with):
    boarded = after_boarding(deck_with({"Shock": 2}), {**MAIN, "Mountain": 15, "Shock": 1})
    assert boarded.sideboard == {"Mountain": 1, "Shock": 1}


def test_deck_check_notes_the_sideboard_and_passes(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("mtg_env.cli._prepare_process", lambda: None)
    (tmp_path / "d.txt").write_text("60 Forest\nSideboard\n1 Mountian")
    assert main(["deck", "check", str(tmp_path / "d.txt"), "--json"]) == 0
    out, error = capsys.readouterr()
    assert json.loads(out)["unknown"] == ["Mountian"]
    assert "in its sideboard:\n  'Mountian'; did you mean 'Mountain'" in error


def test_a_large_field_that_cannot_be_played_is_summed_up():
    field = [Deck({"Forest": 7, "Qqqq": 1}, name=f"list-{number}") for number in range(13)]
    with pytest.raises(InputError, match="list-10, list-11, list-12\n13 of the 14 decks") as caught:
        run_tournament(["slivers"], field=[*field, "slivers"], workers=0)
    assert str(caught.value).count("'Qqqq'") == 10
