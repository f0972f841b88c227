import copy
import json

import pytest

from mtg_env import InputError
from mtg_env.cli import main
from mtg_env.language import words as w
from mtg_env.language.nodes.costs import FREE
from mtg_env.puzzles import Defender, check_puzzles, score_puzzles, scoring, search
from mtg_env.scenario import game_from
from mtg_env.scenario.starts import only_start

WON = {"expect": {"A": {"won": True}}}


class Plays:
    """Takes the first option that starts with one of some words, by their order, or else 0."""

    def __init__(self, *words):
        self.words = words

    def act(self, view):
        options = [str(each) for each in view.decision.options]
        wanted = (
            i for word in self.words for i, text in enumerate(options) if text.startswith(word)
        )
        return next(wanted, 0)


def bears_against(*blockers):
    players = {
        "A": {"battlefield": ["Grizzly Bears"]},
        "B": {"life": 2, "battlefield": list(blockers)},
    }
    script = [{"by": "A", "attack": ["Grizzly Bears"]}, {"until": "main2"}, WON]
    return {"name": "Bears", "puzzle": True, "players": players, "script": script}


def test_a_win_that_a_block_would_stop_is_not_a_solution():
    attacker = Plays("Grizzly Bears")
    assert score_puzzles(attacker, bears_against())[0].solved
    assert not score_puzzles(attacker, bears_against("Fugitive Wizard"))[0].solved
    assert check_puzzles(bears_against())[0].solved
    assert "escapes" in check_puzzles(bears_against("Fugitive Wizard"))[0].reason


def test_an_agent_must_answer_every_block():
    """Pumping the Patron wins only if the Bears are blocked, and the other way round."""
    for pumped in ("Patron", "Grizzly"):
        agent = Plays(pumped, "face-down", "Grizzly")

        class AfterBlocks:
            def act(self, view, agent=agent):
                if "declare blockers" in str(view) and view.decision.kind == "priority":
                    return len(view.decision.options) - 1
                return agent.act(view)

        assert not score_puzzles(AfterBlocks(), "Wait for the block")[0].solved
    assert score_puzzles("heuristic", "Wait for the block")[0].solved


@pytest.mark.parametrize("name", ["The last word", "Make them choose first", "Friendly fire"])
def test_keys_merge_only_positions_that_play_out_alike(name, monkeypatch):
    games = [game_from(name)]
    for game in games:
        if not game.is_over and len(games) < 40:
            games += [search.after(game, option) for option in search.every_option(game)]
    shared = search.Search(search.every_option, 10**6)
    verdicts = [shared.wins(game) for game in games]
    assert set(verdicts) == {True, False}
    monkeypatch.setattr(search, "position_key", lambda state: None)
    assert [search.Search(search.every_option, 10**6).wins(game) for game in games] == verdicts


def test_a_script_that_the_defence_can_spoil_is_refused_though_the_puzzle_has_a_solution():
    puzzle = copy.deepcopy(only_start("Make them choose first").written)
    attack, *_, pump, until, won = puzzle["script"]
    puzzle["script"] = [attack, pump, until, won]
    assert "escapes" in check_puzzles(puzzle)[0].reason


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"script": []}, "checks nothing"),
        ({"script": [WON]}, "its script fails"),
        ({"script": [{"expect": {"B": {"life": 2}}}]}, "does not win"),
        ({"players": {"B": {"life": 0}}, "script": [WON]}, "wins by passing"),
    ],
)
def test_an_unsound_puzzle_is_explained(changes, reason):
    assert reason in check_puzzles(bears_against() | changes)[0].reason


def test_a_limit_or_an_illegal_answer_is_not_a_solution():
    class Wild:
        def act(self, view):
            return 99

    assert "stopped at 3" in score_puzzles("heuristic", "a-new-pilot", max_positions=3)[0].reason
    assert "99 is not an option" in score_puzzles(Wild(), "a-new-pilot")[0].reason
    endless = {
        "players": {"A": {"battlefield": ["Sky Skiff", "Puresteel Paladin", "2 Batterskull"]}}
    }
    looping = Plays("activate Batterskull", "Puresteel")
    assert not score_puzzles(looping, endless)[0].solved
    with pytest.raises(InputError, match=r"act\(view\)"):
        score_puzzles(Wild)


def test_a_long_line_is_scored_up_to_a_limit(monkeypatch):
    sting = w.activated(FREE, w.deal(1, w.target(w.PLAYER)))
    wasp = w.creature("Tireless Wasp", "{2}", "Insect", 0, 1, sting)

    board = {"players": {"A": {"battlefield": [wasp.name]}, "B": {"life": 160}}}
    stinging = Plays("activate", "player_1")
    assert score_puzzles(stinging, board, cards=[wasp])[0].solved  # in at least 320 decisions
    monkeypatch.setattr(scoring, "LONGEST_SCORED_LINE", 50)
    assert "line of 50" in score_puzzles(stinging, board, cards=[wasp])[0].reason


def test_the_defender_punishes_a_trick_played_too_soon():
    game = game_from("Make them choose first")
    game.play([Plays("cast", "Wind Drake", "Snare"), Defender()])
    assert game.winners == (1,)
    game = game_from("Make them choose first")
    game.play([Plays("cast", "Wind Drake", "Snare"), Plays()])
    assert game.winners == (0,)


def test_the_command(tmp_path, capsys):
    path = tmp_path / "mine.yaml"
    path.write_text(json.dumps([bears_against(), bears_against("Wind Drake") | {"name": "Drake"}]))
    assert main(["puzzles", str(path), "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert (scores["agent"], scores["solved"], scores["total"]) == ("heuristic", 1, 2)
    assert [each["solved"] for each in scores["puzzles"]] == [True, False]
    assert main(["puzzles", "--check", f"{path}::bears"]) == 0
    assert main(["puzzles", "--check", str(path)]) == 1
    assert capsys.readouterr().out.endswith("1 of 2 proved (ungraded 1/2)\n")
    assert main(["puzzles", "--list", "hard"]) == 0
    assert "legions       hard     One touch\n" in capsys.readouterr().out
    for words, error in [(["one-tuch"], "'One touch'"), (["--agent", "randon"], "'random'")]:
        assert main(["puzzles", *words]) == 2
        assert error in capsys.readouterr().err
