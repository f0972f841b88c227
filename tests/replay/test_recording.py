"""A replay tells what happened, and leads back to every decision."""

import random
from dataclasses import replace
from functools import partial

import pytest
from playing import at_each_decision, play_out, position_of, state_of, varied_game

import mtg_agents
from mtg_env import Game, InputError, cards
from mtg_env.cards import tokens
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import Status, Zone
from mtg_env.replay import load_replay, record, recording, replays
from mtg_env.replay.replays import record_answers
from mtg_env.scenario.starts import game_from
from mtg_env.state.match import Board, Match, Placed

DECKS = ["red-white-vehicles", "tempo-morph"]


@pytest.fixture
def reloaded(tmp_path):
    def through_a_file(replay):
        replay.save(tmp_path / "game.json")
        return load_replay(tmp_path / "game.json")

    return through_a_file


@pytest.mark.parametrize(
    ("format", "number"),
    [("duel", 1), ("duel", 2), ("free-for-all", 0), ("two-headed-giant", 1), ("commander", 0)],
)
def test_every_decision_is_listed_with_its_options_and_can_be_reached(format, number, reloaded):
    game = varied_game(number, format)  # number 2 has manual mana
    positions = []
    for _ in at_each_decision(game, number):
        if game.decisions_made == 250:
            break
        positions.append(position_of(game))
    replay = reloaded(record(game))
    assert replay.decisions == len(positions)
    assert position_of(replay.game()) == position_of(game)
    for at in (0, 1, len(positions) // 2, len(positions) - 1):
        assert position_of(replay.game(at=at)) == positions[at]
    text = replay.text()
    for at, (_, (player, question, options)) in enumerate(positions):
        _, after = text.split(f"  player_{player} (decision {at}): {question}")
        listed = after.split("\n")[1 : len(options) + 1]
        marks = [">" if index == replay.answers[at] else " " for index in range(len(options))]
        assert listed == [f"    {marks[i]} [{i}] {option}" for i, option in enumerate(options)]


def test_a_whole_duel_is_small_and_names_its_winner(tmp_path):
    game = Game(DECKS, 3)
    game.play([mtg_agents.make("heuristic", 1)] * 2)
    replay = record(game)
    replay.save(tmp_path / "duel.json")
    assert (tmp_path / "duel.json").stat().st_size < 150_000
    assert replay.winners == game.winners
    assert replay.text().endswith(f"Over on turn {game.turn}: player_{game.winners[0]} won")
    assert replay.game().winners == game.winners


def test_the_text_tells_the_fight(fight, reloaded):
    text = reloaded(record(fight, ["red", "blue"], "left for lunch")).text(turn=2)
    told = [
        "player_0: red",
        "Thriving Rhino attacked",
        "face-down creature blocked",
        "Thriving Rhino #2 5/5 (tapped, menace, 1 +1/+1, attacking player_1)",
        "Giant Spectacle #3 (on Thriving Rhino #2)",
        "face-down creature #4 [Skinthinner] 2/2 (blocking Thriving Rhino #2)",
        "player_0 cast Lightning Bolt",
        "Lightning Bolt #7: targets face-down creature #4",
        "Lightning Bolt #7 (player_0, targets face-down creature #4)",
        "player_1 revealed Skinthinner",
        "graveyard: Skinthinner",
    ]
    for line in told:
        assert line in text
        text = text[text.index(line) :]


def test_an_aura_follows_the_name_of_a_morph_that_is_turned_up(take):
    morph = {"card": "Mistform Seaswift", "face_down": True}
    aura = {"card": "Giant Spectacle", "attached_to": "Mistform Seaswift"}
    players = {"A": {"battlefield": [morph, aura, "2 Island"]}, "B": {}}
    game = game_from({"name": "an aura", "players": players})
    take(game, "turn up")
    before, after = record(game).text(1).split("was turned face up")
    assert "(on face-down creature #1)" in before
    assert "Seaswift #1 5/2" in after
    assert "(on Mistform Seaswift #1)" in after


def test_a_concession_and_a_new_deal_are_replayed(reloaded):
    game = Game([*DECKS, "slivers"], 5, format="free-for-all")
    for _ in at_each_decision(game):
        if game.decisions_made == 30:
            break
    game = game.determinize(0, seed=9)
    game.concede(1)
    after = position_of(game)
    game.step(0)
    game.concede(2)
    replay = reloaded(record(game, note="player_2 ran out of time"))
    assert position_of(replay.game(at=0)) == after
    assert replay.game().winners == replay.winners == (0,)
    for player in (None, 0, 1):
        text = replay.text(player)
        assert text.index("dealt again") < text.index("_1 conceded") < text.index("_2 conceded")
        assert text.endswith("player_0 won\nplayer_2 ran out of time")


def test_the_decision_at_which_a_player_forfeited_can_be_reached(fight, reloaded):
    before, seat = position_of(fight), fight.decision.player
    fight.concede(seat)
    replay = reloaded(record(fight))
    assert position_of(replay.game(at=replay.decisions)) == before
    assert replay.game().losers == (seat,)


def test_a_game_with_no_answers_yet(reloaded):
    game = Game(DECKS, 1, first=1)
    replay = reloaded(record(game))
    assert position_of(replay.game()) == position_of(game)
    assert "player_1: Take a mulligan?" in replay.text(1)
    assert "mulligan?" not in replay.text(0)
    assert replay.text(0).endswith("Unfinished during mulligans")


@pytest.mark.parametrize("stop_always", [False, True])
def test_a_puzzle_that_runs_out_of_time(stop_always, reloaded):
    game = game_from("the-last-word", stop_always=stop_always)
    while not game.is_over:
        game.step(0)
    replay = reloaded(record(game))
    assert replay.text().endswith("player_0 did not win in time")
    assert replay.text().count("(decision ") == game.decisions_made
    assert replay.game().winners == replay.winners == (1,)


def test_the_log_keeps_every_event_however_many_come_at_once(take):
    players = {"A": {"battlefield": ["20 Gearshift Ace"]}, "B": {"life": 100}}
    game = game_from({"name": "a crowd", "players": players})
    take(game, *["Gearshift Ace"] * 20)
    for player in (None, 1):
        text = record(game).text(player)
        assert text.count("Gearshift Ace attacked") == 20
        assert text.count("Gearshift Ace dealt 2 to player_1") == 20


def test_a_card_that_is_not_built_in_keeps_its_definition(reloaded):
    ace = replace(cards.find("Gearshift Ace"), name="Invented Ace", power=7)
    deck = (ace, cards.find("Plains")) * 10
    game = play_out(game_on(Timeline(Match((deck, deck)), 4, 0)))
    replay = reloaded(record(game))
    assert "Invented Ace" in replay.text()
    assert state_of(replay.game()).match.decks == (deck, deck)
    assert position_of(replay.game()) == position_of(game)


def test_tokens_on_a_prepared_board_keep_their_definitions(reloaded):
    placed = (Placed(tokens.THOPTER, Zone.BATTLEFIELD, 0, 0, Status.TOKEN),)
    match = Match(((), ()), board=Board(placed, (20, 20), ((), ())))
    game = game_on(Timeline(match, 0, -1))
    replay = reloaded(record(game))
    assert "#1 1/1 (token, flying)" in replay.text(1)
    assert position_of(replay.game()) == position_of(game)


def _break_engine(monkeypatch, after):
    """From then on, each timeline raises at its opening, or when Lightning Bolt gets a target."""

    class Faulty:
        def __init__(self, begin, watch):
            if after == "opening":
                raise KeyError("no opening")
            self._timeline = begin(watch)

        def __getattr__(self, name):
            return getattr(self._timeline, name)

        def answer(self, index):
            if self.state.decision.source.face.name == "Lightning Bolt":
                raise KeyError("Mind Control")
            self._timeline.answer(index)

    def faulty_recording(seats, begin, moves):
        return recording.Recording(seats, partial(Faulty, begin), moves)

    monkeypatch.setattr(replays, "Recording", faulty_recording)


def test_an_engine_error_ends_the_replay_at_its_decision(fight, monkeypatch, reloaded):
    _break_engine(monkeypatch, "target")
    replay = reloaded(record(fight))
    assert replay.error == "KeyError: 'Mind Control'"
    assert replay.decisions == len(replay.answers) - 1 == fight.decisions_made - 1
    assert replay.text().endswith("Stopped by an error in the engine\nKeyError: 'Mind Control'")
    assert "the engine failed" in replay.text(0)
    assert "Mind Control" not in replay.text(0) + replay.html(0)
    game = replay.game()
    game.step(replay.answers[-1])
    assert position_of(game) == position_of(fight)


def test_an_engine_error_at_the_opening(monkeypatch, reloaded):
    match = state_of(Game(DECKS, 1)).match
    _break_engine(monkeypatch, "opening")
    replay = reloaded(record_answers(match, 1, 0, [], names=["a", "b"], note="game 4"))
    assert replay.text().endswith("game 4\nKeyError: 'no opening'")
    assert replay.decisions == 0
    assert position_of(replay.game()) == position_of(Game(DECKS, 1, first=0))


@pytest.mark.parametrize("entries", [[0, 0, 99], [-2, 0, 0, 0], [-2, 5, 0], [-2, 0], [-7, 0, 0]])
def test_answers_that_do_not_fit_are_refused(entries):
    with pytest.raises(InputError, match=r"do not fit the game|neither an answer"):
        record_answers(state_of(Game(DECKS, 1)).match, 1, 0, entries)


def test_a_game_changed_behind_its_answers_is_refused(fight):
    state_of(fight).players[0].life = 3
    with pytest.raises(InputError, match="answers do not lead to its position"):
        record(fight)


def test_recording_leaves_the_game_as_it_was():
    game, twin = Game(DECKS, 8), Game(DECKS, 8)
    rng = random.Random(0)
    for made in range(40):
        if made == 20:
            record(game)
        answer = rng.randrange(len(game.decision.options))
        game.step(answer)
        twin.step(answer)
    assert position_of(game) == position_of(twin)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: record(game, ["one"]), "a list of 2 strings"),
        (lambda game: record(game, "ab"), "a list of 2 strings"),
        (lambda game: record(game, note=3), "a note must be text"),
        (lambda game: record(game.view(0)), "only a Game"),
        (lambda game: record(game).text(2), "player must be a whole number from 0 to 1"),
        (lambda game: record(game).text(turn=90), "no turn 90"),
        (lambda game: record(game).game(at=99), "at must be a whole number from 0 to"),
    ],
)
def test_bad_arguments(fight, call, message):
    with pytest.raises(InputError, match=message):
        call(fight)
