"""Measures combats of five attackers and five blockers: in the kernel, and by clone-and-play.

Both resolve the same kinds of board, with the same random blocks. Times are processor time.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from mtg_env import Game
from mtg_env.engine.timeline import Timeline
from mtg_env.fastpath.kernel import Attackers, Blockers, Keyword, Players, resolve_combats
from mtg_env.game import game_on
from mtg_env.language.nodes.abilities import Card, Keywords
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.terms import PLUS_ONE, Step, Type, Zone
from mtg_env.state.match import Board, Match, Placed

SIDE = 5
# The chance that a creature has each. Any large batch has them all, so no work is skipped.
KEYWORDS = {
    Keyword.FIRST_STRIKE: 0.10,
    Keyword.DOUBLE_STRIKE: 0.03,
    Keyword.TRAMPLE: 0.15,
    Keyword.DEATHTOUCH: 0.06,
    Keyword.LIFELINK: 0.08,
    Keyword.INFECT: 0.05,
    Keyword.WITHER: 0.05,
    Keyword.INDESTRUCTIBLE: 0.02,
    Keyword.PROTECTION_FROM_BLACK: 0.03,
}
_BOARDS = 200  # that clone-and-play takes turns on


class Combats(NamedTuple):
    attackers: Attackers
    blockers: Blockers
    players: Players


def random_combats(rows: int, seed: int = 0) -> Combats:
    """Each row is its own board. Each blocker blocks a random attacker, if protection allows."""
    rng = np.random.default_rng(seed)
    shape = (SIDE, rows)

    def side() -> dict[str, Any]:
        plus = (rng.random(shape) < 0.15).astype(np.int16)
        keywords = sum(bit * (rng.random(shape) < chance) for bit, chance in KEYWORDS.items())
        return {
            "power": rng.integers(1, 6, shape, np.int16) + plus,
            "toughness": rng.integers(1, 6, shape, np.int16) + plus,
            "keywords": np.asarray(keywords, np.int32),
            "qualities": 1 << rng.integers(0, 5, shape, np.int16),
            "plus": plus,
        }

    attackers, blockers = side(), side()
    blocks = rng.integers(0, SIDE, shape, np.int16)
    blocks[np.take_along_axis(attackers["keywords"], blocks, 0) & blockers["qualities"] != 0] = -1
    return Combats(
        Attackers(target=np.ones(shape, np.int16), **attackers),
        Blockers(target=blocks, **blockers),
        Players(life=rng.integers(5, 21, (2, rows), np.int16)),
    )


def _rate(work: Callable[[], int], seconds: float) -> float:
    work()
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def kernel_rate(seconds: float = 1.0, rows: int = 65_536) -> float:
    """Combats a second, with the checks of the input included."""
    combats = random_combats(rows)
    return _rate(lambda: len(resolve_combats(*combats).flagged), seconds)


def _placed(side: Any, seat: int, slot: int, row: int) -> Placed:
    power, toughness, keywords, colors, plus = (
        int(field[slot, row])
        for field in (side.power, side.toughness, side.keywords, side.qualities, side.plus)
    )
    abilities = (Keywords(keywords),) if keywords else ()
    stats = (power - plus, toughness - plus)
    card = Card(f"{seat} {slot}", NO_MANA, Type.CREATURE, (), abilities, *stats, 0, colors)
    return Placed(card, Zone.BATTLEFIELD, seat, seat, counters=((PLUS_ONE, plus),) if plus else ())


def game_for(combats: Any, row: int) -> Game:
    """A row as a game in which the blocks are to be declared.

    The attacking player has a land to play, so that the game stops once combat is over.
    """
    land = Card("land", NO_MANA, Type.LAND)
    placed = [
        _placed(side, seat, slot, row)
        for seat, side in enumerate(combats[:2])
        for slot in range(SIDE)
    ]
    placed.append(Placed(land, Zone.HAND, 0, 0))
    lives = tuple(combats.players.life[:, row].tolist())
    board = Board(tuple(placed), lives, ((), ()), 0, Step.BEGIN_COMBAT)
    game = game_on(Timeline(Match(((), ()), board=board), 0, -1))
    while game.decision is not None and game.decision.kind == "attackers":
        game.step(1)
    return game


def answers_for(game: Game, blocks: list[int]) -> list[int]:
    """Those that declare the blocks, then divide any damage in the first way offered."""
    game, answers = game.clone(), []
    while (decision := game.decision) is not None and decision.kind != "priority":
        subjects = [option.subject for option in decision.options]
        wanted: list[str] = []
        if decision.kind == "blockers":
            wanted = [f"1 {slot}" for slot in range(SIDE) if blocks[slot] >= 0]
        elif decision.kind == "block_target":
            state = game._timeline.state
            wanted = [f"0 {blocks[int(state.objects[state.declaring].face.name[2:])]}"]
        answers.append(next((subjects.index(each) for each in wanted if each in subjects), 0))
        game.step(answers[-1])
    return answers


def clone_and_play_rate(seconds: float = 1.0) -> float:
    """Combats a second: a clone, then answers worked out beforehand, until combat is over."""
    combats: Any = random_combats(_BOARDS)
    games = [game_for(combats, row) for row in range(_BOARDS)]
    scripts = [
        (game, answers_for(game, combats.blockers.target[:, row].tolist()))
        for row, game in enumerate(games)
    ]

    def play() -> int:
        for game, answers in scripts:
            step = game.clone().step
            for answer in answers:
                step(answer)
        return len(scripts)

    return _rate(play, seconds)
