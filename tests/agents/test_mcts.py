import copy
import pickle
import random

import pytest
from observed import position, put
from playing import state_of

import mtg_agents
from mtg_env import Game, TooManyCandidatesError
from mtg_env.decks import bundled_decks, generate_deck
from mtg_env.engine.digest import digest
from mtg_env.errors import InputError
from mtg_env.language.terms import Status, Step, Zone
from mtg_env.matches import FORMATS

BEARS, WURM = "Grizzly Bears", "Gorger Wurm"  # 2/2 and 5/5
HEURISTIC = mtg_agents.make("heuristic")


def quick(seed=0, simulations=16):
    return mtg_agents.make(f"mcts:simulations={simulations}", seed)


def dealt(format, seed, **settings):
    decks = random.Random(seed).sample(bundled_decks(format), min(FORMATS[format].most, 4))
    return Game(decks, seed, format=format, **settings)


def answers(agent, game):
    given = []
    while not game.is_over:
        given.append(agent.act(game.view(game.decision.player)))
        game.step(given[-1])
    return given


def board(mine=(), hand=(), theirs=(), tapped=(), **settings):
    return position(
        *[put(name) for name in mine],
        *[put(name, 0, Zone.HAND) for name in hand],
        *[put(name, 1) for name in theirs],
        *[put(name, 1, status=Status.TAPPED) for name in tapped],
        **settings,
    )


def wins_whatever_the_defence(agent, game, turn):
    while not game.is_over and game.turn == turn:
        decision = game.decision
        if decision.player == 0:
            game.step(agent.act(game.view(0)))
            continue
        for option in range(1, len(decision.options)):
            branch = game.clone()
            branch.step(option)
            if not wins_whatever_the_defence(copy.deepcopy(agent), branch, turn):
                return False
        game.step(0)
    return game.winners == (0,) and game.turn == turn


WINS = {
    "two burn spells pass over a creature": {
        "mine": ["Mountain"] * 2,
        "hand": ["Shock", "Shock"],
        "theirs": [BEARS],
        "lives": (20, 4),
    },
    "removal takes the blocker and not the best creature": {
        "mine": ["Swamp", "Swamp", WURM],
        "hand": ["Doom Blade"],
        "theirs": ["Glistener Elf"],
        "tapped": ["Serra Angel"],
        "lives": (20, 5),
    },
    "the pump goes to whichever is not blocked": {
        "mine": ["Forest", BEARS, BEARS],
        "hand": ["Giant Growth"],
        "theirs": [WURM],
        "lives": (20, 5),
    },
    "mana is kept for a pump and burn": {
        "mine": ["Forest", "Mountain", BEARS, BEARS, BEARS],
        "hand": ["Giant Growth", "Lightning Bolt", "Terrain Elemental"],
        "theirs": [WURM],
        "lives": (20, 10),
    },
}


@pytest.mark.parametrize("name", WINS)
def test_it_finds_a_win_that_the_heuristic_misses(name):
    game = board(**WINS[name])
    assert not wins_whatever_the_defence(HEURISTIC, game.clone(), game.turn)
    assert wins_whatever_the_defence(mtg_agents.make("mcts"), game, game.turn)


def test_it_attacks_to_win_with_more_creatures_than_the_kernel_can_list():
    game = board([BEARS] * 18, theirs=[WURM] * 2, lives=(20, 32), stop_always=False)
    assert game.decision.kind == "attackers"
    with pytest.raises(TooManyCandidatesError):
        game.score_combat()
    turn = game.turn
    game.play([quick(), HEURISTIC])
    assert (game.winners, game.turn) == ((0,), turn)


def test_it_finds_the_only_blocks_that_it_survives():
    """The Wurm must be blocked, and only the Drake can block the Angel."""
    game = board(
        ["Wind Drake", BEARS], theirs=[WURM, "Serra Angel", BEARS], lives=(3, 20), active=1
    )
    agent, state = mtg_agents.make("mcts"), state_of(game)
    while not game.is_over and state.step != Step.END:
        decision = game.decision
        attack = len(decision.options) - 1 if decision.kind == "attackers" else 0
        game.step(agent.act(game.view(0)) if decision.player == 0 else attack)
    assert state.players[0].life == 1


@pytest.mark.parametrize("format", FORMATS)
def test_it_chooses_the_same_whatever_the_hidden_cards_are(format):
    agent, lots, departures = quick(), random.Random(0), 0
    game = dealt(format, 1, max_turns=11 if format == "two-headed-giant" else 16)
    while not game.is_over:
        player = game.decision.player
        twin, dealt_again = copy.deepcopy(agent), game.determinize(player, lots.getrandbits(32))
        answer = agent.act(game.view(player))
        assert twin.act(dealt_again.view(player)) == answer, game
        assert pickle.dumps(twin) == pickle.dumps(agent), game
        departures += answer != HEURISTIC.act(game.view(player))
        game.step(answer)
    assert departures > 0


def test_the_seed_decides_its_game():
    games = [answers(quick(seed), dealt("duel", 2, max_turns=14)) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("simulations", [1, 2, 7, 40])
def test_no_decision_takes_more_than_its_budget(simulations):
    agent, game, spent = quick(0, simulations), dealt("duel", 3, max_turns=12), []
    while not game.is_over:
        before = agent.playouts
        game.step(agent.act(game.view(game.decision.player)))
        spent.append(agent.playouts - before)
    assert simulations // 2 <= max(spent) <= simulations


@pytest.mark.parametrize("mana", ["auto", "manual"])
def test_it_answers_any_question_and_leaves_the_game_as_it_was(mana):
    """The heuristic and chance lead the way, and it is asked each kind of question a few times."""
    lots, asked = random.Random(0), []
    for seed, deck in enumerate([*bundled_decks(), *[generate_deck(seed=n) for n in range(16)]]):
        game = Game([deck, deck], seed, mana=mana, max_turns=24)
        while not game.is_over:
            decision, view = game.decision, game.view(game.decision.player)
            if asked.count(decision.kind) < 3:
                asked.append(decision.kind)
                before = digest(state_of(game))
                assert 0 <= quick(seed, 8).act(view) < len(decision.options)
                assert digest(state_of(game)) == before
            commanders_to_return = lots.random() < 0.15
            game.step(
                lots.randrange(len(decision.options))
                if commanders_to_return
                else HEURISTIC.act(view)
            )
    assert {"mulligan", "targets", "block_target", "crew", "devour", "amplify"} < set(asked)
    assert len(set(asked)) >= 25


@pytest.mark.parametrize("value", ["0", "-5", "100001", "2.5", "many", "true", "None"])
def test_a_bad_budget_is_refused(value):
    with pytest.raises(InputError, match="simulations must be a whole number from 1 to 100,000"):
        quick(simulations=value)
