"""The agents with a hundred creatures a side: the work that they do, and how they play."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from agent_work import bears, board
from observed import position, put
from playing import state_of

import mtg_agents
from mtg_env.language import words as w
from mtg_env.language.terms import Status, Step

ROOT = Path(__file__).resolve().parents[2]
HEURISTIC = mtg_agents.make("heuristic")
BEARS, DRAKE, WURM = "Grizzly Bears", "Wind Drake", "Gorger Wurm"  # 2/2, 2/2 flying and 5/5
BOARDS = "bears unlike stall menace lure provoke rules guards tricks triggers pingers pumps crew"


@pytest.mark.parametrize(
    ("agent", "size", "boards"),
    [
        pytest.param("heuristic", 10, BOARDS, id="heuristic"),
        ("ppo", 10, "unlike"),
        ("text", 4, "bears"),
    ],
)
def test_ten_times_the_board_takes_at_most_a_hundred_times_the_calls(agent, size, boards):
    """Compiled calls cannot be counted, so this runs the source."""
    source = os.pathsep.join(str(ROOT / folder) for folder in (".", "agents", "benchmarks"))
    environment = {**os.environ, "PYTHONPATH": source, "MTG_ENV_INTERPRETED": "1"}
    script = ROOT / "tests" / "support" / "agent_work.py"
    command = [sys.executable, script, agent, str(size), *boards.split()]
    printed = subprocess.check_output(command, env=environment, text=True).splitlines()
    ratios = {kind: int(many) / int(few) for kind, few, many in map(str.split, printed)}
    assert list(ratios) == boards.split()
    assert all(1 < ratio <= 100 for ratio in ratios.values()), ratios


def through_combat(game, agent=HEURISTIC, attacks=None):
    """Seat 0 attacks with everything, unless `attacks` is an agent."""
    state, turn = state_of(game), game.turn
    while not game.is_over and game.turn == turn and state.step <= Step.END_COMBAT:
        decision = game.decision
        if decision.player == 0 and attacks is None:
            game.step(int(decision.kind == "attackers"))
        else:
            game.step((agent if decision.player else attacks).act(game.view(decision.player)))
    return state


def sides(mine, theirs, lives):
    placed = [put(card, seat) for seat, side in enumerate((mine, theirs)) for card in side]
    return position(*placed, lives=lives, step=Step.BEGIN_COMBAT)


@pytest.mark.parametrize("kind", ["bears", "provoke"])
def test_the_search_spends_no_more_playouts_on_a_wider_combat(kind):
    spent = []
    for size in (6, 60):
        agent = mtg_agents.make("mcts:simulations=8")
        through_combat(board(kind, size), agent, agent)
        spent.append(agent.playouts)
    assert 0 < spent[1] <= 2 * spent[0]


def test_it_finds_the_only_wide_block_that_it_survives():
    """Each Drake has to block a Drake, and the Bears all the rest."""
    game = sides([BEARS, DRAKE] * 50, [DRAKE] * 50 + [BEARS] * 50, (20, 2))
    assert through_combat(game).players[1].life == 2


def test_it_gives_the_big_blockers_the_attackers_that_they_beat():
    game = sides([BEARS] * 60, [WURM, "Glistener Elf"] * 60, (20, 20))
    state = through_combat(game)
    assert [each.controller for each in state.battlefield] == [1] * 120
    assert state.players[1].life == 20


def test_it_blocks_menace_in_pairs():
    game = sides(bears(50, w.MENACE), [BEARS] * 100, (20, 1))
    assert through_combat(game).players[1].life == 1


@pytest.mark.parametrize(("life", "wins"), [(20, True), (21, False)])
def test_it_attacks_with_everything_when_that_wins(life, wins):
    """Ten Bears get through. If that is too few, the Wurms' attack would be the end of it."""
    game = sides([BEARS] * 100, [WURM] * 90, (20, life))
    state = through_combat(game, attacks=HEURISTIC)
    assert game.winners == ((0,) if wins else ())
    assert wins or len(state.battlefield) == 190


def test_it_keeps_enough_blockers_back():
    """At 20 life it can bear 17 damage, which is 8 of the 60 Bears. So 52 of its 100 stay."""
    game = sides([DRAKE] * 100, [BEARS] * 60, (20, 1000))
    state = through_combat(game, attacks=HEURISTIC)
    assert sum(bool(each.status & Status.TAPPED) for each in state.battlefield) == 48


def test_one_unblockable_attacker_does_not_make_the_rest_look_so():
    ghost = w.creature("Ghost", "{3}", "Spirit", 3, 3, w.static(w.THIS, w.blocked_only_by(w.LAND)))
    game = sides([ghost] + [BEARS] * 60, [WURM] * 60, (1000, 20))
    state = through_combat(game, attacks=HEURISTIC)
    assert (len(state.battlefield), state.players[1].life) == (121, 17)
