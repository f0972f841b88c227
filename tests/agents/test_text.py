import random
import re
from pathlib import Path

import pytest
from playing import at_each_decision, options, varied_game

import mtg_agents
from mtg_agents.text import TextAgent, text_view
from mtg_agents.text.agent import option_in
from mtg_env import Game, IllegalActionError, InputError
from mtg_env.scenario import game_from

OPTIONS = ["pass", "play Forest", "cast Shock", "cast Fog"]


def take(game, *texts):
    for text in texts:
        game.step(next(i for i, each in enumerate(options(game)) if each.startswith(text)))


@pytest.mark.parametrize(
    ("reply", "index"),
    [
        ("2", 2),
        (" [2]\n", 2),
        ("**2.**", 2),
        ("Shock deals 2 damage and they have 3 life.\n1", 1),
        ("Answer: 1. No, wait. Final answer: **3**", 3),
        ('{"answer": 2}', 2),
        ("<think>Answer: 1</think> option 3", 3),
        ("[2] cast Shock", 2),
        ("It has 1 toughness, so I choose 2.", 2),
        ("Cast Shock.", 2),
        ("Answer: 1\nMy second choice is 2.", 1),
        ("My choice is 2.", 2),
        ("My first choice is 1, and my second choice is 2.", None),
        ("", None),
        ("4", None),
        ("-1", None),
        ("1.5", None),
        ("Answer: 12", None),
        ("[1] or [2]", None),
        ("Attack with the 2/2 for 2 damage", None),
        ("9" * 5000, None),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_reply_is_read_but_never_guessed_at(reply, index):
    assert option_in(reply, OPTIONS) == index


def test_it_asks_again_a_bounded_number_of_times():
    view, prompts, replies = game_from("One touch").view(0), [], iter(["hm", "7", "Answer: 1"])
    agent = TextAgent(lambda prompt: prompts.append(prompt) or next(replies))
    assert (agent.act(view), agent.unreadable) == (1, 2)
    assert all(text_view(view) in prompt for prompt in prompts)
    assert "Your reply was '7'" in prompts[2]
    with pytest.raises(IllegalActionError, match="none of 2 replies"):
        TextAgent(lambda prompt: None, attempts=2).act(view)
    heuristic = mtg_agents.make("heuristic")
    assert TextAgent(lambda prompt: "", fallback=heuristic).act(view) == heuristic.act(view)
    with pytest.raises(InputError, match="function"):
        TextAgent("a model")


def duel(own, other):
    return game_from({"start": {"active": "B"}, "players": {"A": own, "B": other}})


def test_it_tells_what_happened_while_the_player_was_not_asked():
    game = duel(
        {"battlefield": ["Wind Drake"], "library": ["Island"]},
        {"hand": ["Shock"], "battlefield": ["Mountain", "Grizzly Bears"]},
    )
    take(game, "cast Shock", "Wind Drake", "Grizzly Bears")
    text = text_view(game.view(0))
    assert text.split("\n\n")[1].splitlines()[1:] == [
        "  player_1 cast Shock [targets Wind Drake #1]",
        "  Wind Drake died",
        "  Grizzly Bears attacked",
        "  Grizzly Bears dealt 2 to player_0",
        "  turn 3 began for player_0",
        "  player_0's life went from 20 to 18",
        "  left the battlefield: Wind Drake #1 (to graveyard)",
        "  new in your hand: Island",
    ]
    assert "Grizzly Bears {1}{G} | Creature — Bear | 2/2" in text
    assert text.endswith("[1] play Island")
    take(game, "play Island")
    assert "Shock [" not in text_view(game.view(0))


def test_hidden_cards_change_nothing_even_when_they_make_their_holder_decide():
    texts = set()
    for held, morph in [("Fog", "Patron of the Wild"), ("Hundroog", "Krosan Cloudscraper")]:
        permanents = ["3 Forest", {"card": morph, "face_down": True}, "9 Thriving Grubs"]
        game = duel(
            {"life": 50, "library": ["Island"]},
            {"hand": [held, "Cowl Prowler"], "battlefield": permanents, "library": [held]},
        )
        while game.decision.player == 1:
            game.step(game.decision.kind == "attackers")
        texts.add(text_view(game.view(0)))
    (text,) = texts
    assert "face-down creature dealt 2" in text
    assert "Cowl Prowler" not in text


def test_a_guess_at_the_hidden_cards_does_not_tell_of_the_true_ones():
    game = Game(["slivers", "zombie-amplify"], seed=1, first=0)
    take(game, "no", "no")
    assert "Since your last decision" not in text_view(game.determinize(0, seed=1).view(1))


@pytest.mark.parametrize(("number", "format"), [(2, "duel"), (3, "duel"), (4, "two-headed-giant")])
def test_random_games_show_only_what_the_player_knows_and_no_two_options_alike(number, format):
    def without_news(game, seat):
        parts = text_view(game.view(seat)).split("\n\n")
        return [part for part in parts if not part.startswith("Since")]

    for game in at_each_decision(varied_game(number, format), number):
        assert len(set(options(game))) == len(options(game))
        if game.decisions_made % 29 == 0 and game.decision.kind != "search":
            seat = game.decision.player
            assert without_news(game, seat) == without_news(game.determinize(seat, 1), seat)


def test_twins_are_told_apart():
    zones = {"battlefield": ["Swamp"], "graveyard": ["2 Dregscape Zombie"]}
    _, first, second = options(game_from({"players": {"A": zones}}))
    assert (first[-8:], second[-8:]) == ("(1 of 2)", "(2 of 2)")
    zones = {"battlefield": ["2 Plains", "Decoction Module"], "hand": ["Servo Exhibition"]}
    zones["battlefield"].append("Reckless Fireweaver")
    game = game_from({"players": {"A": zones}})
    take(game, "cast")
    assert len(set(options(game))) == len(options(game)) > 1
    assert "from Decoction Module #3, for Servo Token #6" in text_view(game.view(0))


def test_the_example_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/playing.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["game"].winners == (1,)


def test_the_text_is_the_same_however_often_it_has_been_asked_for():
    game, lots = Game(["red-green-energy", "zombie-amplify"], 3, max_turns=8), random.Random(0)
    while not game.is_over:
        for seat in (0, 1):
            if lots.random() < 0.5:
                assert text_view(game.view(seat)) == text_view(game.clone().view(seat))
        game.step(lots.randrange(len(game.decision.options)))
