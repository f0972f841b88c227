"""Random play from the boards of the rules tests, which soon reaches every kind of decision."""

import pickle
from collections import Counter
from itertools import islice

from playing import assert_same_view, at_each_decision, position_of, state_of

import mtg_agents
from mtg_env.engine.invariants import check
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import names_of
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario
from mtg_env.state.decisions import Ask
from mtg_env.state.match import Match

CHECKS_OF_EACH_KIND = 20
ONLY_BEFORE_A_GAME = {"mulligan", "bottom"}


def check_copies_and_views(game, seed):
    assert position_of(game.clone()) == position_of(game)
    assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)
    for player in (0, 1):
        dealt = game.determinize(player, seed)
        assert_same_view(game, dealt, player)
        assert position_of(dealt.clone()) == position_of(dealt)
        dealt.play([mtg_agents.make("heuristic"), mtg_agents.make("random", seed=seed)])
        check(state_of(dealt))


def test_copies_and_views_hold_at_every_kind_of_decision():
    paths = find_files([scenarios_folder() / "rules"])
    boards = [read_scenario(each).layout.board for path in paths for _, each in read_file(path)]
    seen = Counter()
    kinds = {name.replace(" ", "_") for name in names_of(Ask).values()} - ONLY_BEFORE_A_GAME
    for seed, board in enumerate(boards * 40):
        if seed > 2 * len(boards) and kinds <= set(seen):
            break
        start = game_on(Timeline(Match(((), ()), board=board), seed, -1))
        for game in islice(at_each_decision(start, seed), 25):
            check(state_of(game))
            seen[game.decision.kind] += 1
            if seen[game.decision.kind] <= CHECKS_OF_EACH_KIND:
                check_copies_and_views(game, seed)
    assert kinds - set(seen) == set()
