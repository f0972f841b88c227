from collections import Counter
from itertools import combinations, product

import pytest
from lab import forests, play

from mtg_env import Deck
from mtg_env.engine.timeline import Timeline
from mtg_env.tournament import Entrant
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.deck_order import match_at
from mtg_env.tournament.scheduling.schedule import Chunk, Cutter, Dealer
from mtg_env.tournament.scheduling.swiss import most_rounds

PAIRS = [((a,), (b,)) for a, b in combinations(range(5), 2)]


def five(**settings):
    entrants = tuple(Entrant(deck, "random") for deck in "abcde")
    return Configuration(entrants=entrants, decks={}, games=1001, **settings)


def test_each_deal_is_played_twice_with_the_seats_swapped():
    seeds = set()
    for seed, pair, deal in product((0, 1), PAIRS, range(50)):
        one, other = map(Dealer(five(seed=seed), pair).set_up, (2 * deal, 2 * deal + 1))
        assert one._replace(seats=one.seats[::-1]) == other
        assert 0 <= one.seed < 2**53
        seeds |= {one.seed, *one.agent_seeds}
    assert len(seeds) == 3000


def test_a_mirror_match_does_not_play_one_game_twice():
    mirror = Configuration(entrants=(Entrant("a", "heuristic"),) * 2, decks={}, games=10)
    assert len({Dealer(mirror, PAIRS[0]).set_up(game).seed for game in range(10)}) == 10


def test_odd_starts_are_shared_out():
    starts = Counter(Dealer(five(), pair).set_up(0).seats[0] for pair in PAIRS)
    assert starts == dict.fromkeys(range(5), 2)


def test_challengers_get_the_same_deals_and_hold_the_same_cards_but_for_their_changes():
    one = Deck({"Forest": 20, "Longtusk Cub": 20, "Thriving Rhino": 20}, name="one")
    other = Deck({**one.main, "Longtusk Cub": 10, "Verdurous Gearhulk": 10}, name="other")
    configuration = play([one, other], 2, field=["slivers"]).configuration
    changed = 0
    for game in range(20):
        libraries = []
        for place in (0, 1):
            seed, seats, _ = Dealer(configuration, ((place,), (2,))).set_up(game)
            state = Timeline(match_at(configuration, seats, False), seed, 0).state
            libraries.append([card.face.name for each in state.players for card in each.library])
        differing = [pair for pair in zip(*libraries, strict=True) if pair[0] != pair[1]]
        assert set(differing) <= {("Longtusk Cub", "Verdurous Gearhulk")}
        changed += len(differing)
    assert changed > 0


@pytest.mark.parametrize(("seconds_a_game", "largest"), [(0.0005, 500), (5.0, 2)])
def test_chunks_cover_each_game_once_in_whole_pairs(seconds_a_game, largest):
    cutter, chunks = Cutter(five()), []
    for chunk in cutter.cut(Chunk(pod, pair, range(1001)) for pod, pair in enumerate(PAIRS)):
        chunks.append(chunk)
        cutter.record(chunk, seconds_a_game * len(chunk.matches))
    games = [(chunk.sides, game) for chunk in chunks for game in chunk.matches]
    assert games == list(product(PAIRS, range(1001)))
    assert all(chunk.matches.start % 2 == 0 for chunk in chunks)
    assert max(len(chunk.matches) for chunk in chunks) == largest


def test_a_swiss_pairs_like_records_until_one_is_unbeaten():
    results = play(forests(*range(7, 23, 2)), 2, swiss=True)
    points = Counter()
    for number in range(3):
        pairings = results.pairings[4 * number : 4 * number + 4]
        assert len({entrant for each in pairings for entrant in (each.a, each.b)}) == 8
        assert number == 2 or all(points[each.a] == points[each.b] for each in pairings)
        points.update(each.a if each.wins else each.b for each in pairings)
    assert len(results.pairings) == 12
    assert {each.entrant: each.points for each in results.standings} == {
        entrant: 3 * points[entrant] for entrant in results.configuration.entrants
    }
    assert [results.standings[at].entrant.deck for at in (0, -1)] == ["f21", "f7"]


@pytest.mark.parametrize("entrants", range(2, 14))
def test_a_swiss_has_no_rematch_and_no_second_bye(entrants):
    rounds = most_rounds(entrants)
    for seed in range(3):
        decks = [Deck({"Forest": 7 + place % 4 * 2}, name=str(place)) for place in range(entrants)]
        results = play(decks, 2, swiss=True, rounds=rounds, seed=seed)
        assert len({frozenset((p.a, p.b)) for p in results.pairings}) == rounds * (entrants // 2)
        assert {each.games // 2 for each in results.standings} <= {rounds, rounds - entrants % 2}
