"""What a copy costs, what a larger board costs, and what a game holds in memory."""

from __future__ import annotations

import gc
import random
import resource
import statistics
import sys
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from itertools import count

from rates import Workload

import mtg_agents
from mtg_env import Deck, Game
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import PERMANENT_TYPES, Step, Type, Zone
from mtg_env.state.match import Board, Match, Placed

_MID_GAME = range(8, 17)  # turns
_TURNS_ON_A_BOARD = 4


def _microseconds(copy: Callable[[], object]) -> float:
    start = time.perf_counter()
    copy()
    return (time.perf_counter() - start) * 1e6


def copy_times(decks: list[Deck], games: int) -> dict[str, float]:
    """Mean microseconds in mid-game, the freeing of the copy included.

    Each game is copied at every decision, as in a search. A copy in mid-resolution replays answers
    from the last snapshot, so there is also the case of a game that has never been copied.
    """
    agent = mtg_agents.make("random")
    times: defaultdict[str, list[float]] = defaultdict(list)
    for seed in range(games):
        game = Game(decks, seed=seed)
        uncopied: Game | None = Game(decks, seed=seed)
        while (decision := game.decision) is not None:
            resolving = game._timeline.state.procedure is not None
            clone = _microseconds(game.clone)
            determinize = _microseconds(game.view(decision.player).determinize)
            if game.turn in _MID_GAME:
                times["determinize"].append(determinize)
                if resolving:
                    times["clone in mid-resolution"].append(clone)
                elif decision.kind == "priority":
                    times["clone at priority"].append(clone)
                if resolving and uncopied is not None:
                    times["a game's first clone, in mid-resolution"].append(
                        _microseconds(uncopied.clone)
                    )
                    uncopied = None
            answer = agent.act(game.view(decision.player))
            game.step(answer)
            if uncopied is not None:
                uncopied.step(answer)
    return {name: statistics.fmean(times[name]) for name in sorted(times)}


def _crowded(decks: list[Deck], permanents: int, seed: int) -> Game:
    """Each side has half, drawn from its deck, with a hand, a library and life to last."""
    rng = random.Random(seed)
    placed = []
    for seat, deck in enumerate(decks):
        lasting = [
            card
            for card in deck.cards()
            if card.types & PERMANENT_TYPES and not card.types & (Type.LEGENDARY | Type.ENCHANTMENT)
        ]
        for zone, cards in (
            (Zone.BATTLEFIELD, rng.choices(lasting, k=permanents // 2)),
            (Zone.HAND, rng.sample(deck.cards(), 4)),
            (Zone.LIBRARY, rng.sample(deck.cards(), 30)),
        ):
            placed += [Placed(card, zone, seat, seat) for card in cards]
    board = Board(tuple(placed), (1000, 1000), ((), ()), 0, Step.MAIN1)
    return game_on(Timeline(Match(((), ()), max_turns=1 + _TURNS_ON_A_BOARD, board=board), seed, 0))


def on_boards(decks: list[Deck], permanents: int, observed: bool) -> Workload:
    """Four turns of random play from clones of boards of one size."""
    boards = [_crowded(decks, permanents, seed) for seed in range(20)]
    agents = [mtg_agents.make("random", seed=seat) for seat in (0, 1)]
    for number in count():
        game = boards[number % len(boards)].clone()
        while observed and (decision := game.decision) is not None:
            view = game.view(decision.player)
            view.observe()
            game.step(agents[0].act(view))
        game.play(agents)
        yield game.decisions_made, 1


def kilobytes_a_game(decks: list[Deck], games: int = 300) -> tuple[float, float]:
    """The means over games stopped at a random decision, and over finished games."""
    agents = [mtg_agents.make("random", seed=seat) for seat in (0, 1)]
    rng = random.Random(0)
    finished = [Game(decks, seed=seed) for seed in range(games)]
    for game in finished:
        game.play(agents)
    logs = [list(game._timeline.log) for game in finished]
    weighted = rng.choices(range(games), [len(log) for log in logs], k=games)

    def held(starts: list[tuple[int, list[int]]]) -> float:
        tracemalloc.start()
        kept = [Game(decks, seed=seed) for seed, _ in starts]
        for game, (_, answers) in zip(kept, starts, strict=True):
            game._timeline.replay(answers)
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size / len(kept) / 1024

    live = [(seed, logs[seed][: rng.randrange(len(logs[seed]))]) for seed in weighted]
    return held(live), held(list(enumerate(logs)))


def peak_megabytes(workload: Workload, games: int) -> tuple[float, float]:
    """The process's peak resident memory after a tenth of so many games, and after them all."""
    peaks = []
    played = 0
    for goal in (games // 10, games):
        while played < goal:
            played += next(workload)[1]
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        peaks.append(peak / (2**20 if sys.platform == "darwin" else 2**10))
    return peaks[0], peaks[1]
