"""What the network is told about a position."""

import numpy as np
from observed import answer, position, put

from mtg_agents.ppo.cards import cards_for
from mtg_agents.ppo.inputs import _Board
from mtg_agents.ppo.packed import pack
from mtg_env.encoding.packed import joined
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.language.nodes.abilities import Card, Keywords
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.terms import Keyword, Step, Type, Zone


def creature(name, power, toughness, keywords=0):
    abilities = (Keywords(keywords),) if keywords else ()
    return Card(name, ManaCost(), Type.CREATURE, (), abilities, power, toughness)


def told(game):
    """By option: its numbers with those of its object. Also the game's numbers."""
    seen = pack({name: each[None] for name, each in game.observe(game.decision.player).items()})
    board = _Board(seen, cards_for(frozenset(game._timeline.state.match.faces)))
    numbers = {name: each[board.subject] for name, each in board.row_numbers().items()}
    numbers |= board.option_numbers()
    options = {
        option.subject: {name: each[place] for name, each in numbers.items()}
        for place, option in enumerate(game.decision.options)
    }
    return options, {name: each[0] for name, each in board.game_numbers().items()}


def outcomes(numbers, role):
    return {name for name, value in numbers.items() if name.startswith(role) and value}


def test_attackers_and_blockers_are_told_how_they_would_fare():
    own = creature("Bird", 1, 1, Keyword.FLYING), creature("Knight", 2, 2, Keyword.FIRST_STRIKE)
    theirs = creature("Bear", 2, 2), creature("Wall", 0, 4)
    board = [*map(put, own), put(creature("Ox", 2, 2)), *(put(each, 1) for each in theirs)]
    game = position(*board, step=Step.BEGIN_COMBAT, lives=(20, 3))
    answer(game, "pass", "pass")
    options, _ = told(game)
    assert (outcomes(options["Bird"], "attack_"), options["Bird"]["unopposed"]) == (set(), True)
    assert outcomes(options["Knight"], "attack_") == {"attack_blocker_dies", "attack_neither_dies"}
    assert outcomes(options["Ox"], "attack_") == {"attack_both_die", "attack_neither_dies"}
    answer(game, "Bird", "Knight")
    game.step(0)
    answer(game, "pass", "pass")
    options, numbers = told(game)
    assert outcomes(options["Bear"], "block_") == {"block_blocker_dies"}
    assert outcomes(options["Wall"], "block_") == {"block_neither_dies"}
    assert numbers["unblocked_lethal_1"]
    answer(game, "Wall")
    assert not told(game)[1]["unblocked_lethal_1"]


def test_a_spell_is_told_what_it_costs_and_could_kill():
    foes = put(creature("Small", 3, 3), 1), put(creature("Large", 4, 4), 1)
    game = position(*[put("Mountain")] * 3, put("Lightning Bolt", 0, Zone.HAND), *foes)
    bolt = told(game)[0]["Lightning Bolt"]
    assert (bolt["cost"], bolt["left"], bolt["victims"]) == (1 / 3, 2 / 3, 1)
    answer(game, "Lightning Bolt")
    options, _ = told(game)
    assert (options["Small"]["killed"], options["Large"]["killed"]) == (True, False)


def test_packing_keeps_the_rows_in_use():
    envs = MTGVectorEnv(6, opponent="heuristic")
    envs.reset(seed=1)
    for _ in range(12):
        seen = envs.step(envs.action_masks().sum(1) // 3)[0]
    chosen = np.array([4, 1, 1])
    packed = joined([pack(seen, np.arange(2)), pack(seen, np.arange(2, 6))]).take(chosen)
    assert np.array_equal(packed.counts("options"), envs.action_masks().sum(1)[chosen])
    for name in ("objects", "options"):
        rows = np.concatenate(seen[name][chosen])
        assert np.array_equal(packed[name], rows[rows.any(1)])
