from collections import Counter
from itertools import combinations, product

import pytest

from mtg_env.tournament import Entrant
from mtg_env.tournament.results import Configuration
from mtg_env.tournament.schedule import Schedule, set_up

PAIRS = [((a,), (b,)) for a, b in combinations(range(5), 2)]


def test_every_game_has_its_own_seeds():
    setups = [set_up(seed, pair, game) for seed, pair, game in product((0, 1), PAIRS, range(50))]
    assert len({setup.seed for setup in setups}) == 1000
    assert len({seed for setup in setups for seed in setup.agent_seeds}) == 2000
    assert all(0 <= setup.seed < 2**53 for setup in setups)


def test_entrants_take_turns_to_start():
    for pair in PAIRS:
        assert [set_up(0, pair, game).first for game in range(4)] in ([0, 1, 0, 1], [1, 0, 1, 0])


def test_odd_starts_are_shared_out():
    starts = Counter(pair[set_up(0, pair, 0).first][0] for pair in PAIRS)
    assert starts == dict.fromkeys(range(5), 2)


@pytest.mark.parametrize(("seconds_a_game", "largest"), [(0.0005, 200), (5.0, 1)])
def test_chunks_cover_each_game_once_and_last_a_tenth_of_a_second(seconds_a_game, largest):
    schedule = Schedule(Configuration((Entrant("d", "a"),) * 5, {}, 1001, 0, "duel", 2, "1"))
    chunks = []
    for chunk in schedule:
        chunks.append(chunk)
        schedule.record(chunk, seconds_a_game * len(chunk.games))
    games = [(chunk.sides, game) for chunk in chunks for game in chunk.games]
    assert games == list(product(PAIRS, range(1001)))
    assert max(len(chunk.games) for chunk in chunks) == largest
